//go:build !js

package engine

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/network"
)

// late is a network that is still on its way.
type late struct {
	local
	arrived chan struct{}
}

func (l late) Wait(ctx context.Context) error {
	select {
	case <-l.arrived:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func TestOnlyTheNetworksWorkWaitsForIt(t *testing.T) {
	b, _ := board.New(5, 5)
	g, _ := game.New(game.Setup{Board: b, Rules: game.Chinese()})
	net := network.Embedded()
	synctest.Test(t, func(t *testing.T) {
		evaluators := late{local{net: net}, make(chan struct{})}
		e, visits := With(evaluators, 1), make(chan int)
		go func() {
			found, _ := e.Search(t.Context(), Ticket{}, Request{Game: g, Visits: 5, Time: time.Second})
			visits <- found.Visits
		}()
		synctest.Wait()
		if err := e.Think(t.Context(), Ticket{Priority: Ponder}, func(func()) {}); err != nil {
			t.Error(err)
		}
		impatient, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		if _, err := e.Evaluate(impatient, Ticket{}, g, network.Query{}); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("an evaluation ended with %v", err)
		}
		if found, err := e.Search(impatient, Ticket{}, Request{Game: g}); !errors.Is(err, context.DeadlineExceeded) || found.Visits != 0 {
			t.Errorf("a search ended with %d visits and %v", found.Visits, err)
		}
		close(evaluators.arrived)
		if n := <-visits; n != 5 {
			t.Errorf("the wait left time for %d visits", n)
		}
	})
}

func TestAnotherNetworkLeavesPeopleToTheBuiltInOne(t *testing.T) {
	b, _ := board.New(5, 5)
	g, _ := game.New(game.Setup{Board: b, Rules: game.Chinese()})
	var got, want network.Output
	network.Embedded().NewEvaluator(network.Auto).Evaluate(g, network.Query{Human: true}, &want)
	// This one has no evaluator of its own, and would panic if it used it.
	other := localEvaluator{local: local{net: new(network.Network)}}
	if other.Evaluate(g, network.Query{Human: true}, &got); len(got.Human) == 0 || !slices.Equal(got.Human, want.Human) {
		t.Errorf("got %v, not %v", got.Human, want.Human)
	}
}
