package ending

import (
	"iter"
	"math"

	"tengen/board"
)

// OpenBorders returns the gaps through which would-be territory, once the dead
// stones are taken off, reaches the other colour. Plain neutral points and the
// liberties of a seki are no open border.
func OpenBorders(b *board.Board, dead board.Set) (open board.Set) {
	living := without(b, dead)
	_, sekiPoints := findSeki(b, dead)
	for region, border := range freeRegions(&living) {
		if !isShared(&living, border) || !region.Intersect(sekiPoints).IsZero() {
			continue
		}
		claimed := claims(&living, region, border)
		for rest := region; !rest.IsZero(); {
			claim, around := claimed.Region(rest.First())
			gaps := around.Intersect(region)
			if claimed.At(rest.First()) != board.Empty && claim.Len() >= gaps.Len() {
				open = open.Union(gaps)
			}
			rest = rest.Minus(claim)
		}
	}
	return open
}

// claims returns an otherwise empty board on which each point of the region
// holds the colour of the nearest stone of its border, or nothing at a tie.
func claims(b *board.Board, region, border board.Set) board.Board {
	claimed, _ := board.New(b.Width(), b.Height())
	for p := range region.All() {
		nearest := math.MaxInt
		for stone := range border.All() {
			dx, dy := stone.X()-p.X(), stone.Y()-p.Y()
			if distance := dx*dx + dy*dy; distance < nearest {
				nearest = distance
				claimed.Set(p, b.At(stone))
			} else if distance == nearest && claimed.At(p) != b.At(stone) {
				claimed.Set(p, board.Empty)
			}
		}
	}
	return claimed
}

func without(b *board.Board, dead board.Set) board.Board {
	living := *b
	living.Remove(dead)
	return living
}

// freeRegions yields each connected set of free points, and the stones around it.
func freeRegions(b *board.Board) iter.Seq2[board.Set, board.Set] {
	return func(yield func(region, border board.Set) bool) {
		for free := b.Stones(board.Empty); !free.IsZero(); {
			region, border := b.Region(free.First())
			if !yield(region, border) {
				return
			}
			free = free.Minus(region)
		}
	}
}

// isShared reports whether the stones are of both colours.
func isShared(b *board.Board, stones board.Set) bool {
	black := stones.Intersect(b.Stones(board.Black))
	return !black.IsZero() && black != stones
}

func touches(b *board.Board, p board.Point, c board.Color) bool {
	for _, n := range p.Neighbors() {
		if b.At(n) == c {
			return true
		}
	}
	return false
}
