package atarigo

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"tengen/board"
	"tengen/game"
)

// MaxLevel is the strongest level, and the only one that takes a time.
const MaxLevel = 5

// DefaultTime is how long the strongest level thinks when Options.Time is zero.
const DefaultTime = 300 * time.Millisecond

// ErrNoMove means that the game is over: won by capture, or the mover has no legal move.
var ErrNoMove = errors.New("there is no legal move")

// Options says how Move plays.
type Options struct {
	Level   int           // 1 to MaxLevel
	Seed    uint64        // below MaxLevel, the same seed and position give the same move
	Time    time.Duration // for MaxLevel; 0 means DefaultTime
	Threads int           // for MaxLevel; 0 means every core
}

// Move chooses a move for color, on threads of its own. If ctx ends first it
// returns the context's error. Use NewSearch where something else owns the threads.
func Move(ctx context.Context, g *game.Game, color board.Color, o Options) (board.Point, error) {
	s, err := NewSearch(g, color, o.Level, o.Seed)
	if err != nil {
		return board.Pass, err
	}
	if o.Time <= 0 {
		o.Time = DefaultTime
	}
	if o.Threads <= 0 {
		o.Threads = runtime.GOMAXPROCS(0)
	}
	if o.Level < MaxLevel {
		o.Threads = 1
	}
	var threads sync.WaitGroup
	for range o.Threads - 1 {
		threads.Go(func() { s.Work(ctx, o.Time) })
	}
	s.Work(ctx, o.Time)
	threads.Wait()
	return s.Best(), ctx.Err()
}

// Search is the choice of one move, made in slices: call Work from any number
// of goroutines, as often as time allows, and then Best. It starts no
// goroutine, needs no closing, and does not refer to the game.
type Search struct {
	root   race
	last   cell // the opponent's latest move
	level  int
	shape  shape
	guided bool // the strongest level uses the guide, which knows first-capture games of up to 7×7
	random *rand.Rand
	scores scoreTable

	mu      sync.Mutex
	moves   []rootMove // best first
	depth   int        // of the round in progress
	choice  board.Point
	done    bool
	resting []*reader // kept between slices for what they have learnt
}

// NewSearch prepares to choose a move for color at a level from 1 to MaxLevel.
func NewSearch(g *game.Game, color board.Color, level int, seed uint64) (*Search, error) {
	if level < 1 || level > MaxLevel {
		return nil, fmt.Errorf("there is no level %d: choose one from 1 to %d", level, MaxLevel)
	}
	root, err := newRace(g, color)
	if err != nil {
		return nil, err
	}
	s := &Search{root: root, last: noCell, level: level, depth: 1, random: rand.New(rand.NewPCG(seed, root.hash()))}
	if g.Len() > 0 {
		s.last = cellOf(g.Move(g.Len()).Point)
	}
	// The game judges legality here, because only it knows the history that superko needs.
	for p := range g.Board().Points() {
		if g.Legal(board.Move{Color: color, Point: p}) {
			s.moves = append(s.moves, rootMove{cell: cellOf(p)})
		}
	}
	if len(s.moves) == 0 {
		return nil, ErrNoMove
	}
	s.random.Shuffle(len(s.moves), func(i, j int) { s.moves[i], s.moves[j] = s.moves[j], s.moves[i] })
	if level == MaxLevel {
		s.scores = make(scoreTable, 1<<18)
		s.shape, s.guided = shapeOf(g.Board()), g.Rules().CaptureGoal == 1 && max(g.Board().Width(), g.Board().Height()) <= frame
	}
	// Even a search that gets no time takes a capture and runs from atari.
	s.choice = s.chooseLike(style{depth: 1, ladders: 1})
	if s.guided {
		if move := s.shape.bookMove(root.position); move != noCell {
			s.choice, s.done = move.point(), true
		}
	}
	return s, nil
}

// Work searches until the slice is spent or ctx ends, and reports whether more
// work would be of no use. Slices of a few milliseconds lose little. A level
// below MaxLevel ignores the slice: it does its fixed work, a few milliseconds
// at most, in the first call.
func (s *Search) Work(ctx context.Context, slice time.Duration) (done bool) {
	if s.level == MaxLevel {
		deadline := time.Now().Add(slice)
		return s.deepen(func() bool { return ctx.Err() != nil || !time.Now().Before(deadline) })
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.done {
		s.choice, s.done = s.chooseLike(styles[s.level-1]), true
	}
	return true
}

// Best returns the best move so far. It may be called at any time.
func (s *Search) Best() board.Point {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.choice
}
