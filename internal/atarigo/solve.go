package atarigo

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"time"

	"tengen/board"
	"tengen/game"
)

// Bounds on the solver's memory, in bytes.
const (
	DefaultMemory = 1 << 30
	MinMemory     = 64 << 20

	programBytes = 16 << 20 // set aside for the rest of the process
	proverBytes  = 11 << 20 // the most that one thread holds
)

const (
	// roundWork is how many positions a thread expands between meetings, at
	// which the table grows, the guides pool what they have learnt, and progress is reported.
	roundWork = 1 << 14
	// Proving alternates with spells of practice that double in length, so an
	// easy problem pays little for a guide that only a hard one needs.
	firstSpell = 1 << 15
	lastSpell  = 1 << 21

	checkpointInterval = time.Minute
)

// SolveOptions says what Solve may use. The zero value is ready for use.
type SolveOptions struct {
	Memory  int64 // at least MinMemory; 0 means DefaultMemory. It is taken only as needed.
	Threads int   // 0 means every core
	// Checkpoint, if set, is a file that the proof resumes from if it exists,
	// and is saved to each minute and at the end.
	Checkpoint string
	// Progress, if set, is called several times a second.
	Progress func(Solution)
}

// Solution is what has been proven about a position.
type Solution struct {
	Winner board.Color // Empty while unknown
	Move   board.Point // a winning move if the mover wins, and otherwise Pass
	// Positions counts those expanded, in earlier runs and in practice too.
	Positions uint64

	// The rest tells how far an unfinished proof has got. Symmetric moves count once.
	Moves     Refuted     // the mover's moves
	Candidate board.Point // the most promising of the others
	Replies   Refuted     // the replies to it
}

// Refuted says that Count out of Of moves are proven to lose.
type Refuted struct{ Count, Of int }

// Solve proves who wins a first-capture game from its present position. If ctx
// ends first, the winner is unknown, which is no error.
func Solve(ctx context.Context, g *game.Game, o SolveOptions) (Solution, error) {
	mover := g.ToMove()
	root, err := newRace(g, mover)
	if err != nil {
		return Solution{}, err
	}
	if g.Rules().CaptureGoal != 1 {
		return Solution{}, errors.New("the solver plays only to the first capture")
	}
	memory := cmp.Or(o.Memory, DefaultMemory)
	if memory < MinMemory {
		return Solution{}, fmt.Errorf("the solver needs at least %d MB of memory", MinMemory>>20)
	}
	if result, decided := g.Decided(); decided {
		return Solution{Winner: result.Winner}, nil
	}
	if capture := root.capture(); capture != noCell {
		return Solution{Winner: mover, Move: capture.point()}, nil
	}

	if o.Threads <= 0 {
		o.Threads = runtime.GOMAXPROCS(0)
	}
	memory -= programBytes
	threads := int(max(min(int64(o.Threads), memory/2/proverBytes), 1))
	p := newProof(root.position, shapeOf(g.Board()), threads, memory-int64(threads)*proverBytes)
	return p.run(ctx, mover, o)
}

// capture returns a move that captures, or noCell.
func (p *position) capture() cell {
	if last := lastLiberties(p.opp, p.opp, p.empty); last.any() {
		return last.first()
	}
	return noCell
}

// proof is the work on one position.
type proof struct {
	*team
	root    position
	provers []*prover
	work    uint64 // by all provers, in all runs

	// The first prover to settle the root writes these.
	settle  sync.Once
	verdict verdict
	move    cell
}

func newProof(root position, sh shape, threads int, tableBytes int64) *proof {
	p := &proof{team: &team{shape: sh, table: newProofTable(tableBytes)}, root: root}
	for i := range threads {
		p.provers = append(p.provers, &prover{team: p.team, guide: newGuide(sh, uint64(i))})
	}
	return p
}

func (p *proof) run(ctx context.Context, mover board.Color, o SolveOptions) (Solution, error) {
	save := func() error { return nil }
	if o.Checkpoint != "" {
		save = func() error { return p.save(o.Checkpoint) }
		if err := p.resume(o.Checkpoint); err != nil {
			return Solution{}, err
		}
	}
	defer context.AfterFunc(ctx, func() { p.stop.Store(true) })()
	for saved := (time.Time{}); ; p.round(ctx) {
		solution := p.solution(mover)
		if solution.Winner != board.Empty || ctx.Err() != nil {
			return solution, save()
		}
		if o.Progress != nil {
			o.Progress(solution)
		}
		// The first save comes at once, so that a bad path costs no work.
		if time.Since(saved) >= checkpointInterval {
			if err := save(); err != nil {
				return solution, err
			}
			saved = time.Now()
		}
	}
}

// practiceLeft returns the share that remains of the spell of practice that is
// due after so much work, or 0 if it is time to prove.
func practiceLeft(work uint64) float32 {
	for spell := uint64(firstSpell); spell <= lastSpell; spell *= 2 {
		if spell <= work && work < spell*3/2 {
			return float32(spell*3/2-work) / float32(spell/2)
		}
	}
	return 0
}

// round has every prover work until the first has done roundWork.
func (p *proof) round(ctx context.Context) {
	p.stop.Store(false)
	if ctx.Err() != nil {
		return
	}
	left := practiceLeft(p.work)
	var threads sync.WaitGroup
	for _, t := range p.provers {
		t.work, t.quota = 0, roundWork
		threads.Go(func() {
			for left > 0 && !t.mustStop() {
				t.practice(p.root, (0.05+left)*practiceRate)
			}
			if left == 0 {
				if v, move := t.prove(p.root, unlimited, unlimited); v.proven() {
					p.settle.Do(func() { p.verdict, p.move = v, move })
				}
			}
			p.stop.Store(true)
		})
	}
	threads.Wait()

	pooled, work := &p.provers[0].guide.layer, p.provers[0].work
	for _, t := range p.provers[1:] {
		work += t.work
		pooled.blend(&t.guide.layer, float32(t.work)/float32(max(work, 1)))
	}
	for _, t := range p.provers[1:] {
		t.guide.layer = *pooled
	}
	p.work += work
	if left == 0 && practiceLeft(p.work) > 0 {
		p.table.forgetGuesses() // a better guide is about to make better ones
	}
	p.table.makeRoom()
}

// solution reads the state of the proof from the table.
func (p *proof) solution(mover board.Color) Solution {
	s, t := Solution{Positions: p.work + 1}, p.provers[0]
	if !p.verdict.proven() {
		n := t.expand(p.root)
		v, best := n.judge()
		if !v.proven() {
			replies := t.expand(p.root.place(best.move.set()))
			s.Moves, s.Candidate, s.Replies = t.refuted(&n), best.move.point(), t.refuted(&replies)
			return s
		}
		if p.verdict = v; v.isWon() {
			p.move = best.move
		}
	}
	if s.Winner = mover.Opponent(); p.verdict.isWon() {
		s.Winner, s.Move = mover, p.move.point()
	}
	return s
}

func (t *prover) refuted(n *node) Refuted {
	all := t.shape.distinctMoves(&n.position).count()
	return Refuted{all - n.open().count(), all}
}
