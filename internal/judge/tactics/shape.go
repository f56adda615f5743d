package tactics

import "tengen/board"

// This file recognises positions whose result needs no further reading.

// alive reports whether one of the owner's target chains can never be
// captured, even if the owner only passes: it is anchored, or Benson's test
// finds it two eyes inside the region.
func (g *grid) alive(owner board.Color) bool {
	for _, p := range g.targets[owner] {
		if g.cells[p]&(marked|anchored) == marked|anchored {
			return true
		}
	}
	var points [maxEnclosure]board.Point
	var ends [maxEnclosure]int
	spaces := g.enclosedSpaces(owner, points[:0], ends[:0])
	if len(spaces.ends) < 2 {
		return false
	}
	chains, safe := g.labelChains(owner)

	// An eye serves the chains that touch all its free points, for as long as
	// every chain around it stands.
	var eyes [maxEnclosure]struct{ serves, around uint64 }
	start := 0
	for i, end := range spaces.ends {
		eyes[i].serves = safe
		for _, p := range spaces.points[start:end] {
			var touching uint64
			for _, n := range p.Neighbors() {
				if g.cells[n].color() == owner {
					touching |= 1 << chains[n]
				}
			}
			if eyes[i].around |= touching; g.cells[p] == free {
				eyes[i].serves &= touching
			}
		}
		start = end
	}
	for {
		var once, twice uint64
		for _, eye := range eyes[:len(spaces.ends)] {
			if eye.around&^(safe|1) == 0 {
				twice |= once & eye.serves
				once |= eye.serves
			}
		}
		if safe&twice == safe {
			break
		}
		safe &= twice
	}
	for _, p := range g.targets[owner] {
		if g.cells[p]&marked != 0 && safe&(1<<chains[p]) != 0 {
			return true
		}
	}
	return false
}

// spaceList holds sets of points end to end.
type spaceList struct {
	points []board.Point
	ends   []int
}

// enclosedSpaces finds the spaces, free or with opposing stones in them, that
// only the owner's stones bound and whose free points all touch those stones.
func (g *grid) enclosedSpaces(owner board.Color, points []board.Point, ends []int) spaceList {
	g.visit++
	for _, seed := range g.area {
		if g.cells[seed] != free || !g.meet(seed) {
			continue
		}
		start, enclosed := len(points), true
		points = append(points, seed)
		for i := start; i < len(points); i++ {
			touches := g.cells[points[i]] != free
			for _, n := range points[i].Neighbors() {
				switch c := g.cells[n]; {
				case c.color() == owner:
					touches = true
				case c&(anchored|outside) != 0:
					enclosed = false
				case c.color() != board.Edge && g.meet(n):
					points = append(points, n)
				}
			}
			enclosed = enclosed && touches
		}
		if enclosed {
			ends = append(ends, len(points))
		} else {
			points = points[:start]
		}
	}
	return spaceList{points, ends}
}

// labelChains numbers the owner's chains from 1, and returns a mask of those
// numbers. Anchored chains all have 0.
func (g *grid) labelChains(owner board.Color) (labels *[gridSize]uint8, all uint64) {
	next := uint8(1)
	for _, p := range g.area {
		g.labels[p] = 0
	}
	for _, p := range g.area {
		if g.cells[p]&^marked != cell(owner) || g.labels[p] != 0 {
			continue
		}
		g.labels[p], g.queue = next, append(g.queue[:0], p)
		for i := 0; i < len(g.queue); i++ {
			for _, n := range g.queue[i].Neighbors() {
				if g.cells[n].color() == owner && g.labels[n] == 0 {
					g.labels[n], g.queue = next, append(g.queue, n)
				}
			}
		}
		all |= 1 << next
		next++
	}
	return &g.labels, all
}

// inner reports whether p could yet be part of an eye. The attacker can fill
// any other point with a stone that is never captured.
func (g *grid) inner(p board.Point, attacker board.Color) bool {
	wall := cell(attacker) | anchored
	n := p.Neighbors()
	return g.cells[p] != wall && g.cells[n[0]] != wall && g.cells[n[1]] != wall && g.cells[n[2]] != wall && g.cells[n[3]] != wall
}

// eyeless reports whether every target chain has, besides its own points, at
// most one inner point or two side by side. In a sealed region that is death.
func (g *grid) eyeless(owner board.Color) bool {
	attacker := owner.Opponent()
	var room eyeRoom
	for _, p := range g.area {
		if g.cells[p].color() != owner && g.inner(p, attacker) && room.add(p) {
			return false
		}
	}
	for _, target := range g.targets[owner] {
		if g.cells[target]&marked == 0 {
			continue
		}
		if g.countLiberties(target, maxLiberties) == maxLiberties {
			return false
		}
		room := room
		for _, p := range g.area {
			if g.cells[p].color() == owner && g.visited[p] != g.visit && g.inner(p, attacker) && room.add(p) {
				return false
			}
		}
	}
	return true
}

// eyeRoom collects points until they might hold two eyes.
type eyeRoom struct {
	first board.Point
	size  int
}

// add takes points in any order, and reports whether there is now enough room.
func (r *eyeRoom) add(p board.Point) bool {
	if r.size++; r.size == 1 {
		r.first = p
		return false
	}
	n := r.first.Neighbors()
	return r.size > 2 || p != n[0] && p != n[1] && p != n[2] && p != n[3]
}

// sealed reports whether the owner's stones can never become anchored.
func (g *grid) sealed(owner board.Color) bool {
	g.visit++
	g.queue = g.queue[:0]
	for _, p := range g.targets[owner] {
		g.meet(p)
		g.queue = append(g.queue, p)
	}
	wall := cell(owner.Opponent()) | anchored
	for i := 0; i < len(g.queue); i++ {
		if g.cells[g.queue[i]]&(anchored|outside) != 0 {
			return false
		}
		for _, n := range g.queue[i].Neighbors() {
			if c := g.cells[n]; c != wall && c.color() != board.Edge && g.meet(n) {
				g.queue = append(g.queue, n)
			}
		}
	}
	return true
}

// linked reports whether the owner's target chains are one or, if ever is set,
// whether a path on which they might become one is left.
func (g *grid) linked(owner board.Color, ever bool) bool {
	g.flood(g.targets[owner][0])
	for i := 0; i < len(g.queue); i++ {
		for _, n := range g.queue[i].Neighbors() {
			c := g.cells[n]
			open := c.color() == owner || ever && c&(anchored|outside) == 0 && c.color() != board.Edge
			if open && g.meet(n) {
				g.queue = append(g.queue, n)
			}
		}
	}
	for _, p := range g.targets[owner] {
		if g.visited[p] != g.visit {
			return false
		}
	}
	return true
}

// deadlocked reports whether a race that neither side can win is a seki: the
// targets share a liberty, and none is safe merely by reaching out of the region.
func (g *grid) deadlocked() bool {
	var liberties [3]board.Set
	for color, targets := range g.targets {
		for _, p := range targets {
			count := g.countLiberties(p, maxLiberties)
			if count == maxLiberties {
				return false
			}
			liberties[color] = liberties[color].Union(board.SetOf(g.found[:count]...))
		}
	}
	return !liberties[board.Black].Intersect(liberties[board.White]).IsZero()
}
