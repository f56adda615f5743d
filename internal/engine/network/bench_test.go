package network

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/network/inputs"
)

func middleGame(size int) *game.Game {
	return selfPlay(newGame(size, size, game.Chinese(), 7.5), size*size/4, 0, rand.New(rand.NewPCG(1, 2)))
}

func BenchmarkEvaluate(b *testing.B) {
	for _, size := range []int{9, 13, 19} {
		for _, p := range []Precision{Float32, Int8} {
			b.Run(fmt.Sprintf("board=%d/%v", size, p), func(b *testing.B) {
				g, e := middleGame(size), Embedded().NewEvaluator(p)
				var out Output
				best := time.Hour // is steadier than the mean on a shared machine
				for i := 0; b.Loop(); i++ {
					start := time.Now()
					e.Evaluate(g, Query{Symmetry: i % board.Symmetries}, &out)
					best = min(best, time.Since(start))
				}
				b.ReportMetric(best.Seconds()*1e3, "best-ms")
			})
		}
	}
}

// BenchmarkHuman is what Query.Human adds to an evaluation.
func BenchmarkHuman(b *testing.B) {
	for _, size := range []int{9, 19} {
		b.Run(fmt.Sprint("board=", size), func(b *testing.B) {
			e := Embedded().NewEvaluator(Auto)
			var out Output
			e.Evaluate(middleGame(size), Query{Human: true}, &out)
			for view := e.HumanView(&out); b.Loop(); {
				out.Human = e.head.Judge(out.Human, &view)
			}
		})
	}
}

func BenchmarkEncode(b *testing.B) {
	g := middleGame(19)
	var e inputs.Encoder
	var p inputs.Position
	for b.Loop() {
		e.Encode(&p, g, g.ToMove(), inputs.MaxHistory)
	}
}

func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		n, _ := Read(bytes.NewReader(embeddedFile))
		n.NewEvaluator(Auto)
	}
}
