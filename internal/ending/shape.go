package ending

import (
	"iter"
	"math"

	"tengen/board"
)

// Seki returns the stones that live in seki once the dead ones are taken off:
// those beside a neutral point that neither side could fill without being put
// in atari, and those that share an eye with them.
func Seki(b *board.Board, dead board.Set) board.Set {
	stones, _ := findSeki(b, dead)
	return stones
}

// findSeki also returns the points that those stones need: their shared
// liberties and their eyes.
func findSeki(b *board.Board, dead board.Set) (stones, points board.Set) {
	living := without(b, dead)
	filled := living
	neutral := narrowNeutralPoints(&living)
	for progress := true; progress; {
		progress = false
		for p := range neutral.All() {
			if fill(&filled, p, board.Black, neutral) || fill(&filled, p, board.White, neutral) {
				neutral.Remove(p)
				progress = true
			}
		}
	}
	for region, border := range freeRegions(&filled) {
		if isShared(&filled, border) && neutral.Has(region.First()) {
			stones, points = stones.Union(chainsAt(&filled, border)), points.Union(region)
		}
	}
	for region, border := range freeRegions(&filled) {
		if !isShared(&filled, border) && !border.Intersect(stones).IsZero() {
			stones, points = stones.Union(chainsAt(&filled, border)), points.Union(region)
		}
	}
	return stones.Minus(living.Stones(board.Empty)), points
}

// narrowNeutralPoints returns the regions between the colours that have no room
// for an eye. Filling a wider one would invent a shortage of liberties.
func narrowNeutralPoints(b *board.Board) (neutral board.Set) {
	const roomForAnEye = 4
	for region, border := range freeRegions(b) {
		room := 0
		for p := range region.All() {
			if !touches(b, p, board.Black) || !touches(b, p, board.White) {
				room++
			}
		}
		if isShared(b, border) && room < roomForAnEye {
			neutral = neutral.Union(region)
		}
	}
	return neutral
}

// fill extends c's stones to p, unless that would capture, or leave them in an
// atari that no move inside their own territory mends.
func fill(b *board.Board, p board.Point, c board.Color, neutral board.Set) bool {
	after := *b
	if removed, _ := after.Play(board.Move{Color: c, Point: p}); !touches(b, p, c) || !removed.IsZero() {
		return false
	}
	if _, liberties := after.Chain(p); liberties.Len() == 1 && !neutral.Has(liberties.First()) {
		after.Set(liberties.First(), c)
	}
	if after.CountLiberties(p, 2) < 2 {
		return false
	}
	*b = after
	return true
}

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

// chainsAt returns the whole chains that the stones belong to.
func chainsAt(b *board.Board, stones board.Set) (chains board.Set) {
	for p := range stones.All() {
		if !chains.Has(p) {
			chain, _ := b.Chain(p)
			chains = chains.Union(chain)
		}
	}
	return chains
}
