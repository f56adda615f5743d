package verify

import (
	"iter"
	"math/bits"
)

// set is a set of points. Point y*width+x is that bit of the two words, low word first.
type set struct{ lo, hi uint64 }

func point(i int) set {
	if i < 64 {
		return set{1 << i, 0}
	}
	return set{0, 1 << (i - 64)}
}

func (s set) or(t set) set      { return set{s.lo | t.lo, s.hi | t.hi} }
func (s set) and(t set) set     { return set{s.lo & t.lo, s.hi & t.hi} }
func (s set) xor(t set) set     { return set{s.lo ^ t.lo, s.hi ^ t.hi} }
func (s set) minus(t set) set   { return set{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s set) empty() bool       { return s.lo|s.hi == 0 }
func (s set) within(t set) bool { return s.minus(t).empty() }
func (s set) size() int         { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }
func (s set) up(n uint) set     { return set{s.lo << n, s.hi<<n | s.lo>>(64-n)} }
func (s set) down(n uint) set   { return set{s.lo>>n | s.hi<<(64-n), s.hi >> n} }

// first returns the set of the lowest point of s.
func (s set) first() set {
	if s.lo != 0 {
		return set{s.lo & -s.lo, 0}
	}
	return set{0, s.hi & -s.hi}
}

// each yields the points of s, as sets of one.
func (s set) each() iter.Seq[set] {
	return func(yield func(set) bool) {
		for ; !s.empty() && yield(s.first()); s = s.minus(s.first()) {
		}
	}
}

type board struct {
	width, height    int
	all, left, right set // every point, and those on two edges
}

func newBoard(width, height int) *board {
	b := &board{width: width, height: height}
	for i := range width * height {
		b.all = b.all.or(point(i))
	}
	for y := range height {
		b.left, b.right = b.left.or(point(y*width)), b.right.or(point(y*width+width-1))
	}
	return b
}

// beside returns the points that are next to a point of s.
func (b *board) beside(s set) set {
	row := uint(b.width) & 63
	return s.minus(b.right).up(1).or(s.minus(b.left).down(1)).or(s.up(row)).or(s.down(row)).and(b.all)
}

// joined returns the stones that are connected to some of them.
func (b *board) joined(some, stones set) set {
	for {
		more := some.or(b.beside(some).and(stones))
		if more == some {
			return some
		}
		some = more
	}
}

// chains yields the chains of stones that hold a point of some.
func (b *board) chains(some, stones set) iter.Seq[set] {
	return func(yield func(set) bool) {
		for some = some.and(stones); !some.empty(); {
			chain := b.joined(some.first(), stones)
			if some = some.minus(chain); !yield(chain) {
				return
			}
		}
	}
}

// symmetries is how many the board has.
func (b *board) symmetries() int {
	if b.width == b.height {
		return 8
	}
	return 4
}

// mirror returns the image of s under one of the board's symmetries.
func (b *board) mirror(s set, symmetry int) (image set) {
	for i := range b.width * b.height {
		x, y := i%b.width, i/b.width
		if symmetry&1 != 0 {
			x = b.width - 1 - x
		}
		if symmetry&2 != 0 {
			y = b.height - 1 - y
		}
		if symmetry&4 != 0 {
			x, y = y, x
		}
		if point(i).within(s) {
			image = image.or(point(y*b.width + x))
		}
	}
	return image
}
