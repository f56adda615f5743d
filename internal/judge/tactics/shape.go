package tactics

import "tengen/board"

// This file recognises positions whose result needs no further reading.

// inner reports whether p could yet be part of an eye. The attacker can fill
// any other point with a stone that is never captured.
func (g *grid) inner(p board.Point, attacker board.Color) bool {
	wall := cell(attacker) | anchored
	n := p.Neighbors()
	return g.cells[p] != wall && g.cells[n[0]] != wall && g.cells[n[1]] != wall && g.cells[n[2]] != wall && g.cells[n[3]] != wall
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
