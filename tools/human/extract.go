package main

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
	"tengen/internal/engine/kernel"
	"tengen/internal/engine/network"
)

// sampled is how many moves stand for a position: the one played, and then rivals.
const sampled = 24

// A row is one position, as train/human/rows.py reads it.
type row struct {
	Player, Rank, Number, Size int32
	// Chance is each move's of being drawn as a rival, or 0 where there are too few.
	Chance   [sampled]float32
	Channels [sampled * human.Channels]uint16 // the upper halves of float32
}

// extract adds rows to a file until it has count, so it can be stopped and resumed.
func extract(size, count int, path string) {
	choices := shuffledChoices(readSides(size), func(c choice) bool { return !c.isHeldOut() })
	file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o644)
	check(err)
	defer file.Close()
	info, err := file.Stat()
	check(err)
	evaluator, rowSize := network.Embedded().NewEvaluator(network.Auto), binary.Size(row{})
	var out network.Output
	var head human.Head
	for i := int(info.Size()) / rowSize; i < min(count, len(choices)); i++ {
		c := choices[i]
		g := c.before(c.n)
		evaluator.Evaluate(g, network.Query{Mover: c.color, Symmetry: i % board.Symmetries}, &out)
		view := evaluator.HumanView(&out)
		r := row{Player: int32(c.player), Rank: int32(c.rank), Number: int32(c.n + 1), Size: int32(size)}
		played := g.Board().Index(c.moves[c.n].Point)
		if out.Policy[played] > 0 { // or the rules forbid it, and the row stays empty
			moves, chances := draw(g, out.Policy, played, rand.New(rand.NewPCG(2, uint64(i))))
			copy(r.Chance[:], chances)
			r.describe(moves, head.Describe(&view))
		}
		bytes, err := binary.Append(nil, binary.LittleEndian, &r)
		check(err)
		_, err = file.WriteAt(bytes, int64(i*rowSize))
		check(err)
	}
}

func (r *row) describe(moves []int, tensor []float32) {
	points := len(tensor) / (kernel.Blocks(human.Channels) * kernel.Lanes)
	for k, move := range moves {
		for c := range human.Channels {
			x := tensor[(c/kernel.Lanes*points+move)*kernel.Lanes+c%kernel.Lanes]
			r.Channels[k*human.Channels+c] = uint16((math.Float32bits(x) + 1<<15) >> 16)
		}
	}
}

// draw picks rivals for the move played by priority sampling. It favours those
// that the policy likes, and those near the last move.
func draw(g *game.Game, policy []float32, played int, random *rand.Rand) (moves []int, chances []float32) {
	weights, priorities := make([]float64, len(policy)), make([]float64, len(policy))
	for i, p := range policy {
		if weights[i] = math.Sqrt(float64(p)) + 0.003; isNearLast(g, g.Board().Point(i)) {
			weights[i] *= 4
		}
		if priorities[i] = weights[i] / random.Float64(); p > 0 && i != played {
			moves = append(moves, i)
		}
	}
	slices.SortFunc(moves, func(i, j int) int { return cmp.Compare(priorities[j], priorities[i]) })
	threshold := 0.0
	if len(moves) >= sampled {
		moves, threshold = moves[:sampled-1], priorities[moves[sampled-1]]
	}
	moves = slices.Insert(moves, 0, played)
	for _, i := range moves {
		chances = append(chances, float32(min(1, weights[i]/threshold)))
	}
	return moves, chances
}

// isNearLast reports whether p is within two lines of the last move, both ways.
func isNearLast(g *game.Game, p board.Point) bool {
	if g.Len() == 0 || p == board.Pass || g.Move(g.Len()).Point == board.Pass {
		return false
	}
	last := g.Move(g.Len()).Point
	return max(p.X()-last.X(), last.X()-p.X(), p.Y()-last.Y(), last.Y()-p.Y()) <= 2
}
