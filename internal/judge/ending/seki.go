package ending

import (
	"tengen/board"
	"tengen/internal/judge/tactics"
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
	// Filling carelessly can make a stand-off, but a seki is one whoever fills first.
	stones, points = standoffs(living, board.Black)
	otherStones, otherPoints := standoffs(living, board.White)
	return stones.Intersect(otherStones).Minus(living.Stones(board.Empty)), points.Intersect(otherPoints)
}

// standoffs fills what neutral points it can, with first's stones for choice,
// and returns the groups that are left facing each other, and their free points.
func standoffs(b board.Board, first board.Color) (stones, points board.Set) {
	neutral := narrowNeutralPoints(&b)
	for more := true; more; {
		more = fillOne(&b, first, &neutral) || fillOne(&b, first.Opponent(), &neutral)
	}
	for region, border := range freeRegions(&b) {
		if !isShared(&b, border) || !neutral.Has(region.First()) {
			continue
		}
		if groups, eyes, ok := dependentGroups(&b, border); ok {
			stones, points = stones.Union(groups), points.Union(region).Union(eyes)
		}
	}
	return stones, points
}

// dependentGroups returns the chains of the given stones, with their eyes and the
// chains that share those. It fails if one of them needs no seki, having the
// room to live alone, or is past its help, being in atari.
func dependentGroups(b *board.Board, stones board.Set) (groups, eyes board.Set, ok bool) {
	const largestDeadEye = 6
	for p := range stones.All() {
		if b.CountLiberties(p, 2) < 2 {
			return groups, eyes, false
		}
	}
	facing := tactics.ChainsAt(b, stones)
	groups = facing
	for region, border := range freeRegions(b) {
		if isShared(b, border) || border.Intersect(facing).IsZero() {
			continue
		}
		if region.Len() > largestDeadEye {
			return groups, eyes, false
		}
		groups, eyes = groups.Union(tactics.ChainsAt(b, border)), eyes.Union(region)
	}
	return groups, eyes, true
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

// fillOne fills one of the neutral points for c, if it can, and strikes it out.
func fillOne(b *board.Board, c board.Color, neutral *board.Set) bool {
	for p := range neutral.All() {
		if fill(b, p, c, *neutral) {
			neutral.Remove(p)
			return true
		}
	}
	return false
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
