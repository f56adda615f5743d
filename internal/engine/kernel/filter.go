package kernel

import (
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// Filter is the weights of a square convolution, ordered by row, column, input
// channel and output channel. A matrix is a Filter of size 1.
type Filter struct {
	Size, In, Out int
	Weights       []float32
}

// Join returns one Filter with the outputs of several that have the same size
// and inputs. The outputs of each begin a new block.
func Join(filters ...Filter) Filter {
	joined := Filter{Size: filters[0].Size, In: filters[0].In}
	for _, f := range filters {
		joined.Out += Blocks(f.Out) * Lanes
	}
	rows := joined.Size * joined.Size * joined.In
	joined.Weights = make([]float32, rows*joined.Out)
	first := 0
	for _, f := range filters {
		for row := range rows {
			copy(joined.Weights[row*joined.Out+first:], f.Weights[row*f.Out:][:f.Out])
		}
		first += Blocks(f.Out) * Lanes
	}
	return joined
}

// Conv is a Filter of size 1 or 3, arranged for [Workspace.Convolve]. Any number
// of threads may share it.
type Conv struct {
	layout
	floats []float32 // by output block and matrix

	ints    []int16  // instead of floats
	headers []header // of each matrix of ints
	// gains multiply the input channels before they are rounded, so that a
	// rounding error matters as much in one channel as in another.
	gains []float32
}

// OutBlocks returns the number of blocks in the output.
func (c *Conv) OutBlocks() int { return c.out }

func (c *Conv) isWinograd() bool { return c.matrices > 1 }

// layout is the extent of a convolution's weights.
type layout struct {
	in, out  int // in blocks
	matrices int // for each output block: 1, or one for each term
}

// panel is the number of weights behind one output block.
func (l *layout) panel() int { return l.matrices * l.in * Lanes * Lanes }

func (f Filter) newConv() *Conv {
	c := &Conv{layout: layout{in: Blocks(f.In), out: Blocks(f.Out), matrices: 1}}
	if f.Size == 3 {
		c.matrices = terms
	}
	return c
}

// Floats arranges filters for float32 arithmetic. List them in the order of use.
func Floats(filters ...Filter) []*Conv { return arrangeAll(filters, Filter.floats) }

// Integers is like Floats for arithmetic in 16-bit integers.
func Integers(filters ...Filter) []*Conv { return arrangeAll(filters, Filter.integers) }

// arrangeAll works on all cores. It puts the weights in one piece of memory,
// which an evaluation then reads from end to end.
func arrangeAll[T int16 | float32](filters []Filter, arrange func(Filter, *Conv, []T)) []*Conv {
	convs, total, matrix := make([]*Conv, len(filters)), 0, 0
	for i, f := range filters {
		convs[i] = f.newConv()
		total += convs[i].out * convs[i].panel()
		matrix = max(matrix, convs[i].in*Lanes*Lanes)
	}
	memory := onLargePages[T](total + matricesAhead*matrix)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, c := range convs {
		weights := memory[:c.out*c.panel()]
		memory = memory[len(weights):]
		group.Go(func() error {
			arrange(filters[i], c, weights)
			return nil
		})
	}
	_ = group.Wait() // none fails
	return convs
}

func (f Filter) floats(c *Conv, weights []float32) {
	c.floats = weights
	for block := range c.out {
		f.arrange(c.floats[block*c.panel():], block)
	}
}

// arrange writes the matrices of one output block.
func (f Filter) arrange(dst []float32, block int) {
	var taps [9][Lanes]float32
	matrix := Blocks(f.In) * Lanes * Lanes
	for in := range f.In {
		for tap := range f.Size * f.Size {
			copy(taps[tap][:], f.Weights[(tap*f.In+in)*f.Out:][block*Lanes:f.Out])
		}
		if f.Size == 1 {
			*at(dst, in) = taps[0]
			continue
		}
		var half [3][span][Lanes]float32
		for x := range 3 {
			h := &half[x]
			for c := range Lanes {
				h[0][c], h[1][c], h[2][c], h[3][c], h[4][c], h[5][c] = filterLine(taps[x][c], taps[3+x][c], taps[6+x][c])
				h[1][c] *= 2 // its inputs are halved
			}
		}
		for y := range span {
			var t [span]*[Lanes]float32
			for x := range t {
				t[x] = at(dst[(y*span+x)*matrix:], in)
			}
			for c := range Lanes {
				t[0][c], t[1][c], t[2][c], t[3][c], t[4][c], t[5][c] = filterLine(half[0][y][c], half[1][y][c], half[2][y][c])
			}
		}
	}
}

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
	c.headers = make([]header, c.out*c.matrices, c.out*c.matrices+1) // the last job fetches one more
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
