package atarigo

import (
	_ "embed"
	"encoding/binary"
	"sync"

	"tengen/board"
)

// The sizes of the guide's network, and what stands for 1 in each of its layers.
const (
	Width      = 32
	InputRows  = planes*frameCells + 64*countWords
	RowScale   = 64
	ShapeScale = 1 << shapeShift
	LayerScale = 1 << layerShift

	layerShift = 10
	shapeShift = 7
	shapeLift  = 3 + 6 + layerShift - shapeShift // to the unit of the second layer's sums
	symmetries = int(board.Symmetries)
	mostActive = 1<<15/symmetries - 1
)

// Weights is the guide's network as guide.bin holds it, little-endian. For each
// symmetry of the board, every input that is on adds its row to a sum. The mean
// of the eight rectified sums goes through one more rectified layer, to which
// every shape adds its row, and out.
type Weights struct {
	Rows   [InputRows][Width]int8
	Shapes [ShapeRows][Width]int8
	Hidden [Width][Width]int16 // by input
	Bias   [Width]int16
	Out    [Width]int16
}

// RowImage returns the row that a symmetry of the board turns a row into.
func RowImage(row int, s board.Symmetry) int {
	if row >= planes*frameCells {
		return row
	}
	at := row % frameCells
	x, y := s.XY(at%frame, at/frame, frame, frame)
	return row - at + y*frame + x
}

//go:embed guide.bin
var shippedWeights []byte

// shipped returns the network that train/atari made.
var shipped = sync.OnceValue(func() *network {
	// binary.Read would do this too, and add to the site's download.
	w, rest := new(Weights), shippedWeights
	for _, rows := range [][][Width]int8{w.Rows[:], w.Shapes[:]} {
		for i := range len(rows) * Width {
			rows[i/Width][i%Width], rest = int8(rest[0]), rest[1:]
		}
	}
	words := func(v *[Width]int16) {
		for u := range v {
			v[u], rest = int16(binary.LittleEndian.Uint16(rest)), rest[2:]
		}
	}
	for i := range w.Hidden {
		words(&w.Hidden[i])
	}
	words(&w.Bias)
	words(&w.Out)
	return newNetwork(w)
})

// sums holds the first layer, for one symmetry after another.
type sums [symmetries * Width]int16

// network is Weights, laid out for speed. Its arithmetic is in whole numbers,
// so every machine makes the same guesses.
type network struct {
	rows   [InputRows]sums
	head   head
	shapes [ShapeRows][Width]int8
}

type head struct {
	hidden    [Width / 2][Width][2]int16 // by pair of inputs
	bias, out [Width]int32
}

func newNetwork(w *Weights) *network {
	n := &network{shapes: w.Shapes}
	for row := range n.rows {
		for s := range symmetries {
			for u, weight := range w.Rows[RowImage(row, board.Symmetry(s))] {
				n.rows[row][s*Width+u] = int16(weight)
			}
		}
	}
	for u := range Width {
		for i := range Width {
			n.head.hidden[i/2][u][i%2] = w.Hidden[i][u]
		}
		n.head.bias[u], n.head.out[u] = int32(w.Bias[u])*int32(symmetries)*RowScale, int32(w.Out[u])
	}
	return n
}

// advance adds some rows to sum and takes others away, and returns the value of the result.
func (n *network) advance(sum *sums, plus, minus, shapes []uint16) float32 {
	return float32(n.output(sum, plus, minus, shapes)) / float32(symmetries*RowScale*LayerScale)
}

func (n *network) outputPlain(sum *sums, plus, minus, shapes []uint16) (out int32) {
	for u := 0; u < len(sum); u += 8 { // eight sums at once stay in registers
		s := (*[8]int16)(sum[u:])
		a, b, c, d, e, f, g, h := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
		for _, i := range plus {
			r := (*[8]int16)(n.rows[i][u:])
			a, b, c, d, e, f, g, h = a+r[0], b+r[1], c+r[2], d+r[3], e+r[4], f+r[5], g+r[6], h+r[7]
		}
		for _, i := range minus {
			r := (*[8]int16)(n.rows[i][u:])
			a, b, c, d, e, f, g, h = a-r[0], b-r[1], c-r[2], d-r[3], e-r[4], f-r[5], g-r[6], h-r[7]
		}
		s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7] = a, b, c, d, e, f, g, h
	}
	var pooled [Width]int32
	for u, x := range sum {
		pooled[u%Width] += int32(min(max(x, 0), int16(mostActive)))
	}
	var local [Width]int32
	for _, i := range shapes {
		for u, x := range &n.shapes[i] {
			local[u] += int32(x)
		}
	}
	for u, x := range n.head.bias {
		x += local[u] << shapeLift
		for i := range n.head.hidden {
			pair := &n.head.hidden[i][u]
			x += pooled[2*i]*int32(pair[0]) + pooled[2*i+1]*int32(pair[1])
		}
		out += max(x, 0) >> layerShift * n.head.out[u]
	}
	return out
}
