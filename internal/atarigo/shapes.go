package atarigo

import "sync"

// Shapes tell the guide what lies around each free cell, and how each chain and
// each piece of area stands. They mean the same anywhere on any board, so each
// is learnt far sooner than an input that is tied to a cell.
const (
	ringShapes  = 1107 // the eight cells around a free one, by colour
	crossShapes = 630  // the four beside it, by colour and liberties
	chainShapes = 2 * 7 * 8 * 5
	areaShapes  = 2 * 14 * 4

	firstCross = ringShapes
	firstChain = firstCross + crossShapes
	firstArea  = firstChain + chainShapes

	// ShapeRows is how many shapes there are.
	ShapeRows = firstArea + areaShapes
)

// A grid has a byte for each cell, and 0 for a margin around the board.
type grid [128 + 2*gridMargin]uint8

const gridMargin = stride + 1

func (c cell) inGrid() int { return int(c%64*2+c/64&1) + gridMargin }

func (g *grid) fill(s cells, kind uint8) {
	for ; s.any(); s = s.rest() {
		g[s.first().inGrid()] = kind
	}
}

// shapeNumbers gives the number of each ring and cross. Their cells are listed
// clockwise from the top, with two bits for each in a ring and three in a cross.
var shapeNumbers = sync.OnceValue(func() (n *struct{ rings, crosses []uint16 }) {
	n = &struct{ rings, crosses []uint16 }{make([]uint16, 1<<16), make([]uint16, 1<<12)}
	numberShapes(n.rings, 0, 8, 2, 0, 0b10000011, 0b11100011)
	numberShapes(n.crosses, firstCross, 4, 3, 0, 0b0001, 0b1001)
	return n
})

// numberShapes gives a shape and its mirror images one number. Each of edges
// says which of its cells may lie off the board together.
func numberShapes(numbers []uint16, next uint16, size, bits int, edges ...uint) {
	kind := func(key, i int) int { return key >> (i % size * bits) & (1<<bits - 1) }
	seen := make([]bool, len(numbers))
	for _, edge := range edges {
		for key := range numbers {
			var outside uint
			for i := 0; i < size && !seen[key]; i++ {
				if kind(key, i) == 0 {
					outside |= 1 << i
				}
			}
			if seen[key] || outside != edge {
				continue
			}
			for turn := 0; turn < size; turn += size / 4 {
				var turned, mirrored int
				for i := range size {
					turned |= kind(key, turn+i) << (i * bits)
					mirrored |= kind(key, turn+size-i) << (i * bits)
				}
				numbers[turned], numbers[mirrored], seen[turned], seen[mirrored] = next, next, true, true
			}
			next++
		}
	}
}

// shapeList has room for the shapes of any position.
type shapeList [3 * MaxSize * MaxSize]uint16

// list returns the shapes of a position. Blank is its board with 1 on every cell.
func (l *shapeList) list(p *position, areas *[2]cells, blank *grid) []uint16 {
	colours, kinds, shapes := *blank, *blank, l[:0]
	for side, stones := range [2]cells{p.own, p.opp} {
		for rest := stones; rest.any(); {
			chain := rest.one().flood(rest)
			rest = rest.minus(chain)
			liberties := chain.beside().and(p.empty)
			spare := min(max(liberties.count()-2, 0), 6)
			for s := chain; s.any(); s = s.rest() {
				i := s.first().inGrid()
				colours[i], kinds[i] = uint8(2+side), uint8(2+3*side+min(spare, 2))
			}
			beyond := liberties.beside().and(p.empty).minus(liberties)
			shapes = append(shapes, uint16(firstChain+((side*7+spare)*8+min(beyond.count(), 7))*5+min(liberties.and(areas[side]).count(), 4)))
		}
		for rest := areas[side]; rest.any(); {
			piece := rest.one().flood(rest)
			rest = rest.minus(piece)
			gaps := piece.beside().and(p.empty).minus(piece)
			shapes = append(shapes, uint16(firstArea+(side*14+min(piece.count()-1, 13))*4+min(gaps.count(), 3)))
		}
	}
	numbers := shapeNumbers()
	for free := p.empty; free.any(); free = free.rest() {
		const up, left, right, down = 1, stride, stride + 2, 2*stride + 1
		corner := free.first().inGrid() - gridMargin
		c, k := (*[down + 2]uint8)(colours[corner:]), (*[down + 2]uint8)(kinds[corner:])
		ring := uint16(c[up]|c[up+1]<<2|c[right]<<4|c[down+1]<<6) | uint16(c[down]|c[down-1]<<2|c[left]<<4|c[up-1]<<6)<<8
		cross := uint16(k[up]|k[right]<<3) | uint16(k[down]|k[left]<<3)<<6
		shapes = append(shapes, numbers.rings[ring], numbers.crosses[cross])
	}
	return shapes
}
