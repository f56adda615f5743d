package network

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/network/inputs"
)

// selfPlay continues a game with moves drawn from the embedded network's policy.
func selfPlay(g *game.Game, moves int, r *rand.Rand) *game.Game {
	e := Embedded().NewEvaluator(Auto)
	var out Output
	for range moves {
		e.Evaluate(g, Query{Symmetry: r.IntN(Symmetries)}, &out)
		i, left := 0, r.Float32()
		for ; i < g.Board().Area() && left >= out.Policy[i]; i++ {
			left -= out.Policy[i]
		}
		_ = g.Play(board.Move{Color: g.ToMove(), Point: g.Board().Point(i)})
	}
	return g
}

func middleGame(size int) *game.Game {
	setup, _ := game.Standard(size, 0, game.Chinese())
	g, _ := game.New(setup)
	return selfPlay(g, size*size/4, rand.New(rand.NewPCG(1, 2)))
}

func BenchmarkEvaluate(b *testing.B) {
	for _, size := range []int{9, 13, 19} {
		for _, p := range []Precision{Float32, Int8} {
			b.Run(fmt.Sprintf("board=%d/%v", size, p), func(b *testing.B) {
				g, e := middleGame(size), Embedded().NewEvaluator(p)
				var out Output
				for i := 0; b.Loop(); i++ {
					e.Evaluate(g, Query{Symmetry: i % Symmetries}, &out)
				}
			})
		}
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
