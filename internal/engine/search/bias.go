package search

import (
	"math"

	"tengen/board"
	"tengen/game"
)

// A network that misjudges a local fight misjudges it wherever in the tree it
// comes up. So nodes reached by the same two moves in the same surroundings pool
// how far searching has moved their utility, and new ones start corrected.

// A bias is a weighted sum of such errors.
type bias struct {
	errors, weight float64
}

// shapeBias is one node's part in the bias of its shape.
type shapeBias struct {
	key    uint64 // 0 for no shape
	shared *bias
	mine   bias
}

// correction replaces the node's part with the error that its children, of the
// given weight, now show. It returns what to add to the node's own utility.
func (s *shapeBias) correction(utilityError, weight, share float64) float64 {
	if s.shared == nil {
		return 0
	}
	if weight > 0 {
		weight = math.Pow(weight, biasWeightExponent)
		s.shared.errors += utilityError*weight - s.mine.errors
		s.shared.weight += weight - s.mine.weight
		s.mine = bias{utilityError * weight, weight}
	}
	if s.shared.weight < 0.001 {
		return 0
	}
	return share * s.shared.errors / s.shared.weight
}

// shapeKey hashes the last two moves, and the stones and ataris within two
// lines of the last. It returns 0 where there is no such shape.
func shapeKey(g *game.Game) uint64 {
	if g.Len() < 2 || g.Passes() > 0 {
		return 0
	}
	last, b := g.Move(g.Len()), g.BoardAfter(g.Len()-1)
	key := mix(uint64(last.Point)<<24 | uint64(g.Move(g.Len()-1).Point)<<8 | uint64(last.Color))
	for y := max(0, last.Point.Y()-2); y <= last.Point.Y()+2; y++ {
		for x := max(0, last.Point.X()-2); x <= last.Point.X()+2; x++ {
			p := board.At(x, y)
			c := b.At(p)
			state := uint64(c)
			if (c == board.Black || c == board.White) && b.CountLiberties(p, 2) == 1 {
				state += 4
			}
			key = mix(key + state)
		}
	}
	return key
}

// mix scrambles x, as the SplitMix64 generator does.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
