package atarigo

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/safefile"
)

// Bounds on the solver's memory, in bytes.
const (
	DefaultMemory = 1 << 30
	MinMemory     = 64 << 20

	programBytes = 16 << 20 // set aside for the rest of the process
	proverBytes  = 5 << 20  // what one thread holds, beside its share of the tables
)

// SolveOptions says what Solve may use. The zero value is ready for use.
type SolveOptions struct {
	Memory  int64 // at least MinMemory; 0 means DefaultMemory. It is taken only as needed.
	Threads int   // 0 means every core
	// Time, if set, limits the search, but not the writing of a certificate.
	Time time.Duration
	// Checkpoint, if set, is a file that the proof resumes from if it exists,
	// and is saved to each minute and at the end.
	Checkpoint string
	// Certificate, if set, is a file to which a finished proof is written, for package verify.
	Certificate string
	// Jobs, if set, hands the work to workers, each job of at most JobSize
	// positions; 0 means DefaultJobSize. It takes the place of a checkpoint.
	Jobs    Queue
	JobSize uint64
	// Progress, if set, is called several times a second.
	Progress func(Solution)
}

// Solution is what has been proven about a position.
type Solution struct {
	Winner board.Color // Empty while unknown
	Move   board.Point // a winning move if the mover wins, and otherwise Pass
	// Positions counts those expanded, in earlier runs too.
	Positions uint64

	// Steps counts those of the certificate that have been written.
	Steps uint64

	// The rest tells how far an unfinished proof has got. Symmetric moves count once.
	Moves     Refuted     // the mover's moves
	Candidate board.Point // the most promising of the others
	Replies   Refuted     // the replies to it
	// RefutedReplies and OpenReplies are those replies.
	RefutedReplies, OpenReplies board.Set
}

// Refuted says that Count out of Of moves are proven to lose.
type Refuted struct{ Count, Of int }

// Solve proves who wins a first-capture game from its present position. If ctx
// or the time ends first, the winner is unknown, which is no error.
func Solve(ctx context.Context, g *game.Game, o SolveOptions) (Solution, error) {
	root, err := newRace(g, g.ToMove())
	if err != nil {
		return Solution{}, err
	}
	if g.Rules().CaptureGoal != 1 {
		return Solution{}, errors.New("the solver plays only to the first capture")
	}
	if o.Memory = cmp.Or(o.Memory, DefaultMemory); o.Memory < MinMemory {
		return Solution{}, fmt.Errorf("the solver needs at least %d MB of memory", MinMemory>>20)
	}
	if result, decided := g.Decided(); decided && result.Reason == game.ByCapture {
		if o.Certificate != "" {
			err = errors.New("the game has already been won by a capture, so there is nothing to certify")
		}
		return Solution{Winner: result.Winner}, err
	}
	if o.Certificate != "" { // a bad path should cost no work
		trial := errors.New("only a trial")
		if err := safefile.WriteWith(o.Certificate, func(io.Writer) error { return trial }); !errors.Is(err, trial) {
			return Solution{}, err
		}
	}

	if o.Threads <= 0 {
		o.Threads = runtime.GOMAXPROCS(0)
	}
	memory, certifierBytes := o.Memory-programBytes, int64(0)
	if o.Certificate != "" {
		certifierBytes = memory / 4
	}
	threads := int(max(min(int64(o.Threads), memory/2/proverBytes), 1))
	p := newProof(root.position, shapeOf(g.Board()), threads, memory-certifierBytes-int64(threads)*proverBytes)
	p.mover = g.ToMove()

	searching := ctx
	if o.Time > 0 {
		var cancel context.CancelFunc
		searching, cancel = context.WithTimeout(ctx, o.Time)
		defer cancel()
	}
	s, remote := Solution{Winner: p.mover}, (*coordinator)(nil)
	switch capture := root.capture(); {
	case capture != noCell:
		s.Move = capture.point()
	case o.Jobs != nil:
		remote = newCoordinator(p, o)
		s, err = remote.run(searching)
	default:
		s, err = p.run(searching, o)
	}
	if s.Winner == board.Empty || o.Certificate == "" {
		return s, err
	}
	return s, errors.Join(err, safefile.WriteWith(o.Certificate, func(file io.Writer) error {
		w := newCertificateWriter(file, p.shape, certificateHeader(p.shape, p.root, p.mover, s.Winner))
		c := newCertifier(ctx, w, p.provers[0], newKeptClaims(certifierBytes, 0, certificateSlots))
		if remote != nil {
			c.kept, c.part = newKeptClaims(certifierBytes, 0, firstJobSlot), remote.parts(c)
		}
		c.progress = func(steps uint64) {
			s.Steps = steps
			o.report(s)
		}
		move, err := c.certify(p.root, s.Winner == p.mover)
		if s.Steps = c.steps; move != noCell {
			s.Move = move.point()
		}
		return err
	}))
}

func (o *SolveOptions) report(s Solution) {
	if o.Progress != nil {
		o.Progress(s)
	}
}
