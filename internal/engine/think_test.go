//go:build !js

package engine

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// These tests run on a fake clock, which moves only by sleeping.

// think notes its owner at each step, of which a slice holds two.
func think(ctx context.Context, e *Engine, ticket Ticket, steps int, log *string) error {
	return e.Think(ctx, ticket, func(pause func()) {
		for range steps {
			pause()
			*log += ticket.Owner
			time.Sleep(thinkingSlice / 2)
		}
	})
}

func TestThinkingTakesTurnsAndMakesWayForAReply(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e, log := New(nil, Config{Threads: 1}), ""
		var group sync.WaitGroup
		for _, ticket := range []Ticket{{Owner: "a", Priority: Review}, {Owner: "b", Priority: Review}} {
			group.Go(func() { _ = think(t.Context(), e, ticket, 6, &log) })
			synctest.Wait()
		}
		time.Sleep(thinkingSlice * 5 / 4)
		_ = think(t.Context(), e, Ticket{Owner: "R", Priority: Reply}, 3, &log)
		if group.Wait(); log != "aabbRRRaabbaabb" {
			t.Errorf("the order was %s", log)
		}
	})
}

func TestCancelledThinkingEndsWithItsSlice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e, log := New(nil, Config{Threads: 1}), ""
		ctx, cancel := context.WithTimeout(t.Context(), thinkingSlice*5/4)
		defer cancel()
		for _, owner := range []string{"a", "late"} {
			if err := think(ctx, e, Ticket{Owner: owner}, 100, &log); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("%s ended with %v", owner, err)
			}
		}
		if log != "aaaa" || len(e.scheduler.idle) != 1 {
			t.Errorf("the steps were %s, and %d threads are idle", log, len(e.scheduler.idle))
		}
	})
}

func TestThinkingHidesNoPanicAndLosesNoThread(t *testing.T) {
	e := New(nil, Config{Threads: 1})
	defer func() {
		if cause := recover(); cause != "a bug" || len(e.scheduler.idle) != 1 {
			t.Errorf("recovered %v, and %d threads are idle", cause, len(e.scheduler.idle))
		}
	}()
	_ = e.Think(t.Context(), Ticket{}, func(func()) { panic("a bug") })
}
