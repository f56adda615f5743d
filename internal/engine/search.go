package engine

import (
	"cmp"
	"context"
	"errors"
	"math"
	"sync/atomic"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/search"
)

// A Request describes one search. Without Visits, Playouts or Time, it goes on
// until its context ends.
type Request struct {
	// Game is copied before Search first waits or reports, and never changed.
	Game *game.Game
	// Mover is who plays first. Left Empty, it is Game.ToMove.
	Mover        board.Color
	Restrictions []search.Restriction
	// Tree carries what one search finds over to the next, and may serve only
	// one at a time. Left nil, a new one is used.
	Tree *search.Tree
	// Opponent is how the other side is expected to play. Left zero, it plays its best.
	Opponent search.Opponent

	// Visits counts those kept in Tree, too.
	Visits int
	// Playouts counts only the visits of this search.
	Playouts int
	// Time is measured on the clock. The first visit is made however late.
	Time time.Duration
	// StopEarly ends the search once the rest of its time could not change the move.
	StopEarly bool
	// Usual, if set, is the time for an ordinary position. A plain one then gets
	// less, and a sharp one more, up to Time.
	Usual time.Duration
	// Threads caps how many of the engine's threads work on it; 0 means all.
	// On one thread, a search limited by Visits is repeatable.
	Threads int

	Detail search.Detail
	// Progress, if set, is given a snapshot each time Every has passed, on the
	// goroutine that called Search. The search goes on meanwhile.
	Progress func(search.Snapshot)
	Every    time.Duration
}

// ErrNotGo refuses rules that the network has never seen.
var ErrNotGo = errors.New("the network plays Go, and cannot judge a game of Atari Go")

// Search runs a tree search in slices of one evaluation. If ctx ends first, it
// returns the context's error together with what it had found.
func (e *Engine) Search(ctx context.Context, ticket Ticket, r Request) (search.Snapshot, error) {
	if err := Supports(r.Game); err != nil {
		return search.Snapshot{}, err
	}
	if r.Mover == board.Empty {
		r.Mover = r.Game.ToMove()
	}
	if r.Tree == nil {
		r.Tree = search.NewTree(search.Options{})
	}
	if r.Visits <= 0 {
		r.Visits = math.MaxInt
	}
	if r.Threads <= 0 {
		r.Threads = e.threads
	}
	r.Tree.Expect(r.Opponent)
	r.Tree.SetRoot(r.Game, r.Mover, r.Restrictions)
	if err := e.evaluators.Wait(ctx); err != nil {
		return r.Tree.Snapshot(r.Detail), err
	}

	pace := pace{request: &r, start: time.Now()}
	finished := make(chan error, 1)
	go func() {
		finished <- e.parallel(ctx, ticket, min(r.Threads, r.Visits), func() func(*thread) bool {
			walker := r.Tree.NewWalker()
			return func(t *thread) bool {
				return pace.mayBegin() && walker.Visit(t.evaluator(e), r.Visits) && pace.goesOn()
			}
		})
	}()

	var reports <-chan time.Time
	if r.Progress != nil && r.Every > 0 {
		ticker := time.NewTicker(r.Every)
		defer ticker.Stop()
		reports = ticker.C
	}
	for {
		select {
		case err := <-finished:
			return r.Tree.Snapshot(r.Detail), err
		case <-reports:
			if snapshot := r.Tree.Snapshot(r.Detail); snapshot.Visits > 0 {
				r.Progress(snapshot)
			}
		}
	}
}

// pace decides when a search has had its time or its playouts.
type pace struct {
	request *Request
	start   time.Time

	begun, visits atomic.Int64 // by this search
	ended         atomic.Bool  // early, which one thread decides for all
}

// mayBegin is asked before each visit.
func (p *pace) mayBegin() bool {
	return !p.ended.Load() && (p.request.Playouts <= 0 || p.begun.Add(1) <= int64(p.request.Playouts))
}

// goesOn is asked after each visit.
func (p *pace) goesOn() bool {
	r := p.request
	if r.Time <= 0 {
		return true
	}
	visits := p.visits.Add(1)
	spent := time.Since(p.start)
	if spent >= r.Time {
		return false
	}
	// The rate means little before a tenth of the time, and asking costs a sort.
	if spent < cmp.Or(r.Usual, r.Time)/10 || visits%8 != 0 {
		return true
	}
	due := r.Time
	if r.Usual > 0 {
		due = min(due, time.Duration(float64(r.Usual)*r.Tree.Difficulty()))
	}
	// A position that looks plain may yet turn out ordinary.
	left := max(due, r.Usual) - spent
	enough := spent > due || r.StopEarly && r.Tree.Settled(int(float64(visits)*float64(left)/float64(spent)))
	if enough {
		p.ended.Store(true)
	}
	return !enough
}
