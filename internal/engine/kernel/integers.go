package kernel

import (
	"math"
	"slices"
)

// The largest integers that are multiplied in a 1×1 and a 3×3 convolution. They
// leave room to add a weight, as crossing does.
const pointLevels, termLevels = 4095, math.MaxInt16 - 4096

// header goes with a matrix of integers. The assembly knows this layout.
type header struct {
	scales [Lanes]float32 // what 1 is worth in each lane
	start  [Lanes]int32   // of a crossed product
}

func (f Filter) integers(c *Conv, weights []int16) {
	c.ints = weights
	f, c.gains = f.balance()
	panel, size := make([]float32, c.panel()), c.in*Lanes*Lanes
	for block := range c.out {
		f.arrange(panel, block)
		ints, headers := c.ints[block*c.panel():], c.headers[block*c.matrices:][:c.matrices]
		if c.isWinograd() {
			for y := 0; y < terms; y += span {
				roundRow(ints[y*size:][:span*size], headers[y:], panel[y*size:], y)
			}
		} else {
			headers[0].scales = finestScales(panel, pointLevels)
			roundMatrix(ints, panel, &headers[0].scales)
		}
		for m := range headers {
			headers[m].start = crossedStart(ints[m*size:][:size])
		}
	}
}

// roundRow rounds the row of matrices that begins at a term, all in one unit, so
// that the last three follow exactly from the first three.
func roundRow(dst []int16, headers []header, matrices []float32, term int) {
	size := len(dst) / span
	var unit [Lanes]float32
	for x, factor := range filterFactors {
		for lane, scale := range finestScales(matrices[x*size:][:size], termLevels*termShare(term+x)) {
			unit[lane] = max(unit[lane], scale/max(factor, -factor))
		}
	}
	for x, factor := range filterFactors {
		for lane := range unit {
			headers[x].scales[lane] = unit[lane] * factor
		}
		if x < 3 {
			roundMatrix(dst[x*size:], matrices[x*size:][:size], &headers[x].scales)
		}
	}
	deriveRow(dst)
}

// balance returns f with weights of the same norm on every input channel, and
// the norms that they had.
func (f Filter) balance() (Filter, []float32) {
	norms := make([]float32, Blocks(f.In)*Lanes)
	f.Weights = slices.Clone(f.Weights)
	for in := range f.In {
		row := func(tap int) []float32 { return f.Weights[(tap*f.In+in)*f.Out:][:f.Out] }
		squares := 0.0
		for tap := range f.Size * f.Size {
			for _, w := range row(tap) {
				squares += float64(w) * float64(w)
			}
		}
		norms[in] = float32(math.Sqrt(squares))
		factor := 1 / max(norms[in], tiny)
		for tap := range f.Size * f.Size {
			for i, w := range row(tap) {
				row(tap)[i] = w * factor
			}
		}
	}
	return f, norms
}

// tiny stands in for a divisor of zero.
const tiny = 1e-20

// finestScales returns the least that 1 may be worth in each lane, without any sum
// of products overflowing 32 bits, nor any sum of a weight and an input 16.
func finestScales(matrix []float32, largestInput float32) (scales [Lanes]float32) {
	const slack = 4 // is more than rounding adds to a weight, even to one that is derived
	channels := len(matrix) / Lanes
	var total [Lanes]float32
	var peak [Lanes]uint32 // the bits of a magnitude order as it does
	for channel := range channels {
		for lane, w := range at(matrix, channel) {
			magnitude := math.Float32bits(w) &^ (1 << 31)
			total[lane] += math.Float32frombits(magnitude)
			peak[lane] = max(peak[lane], magnitude)
		}
	}
	budget := math.MaxInt32/largestInput - float32(slack*channels)
	for lane := range scales {
		scales[lane] = max(total[lane]/budget, math.Float32frombits(peak[lane])/(math.MaxInt16-slack-largestInput), tiny)
	}
	return scales
}

func roundMatrix(dst []int16, matrix []float32, scales *[Lanes]float32) {
	var factor [Lanes]float32
	for lane, scale := range scales {
		factor[lane] = 1 / scale
	}
	for channel := 0; channel < len(matrix)/Lanes; channel += 2 {
		pairs, even, odd := (*[2 * Lanes]int16)(dst[channel*Lanes:]), at(matrix, channel), at(matrix, channel+1)
		for lane, f := range factor {
			pairs[2*lane], pairs[2*lane+1] = round(even[lane]*f), round(odd[lane]*f)
		}
	}
}
