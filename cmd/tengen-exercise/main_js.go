// Command tengen-exercise is `tengen atari check` for the site's editor, with the graded steps
// and a game against the bot. web/site/bot/referee.ts starts it, and describes what they exchange.
package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"
	"syscall/js"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/contest/arena"
	"tengen/internal/contest/pybot"
	"tengen/internal/front/report"
)

type object = map[string]any

// defaultSeed is the command's.
const defaultSeed = 1

func main() {
	js.Global().Call("tengenReferee", object{"check": job(check), "play": job(play)})
	select {}
}

// job makes a function that takes a Task, and returns a promise of the work's result.
func job(work func(ctx context.Context, bot arena.Entrant, task js.Value) (object, error)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		task, promise := args[0], js.Global().Get("Promise").Call("withResolvers")
		source := pybot.Bot{Name: "your bot", Path: "/bot/" + task.Get("fileName").String(), Source: []byte(task.Get("source").String())}
		go func() {
			if result, err := work(context.Background(), arena.Bot(browser{task}, source, pybot.Options{}), task); err != nil {
				promise.Call("reject", js.Global().Get("Error").New(err.Error()))
			} else {
				promise.Call("resolve", result)
			}
		}()
		return promise.Get("promise")
	})
}

func check(ctx context.Context, bot arena.Entrant, task js.Value) (object, error) {
	var told report.Check
	passed, err := arena.Grade(ctx, bot, defaultSeed, func(t arena.Trial) { task.Call("say", told.Add(t)) })
	verdict := told.Verdict()
	if told.Failures == 0 {
		verdict += "\n" + report.Steps(passed)
	}
	return object{"passed": passed, "verdict": verdict}, err
}

func play(ctx context.Context, bot arena.Entrant, task js.Value) (object, error) {
	black, white := arena.Entrant{Name: "You", Join: func(context.Context, uint64) (arena.Player, error) { return person{task}, nil }}, bot
	if task.Get("color").String() == board.White.String() {
		black, white = white, black
	}
	g, final, err := arena.Duel(ctx, black, white, rand.Uint64())
	if err != nil {
		return nil, err
	}
	outcome := g.Outcome()
	if g.Forfeit != nil {
		outcome += "\n\n" + g.Forfeit.Details
	}
	return object{"outcome": outcome, "scene": sceneOf(&final, g.Moves)}, nil
}

// person is whoever taps the board.
type person struct{ task js.Value }

func (p person) Move(_ context.Context, g *game.Game) (board.Point, error) {
	var moves []board.Point
	for _, m := range g.Moves() {
		moves = append(moves, m.Point)
	}
	for {
		chosen, err := await(p.task.Call("choose", sceneOf(g.Board(), moves)))
		if err != nil {
			return board.Pass, err
		}
		if point := board.At(chosen.Index(0).Int(), chosen.Index(1).Int()); g.Legal(board.Move{Color: g.ToMove(), Point: point}) {
			return point, nil
		}
	}
}

func (person) Close() {}

func sceneOf(b *board.Board, moves []board.Point) object {
	names := func(points []board.Point) []any {
		list := make([]any, len(points))
		for i, p := range points {
			list[i] = p.String()
		}
		return list
	}
	return object{
		"width": b.Width(), "height": b.Height(), "last": names(moves[max(len(moves)-1, 0):]),
		"black": names(b.Stones(board.Black).Points()), "white": names(b.Stones(board.White).Points()),
	}
}

// browser runs a bot in the page's Python.
type browser struct{ task js.Value }

func (b browser) Start(ctx context.Context, bot pybot.Bot, options pybot.Options) (*pybot.Process, error) {
	return pybot.Load(ctx, &host{python: b.task.Get("python"), begin: object{"path": bot.Path, "seed": strconv.FormatUint(options.Seed, 10)}}, bot, options)
}

// host begins its conversation with the first request.
type host struct {
	python js.Value
	begin  any
	output string
}

func (h *host) Ask(_ context.Context, request string, limit time.Duration) (string, error) {
	answer, err := await(h.python.Call("ask", object{"begin": h.begin, "request": request, "limitMs": limit.Milliseconds()}))
	if h.begin = nil; err != nil {
		return "", err
	}
	reply := answer.Get("reply").String()
	if h.output = answer.Get("output").String(); answer.Get("isLate").Bool() {
		return "", pybot.OutOfTime(limit, reply)
	}
	return reply, nil
}

func (h *host) Close() string { return h.output }

func await(promise js.Value) (js.Value, error) {
	settled := make(chan js.Value)
	tell := js.FuncOf(func(_ js.Value, args []js.Value) any {
		go func() { settled <- args[0].Index(0) }()
		return nil
	})
	defer tell.Release()
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", tell)
	result := <-settled
	if result.Get("status").String() == "rejected" {
		return js.Value{}, errors.New(result.Get("reason").Get("message").String())
	}
	return result.Get("value"), nil
}
