package engine

import (
	"context"
	"time"
)

// thinkingSlice is about as long as an evaluation, so that equal turns are equal shares.
const thinkingSlice = 2 * time.Millisecond

// Think runs work that cannot return between slices, such as a recursive search.
//
// The work calls pause every millisecond or oftener, on its own goroutine. That
// costs a look at the clock until the slice is spent, and then waits for the next
// turn. If ctx ends meanwhile, pause never returns: the work is unwound, and Think
// gives the context's error. So no half-read result can pass for a whole one.
//
// The work must not call the engine, nor pause with a lock that other work needs.
func (e *Engine) Think(ctx context.Context, ticket Ticket, work func(pause func())) (err error) {
	var t *thread
	var began time.Time
	awaitTurn := func() {
		if t, err = e.scheduler.acquire(ctx, ticket, t); err != nil {
			panic(err)
		}
		began = time.Now()
	}
	defer func() {
		if e.scheduler.release(t); err != nil {
			_ = recover() // awaitTurn's own panic, and no other
		}
	}()
	awaitTurn()
	work(func() {
		if time.Since(began) >= thinkingSlice {
			yield()
			awaitTurn()
		}
	})
	yield()
	return nil
}
