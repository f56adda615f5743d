package network

import (
	"math"
	"slices"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
)

func TestPeoplePlayExactlyTheLegalMoves(t *testing.T) {
	for i, size := range [][2]int{{9, 9}, {25, 25}, {1, 1}, {4, 7}, {2, 1}} {
		out := evaluate(randomGame(size[0], size[1], mixedRules[i]), Query{Human: true, Symmetry: i})
		var sum float32
		for move, chance := range out.Human.Policy(nil, human.Kyu(10)) {
			if sum += chance; chance > 0 != (out.Policy[move] > 0) {
				t.Errorf("%v: move %d has %g, and in the policy %g", size, move, chance, out.Policy[move])
			}
		}
		if !(math.Abs(float64(sum)-1) < 1e-4) {
			t.Errorf("%v: the chances sum to %g", size, sum)
		}
	}
}

func TestBeginnersAnswerTheLastMove(t *testing.T) {
	g := newGame(19, 19, game.Japanese(), 6.5)
	for vertex := range strings.FieldsSeq("Q16 D4 Q3 D16 R10 S17") {
		p, _ := g.Board().ParseVertex(vertex)
		if err := g.Play(board.Move{Color: g.ToMove(), Point: p}); err != nil {
			t.Fatal(err)
		}
	}
	for symmetry := range board.Symmetries {
		out := evaluate(g, Query{Human: true, Symmetry: symmetry})
		policy := out.Human.Policy(nil, human.Kyu(20))
		if best := g.Board().Point(slices.Index(policy, slices.Max(policy))); best.X() < 15 || best.Y() > 4 {
			t.Errorf("under symmetry %d, 20 kyu plays %s", symmetry, g.Board().Vertex(best))
		}
	}
}
