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

// A survey finds one chain on any board. It is quicker than [board.Board.Chain],
// since it stops early and has nothing to clear.
type survey struct {
	stones    [maxPoints]board.Point
	size      int
	liberties [2]board.Point   // in row order
	seen      [gridSize]uint64 // the last turn to reach each point
	turn      uint64
}

// take counts the liberties of the chain on p up to a limit of 2 or 3. The stones
// and liberties are complete only if there are fewer.
func (s *survey) take(b *board.Board, p board.Point, limit int) (count int) {
	color := b.At(p)
	if color == board.Empty {
		return 0
	}
	s.turn++
	s.stones[0], s.size, s.seen[p] = p, 1, s.turn
	for i := 0; i < s.size; i++ {
		for _, n := range s.stones[i].Neighbors() {
			at := b.At(n)
			if at != color && at != board.Empty || s.seen[n] == s.turn {
				continue
			}
			if s.seen[n] = s.turn; at == color {
				s.stones[s.size] = n
				s.size++
			} else if count++; count == limit {
				return limit
			} else {
				s.liberties[count-1] = n
			}
		}
	}
	if count == 2 && s.liberties[0] > s.liberties[1] {
		s.liberties[0], s.liberties[1] = s.liberties[1], s.liberties[0]
	}
	return count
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
