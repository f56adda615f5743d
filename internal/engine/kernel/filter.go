package kernel

import (
	"runtime"

	"golang.org/x/sync/errgroup"

	"tengen/internal/largepage"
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
	in, out  int // in blocks
	matrices int // for each output block: 1, or one for each term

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

// panel is the number of weights behind one output block.
func (c *Conv) panel() int { return c.matrices * c.in * Lanes * Lanes }

func newConvs(filters []Filter) (convs []*Conv) {
	for _, f := range filters {
		c := &Conv{in: Blocks(f.In), out: Blocks(f.Out), matrices: 1}
		if f.Size == 3 {
			c.matrices = terms
		}
		convs = append(convs, c)
	}
	return convs
}

// Floats arranges filters for float32 arithmetic. List them in the order of use.
func Floats(filters ...Filter) []*Conv { return arrangeAll(filters, newConvs(filters), Filter.floats) }

// Integers is like Floats for arithmetic in 16-bit integers.
func Integers(filters ...Filter) []*Conv {
	convs, total := newConvs(filters), 0
	for _, c := range convs {
		total += c.out * c.matrices
	}
	headers := largepage.Make[header](total + 1) // in a row, since each job fetches the next
	for _, c := range convs {
		c.headers, headers = headers[:c.out*c.matrices], headers[c.out*c.matrices:]
	}
	return arrangeAll(filters, convs, Filter.integers)
}

// arrangeAll works on all cores. It puts the weights in one piece of memory,
// which an evaluation then reads from end to end.
func arrangeAll[T int16 | float32](filters []Filter, convs []*Conv, arrange func(Filter, *Conv, []T)) []*Conv {
	total, matrix := 0, 0
	for _, c := range convs {
		total += c.out * c.panel()
		matrix = max(matrix, c.in*Lanes*Lanes)
	}
	memory := largepage.Make[T](total + matricesAhead*matrix)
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
