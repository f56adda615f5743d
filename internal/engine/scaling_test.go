//go:build !js

package engine

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
)

// sleepers stand in for as many cores as the search asks for. Each takes as long
// as the network would, without using a processor.
type sleepers struct {
	pause       time.Duration
	evaluations atomic.Int64
}

func (*sleepers) Wait(context.Context) error { return nil }
func (s *sleepers) New() search.Evaluator    { return s }

// Evaluate gives a policy as narrow as the network's, since threads crowd on
// forced lines: the best move has from a fifth to nearly all of it.
func (s *sleepers) Evaluate(g *game.Game, query network.Query, out *network.Output) {
	done := time.Now().Add(s.pause)
	b := g.Board()
	random := rand.New(rand.NewPCG(b.Hash(), 0))
	narrowness := 1 + 3*random.Float64()
	out.Policy, out.Ownership = out.Policy[:0], append(out.Ownership[:0], make([]float32, b.Area())...)
	var sum float32
	for i := range b.Area() + 1 {
		var weight float32
		if g.Legal(board.Move{Color: query.Mover, Point: b.Point(i)}) {
			weight = float32(math.Exp(min(narrowness*random.ExpFloat64(), 60)))
		}
		out.Policy, sum = append(out.Policy, weight), sum+weight
	}
	for i := range out.Policy {
		out.Policy[i] /= sum
	}
	out.Optimistic, out.Win = out.Policy, 0.4+0.2*random.Float32()
	out.Loss, out.ScoreDeviation, out.ValueError, out.ScoreError = 1-out.Win, 10, 0.15, 2
	s.evaluations.Add(1)
	time.Sleep(time.Until(done))
}

// BenchmarkThreads reports how many times as many evaluations 16 threads bring as one.
func BenchmarkThreads(b *testing.B) {
	for _, c := range []struct {
		size  int
		pause time.Duration
	}{{9, time.Millisecond}, {19, 4 * time.Millisecond}} {
		b.Run(fmt.Sprint(c.size), func(b *testing.B) {
			setup, _ := game.Standard(c.size, 0, game.Chinese())
			g, _ := game.New(setup)
			one, many := &sleepers{pause: c.pause}, &sleepers{pause: c.pause}
			for b.Loop() {
				for _, e := range []*Engine{With(one, 1), With(many, 16)} {
					if _, err := e.Search(b.Context(), Ticket{}, Request{Game: g, Time: time.Second}); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(one.evaluations.Load())/float64(b.N), "alone/s")
			b.ReportMetric(float64(many.evaluations.Load())/float64(one.evaluations.Load()), "times")
		})
	}
}
