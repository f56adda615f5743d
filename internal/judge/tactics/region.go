package tactics

import "tengen/board"

// Enclosure returns the free points that the given stones, all of one colour,
// can reach without crossing the wall around them. Opposing stones that have
// no liberty elsewhere lie inside the wall, and are no part of it.
func Enclosure(b *board.Board, stones board.Set) board.Set {
	return enclosure(b, stones).Intersect(b.Stones(board.Empty))
}

// enclosure returns all the points inside the wall.
func enclosure(b *board.Board, stones board.Set) board.Set {
	enemy := b.At(stones.First()).Opponent()
	inside := stones
	for {
		queue := inside.Points()
		for i := 0; i < len(queue); i++ {
			for _, n := range queue[i].Neighbors() {
				if b.Contains(n) && b.At(n) != enemy && !inside.Has(n) {
					inside.Add(n)
					queue = append(queue, n)
				}
			}
		}
		var cutOff, seen board.Set
		for p := range Touching(b, inside).All() {
			if !seen.Has(p) {
				chain, liberties := b.Chain(p)
				if seen = seen.Union(chain); isCutOff(b, chain, liberties.Minus(inside)) {
					cutOff = cutOff.Union(chain)
				}
			}
		}
		if cutOff.IsZero() {
			return inside
		}
		inside = inside.Union(cutOff)
	}
}

// isCutOff reports whether a chain's outside liberties are none, or one eye of its own.
func isCutOff(b *board.Board, chain, outside board.Set) bool {
	return outside.IsZero() || outside.Len() == 1 && Touching(b, outside).Minus(chain).IsZero()
}

// Touching returns the other points of the board that are next to the given ones.
func Touching(b *board.Board, points board.Set) (touching board.Set) {
	for p := range points.All() {
		for _, n := range p.Neighbors() {
			if b.Contains(n) {
				touching.Add(n)
			}
		}
	}
	return touching.Minus(points)
}

// Around returns the free points within so many steps of the given ones.
func Around(b *board.Board, points board.Set, steps int) board.Set {
	for range steps {
		points = points.Union(Touching(b, points))
	}
	return points.Intersect(b.Stones(board.Empty))
}

// ChainsAt returns the whole chains that the stones belong to.
func ChainsAt(b *board.Board, stones board.Set) (chains board.Set) {
	for p := range stones.All() {
		if !chains.Has(p) {
			chain, _ := b.Chain(p)
			chains = chains.Union(chain)
		}
	}
	return chains
}
