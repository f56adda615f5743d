package network

import (
	"slices"
	"testing"

	"tengen/board"
	"tengen/game"
)

func TestOpensNearTheCentreOfASmallBoard(t *testing.T) {
	setup, _ := game.Standard(7, 0, game.Chinese())
	g, _ := game.New(setup)
	var out Output
	Embedded().NewEvaluator(Auto).Evaluate(g, Query{}, &out)
	if best := g.Board().Point(slices.Index(out.Policy, slices.Max(out.Policy))); best != board.At(3, 3) {
		t.Errorf("the best move is %v", best)
	}
}
