package atarigo

import (
	"context"
	"sync"
	"time"

	"tengen/board"
)

const (
	// roundWork is how many positions a thread expands between meetings, at
	// which the table grows and progress is reported.
	roundWork = 1 << 14

	checkpointInterval = time.Minute
)

// proof is the work on one position.
type proof struct {
	*team
	root    position
	mover   board.Color
	provers []*prover
	work    uint64 // by all provers, in all runs

	// The first prover to settle the root writes these.
	settle  sync.Once
	verdict verdict
	move    cell
}

func newProof(root position, sh shape, threads int, bytes int64) *proof {
	p := &proof{team: &team{shape: sh, table: newProofTable(bytes - bytes/8)}, root: root, mover: board.Black}
	for range threads {
		p.provers = append(p.provers, p.newProver(bytes/8/int64(threads)))
	}
	return p
}

func (p *proof) run(ctx context.Context, o SolveOptions) (Solution, error) {
	save := func() error { return nil }
	if o.Checkpoint != "" {
		save = func() error { return p.save(o.Checkpoint) }
		if err := p.resume(o.Checkpoint); err != nil {
			return Solution{}, err
		}
	}
	defer context.AfterFunc(ctx, func() { p.stop.Store(true) })()
	for saved := (time.Time{}); ; p.round(ctx, roundWork) {
		solution := p.solution()
		if solution.Winner != board.Empty || ctx.Err() != nil {
			return solution, save()
		}
		o.report(solution)
		// The first save comes at once, so that a bad path costs no work.
		if time.Since(saved) >= checkpointInterval {
			if err := save(); err != nil {
				return solution, err
			}
			saved = time.Now()
		}
	}
}

// round has every prover work until the first has done so much.
func (p *proof) round(ctx context.Context, work uint64) {
	p.stop.Store(false)
	if ctx.Err() != nil {
		return
	}
	var threads sync.WaitGroup
	for _, t := range p.provers {
		t.work, t.quota = 0, work
		threads.Go(func() {
			if v, move := t.steer(p.root, work); v.proven() {
				p.settle.Do(func() { p.verdict, p.move = v, move })
			}
			p.stop.Store(true)
		})
	}
	threads.Wait()

	for _, t := range p.provers {
		p.work += t.work
	}
	p.table.makeRoom()
}

// solution reads the state of the proof from the table.
func (p *proof) solution() Solution {
	t := p.provers[0]
	if !p.verdict.proven() {
		n := t.expand(p.root)
		v, best := n.judge()
		if !v.proven() {
			candidate := p.favourite(&n)
			replies := t.expand(p.root.place(candidate.set()))
			return p.unfinished(&n, candidate, &replies)
		}
		if p.verdict = v; v.isWon() {
			p.move = best.move
		}
	}
	return p.finished()
}

func (p *proof) finished() Solution {
	if p.verdict.isWon() {
		return Solution{Winner: p.mover, Move: p.move.point(), Positions: p.work + 1}
	}
	return Solution{Winner: p.mover.Opponent(), Positions: p.work + 1}
}

// unfinished describes the root's node, and that of the replies to a candidate.
func (p *proof) unfinished(root *node, candidate cell, replies *node) Solution {
	moves, all, open := p.shape.distinctMoves(&p.root), p.shape.distinctMoves(&replies.position), replies.open()
	return Solution{
		Positions: p.work + 1, Candidate: candidate.point(),
		Moves:   Refuted{moves.minus(root.open()).count(), moves.count()},
		Replies: Refuted{all.minus(open).count(), all.count()}, RefutedReplies: all.minus(open).points(), OpenReplies: open.points(),
	}
}
