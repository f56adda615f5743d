package tactics

import (
	"math/bits"

	"tengen/board"
)

// mask is a set of an arena's points, a bit for each.
type mask uint64

func (m mask) one() mask  { return m & -m }
func (m mask) rest() mask { return m & (m - 1) }
func (m mask) first() int { return bits.TrailingZeros64(uint64(m)) & 63 }
func (m mask) count() int { return bits.OnesCount64(uint64(m)) }

// side is a player in a fight for life.
type side uint8

const (
	attacker side = iota
	defender
	nobody
)

func (s side) other() side { return s ^ 1 }

// arena is the ground of a fight for life: the points that can change, in any
// shape, and what the fixed stones around them do to each.
type arena struct {
	points []board.Point
	owner  board.Color
	all    mask
	// anchors holds, by side, the points on which a stone is never captured.
	anchors [2]mask
	// held holds the points next to fixed stones of the defender's.
	held mask
	// room and flawed are those of a position without stones.
	room, flawed mask

	neighbors, diagonals [64]mask
	besides              [8][256]mask // the neighbours of each byte of a mask
}

func newArena(g *grid, owner board.Color) *arena {
	a := &arena{points: g.area, owner: owner, all: 1<<len(g.area) - 1}
	var bit [gridSize]mask
	for i, p := range a.points {
		bit[p] = 1 << i
	}
	wall, flawedTwice, squares := cell(owner.Opponent()), mask(0), 0
	for i, p := range a.points {
		for _, n := range p.Neighbors() {
			switch c := g.cells[n]; {
			case bit[n] != 0:
				a.neighbors[i] |= bit[n]
			case c.color() == board.Edge:
				a.flawed |= bit[p]
			case c == outside:
				a.anchors[attacker] |= bit[p]
				a.anchors[defender] |= bit[p]
			case c.color() == owner:
				a.held |= bit[p]
			default:
				a.anchors[attacker] |= bit[p]
			}
		}
		for _, n := range p.Diagonals() {
			if a.diagonals[i] |= bit[n]; bit[n] == 0 && g.cells[n]&colorBits == wall {
				flawedTwice |= a.flawed & bit[p]
				a.flawed |= bit[p]
			}
		}
		if n := p.Neighbors(); bit[n[2]] != 0 && bit[n[3]] != 0 && bit[p.Diagonals()[3]] != 0 {
			squares++
		}
		table, high := &a.besides[i/8], 1<<(i%8)
		for low := range high {
			table[high|low] = table[low] | a.neighbors[i]
		}
	}
	a.anchors[defender] |= a.held
	a.room = a.all &^ a.anchors[attacker]
	if a.hasHole(squares) {
		a.diagonals = [64]mask{} // a group that runs around a hole can live with false eyes
	} else {
		a.room &^= flawedTwice
	}
	return a
}

// hasHole applies Euler's formula to the arena, which has so many squares of four points.
func (a *arena) hasHole(squares int) bool {
	links, pieces := 0, 0
	for _, n := range a.neighbors {
		links += n.count()
	}
	for left := a.all; left != 0; left &^= a.flood(left.one(), left) {
		pieces++
	}
	return len(a.points)-links/2+squares != pieces
}

// beside returns the neighbours of all the points.
func (a *arena) beside(m mask) mask {
	t := &a.besides
	return t[0][uint8(m)] | t[1][uint8(m>>8)] | t[2][uint8(m>>16)] | t[3][uint8(m>>24)] |
		t[4][uint8(m>>32)] | t[5][uint8(m>>40)] | t[6][uint8(m>>48)] | t[7][m>>56]
}

// flood returns the seed and all that it reaches through the given points.
func (a *arena) flood(seed, through mask) mask {
	for {
		grown := seed | a.beside(seed)&through
		if grown == seed {
			return seed
		}
		seed = grown
	}
}

// situation is all that the future of a fight depends on.
type situation struct {
	stones [2]mask
	marked mask  // the target stones that still stand
	ko     uint8 // the point at which the last move could be taken back at once, or pass
	spent  uint8 // the master's ko threats
	mover  side
}

// pass stands where the number of an arena's point would.
const pass = 64

// position is a situation, and what follows from it.
type position struct {
	situation
	safe mask // the stones that reach an anchor
	// reach holds the points that the target could get to, past the attacker's safe stones.
	reach mask
	// room holds the points of the reach that could yet be part of a true eye.
	// One more safe attacker on a diagonal makes a flawed point a false eye.
	room, flawed mask
}

func (a *arena) free(p *position) mask { return a.all &^ (p.stones[attacker] | p.stones[defender]) }

// position returns what stands on the grid.
func (a *arena) position(g *grid, mover board.Color) position {
	p := position{situation: situation{ko: pass, mover: a.side(mover)}, reach: a.all, room: a.room, flawed: a.flawed}
	for i, point := range a.points {
		if c := g.cells[point]; c != free {
			p.stones[a.side(c.color())] |= 1 << i
			if c&marked != 0 {
				p.marked |= 1 << i
			}
			if c&anchored != 0 {
				p.safe |= 1 << i
			}
		} else if point == g.ko {
			p.ko = uint8(i)
		}
	}
	a.wallIn(&p, p.safe&p.stones[attacker])
	return p
}

func (a *arena) side(c board.Color) side {
	if c == a.owner {
		return defender
	}
	return attacker
}

// wallIn takes from the target what the attacker's newly safe stones deny it.
func (a *arena) wallIn(p *position, stones mask) {
	for m := stones; m != 0; m = m.rest() {
		i := m.first()
		p.room &^= a.neighbors[i] | a.diagonals[i]&p.flawed
		p.flawed |= a.diagonals[i]
	}
	p.reach = a.flood(p.marked, p.reach&^stones)
	p.room &= p.reach
}

// play makes the move, or returns false for a suicide, which leaves p spoilt. Ko is the caller's to enforce.
func (a *arena) play(p *position, move uint8) bool {
	us, them := p.mover&1, p.mover.other()&1
	if move == p.ko && move != pass {
		p.spent++
	}
	if p.mover, p.ko = them, pass; move == pass {
		return true
	}
	stone, around := mask(1)<<(move&63), a.neighbors[move&63]
	p.stones[us] |= stone
	free, captured := a.free(p), mask(0)
	for weak := around & p.stones[them] &^ p.safe; weak != 0; {
		chain, breathes := a.breathe(weak.one(), p.stones[them], free)
		if weak &^= chain; !breathes {
			captured |= chain
		}
	}
	p.stones[them] &^= captured
	p.marked &^= captured
	switch {
	case stone&a.anchors[us] != 0 || around&p.stones[us]&p.safe != 0:
		joined := stone
		if unsafe := p.stones[us] &^ p.safe; around&unsafe != 0 {
			joined = a.flood(stone, unsafe)
		}
		if p.safe |= joined; us == attacker {
			a.wallIn(p, joined)
		}
	case captured == 0:
		_, breathes := a.breathe(stone, p.stones[us], free)
		return breathes
	case captured.rest() == 0 && around&(free|p.stones[us]) == 0:
		p.ko = uint8(captured.first())
	}
	return true
}

// breathe follows a chain from the seed until it finds a liberty, and returns the stones that it met.
func (a *arena) breathe(seed, stones, free mask) (met mask, breathes bool) {
	for around := a.neighbors[seed.first()]; around&free == 0; around = a.beside(seed) {
		if around&stones&^seed == 0 {
			return seed, false
		}
		seed |= around & stones
	}
	return seed, true
}
