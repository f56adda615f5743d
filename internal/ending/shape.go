package ending

import (
	"iter"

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
	neutral := neutralPoints(&living)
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
		if isShared(&filled, border) {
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

// fill plays c on the neutral point p if that captures nothing and is safe, at
// once or after one connecting move inside c's own territory.
func fill(b *board.Board, p board.Point, c board.Color, neutral board.Set) bool {
	if !touches(b, p, c) {
		return false
	}
	after := *b
	if removed, err := after.Play(board.Move{Color: c, Point: p}); err != nil || !removed.IsZero() {
		return false
	}
	if _, liberties := after.Chain(p); liberties.Len() == 1 {
		last := liberties.First()
		if neutral.Has(last) {
			return false
		}
		if removed, _ := after.Play(board.Move{Color: c, Point: last}); !removed.IsZero() || after.CountLiberties(p, 2) < 2 {
			return false
		}
	}
	*b = after
	return true
}

// OpenBorders returns the gaps through which a region, once the dead stones are
// taken off, touches both colours although one side could close them and have
// territory left. Plain neutral points are no open border.
func OpenBorders(b *board.Board, dead board.Set) (open board.Set) {
	living := without(b, dead)
	_, sekiPoints := findSeki(b, dead)
	for region, border := range freeRegions(&living) {
		if !isShared(&living, border) || !region.Intersect(sekiPoints).IsZero() {
			continue
		}
		var byBlack, byWhite board.Set
		for p := range region.All() {
			if touches(&living, p, board.Black) {
				byBlack.Add(p)
			}
			if touches(&living, p, board.White) {
				byWhite.Add(p)
			}
		}
		// The side that the region touches less is the one to be shut out.
		gaps := byBlack
		if byWhite.Len() < byBlack.Len() {
			gaps = byWhite
		}
		if gaps != region {
			open = open.Union(gaps)
		}
	}
	return open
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

func neutralPoints(b *board.Board) (neutral board.Set) {
	for region, border := range freeRegions(b) {
		if isShared(b, border) {
			neutral = neutral.Union(region)
		}
	}
	return neutral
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
