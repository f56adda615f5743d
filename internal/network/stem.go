package network

import (
	"math/bits"

	"tengen/internal/kernel"
	"tengen/internal/network/inputs"
)

const maxStemSize = 7

// stem is the first convolution. Its inputs are bits, few of them set, so it
// adds up rows of weights instead of multiplying.
type stem struct {
	size    int
	table   []float32 // a tensor with a point for each tap and plane
	globals *kernel.Conv
}

func newStem(planes, globals kernel.Filter) stem {
	rows := planes.Size * planes.Size * inputs.Planes
	table := make([]float32, kernel.Blocks(planes.Out)*rows*kernel.Lanes)
	for i, w := range planes.Weights {
		row, channel := i/planes.Out, i%planes.Out
		table[(channel/kernel.Lanes*rows+row)*kernel.Lanes+channel%kernel.Lanes] = w
	}
	return stem{planes.Size, table, kernel.Floats(globals)[0]}
}

// appendRows lists the rows that reach each point, as SumRows wants them.
func (s *stem) appendRows(rows []int32, planes []uint32, width, height int) []int32 {
	reach := s.size / 2
	for y := range height {
		for x := range width {
			count := len(rows)
			rows = append(rows, 0)
			for v := max(y-reach, 0); v <= min(y+reach, height-1); v++ {
				for u := max(x-reach, 0); u <= min(x+reach, width-1); u++ {
					tap := (v-y+reach)*s.size + u - x + reach
					for set := planes[v*width+u]; set != 0; set &= set - 1 {
						rows = append(rows, int32(tap*inputs.Planes+bits.TrailingZeros32(set)))
					}
				}
			}
			rows[count] = int32(len(rows) - count - 1)
		}
	}
	return rows
}
