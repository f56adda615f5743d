package network

import (
	"math/bits"
	"slices"

	"tengen/board"
	"tengen/internal/engine/kernel"
	"tengen/internal/engine/network/inputs"
)

const maxStemSize = 7

// stem is the first convolution. Its inputs are bits, so it adds up rows of
// weights instead of multiplying. A point starts from what an empty board gives
// it, which has a row for each way to be near the edges. Then each tap has a
// row for each plane, and one for each state of the dense planes.
type stem struct {
	size    int
	table   []float32 // a tensor with a point for each row
	globals *kernel.Conv
}

var (
	denseStates = inputs.DenseStates()
	rowsPerTap  = inputs.Planes + len(denseStates)
)

func newStem(planes, globals kernel.Filter) stem {
	s := stem{size: planes.Size, globals: kernel.Floats(globals)[0]}
	reach := s.size / 2
	rows := s.emptyRow(reach, reach, reach, reach) + 1
	s.table = make([]float32, kernel.Blocks(planes.Out)*rows*kernel.Lanes)
	add := func(row, tap, plane int) {
		for channel, w := range planes.Weights[(tap*inputs.Planes+plane)*planes.Out:][:planes.Out] {
			s.table[(channel/kernel.Lanes*rows+row)*kernel.Lanes+channel%kernel.Lanes] += w
		}
	}
	for tap := range s.size * s.size {
		for plane := range inputs.Planes {
			add(tap*rowsPerTap+plane, tap, plane)
			for k, state := range denseStates {
				if state&^inputs.OnBoard>>plane&1 != 0 {
					add(tap*rowsPerTap+inputs.Planes+k, tap, plane)
				}
			}
		}
		dx, dy := tap%s.size-reach, tap/s.size-reach
		for up := max(-dy, 0); up <= reach; up++ {
			for down := max(dy, 0); down <= reach; down++ {
				for left := max(-dx, 0); left <= reach; left++ {
					for right := max(dx, 0); right <= reach; right++ {
						add(s.emptyRow(up, down, left, right), tap, bits.TrailingZeros(inputs.OnBoard))
					}
				}
			}
		}
	}
	return s
}

// emptyRow is for a point whose taps reach so far each way before the board ends.
func (s *stem) emptyRow(up, down, left, right int) int {
	n := s.size/2 + 1
	return s.size*s.size*rowsPerTap + ((up*n+down)*n+left)*n + right
}

// appendRows lists the rows that reach each point, as SumRows wants them.
func (s *stem) appendRows(rows []int32, planes []uint32, width, height int) []int32 {
	var denseRow [maxPoints]uint8
	var marked [board.MaxSize]uint64 // a bit for each point of a line that is more than empty
	reach := s.size / 2
	for y := range height {
		for x, set := range planes[y*width:][:width] {
			if set != inputs.OnBoard {
				marked[y] |= 1 << (x + reach)
				denseRow[y*width+x] = uint8(inputs.Planes + slices.Index(denseStates, set&inputs.DensePlanes))
			}
		}
	}
	for y := range height {
		up, down := min(y, reach), min(height-1-y, reach)
		for x := range width {
			count := len(rows)
			rows = append(rows, 0, int32(s.emptyRow(up, down, min(x, reach), min(width-1-x, reach))))
			var taps uint64 // eight bits to a line
			for v := y - up; v <= y+down; v++ {
				taps |= marked[v] >> x & (1<<s.size - 1) << (8 * (v - y + reach))
			}
			for ; taps != 0; taps &= taps - 1 {
				tap := bits.TrailingZeros64(taps)
				first, point := (tap>>3*s.size+tap&7)*rowsPerTap, (y+tap>>3-reach)*width+x+tap&7-reach
				rows = append(rows, int32(first+int(denseRow[point])))
				for set := planes[point] &^ inputs.DensePlanes; set != 0; set &= set - 1 {
					rows = append(rows, int32(first+bits.TrailingZeros32(set)))
				}
			}
			rows[count] = int32(len(rows) - count - 1)
		}
	}
	return rows
}
