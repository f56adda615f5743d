package atarigo

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"tengen/game"
)

// Estimate is how many positions the open replies of a proof may yet take.
type Estimate struct {
	Positions, StandardError float64
	Samples                  int
	// Upsets counts the samples that ended in a win for the side that should lose.
	Upsets int
}

// EstimateRest samples the work of refuting the open replies of s, which Solve
// gave for g. Each sample follows one random line down to a job that can be
// solved, and stands for all the lines that it might have taken. That ignores
// what jobs share, and what has been done under an open reply. If ctx ends, the
// samples so far count. It uses one thread, and calls progress after each sample.
func EstimateRest(ctx context.Context, g *game.Game, s Solution, samples int, o SolveOptions, progress func(Estimate)) (e Estimate) {
	root, err := newPosition(g.Board(), g.ToMove())
	if err != nil || cellsOf(s.OpenReplies).none() {
		return e
	}
	sh, random := shapeOf(g.Board()), rand.New(rand.NewPCG(s.Positions, 0))
	var sum, squares float64
	for e.Samples < samples {
		t := NewWorker(cmp.Or(o.Memory, DefaultMemory), 1).borrow(sh) // a sample must not gain from the last
		cost, upset := t.sample(ctx, root.place(cellOf(s.Candidate).set()), cellsOf(s.OpenReplies), cmp.Or(o.JobSize, DefaultJobSize), random)
		if ctx.Err() != nil {
			break
		}
		sum, squares, e.Samples = sum+cost, squares+cost*cost, e.Samples+1
		if upset {
			e.Upsets++
		}
		n := float64(e.Samples)
		e.Positions, e.StandardError = sum/n, math.Sqrt(max(squares-sum*sum/n, 0)/n/max(n-1, 1))
		progress(e)
	}
	return e
}

// sample estimates the positions that it takes to refute some moves of p.
func (t *prover) sample(ctx context.Context, p position, moves cells, size uint64, random *rand.Rand) (cost float64, upset bool) {
	for weight := 1.0; ctx.Err() == nil; moves = p.empty {
		// A move is the likelier the larger its refutation should be.
		n := t.expand(p)
		reply, odds, total := noCell, 0.0, 0.0
		for _, b := range n.branches {
			if n.open().and(moves).has(b.move) {
				mine := math.Pow(proofSize(max(b.value, 0.15)), 0.4)
				if total += mine; random.Float64()*total <= mine {
					reply, odds = b.move, mine
				}
			}
		}
		if reply == noCell {
			break
		}
		weight, p = weight*total/odds, p.place(reply.set())
		if p.capture() != noCell {
			break
		}
		job := t.attempt(ctx, p, size)
		if cost += weight * float64(job.work); job.verdict.proven() {
			return cost, job.verdict.isLost()
		}
		n = t.expand(p)
		if v, _ := n.judge(); v.proven() {
			return cost, v.isLost()
		}
		p = p.place(t.favourite(&n).set())
	}
	return cost, false
}
