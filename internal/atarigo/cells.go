package atarigo

import (
	"math/bits"

	"tengen/board"
)

// MaxSize is the most lines that a board may have in either direction.
const MaxSize = 9

// stride separates one row from the next. It is odd, so that the parity of
// y*stride+x is the point's colour on a chessboard.
const stride = 11

// cells is a set of points, in two words: one for each colour of a chessboard.
// All the neighbours of a point lie in the other word, so no shift carries
// between words, and 81 points cost little more than 64 would.
type cells struct{ even, odd uint64 }

// cell is one point: its bit, plus 64 if that is in the odd word.
type cell uint8

// noCell is on no board.
const noCell cell = 127

func cellAt(x, y int) cell {
	i := y*stride + x
	return cell(i/2 + i%2*64)
}

func cellOf(p board.Point) cell { return cellAt(p.X(), p.Y()) }

func (c cell) xy() (x, y int) {
	i := int(c%64*2 + c/64)
	return i % stride, i / stride
}

func (c cell) point() board.Point { return board.At(c.xy()) }

func (c cell) set() cells {
	bit, odd := uint64(1)<<(c&63), -uint64(c>>6)
	return cells{bit &^ odd, bit & odd}
}

func cellsOf(points board.Set) (s cells) {
	for p := range points.All() {
		s = s.or(cellOf(p).set())
	}
	return s
}

func (s cells) points() (points board.Set) {
	for ; s.any(); s = s.rest() {
		points.Add(s.first().point())
	}
	return points
}

func (s cells) or(t cells) cells    { return cells{s.even | t.even, s.odd | t.odd} }
func (s cells) and(t cells) cells   { return cells{s.even & t.even, s.odd & t.odd} }
func (s cells) minus(t cells) cells { return cells{s.even &^ t.even, s.odd &^ t.odd} }
func (s cells) any() bool           { return s.even|s.odd != 0 }
func (s cells) none() bool          { return s.even|s.odd == 0 }
func (s cells) meets(t cells) bool  { return s.even&t.even|s.odd&t.odd != 0 }
func (s cells) has(c cell) bool     { return s.meets(c.set()) }
func (s cells) count() int          { return bits.OnesCount64(s.even) + bits.OnesCount64(s.odd) }

// first returns a cell of s, which must not be empty.
func (s cells) first() cell {
	if s.even != 0 {
		return cell(bits.TrailingZeros64(s.even))
	}
	return cell(64 + bits.TrailingZeros64(s.odd))
}

// one returns the set of s's first cell, or the empty set.
func (s cells) one() cells {
	if s.even != 0 {
		return cells{s.even & -s.even, 0}
	}
	return cells{0, s.odd & -s.odd}
}

// rest returns s without its first cell.
func (s cells) rest() cells {
	if s.even != 0 {
		return cells{s.even & (s.even - 1), s.odd}
	}
	return cells{0, s.odd & (s.odd - 1)}
}

// The four offsets of a neighbour are sums of two, so two shifts make them all.
func besideEven(even uint64) (odd uint64) {
	even |= even << (stride / 2)
	return even | even>>(stride/2+1)
}

func besideOdd(odd uint64) (even uint64) {
	odd |= odd << (stride/2 + 1)
	return odd | odd>>(stride/2)
}

// beside returns the cells that touch a cell of s, some of them off the board.
func (s cells) beside() cells { return cells{besideOdd(s.odd), besideEven(s.even)} }

// flood returns the cells of within that connect to s, which is a part of it.
func (s cells) flood(within cells) cells {
	for {
		s.odd |= besideEven(s.even) & within.odd
		even := s.even | besideOdd(s.odd)&within.even
		if even == s.even {
			return s
		}
		s.even = even
	}
}

// parts counts the connected parts of within that hold a cell of s.
func (s cells) parts(within cells) (n int) {
	for ; s.any(); n++ {
		s = s.minus(s.one().flood(within))
	}
	return n
}
