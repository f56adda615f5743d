package inputs

import "tengen/board"

const (
	maxPoints = board.MaxSize * board.MaxSize
	// gridSize is more than any point or neighbour of a point.
	gridSize = (board.MaxSize + 2) * (board.MaxSize + 2)
)

// chains numbers the chains of a board from 1, in one pass over its stones.
type chains struct {
	count  int
	number [gridSize]int16 // of the stone on each point, or 0
	list   [maxPoints + 1]chain
	stones [maxPoints]board.Point // chain after chain
}

type chain struct {
	first, end int16 // in stones
	liberties  int16
}

func (c *chains) find(b *board.Board) {
	c.count, c.number = 0, [gridSize]int16{}
	var counted [gridSize]int16 // the last chain to count each liberty
	stones := c.stones[:0]
	for p := range b.Points() {
		color := b.At(p)
		if color == board.Empty || c.number[p] != 0 {
			continue
		}
		c.count++
		number, found := int16(c.count), chain{first: int16(len(stones))}
		c.number[p], stones = number, append(stones, p)
		for i := int(found.first); i < len(stones); i++ {
			for _, n := range stones[i].Neighbors() {
				if at := b.At(n); at == color && c.number[n] == 0 {
					c.number[n], stones = number, append(stones, n)
				} else if at == board.Empty && counted[n] != number {
					counted[n] = number
					found.liberties++
				}
			}
		}
		found.end = int16(len(stones))
		c.list[number] = found
	}
}

func (c *chains) libertiesAt(p board.Point) int { return int(c.list[c.number[p]].liberties) }

func (c *chains) stonesOf(number int) []board.Point {
	return c.stones[c.list[number].first:c.list[number].end]
}

// barredAsSuicide reports whether a stone on the free point p would have no
// liberty, unless it joins others and such a suicide is allowed.
func (c *chains) barredAsSuicide(b *board.Board, p board.Point, color board.Color, allowed bool) bool {
	for _, n := range p.Neighbors() {
		at, inAtari := b.At(n), c.libertiesAt(n) == 1
		if at == board.Empty || at == color && (allowed || !inAtari) || at == color.Opponent() && inAtari {
			return false
		}
	}
	return true
}
