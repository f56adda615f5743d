package network

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/kernel"
)

func randomGame(width, height int, rules game.Rules) *game.Game {
	return selfPlay(newGame(width, height, rules, 7.5), width*height/2, 1, rand.New(rand.NewPCG(1, 2)))
}

func evaluate(g *game.Game, q Query) (out Output) {
	Embedded().NewEvaluator(Float32).Evaluate(g, q, &out)
	return out
}

func TestOpensInTheCentreOfASmallBoard(t *testing.T) {
	g := newGame(7, 7, game.Chinese(), 7.5)
	out := evaluate(g, Query{})
	if best := g.Board().Point(slices.Index(out.Policy, slices.Max(out.Policy))); best != board.At(3, 3) {
		t.Errorf("the best move is %v", best)
	}
}

func TestPlainKernelsAgree(t *testing.T) {
	g := randomGame(4, 3, game.Chinese())
	var got Output
	Embedded().newEvaluator(kernel.Plain(), false).Evaluate(g, Query{}, &got)
	if d := disagreement(got, evaluate(g, Query{})); d != "" {
		t.Errorf("differs in %s", d)
	}
}

func TestPolicyCoversExactlyTheLegalMovesOnAnyBoard(t *testing.T) {
	e := Embedded().NewEvaluator(Auto)
	var got, fresh Output
	for _, size := range [][2]int{{25, 25}, {1, 1}, {2, 25}, {5, 5}, {9, 1}, {2, 2}} {
		for _, rules := range []game.Rules{game.Chinese(), game.AtariGo(1)} {
			g, sum, legal := randomGame(size[0], size[1], rules), 0.0, 0
			e.Evaluate(g, Query{Symmetry: 5}, &got)
			for i, p := range got.Policy {
				if g.Legal(board.Move{Color: g.ToMove(), Point: g.Board().Point(i)}) != (p > 0) {
					t.Errorf("%v, %+v: %v has %v", size, rules, g.Board().Point(i), p)
				}
				if sum += float64(p); p > 0 {
					legal++
				}
			}
			if !(math.Abs(sum-float64(min(legal, 1))) < 1e-4) || len(got.Policy) != size[0]*size[1]+1 {
				t.Errorf("%v: %d moves sum to %v", size, len(got.Policy), sum)
			}
			if Embedded().NewEvaluator(Auto).Evaluate(g, Query{Symmetry: 5}, &fresh); !reflect.DeepEqual(got, fresh) {
				t.Errorf("%v: earlier boards change the output", size)
			}
		}
	}
}

func TestSwappingAxesIsTheSwappedGame(t *testing.T) {
	g, swapped := randomGame(4, 7, game.Chinese()), newGame(7, 4, game.Chinese(), 7.5)
	swap := func(p board.Point) board.Point {
		if p == board.Pass {
			return p
		}
		return board.At(p.Y(), p.X())
	}
	for _, m := range g.Moves() {
		_ = swapped.Play(board.Move{Color: m.Color, Point: swap(m.Point)})
	}
	got, want := evaluate(g, Query{Symmetry: 4}), evaluate(swapped, Query{})
	for p := range g.Board().Points() {
		if got.Ownership[g.Board().Index(p)] != want.Ownership[swapped.Board().Index(swap(p))] {
			t.Errorf("ownership differs at %v", p)
		}
	}
}

func TestHiddenHistoryIsASetUpPosition(t *testing.T) {
	g := randomGame(6, 6, game.Chinese())
	setUp, _ := game.New(game.Setup{Board: *g.Board(), First: board.White, Komi: 7.5})
	if d := disagreement(evaluate(g, Query{Mover: board.White, HideHistory: true}), evaluate(setUp, Query{})); d != "" {
		t.Errorf("differs in %s", d)
	}
}

func TestEvaluationDoesNotAllocate(t *testing.T) {
	games := []*game.Game{randomGame(9, 9, game.Chinese()), randomGame(5, 6, game.Japanese())}
	for _, p := range []Precision{Float32, Int8} {
		e := Embedded().NewEvaluator(p)
		var out Output
		if n := testing.AllocsPerRun(2, func() {
			for _, g := range games {
				e.Evaluate(g, Query{Human: true}, &out)
			}
		}); n != 0 {
			t.Errorf("%v: %v allocations", p, n)
		}
	}
}

func TestThreadsShareANetworkAndAGame(t *testing.T) {
	g := randomGame(5, 5, game.Chinese())
	var outputs [3]Output
	var wg sync.WaitGroup
	for i := range outputs {
		wg.Go(func() { outputs[i] = evaluate(g, Query{}) })
	}
	if wg.Wait(); !reflect.DeepEqual(outputs[:2], outputs[1:]) {
		t.Error("the threads disagree")
	}
}

func TestPrecisionText(t *testing.T) {
	var got Precision
	for _, p := range []Precision{Int8, Float32, Auto} {
		if text, _ := p.MarshalText(); got.UnmarshalText(text) != nil || got != p {
			t.Errorf("%v came back as %v", p, got)
		}
	}
	if got.UnmarshalText([]byte("half")) == nil {
		t.Error("half was accepted")
	}
}

func TestRemoteEvaluationIsTheLocalOne(t *testing.T) {
	local, far := Embedded().NewEvaluator(Auto), NewAnswerer(Embedded().NewEvaluator(Auto))
	remote := NewRemote(func(question, answer []byte) {
		if result := far.Answer(func(dst []byte) { copy(dst, question) }); copy(answer, result) != max(len(answer), len(result)) {
			t.Errorf("an answer of %d bytes, not %d", len(result), len(answer))
		}
	})
	var got, want Output
	for i, size := range [][2]int{{9, 9}, {25, 25}, {1, 1}, {4, 7}, {7, 4}} {
		g, q := randomGame(size[0], size[1], mixedRules[i]), Query{Symmetry: 7 - i, HideHistory: i == 3, Human: i%2 == 0}
		local.Evaluate(g, q, &want)
		if remote.Evaluate(g, q, &got); !reflect.DeepEqual(got, want) {
			t.Errorf("%v: got %+v, not %+v", size, got, want)
		}
	}
}
