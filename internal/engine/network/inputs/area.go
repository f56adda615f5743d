package inputs

import (
	"slices"

	"tengen/board"
)

// regions is the scratch space of Benson's algorithm, which finds the stones of
// one colour that live however often their owner passes.
type regions struct {
	list    [maxPoints]region
	points  [maxPoints]board.Point // region after region
	borders [4 * maxPoints]int16   // likewise
	mortal  [maxPoints + 1]bool    // by chain
}

// region is a connected set of points without a stone of the colour.
type region struct {
	points  []board.Point
	border  []int16  // the chains around it
	vital   [4]int16 // those of them that touch all its free points, or 0
	inner   int      // how many points touch none of them
	invaded bool     // it holds opposing stones
}

// areas returns, by colour, the points that would count if play stopped now:
// all that is certain, then free regions with one colour around them, then stones.
func (r *regions) areas(b *board.Board, c *chains, suicide bool) (areas [3]board.Set) {
	var owner [gridSize]board.Color
	for _, color := range [...]board.Color{board.Black, board.White} {
		found := r.find(b, c, color, suicide)
		r.findMortal(found, c.count)
		for number := 1; number <= c.count; number++ {
			if !r.mortal[number] {
				for _, p := range c.stonesOf(number) {
					owner[p] = color
				}
			}
		}
		for i := range found {
			region := &found[i]
			if len(region.border) == 0 {
				continue
			}
			certain := r.safe(region) && (region.inner <= 1 || !region.invaded)
			for _, p := range region.points {
				if certain || !region.invaded && owner[p] == board.Empty {
					owner[p] = color
				}
			}
		}
	}
	for p := range b.Points() {
		if owner[p] == board.Empty {
			owner[p] = b.At(p)
		}
		areas[owner[p]].Add(p)
	}
	return areas
}

func (r *regions) find(b *board.Board, c *chains, color board.Color, suicide bool) []region {
	var seen [gridSize]bool
	var listed [maxPoints + 1]board.Point // the start of the last region to list each chain
	found, points, borders := r.list[:0], r.points[:0], r.borders[:0]
	for start := range b.Points() {
		if b.At(start) != board.Empty || seen[start] {
			continue
		}
		seen[start] = true
		next := region{points: append(points, start), border: borders}
		for i := 0; i < len(next.points); i++ {
			p := next.points[i]
			near, inner := [4]int16{}, true
			for side, n := range p.Neighbors() {
				if at := b.At(n); at == color {
					if near[side], inner = c.number[n], false; listed[near[side]] != start {
						listed[near[side]], next.border = start, append(next.border, near[side])
					}
				} else if at != board.Edge && !seen[n] {
					seen[n], next.points = true, append(next.points, n)
				}
			}
			free := b.At(p) == board.Empty
			if i == 0 {
				copy(next.vital[:], next.border)
			} else if (free || suicide) && next.vital != [4]int16{} {
				for k, number := range next.vital {
					if !slices.Contains(near[:], number) {
						next.vital[k] = 0
					}
				}
			}
			if inner {
				next.inner++
			}
			next.invaded = next.invaded || !free
		}
		found, points, borders = append(found, next), next.points[len(next.points):], next.border[len(next.border):]
	}
	return found
}

// findMortal marks every chain that lacks two vital regions with only immortal
// chains around them. That includes all chains of the other colour.
func (r *regions) findMortal(found []region, chains int) {
	clear(r.mortal[:chains+1])
	for changed := true; changed; {
		changed = false
		var eyes [maxPoints + 1]int16
		for i := range found {
			if r.safe(&found[i]) {
				for _, number := range found[i].vital {
					eyes[number]++
				}
			}
		}
		for number := 1; number <= chains; number++ {
			if !r.mortal[number] && eyes[number] < 2 {
				r.mortal[number], changed = true, true
			}
		}
	}
}

func (r *regions) safe(region *region) bool {
	return !slices.ContainsFunc(region.border, func(number int16) bool { return r.mortal[number] })
}
