package main

import (
	"context"
	"flag"
	"testing"
	"testing/synctest"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
	"tengen/internal/player"
)

var clockJournal = flag.String("clock-journal", "", "play the match on a clock, and keep it in this file")

// slowly makes evaluations all that takes time on a simulated clock, so that a
// busy machine plays the same games as an idle one.
type slowly struct{ *memory }

func (slowly) Wait(context.Context) error { return nil }
func (s slowly) New() search.Evaluator    { return s }

func (s slowly) Evaluate(g *game.Game, query network.Query, out *network.Output) {
	time.Sleep(200 * time.Millisecond)
	s.memory.Evaluate(g, query, out)
}

// Level 5 plays itself with five minutes a game, against a side that never takes more than a move's share.
func TestSharpPositionsRepayTheirTime(t *testing.T) {
	if *clockJournal == "" {
		t.Skip("-clock-journal is not set")
	}
	synctest.Test(t, func(t *testing.T) {
		judge := newMemory(network.Embedded())
		e := engine.With(slowly{judge}, 1)
		t.Log(match(*clockJournal, func(pair int) (o outcome) {
			start := opening(judge, uint64(pair))
			for _, first := range []board.Color{board.Black, board.White} {
				config := player.Config{Seed: uint64(1 + pair)}
				players := map[board.Color]*player.Player{board.Black: player.New(e, config), board.White: player.New(e, config)}
				left := map[board.Color]time.Duration{board.Black: 5 * time.Minute, board.White: 5 * time.Minute}
				winner := play(start.Clone(), func(g *game.Game) (board.Point, float64) {
					mover, began := g.ToMove(), time.Now()
					clock := player.Clock{Main: left[mover]}
					if mover != first {
						clock.Most = clock.Budget(g)
					}
					d := must(players[mover].Think(t.Context(), g, mover, player.Turn{Clock: clock}))
					if left[mover] -= time.Since(began); left[mover] <= 0 {
						t.Fatalf("%v lost on time in pair %d", mover, pair)
					}
					return d.Point, d.Search.Winrate
				})
				t.Log("seconds left:", left[first].Seconds(), left[first.Opponent()].Seconds())
				if winner == first {
					o.Wins++
				}
			}
			return o
		}))
	})
}
