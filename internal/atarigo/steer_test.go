package atarigo

import (
	"math/rand/v2"
	"testing"
)

// A guide without weights takes every proof for a large one, so steer does all the work.
func TestSteeringAgreesWithExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 14))
	for _, sh := range []shape{{3, 3}, {5, 2}, {4, 3}} {
		o := oracle{}
		for range 20 {
			p := randomOpening(position{empty: sh.cells()}, 1+random.IntN(4), random)
			prover := newProof(p, sh, 1, 1<<20).provers[0]
			prover.guide, prover.quota = newGuide(newNetwork(new(Weights)), sh), 1<<62
			v, move := prover.steer(p, prover.quota)
			if !v.proven() || v.isWon() != o.wins(p) || v.isWon() && o.wins(p.place(move.set())) {
				t.Fatalf("got %+v and move %v for %v", v, move.point(), p)
			}
		}
	}
}

func TestSteeringSamplesTheWinnersMovesAndThenKeepsToOne(t *testing.T) {
	root := position{empty: shape{7, 7}.cells()}
	prover := newProof(root, shape{7, 7}, 1, 1<<20).provers[0]
	n := node{position: root, mustPlay: root.empty}
	for x, value := range []float32{-0.41, -0.38} {
		next := root.place(cellAt(x, 0).set())
		n.branches = append(n.branches, branch{verdict{value: value}, next.hash(), cellAt(x, 0)})
	}
	for _, step := range []struct {
		work uint64
		want cell
	}{{0, cellAt(0, 0)}, {5000, cellAt(1, 0)}, {1_000_000, cellAt(0, 0)}} {
		best, next := &n.branches[0], root.place(cellAt(0, 0).set())
		prover.table.store(&next, best.hash, best.verdict, step.work)
		if b, _ := prover.chooseByValue(&n, 0.41); b.move != step.want || prover.favourite(&n) != best.move {
			t.Errorf("after %d more positions it chose %v", step.work, b.move.point())
		}
	}
}
