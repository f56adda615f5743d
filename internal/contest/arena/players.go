package arena

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/atarigo"
	"tengen/internal/contest/pybot"
)

// moveFunc is a player with nothing to close.
type moveFunc func(ctx context.Context, g *game.Game) (board.Point, error)

func (f moveFunc) Move(ctx context.Context, g *game.Game) (board.Point, error) { return f(ctx, g) }
func (moveFunc) Close()                                                        {}

// Random enters a player that picks any legal move but one that fills its own
// eye, and passes when there is no other.
func Random(name string) Entrant {
	return Entrant{Name: name, Version: "random", Join: func(_ context.Context, seed uint64) (Player, error) {
		random := rand.New(rand.NewPCG(seed, 0))
		return moveFunc(func(_ context.Context, g *game.Game) (board.Point, error) { return randomMove(g, random), nil }), nil
	}}
}

func randomMove(g *game.Game, random *rand.Rand) board.Point {
	b, color, lastResort := g.Board(), g.ToMove(), board.Pass
	for _, i := range random.Perm(b.Area()) {
		switch p := b.Point(i); {
		case !g.Legal(board.Move{Color: color, Point: p}):
		case !isEye(b, p, color):
			return p
		case g.Rules().NoPassing:
			lastResort = p
		}
	}
	return lastResort
}

// isEye reports whether color surrounds p with stones that are out of atari.
func isEye(b *board.Board, p board.Point, color board.Color) bool {
	for _, n := range p.Neighbors() {
		if b.At(n) != board.Edge && (b.At(n) != color || b.CountLiberties(n, 2) < 2) {
			return false
		}
	}
	return true
}

// Level enters one of our Atari Go levels. Like a bot, it gets one core.
func Level(level int, moveTime time.Duration) Entrant {
	join := func(_ context.Context, seed uint64) (Player, error) {
		return moveFunc(func(ctx context.Context, g *game.Game) (board.Point, error) {
			options := atarigo.Options{Level: level, Seed: digest(seed, g.Len()), Time: moveTime, Threads: 1}
			return atarigo.Move(ctx, g, g.ToMove(), options)
		}), nil
	}
	return Entrant{Name: fmt.Sprintf("Tengen level %d", level), Version: moveTime.String(), Yardstick: true, Join: join}
}

// Bot enters a student's file, in a fresh process for each game.
func Bot(python pybot.Starter, bot pybot.Bot, limits pybot.Options) Entrant {
	join := func(ctx context.Context, seed uint64) (Player, error) {
		options := limits
		options.Seed = seed
		process, err := python.Start(ctx, bot, options)
		if err != nil {
			return nil, botError(err)
		}
		return botPlayer{process}, nil
	}
	version := func(files []string) string { return fmt.Sprint(digest(files, limits.MoveTime, limits.Megabytes)) }
	fingerprint, former := bot.Fingerprint(), bot.Former()
	return Entrant{
		Name: bot.Name, Version: version(fingerprint()), Join: join,
		versionNow: func() string { return version(fingerprint()) },
		former:     &formerVersion{version(former.Code), former.Saved, former.RestSaved},
	}
}

type botPlayer struct{ *pybot.Process }

func (b botPlayer) Move(ctx context.Context, g *game.Game) (board.Point, error) {
	p, err := b.Process.Move(ctx, g.Board(), g.ToMove())
	return p, botError(err)
}

func botError(err error) error {
	if fault, ok := errors.AsType[*pybot.Fault](err); ok {
		return &Forfeit{Reason: fault.Error(), Details: fault.Evidence()}
	}
	return err
}
