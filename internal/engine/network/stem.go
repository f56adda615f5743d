package network

import (
	"math/bits"
	"slices"

	"tengen/internal/engine/kernel"
	"tengen/internal/engine/network/inputs"
)

const maxStemSize = 7

// stem is the first convolution. Its inputs are bits, so it adds up rows of
// weights instead of multiplying. Each tap has a row for each plane, and then
// one for each state of the dense planes, which is all that most points need.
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
	rows := planes.Size * planes.Size * rowsPerTap
	table := make([]float32, kernel.Blocks(planes.Out)*rows*kernel.Lanes)
	for i, w := range planes.Weights {
		channel, plane, tap := i%planes.Out, i/planes.Out%inputs.Planes, i/planes.Out/inputs.Planes
		column := table[(channel/kernel.Lanes*rows+tap*rowsPerTap)*kernel.Lanes+channel%kernel.Lanes:]
		column[plane*kernel.Lanes] = w
		for k, state := range denseStates {
			if state>>plane&1 != 0 {
				column[(inputs.Planes+k)*kernel.Lanes] += w
			}
		}
	}
	return stem{planes.Size, table, kernel.Floats(globals)[0]}
}

// appendRows lists the rows that reach each point, as SumRows wants them.
func (s *stem) appendRows(rows []int32, planes []uint32, width, height int) []int32 {
	var denseRow [maxPoints]uint8
	for i, set := range planes[:width*height] {
		denseRow[i] = uint8(inputs.Planes + slices.Index(denseStates, set&inputs.DensePlanes))
	}
	reach := s.size / 2
	for y := range height {
		for x := range width {
			count := len(rows)
			rows = append(rows, 0)
			for v := max(y-reach, 0); v <= min(y+reach, height-1); v++ {
				for u := max(x-reach, 0); u <= min(x+reach, width-1); u++ {
					first := ((v-y+reach)*s.size + u - x + reach) * rowsPerTap
					rows = append(rows, int32(first+int(denseRow[v*width+u])))
					for set := planes[v*width+u] &^ inputs.DensePlanes; set != 0; set &= set - 1 {
						rows = append(rows, int32(first+bits.TrailingZeros32(set)))
					}
				}
			}
			rows[count] = int32(len(rows) - count - 1)
		}
	}
	return rows
}
