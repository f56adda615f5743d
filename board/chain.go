package board

import "iter"

// maxPending is room for the flood fill of any board, so that it stays on the stack.
const maxPending = MaxSize * MaxSize

// Chain returns the stones connected to the one on p, and their liberties.
// Both are empty if p holds no stone.
func (b *Board) Chain(p Point) (stones, liberties Set) {
	if color := b.At(p); color != Black && color != White {
		return stones, liberties
	}
	stones, border := b.Region(p)
	for n := range border.All() {
		if b.cells[n] == Empty {
			liberties.Add(n)
		}
	}
	return stones, liberties
}

// Chains yields the stones and liberties of every chain.
func (b *Board) Chains() iter.Seq2[Set, Set] {
	return func(yield func(stones, liberties Set) bool) {
		var seen Set
		for p := range b.Points() {
			if b.cells[p] == Empty || seen.has(p) {
				continue
			}
			stones, liberties := b.Chain(p)
			if !yield(stones, liberties) {
				return
			}
			seen = seen.Union(stones)
		}
	}
}

// Region returns the connected points that hold the same as p, be it stones or
// nothing, and the other points of the board that touch them.
func (b *Board) Region(p Point) (region, border Set) {
	color := b.At(p)
	if color == Edge {
		return region, border
	}
	region.Add(p)
	for pending := append(make([]Point, 0, maxPending), p); len(pending) > 0; {
		p, pending = pending[len(pending)-1], pending[:len(pending)-1]
		for _, n := range p.Neighbors() {
			switch c := b.cells[n]; {
			case c == color && !region.has(n):
				region.Add(n)
				pending = append(pending, n)
			case c != color && c != Edge:
				border.Add(n)
			}
		}
	}
	return region, border
}

// CountLiberties returns how many liberties the chain on p has, but stops
// counting at limit, which makes it much quicker than Chain.
func (b *Board) CountLiberties(p Point, limit int) (count int) {
	color := b.At(p)
	if color != Black && color != White {
		return 0
	}
	var seen Set
	seen.Add(p)
	for pending := append(make([]Point, 0, maxPending), p); len(pending) > 0; {
		p, pending = pending[len(pending)-1], pending[:len(pending)-1]
		for _, n := range p.Neighbors() {
			c := b.cells[n]
			if c != Empty && c != color || seen.has(n) {
				continue
			}
			seen.Add(n)
			if c == color {
				pending = append(pending, n)
			} else if count++; count >= limit {
				return limit
			}
		}
	}
	return count
}

// breathes reports whether the chain on p has a liberty. Most have one beside
// the stone itself, which spares the flood fill.
func (b *Board) breathes(p Point) bool {
	for _, n := range p.Neighbors() {
		if b.cells[n] == Empty {
			return true
		}
	}
	return b.CountLiberties(p, 1) > 0
}

// Ko returns the point on which the stone just played could be taken back, so
// as to repeat the position, or Pass. removed is what Play returned.
func (b *Board) Ko(played Point, removed Set) Point {
	if removed.Len() != 1 || removed.Has(played) {
		return Pass
	}
	taken := removed.First()
	for _, n := range played.Neighbors() {
		if c := b.At(n); n != taken && (c == Empty || c == b.At(played)) {
			return Pass
		}
	}
	return taken
}
