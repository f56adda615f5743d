//go:build js

package remote

import (
	"reflect"
	"strings"
	"syscall/js"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
)

// poolOfTwo answers in this program, and only when it holds two questions, the later one first.
func poolOfTwo(ready js.Value) js.Value {
	answerer := network.NewAnswerer(network.Embedded().NewEvaluator(network.Auto))
	var waiting []js.Value
	return js.ValueOf(map[string]any{"count": 2, "ready": ready, "evaluate": js.FuncOf(func(_ js.Value, args []js.Value) any {
		answer := answerer.Answer(func(question []byte) { js.CopyBytesToGo(question, args[0]) })
		reply := js.Global().Get("Uint8Array").New(len(answer))
		js.CopyBytesToJS(reply, answer)
		if waiting = append(waiting, args[1].Call("bind", nil, reply)); len(waiting) == 2 {
			js.Global().Call("setTimeout", waiting[1])
			js.Global().Call("setTimeout", waiting[0])
		}
		return nil
	})})
}

func emptyGame(width, height int) *game.Game {
	b, _ := board.New(width, height)
	g, _ := game.New(game.Setup{Board: b, Rules: game.Chinese()})
	return g
}

func TestEvaluationsInFlightGetTheirOwnAnswers(t *testing.T) {
	e, done := NewEngine(poolOfTwo(js.Global().Get("Promise").Call("resolve"))), make(chan struct{})
	for _, g := range []*game.Game{emptyGame(3, 4), emptyGame(5, 2)} {
		go func() {
			var want network.Output
			network.Embedded().NewEvaluator(network.Auto).Evaluate(g, network.Query{}, &want)
			if got, err := e.Evaluate(t.Context(), engine.Ticket{}, g, network.Query{}); err != nil || !reflect.DeepEqual(got, &want) {
				t.Errorf("got %+v and %v, not %+v", got, err, want)
			}
			done <- struct{}{}
		}()
	}
	_, _ = <-done, <-done
}

func TestAFailedStartNamesItsCause(t *testing.T) {
	e := NewEngine(poolOfTwo(js.Global().Get("Promise").Call("reject", "out of memory")))
	_, err := e.Search(t.Context(), engine.Ticket{}, engine.Request{Game: emptyGame(5, 5)})
	if err == nil || !strings.Contains(err.Error(), "out of memory") {
		t.Errorf("the search ended with %v", err)
	}
}
