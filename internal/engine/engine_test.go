//go:build !js

package engine

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
)

type job struct {
	ticket Ticket
	slices int
}

// order queues the jobs, in order, for one busy thread, and returns whose slices then ran.
func order(t *testing.T, jobs ...job) (owners string) {
	synctest.Test(t, func(t *testing.T) {
		e := New(nil, Config{Threads: 1})
		release := e.Reserve(Ticket{Priority: Reply})
		var group sync.WaitGroup
		for _, j := range jobs {
			group.Go(func() {
				_ = e.Run(t.Context(), j.ticket, 1, func() bool {
					owners += j.ticket.Owner
					j.slices--
					return j.slices > 0
				})
			})
			synctest.Wait()
		}
		release()
		group.Wait()
	})
	return owners
}

func TestUrgentWorkGoesFirst(t *testing.T) {
	got := order(t, job{Ticket{Owner: "p", Priority: Ponder}, 2}, job{Ticket{Owner: "r", Priority: Review}, 2}, job{Ticket{Owner: "h", Priority: Hint}, 2})
	if got != "hhrrpp" {
		t.Errorf("the order was %s", got)
	}
}

func TestOwnersTakeTurnsHoweverMuchTheyAsk(t *testing.T) {
	greedy := job{Ticket{Owner: "a", Priority: Review}, 3}
	if got := order(t, greedy, greedy, greedy, job{Ticket{Owner: "b", Priority: Review}, 3}); got != "abababaaaaaa" {
		t.Errorf("the order was %s", got)
	}
}

func TestShortTasksAreDoneInTheOrderAsked(t *testing.T) {
	task := func(owner string, second int64) job {
		return job{Ticket{Owner: owner, Priority: Hint, Asked: time.Unix(second, 0)}, 2}
	}
	if got := order(t, job{Ticket{Owner: "x", Priority: Hint}, 2}, task("b", 2), task("a", 1), task("a", 1)); got != "aaaabbxx" {
		t.Errorf("the order was %s", got)
	}
	if got := order(t, task("a", 1), task("a", 2), task("a", 3), task("b", 4)); got != "abbaaaaa" {
		t.Errorf("with many tasks of one owner, the order was %s", got)
	}
}

func TestAnalysisDoesNotStarveReviews(t *testing.T) {
	if got := order(t, job{Ticket{Owner: "a", Priority: Analysis}, 8}, job{Ticket{Owner: "r", Priority: Review}, 2}); got != "aaaraaaraa" {
		t.Errorf("the order was %s", got)
	}
}

func TestAReplyWaitsForOneSliceOfAReview(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const slice = 10 * time.Millisecond
		e := New(nil, Config{Threads: 2})
		ctx, cancel := context.WithCancel(t.Context())
		reviewed := make(chan error)
		go func() {
			reviewed <- e.Run(ctx, Ticket{Owner: "r", Priority: Review}, 0, func() bool { time.Sleep(slice); return true })
		}()
		time.Sleep(slice / 2)

		start, reply := time.Now(), Ticket{Owner: "p", Priority: Reply}
		release := e.Reserve(reply)
		for range 5 {
			_ = e.Think(ctx, reply, func(func()) { time.Sleep(slice) })
		}
		release()
		if took := time.Since(start); took != slice/2+5*slice {
			t.Errorf("five slices took %v", took)
		}
		cancel()
		if err := <-reviewed; !errors.Is(err, context.Canceled) {
			t.Errorf("the review ended with %v", err)
		}
	})
}

func TestCancellingLosesNoThread(t *testing.T) {
	e := New(nil, Config{Threads: 2})
	var group sync.WaitGroup
	for i := range 200 {
		ctx, cancel := context.WithCancel(t.Context())
		group.Go(func() {
			_ = e.Run(ctx, Ticket{Owner: strings.Repeat("o", i%3), Priority: Priority(i) % priorities}, 0, func() bool { return true })
		})
		group.Go(cancel)
	}
	group.Wait()
	if idle := len(e.scheduler.idle); idle != 2 || e.scheduler.next() != nil {
		t.Errorf("%d threads are idle, and the queues are %v", idle, e.scheduler.queues)
	}
}

func smallGame(rules game.Rules) *game.Game {
	setup, _ := game.Standard(5, 0, rules)
	g, _ := game.New(setup)
	return g
}

func TestSearch(t *testing.T) {
	e, g := New(network.Embedded(), Config{Threads: 3}), smallGame(game.Chinese())
	s, err := e.Search(t.Context(), Ticket{}, Request{Game: g, Visits: 20})
	if err != nil || s.Visits != 20 || s.Candidates[0].Point != board.At(2, 2) {
		t.Errorf("20 visits gave %v, %+v", err, s)
	}
	if s, err = e.Search(t.Context(), Ticket{}, Request{Game: g, Time: time.Nanosecond}); err != nil || len(s.Candidates) == 0 {
		t.Errorf("no time gave %v, %+v", err, s)
	}

	ctx, cancel := context.WithCancel(t.Context())
	s, err = e.Search(ctx, Ticket{}, Request{Game: g, Every: time.Millisecond, Progress: func(search.Snapshot) { cancel() }})
	if !errors.Is(err, context.Canceled) || s.Visits == 0 {
		t.Errorf("stopping at the first report gave %v, %+v", err, s)
	}
	if _, err := e.Search(t.Context(), Ticket{}, Request{Game: smallGame(game.AtariGo(1))}); !errors.Is(err, ErrNotGo) {
		t.Errorf("Atari Go gave %v", err)
	}
}
