package tactics

import (
	"math/rand/v2"

	"tengen/board"
)

// cell is what stands on a point: a board.Color in the low bits, and flags.
type cell uint8

const (
	colorBits cell = 3
	marked    cell = 4  // a target stone
	anchored  cell = 8  // a stone whose chain has a liberty outside the region
	outside   cell = 16 // a free point on which reading may not play

	free cell = 0 // a free point in the region
)

func (c cell) color() board.Color { return board.Color(c & colorBits) }

// gridSize holds every board.Point and its neighbours.
const gridSize = (board.MaxSize + 2) * (board.MaxSize + 2)

// maxLiberties is the most liberties that a grid counts.
const maxLiberties = 16

// The Zobrist keys: one for each colour, marked or not, and one for a ko ban.
var stoneKeys, koKeys, whiteKey = func() (stones [gridSize][8]uint64, kos [gridSize]uint64, white uint64) {
	random := rand.New(rand.NewPCG(3, 7))
	for p := range stones {
		for c := 1; c < len(stones[p]); c++ {
			stones[p][c] = random.Uint64()
		}
		kos[p] = random.Uint64()
	}
	return stones, kos, random.Uint64()
}()

// grid is a board for reading: moves are taken back rather than copied, and
// chains that reach outside the region are known to be safe without a look.
type grid struct {
	cells [gridSize]cell
	hash  uint64
	// ko is where the last move could be taken back at once, or Pass.
	ko board.Point
	// area lists the points that are free or may become so.
	area []board.Point
	// targets holds, by colour, a stone of each chain that began as a target.
	targets [3][]board.Point

	trail []change
	// A flood fill has met the points whose visited equals visit.
	visited [gridSize]uint32
	visit   uint32
	queue   []board.Point
	found   [maxLiberties]board.Point
}

type change struct {
	point board.Point
	was   cell
}

// checkpoint is a state to which a grid can return.
type checkpoint struct {
	changes int
	hash    uint64
	ko      board.Point
}

func newGrid(problem *Problem, region board.Set) *grid {
	g, b, target := new(grid), &problem.Board, problem.Target
	for p := range g.cells {
		g.cells[p] = cell(board.Edge)
	}
	for p := range b.Points() {
		if g.cells[p] = free; b.At(p) == board.Empty && !region.Has(p) {
			if g.cells[p] = outside; problem.Fenced {
				g.cells[p] = cell(problem.Color.Opponent()) | anchored
			}
		}
	}
	for stones, liberties := range b.Chains() {
		c := cell(b.At(stones.First()))
		if !liberties.Minus(region).IsZero() {
			c |= anchored
		}
		if !stones.Intersect(target).IsZero() {
			c |= marked
			g.targets[c.color()] = append(g.targets[c.color()], stones.First())
		}
		for p := range stones.All() {
			g.set(p, c)
		}
	}
	for p := range b.Points() {
		if g.cells[p]&(anchored|outside) == 0 {
			g.area = append(g.area, p)
		}
	}
	return g
}

func (g *grid) set(p board.Point, c cell) {
	g.trail = append(g.trail, change{p, g.cells[p]})
	g.hash ^= stoneKeys[p][g.cells[p]&7] ^ stoneKeys[p][c&7]
	g.cells[p] = c
}

func (g *grid) checkpoint() checkpoint { return checkpoint{len(g.trail), g.hash, g.ko} }

func (g *grid) restore(to checkpoint) {
	for i := len(g.trail) - 1; i >= to.changes; i-- {
		g.cells[g.trail[i].point] = g.trail[i].was
	}
	g.trail, g.hash, g.ko = g.trail[:to.changes], to.hash, to.ko
}

// play passes, or puts a stone on a free point of the region. It changes
// nothing and returns false for a suicide. Ko is the caller's to enforce.
func (g *grid) play(p board.Point, color board.Color) bool {
	before := g.checkpoint()
	if g.ko = board.Pass; p == board.Pass {
		return true
	}
	g.set(p, cell(color))
	captured, last, alone, safe := 0, board.Pass, true, false
	for _, n := range p.Neighbors() {
		switch c := g.cells[n]; c.color() {
		case board.Empty, color:
			alone = false
			safe = safe || c&(anchored|outside) != 0
		case board.Edge:
		default:
			if g.countLiberties(n, 1) == 0 {
				for _, stone := range g.queue {
					g.set(stone, free)
				}
				captured, last = captured+len(g.queue), n
			}
		}
	}
	switch {
	case safe:
		g.anchor(p)
	case captured == 0 && g.countLiberties(p, 1) == 0:
		g.restore(before)
		return false
	case captured == 1 && alone && g.countLiberties(p, 2) == 1:
		g.ko = last
	}
	return true
}

func (g *grid) anchor(p board.Point) {
	g.set(p, g.cells[p]|anchored)
	for _, n := range p.Neighbors() {
		if g.cells[n]&(colorBits|anchored) == g.cells[p]&colorBits {
			g.anchor(n)
		}
	}
}

// flood starts a flood fill at p.
func (g *grid) flood(p board.Point) {
	g.visit++
	g.visited[p] = g.visit
	g.queue = append(g.queue[:0], p)
}

// meet reports whether the flood fill meets p for the first time.
func (g *grid) meet(p board.Point) bool {
	first := g.visited[p] != g.visit
	g.visited[p] = g.visit
	return first
}

// countLiberties counts up to limit, which an anchored chain always reaches.
// A lesser count leaves the liberties in found and the stones in queue.
func (g *grid) countLiberties(p board.Point, limit int) (count int) {
	if g.cells[p]&anchored != 0 {
		return limit
	}
	own := g.cells[p] & colorBits
	g.flood(p)
	for i := 0; i < len(g.queue); i++ {
		for _, n := range g.queue[i].Neighbors() {
			switch c := g.cells[n] & colorBits; {
			case c == own && g.meet(n):
				g.queue = append(g.queue, n)
			case c == free && g.meet(n):
				g.found[count] = n
				if count++; count == limit {
					return count
				}
			}
		}
	}
	return count
}

// fewestLiberties returns how many liberties the owner's weakest target chain
// has, up to limit: 0 if one has been captured.
func (g *grid) fewestLiberties(owner board.Color, limit int) int {
	for _, p := range g.targets[owner] {
		if g.cells[p]&marked == 0 {
			return 0
		}
		limit = g.countLiberties(p, limit)
	}
	return limit
}
