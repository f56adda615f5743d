// Package engine shares a fixed number of threads among everything that thinks.
//
// Work is done in slices of a few milliseconds, such as one evaluation of the
// network. After each slice the thread goes to the most urgent [Ticket], and
// among equals to the next owner in turn. Start with [Engine.Search];
// [Engine.Think] and [Engine.Run] schedule any other work the same way.
package engine

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"

	"tengen/game"
	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
)

// Config sets up an engine. The zero value uses every core at the default precision.
type Config struct {
	Threads   int
	Precision network.Precision
}

// An Engine is safe for any number of goroutines. It does nothing between
// calls, and needs no closing.
type Engine struct {
	net        *network.Network
	evaluators Evaluators
	threads    int
	scheduler  scheduler
}

// A thread is the right to use one core, with the scratch memory for it.
type thread struct {
	lazy search.Evaluator
}

// evaluator is made on first use, since Atari Go and the lessons need none.
func (t *thread) evaluator(e *Engine) search.Evaluator {
	if t.lazy == nil {
		t.lazy = e.evaluators.New()
	}
	return t.lazy
}

// New returns an engine that evaluates with net.
func New(net *network.Network, config Config) *Engine {
	e := With(local{net, config.Precision}, config.Threads)
	e.net = net
	return e
}

// With returns an engine that evaluates by other means, and has no [Engine.Network].
func With(evaluators Evaluators, threads int) *Engine {
	e := &Engine{evaluators: evaluators, threads: threads}
	if e.threads <= 0 {
		e.threads = runtime.GOMAXPROCS(0)
	}
	for range e.threads {
		e.scheduler.idle = append(e.scheduler.idle, &thread{})
	}
	return e
}

// Threads returns how many slices run at once.
func (e *Engine) Threads() int { return e.threads }

// Network returns the network in use.
func (e *Engine) Network() *network.Network { return e.net }

// Supports returns an error if the network cannot judge g.
func Supports(g *game.Game) error {
	if rules := g.Rules(); rules.NoPassing || rules.CaptureGoal > 0 {
		return ErrNotGo
	}
	return nil
}

// Evaluate runs the network once. Nothing may change g until it returns.
func (e *Engine) Evaluate(ctx context.Context, ticket Ticket, g *game.Game, query network.Query) (*network.Output, error) {
	if err := Supports(g); err != nil {
		return nil, err
	}
	if err := e.evaluators.Wait(ctx); err != nil {
		return nil, err
	}
	out := new(network.Output)
	return out, e.repeat(ctx, ticket, func(t *thread) bool {
		t.evaluator(e).Evaluate(g, query, out)
		return false
	})
}

// Run calls slice again and again on so many threads at once (0 means all). Each
// thread stops when slice tells it that there is no more to do, or ctx ends.
// A slice should take milliseconds, and must not call the engine.
func (e *Engine) Run(ctx context.Context, ticket Ticket, threads int, slice func() (more bool)) error {
	if threads <= 0 {
		threads = e.threads
	}
	return e.parallel(ctx, ticket, threads, func() func(*thread) bool {
		return func(*thread) bool { return slice() }
	})
}

// Reserve holds back all work less urgent than ticket until release is called.
// A task of several calls in a row uses it so as not to wait, before each of
// them, for a slice that began in between.
func (e *Engine) Reserve(ticket Ticket) (release func()) {
	s := &e.scheduler
	s.update(func() { s.reserved[ticket.Priority]++ })
	return func() { s.update(func() { s.reserved[ticket.Priority]-- }) }
}

// parallel repeats, on each of so many threads, a slice that newSlice makes for it.
func (e *Engine) parallel(ctx context.Context, ticket Ticket, threads int, newSlice func() func(*thread) bool) error {
	var group errgroup.Group
	for range min(threads, e.threads) {
		group.Go(func() error { return e.repeat(ctx, ticket, newSlice()) })
	}
	return group.Wait()
}

// repeat calls slice until it returns false, waiting for a turn before each call.
func (e *Engine) repeat(ctx context.Context, ticket Ticket, slice func(*thread) (more bool)) (err error) {
	var t *thread
	defer func() { e.scheduler.release(t) }()
	for {
		if t, err = e.scheduler.acquire(ctx, ticket, t); err != nil {
			return err
		}
		more := slice(t)
		if yield(); !more {
			return nil
		}
	}
}
