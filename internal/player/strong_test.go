package player

import (
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
)

const enoughToCheck = 8 * minCheckVisits

func TestATidyMoveMustNotLoseTheGame(t *testing.T) {
	// At a glance the marked point keeps the win. It was played, and lost.
	g, trap := position(t, `
		X . X * X . O O O
		O X O X X O O . O
		. O O X . X X O .
		O . . O X X X X O
		. O O O O X X O O
		. . . . O X X X O
		O O O O X X X O O
		X X X O X . . X O
		. O O X X X X X .`, game.Chinese(), 7.5)
	p := New(testEngine, Config{Seed: 1})
	turn := &turn{player: p, engine: testEngine, game: g, color: board.Black}
	if err := turn.think(t.Context(), engine.Request{Visits: 2 * enoughToCheck}); err != nil {
		t.Fatal(err)
	}
	best := turn.search.Candidates[0]
	if harms, err := turn.harms(t.Context(), trap.First(), best, 0); err != nil || !harms || isInDoubt(best) {
		t.Errorf("harms: %t, %v; the best move is %+v", harms, err, best)
	}
}

func TestAPassSurvivesTheCheck(t *testing.T) {
	for _, komi := range []float64{-20.5, 20.5} {
		g, _ := position(t, withDeadStones, game.Chinese(), komi)
		if d := decide(t, New(testEngine, Config{Seed: 1, Visits: enoughToCheck}), g, board.Black, Turn{}); d.Point != board.Pass {
			t.Errorf("komi %v: played %v", komi, d.Point)
		}
	}
}
