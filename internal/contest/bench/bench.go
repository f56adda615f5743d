// Package bench measures the engine's speed, alone or beside KataGo's.
//
// Start with [Positions]; every measure is taken over those.
package bench

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
)

var ticket = engine.Ticket{Owner: "bench"}

// Positions returns three positions from the opening to the middle of the game
// that the built-in network's policy plays against itself.
func Positions(size int) ([]*game.Game, error) {
	return PositionsBy(context.Background(), engine.New(network.Embedded(), engine.Config{Threads: 1, Precision: network.Float32}), size)
}

// PositionsBy is Positions with the network of e.
func PositionsBy(ctx context.Context, e *engine.Engine, size int) ([]*game.Game, error) {
	setup, err := game.Standard(size, 0, game.Chinese())
	if err != nil {
		return nil, err
	}
	g, err := game.New(setup)
	if err != nil {
		return nil, err
	}
	var positions []*game.Game
	for _, percent := range []int{5, 15, 25} {
		for g.Len() < size*size*percent/100 {
			out, err := e.Evaluate(ctx, ticket, g, network.Query{})
			if err != nil {
				return nil, err
			}
			best := 0
			for i, probability := range out.Policy {
				if probability > out.Policy[best] {
					best = i
				}
			}
			if err := g.Play(board.Move{Color: g.ToMove(), Point: g.Board().Point(best)}); err != nil {
				return nil, err
			}
		}
		positions = append(positions, g.Clone())
	}
	return positions, nil
}

// Evaluations returns how many times a second e runs the network on all its threads.
func Evaluations(ctx context.Context, e *engine.Engine, positions []*game.Game, duration time.Duration) (float64, error) {
	// The first evaluation on each thread sets up its memory.
	if _, err := e.Search(ctx, ticket, engine.Request{Game: positions[0], Visits: 1 + 2*e.Threads()}); err != nil {
		return 0, err
	}
	var count atomic.Int64
	var group errgroup.Group
	start := time.Now()
	for range e.Threads() {
		group.Go(func() error {
			for more := true; more; more = time.Since(start) < duration {
				n := int(count.Add(1))
				if _, err := e.Evaluate(ctx, ticket, positions[n%len(positions)], network.Query{Symmetry: n % board.Symmetries}); err != nil {
					return err
				}
			}
			return nil
		})
	}
	err := group.Wait()
	return float64(count.Load()) / time.Since(start).Seconds(), err
}

// A Searcher searches g from nothing for about so long, and returns its visits
// and the time that they took.
type Searcher func(ctx context.Context, g *game.Game, duration time.Duration) (visits int, took time.Duration, err error)

// Tengen is e as a Searcher.
func Tengen(e *engine.Engine) Searcher {
	return func(ctx context.Context, g *game.Game, duration time.Duration) (int, time.Duration, error) {
		start := time.Now()
		found, err := e.Search(ctx, ticket, engine.Request{Game: g, Time: duration})
		return found.Visits, time.Since(start), err
	}
}

// Visits returns each searcher's visits a second. They take turns at each
// position, so that a change in the machine's load falls on all alike.
func Visits(ctx context.Context, searchers []Searcher, positions []*game.Game, duration time.Duration) ([]float64, error) {
	rates := make([]float64, len(searchers))
	for _, g := range positions {
		for i, search := range searchers {
			visits, took, err := search(ctx, g, duration/time.Duration(len(positions)))
			if err != nil {
				return nil, err
			}
			rates[i] += float64(visits) / took.Seconds() / float64(len(positions))
		}
	}
	return rates, nil
}
