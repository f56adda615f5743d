package search

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
	"tengen/internal/engine/network"
)

func TestAMirroringOpponentIsExpectedToCopyInEveryLine(t *testing.T) {
	g := newGame(t, threeInAtari, 2.5)
	tree := searched(g, Options{}, 100)
	tree.Expect(Opponent{Color: board.White, Mirrors: true})
	tree.SetRoot(g, board.Black, nil)
	var group sync.WaitGroup
	for range 3 {
		group.Go(func() { grow(tree, 1000) })
	}
	group.Wait()
	for _, c := range tree.Snapshot(Detail{}).Candidates {
		line := g.Clone()
		for _, p := range c.PV {
			if reply, legal := Mirror(line, board.White); legal && p != reply {
				t.Fatalf("White does not copy in %v", c.PV)
			}
			play(t, line, p)
		}
	}
}

// passers is stoneCounter, with people who nearly always pass.
type passers struct{}

func (passers) Evaluate(g *game.Game, query network.Query, out *network.Output) {
	stoneCounter{}.Evaluate(g, query, out)
	if out.Human = out.Human[:0]; query.Human {
		for _, chance := range out.Policy {
			out.Human = append(out.Human, map[bool]float32{true: -5, false: -math.MaxFloat32}[chance > 0], 0, 0)
		}
		out.Human[len(out.Human)-human.Terms] = 5
	}
}

func TestPeoplesMistakesCountByTheirChance(t *testing.T) {
	g := newGame(t, threeInAtari, 2.5)
	var leads []float64
	for _, opponent := range []Opponent{{}, {Color: board.White, Rank: human.Kyu(10)}} {
		tree := NewTree(Options{})
		tree.Expect(opponent)
		tree.SetRoot(g, board.Black, nil)
		for walker, more := tree.NewWalker(), true; more; {
			more = walker.Visit(passers{}, 300)
		}
		best := tree.Snapshot(Detail{}).Candidates[0]
		if leads = append(leads, best.Lead); (best.PV[1] == board.Pass) != (opponent.Rank != 0) {
			t.Errorf("against %+v the line is %v", opponent, best.PV)
		}
	}
	if leads[1] < leads[0]+1 {
		t.Errorf("the lead is %v against best play, and %v against people", leads[0], leads[1])
	}
}

func TestLikeliestAgreesWithSorting(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		moves := make([]prior, random.IntN(100))
		for i, p := range random.Perm(len(moves)) {
			moves[i] = prior{board.Point(p), float32(random.IntN(20))}
		}
		want := slices.SortedFunc(slices.Values(moves), byProbability)[:min(len(moves), keptMoves)]
		if got := likeliest(moves, keptMoves); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}
