//go:build !js

package engine

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"testing/synctest"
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

// oneAndSixteen searches for so long with one thread and then with 16, and returns their evaluations.
func oneAndSixteen(tb testing.TB, size int, pause, duration time.Duration) (one, sixteen float64) {
	setup, _ := game.Standard(size, 0, game.Chinese())
	g, _ := game.New(setup)
	evaluations := func(threads int) float64 {
		s := &sleepers{pause: pause}
		if _, err := With(s, threads).Search(tb.Context(), Ticket{}, Request{Game: g, Time: duration}); err != nil {
			tb.Fatal(err)
		}
		return float64(s.evaluations.Load())
	}
	return evaluations(1), evaluations(16)
}

// On this clock only evaluations take time, so what is lost is lost to waiting.
func TestSixteenThreadsAllFindWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		if one, sixteen := oneAndSixteen(t, 9, time.Millisecond, 100*time.Millisecond); sixteen < 15.5*one {
			t.Errorf("one thread made %v evaluations, and 16 made %v", one, sixteen)
		}
	})
}

func TestAllThreadsStopWhenAPositionHasHadItsDue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const usual = 50 * time.Millisecond
		tree, start := search.NewTree(search.Options{}), time.Now()
		r := Request{Game: smallGame(game.Chinese()), Tree: tree, Usual: usual, Time: time.Second}
		_, err := With(&sleepers{pause: time.Millisecond}, 4).Search(t.Context(), Ticket{}, r)
		if took := float64(time.Since(start)) / float64(usual); err != nil || math.Abs(took-tree.Difficulty()) > 0.2 {
			t.Errorf("it took %v times the usual time for a difficulty of %v: %v", took, tree.Difficulty(), err)
		}
	})
}

// BenchmarkThreads reports how many times as many evaluations 16 threads bring as one.
func BenchmarkThreads(b *testing.B) {
	for _, c := range []struct {
		size  int
		pause time.Duration
	}{{9, time.Millisecond}, {19, 4 * time.Millisecond}} {
		b.Run(fmt.Sprint(c.size), func(b *testing.B) {
			var alone, together float64
			for b.Loop() {
				one, sixteen := oneAndSixteen(b, c.size, c.pause, time.Second)
				alone, together = alone+one, together+sixteen
			}
			b.ReportMetric(alone/float64(b.N), "alone/s")
			b.ReportMetric(together/alone, "times")
		})
	}
}
