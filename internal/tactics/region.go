package tactics

import "tengen/board"

// Enclosure returns the free points that the given stones, all of one colour,
// can reach without crossing the wall around them. Opposing stones that have
// no liberty elsewhere lie inside the wall, and are no part of it.
func Enclosure(b *board.Board, stones board.Set) board.Set {
	enemy := b.At(stones.First()).Opponent()
	inside := spread(stones, func(p board.Point) bool { return b.At(p) != enemy && b.Contains(p) })
	for grown := true; grown; {
		grown = false
		for chain, liberties := range b.Chains() {
			first := chain.First()
			if b.At(first) != enemy || inside.Has(first) || liberties.Intersect(inside).IsZero() {
				continue
			}
			if !liberties.Minus(inside).Minus(pockets(b, chain, liberties.Minus(inside))).IsZero() {
				continue
			}
			inside = spread(inside.Union(chain), func(p board.Point) bool { return b.At(p) != enemy && b.Contains(p) })
			grown = true
		}
	}
	return inside.Intersect(b.Stones(board.Empty))
}

// pockets returns the chain's liberty if that is a single eye and all that it
// has outside: such a chain is cut off, not a wall.
func pockets(b *board.Board, chain, outside board.Set) board.Set {
	if outside.Len() == 1 {
		if space, border := b.Region(outside.First()); space == outside && border.Minus(chain).IsZero() {
			return outside
		}
	}
	return board.Set{}
}

// Around returns the free points within so many steps of the given stones.
func Around(b *board.Board, stones board.Set, steps int) board.Set {
	for range steps {
		for p := range stones.All() {
			for _, n := range p.Neighbors() {
				if b.Contains(n) {
					stones.Add(n)
				}
			}
		}
	}
	return stones.Intersect(b.Stones(board.Empty))
}

// spread returns the seeds and all that they reach through open points.
func spread(seeds board.Set, open func(board.Point) bool) board.Set {
	queue := seeds.Points()
	for i := 0; i < len(queue); i++ {
		for _, n := range queue[i].Neighbors() {
			if !seeds.Has(n) && open(n) {
				seeds.Add(n)
				queue = append(queue, n)
			}
		}
	}
	return seeds
}
