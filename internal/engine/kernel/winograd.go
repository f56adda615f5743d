package kernel

import "slices"

// A 3×3 convolution is Winograd's F(4,3). Along a line, six inputs are spread
// into six terms, each term is multiplied by one of the filter's, and the
// products are collected into four outputs: 36 multiplications for a tile of
// 4×4 points, instead of 144.
//
// Only the fourth output needs the sixth term. So tiles of three lines use five
// terms with the same weights, and a board is covered exactly: 19 = 4+4+4+4+3
// and 9 = 3+3+3.
const (
	side  = 4 // the most points along a tile
	span  = 6 // the most terms along a tile
	terms = span * span

	// tileProducts is the room for the products of one tile, in points. It is
	// odd, or the rows of a job would share a few cache sets.
	tileProducts = terms + 1
)

// Spreading numbers within a range that holds 0 gives no term beyond spreadGain
// times its width. That would be 68 for the term (1, 1), which alone does not
// cancel a constant, and so row 1 of the terms is halved.
const spreadGain = 50

// termShare returns the part of that which one term can reach.
func termShare(term int) float32 {
	return [span]float32{1, 0.7, 1, 0.6, 0.6, 1}[term/span] * [span]float32{1, 1, 1, 0.6, 0.6, 1}[term%span]
}

func spreadLine[T int16 | float32](d [span]T, halved bool) [span]T {
	a, b := d[4]-4*d[2], d[3]-4*d[1]
	c, e := d[4]-d[2], d[3]-d[1]
	t := [span]T{c + 4*(d[0]-d[2]), a + b, a - b, c + 2*e, c - 2*e, d[5] - d[3] - 4*e}
	if halved {
		t[1] = half(a) + (b - half(b)) // one rounds down and one up
	}
	return t
}

// half rounds an integer down, as a shift does.
func half[T int16 | float32](x T) T {
	h := x / 2
	if 2*h > x {
		return h - 1
	}
	return h
}

func filterLine(a, b, c float32) (t0, t1, t2, t3, t4, t5 float32) {
	const sixth = 1.0 / 6
	near, far := -(a+c)*sixth, (a*0.25+c)*sixth
	return a * 0.25, near - b*sixth, near + b*sixth, far + b*(sixth/2), far - b*(sixth/2), c
}

// filterFactors times whole multiples of a, b and c are filterLine's terms: a,
// a±b+c, a±2b+4c and 2c.
var filterFactors = [span]float32{1.0 / 4, -1.0 / 6, -1.0 / 6, 1.0 / 24, 1.0 / 24, 1.0 / 2}

// deriveRow sets the last three of a row's matrices, in those multiples, from the first three.
func deriveRow(row []int16) {
	size := len(row) / span
	for i, t0 := range row[:size] {
		t1, t2 := row[size+i], row[2*size+i]
		row[3*size+i], row[4*size+i], row[5*size+i] = 3*(t1-t0)+t2, 3*(t2-t0)+t1, t1+t2-2*t0
	}
}

// sources returns the matrices a, b and c of which a term's is 3×(a-b) + c, or zeros.
func sources(term int32) (from [3]int32) {
	switch row := term - term%span; term % span {
	case 3:
		from = [3]int32{row + 1, row, row + 2}
	case 4:
		from = [3]int32{row + 2, row, row + 1}
	}
	return from
}

func collectLine(m [span]float32) [side]float32 {
	a, b := m[1]+m[2], m[1]-m[2]
	c, d := m[3]+m[4], m[3]-m[4]
	return [side]float32{m[0] + a + c, b + 2*d, a + 4*c, b + 8*d + m[5]}
}

// tile is a rectangle of the board. The assembly knows this layout.
type tile struct {
	corner        int32 // its first input, in the plane with a border
	point         int32 // its first output
	width, height int32
}

// terms returns how many terms the tile has each way.
func (t tile) terms() (rows, columns int) {
	return max(int(t.height), side-1) + 2, max(int(t.width), side-1) + 2
}

// cut divides a line into the fewest pieces, with as many short ones as can be.
func cut(length int) []int {
	pieces := make([]int, (length+side-1)/side)
	for i := range length {
		pieces[i%len(pieces)]++
	}
	return pieces
}

// cover tiles a board, in an order that keeps together the tiles that have a
// sixth row of terms, and also those that have a sixth column.
func cover(width, height, pitch int) (tiles []tile) {
	y := 0
	for _, h := range cut(height) {
		x := 0
		for _, w := range cut(width) {
			tiles = append(tiles, tile{int32(y*pitch + x), int32(y*width + x), int32(w), int32(h)})
			x += w
		}
		y += h
	}
	rank := func(t tile) int {
		rows, columns := t.terms()
		return [2][2]int{{3, 2}, {0, 1}}[rows/span][columns/span]
	}
	slices.SortStableFunc(tiles, func(a, b tile) int { return rank(a) - rank(b) })
	return tiles
}
