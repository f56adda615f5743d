package inputs

import (
	"tengen/board"
	"tengen/game"
)

// ladderBudget is how many moves one ladder may take to read before it counts
// as an escape.
const ladderBudget = 25000

// ladderCache remembers the caught stones of recent positions. In a search,
// those of one and two moves ago have nearly always been read before.
type ladderCache struct {
	entries [256]ladderEntry
	earlier chains
	ladder  ladder
}

type ladderKey struct {
	hash          uint64
	ko            board.Point
	width, height int
}

type ladderEntry struct {
	key    ladderKey
	caught board.Set
}

func (c *ladderCache) entry(g *game.Game, moves int) (*ladderEntry, ladderKey) {
	b := g.BoardAfter(moves)
	key := ladderKey{hash: b.Hash(), width: b.Width(), height: b.Height()}
	if moves > 0 {
		key.ko = b.Ko(g.Move(moves).Point, g.Captured(moves))
	}
	return &c.entries[key.hash%uint64(len(c.entries))], key
}

// recall returns the stones that were caught in ladders after so many moves.
func (c *ladderCache) recall(g *game.Game, moves int) board.Set {
	if entry, key := c.entry(g, moves); entry.key == key {
		return entry.caught
	}
	c.earlier.find(g.BoardAfter(moves))
	caught, _ := c.read(g, moves, &c.earlier, board.Empty)
	return caught
}

// read returns the stones that are caught in ladders after so many moves, and
// the ataris by which mover starts one.
func (c *ladderCache) read(g *game.Game, moves int, chains *chains, mover board.Color) (caught, starts board.Set) {
	b := g.BoardAfter(moves)
	entry, key := c.entry(g, moves)
	l := &c.ladder
	for number := 1; number <= chains.count; number++ {
		stones, works := chains.stonesOf(number), false
		l.prey, l.defender = stones[0], b.At(stones[0])
		switch chains.list[number].liberties {
		case 1:
			works = l.works(b)
		case 2:
			l.chain.take(b, l.prey, 3)
			for _, atari := range l.chain.liberties {
				next := *b
				if _, ok := play(&next, key.ko, l.defender.Opponent(), atari); ok && l.works(&next) {
					if works = true; l.defender.Opponent() == mover {
						starts.Add(atari)
					}
				}
			}
		}
		if works {
			caught = caught.Union(board.SetOf(stones...))
		}
	}
	*entry = ladderEntry{key, caught}
	return caught, starts
}

// ladder reads whether the chain on prey is taken by a series of ataris.
// It follows KataGo, whose ladders the networks were trained on.
type ladder struct {
	prey     board.Point
	defender board.Color
	moves    int

	chain, neighbor survey
}

// works reads the ladder with the defender to move, and free to take any ko.
func (l *ladder) works(b *board.Board) bool {
	l.moves = 0
	return l.doomed(b, board.Pass, 0) && l.moves < ladderBudget
}

// doomed reports whether the defender, to move, cannot leave atari.
// A ladder that depends on a ko counts as an escape.
func (l *ladder) doomed(b *board.Board, ko board.Point, depth int) bool {
	if depth >= b.Area()*3/2 {
		return true
	}
	if l.moves >= ladderBudget || ko != board.Pass {
		return false
	}
	if l.chain.take(b, l.prey, 2) != 1 || freeNeighbors(b, l.chain.liberties[0]) > 2 {
		return false
	}
	defences := l.captures(b)
	defences.Add(l.chain.liberties[0])
	for p := range defences.All() {
		next := *b
		l.moves++
		if ko, ok := play(&next, ko, l.defender, p); ok && !l.catchable(&next, ko, depth+1) {
			return false
		}
	}
	return true
}

// catchable reports whether the attacker, to move, takes the chain.
func (l *ladder) catchable(b *board.Board, ko board.Point, depth int) bool {
	if n := l.chain.take(b, l.prey, 3); n != 2 {
		return n < 2
	}
	ataris := l.chain.liberties
	if l.diesInDoubleKo(b, ataris) {
		return true
	}
	if freeNeighbors(b, ataris[1]) > freeNeighbors(b, ataris[0]) {
		ataris[0], ataris[1] = ataris[1], ataris[0]
	}
	for _, p := range ataris {
		next := *b
		l.moves++
		if ko, ok := play(&next, ko, l.defender.Opponent(), p); ok && l.doomed(&next, ko, depth+1) {
			return true
		}
	}
	return false
}

// diesInDoubleKo reports whether both liberties are kos for the attacker to
// take, and the defender gains nothing by filling either or by capturing.
func (l *ladder) diesInDoubleKo(b *board.Board, liberties [2]board.Point) bool {
	for _, p := range liberties {
		if freeNeighbors(b, p) > 0 {
			return false
		}
		taken, filled := *b, *b
		if ko, _ := play(&taken, board.Pass, l.defender.Opponent(), p); ko == board.Pass {
			return false
		}
		if _, ok := play(&filled, board.Pass, l.defender, p); ok && filled.CountLiberties(p, 3) > 2 {
			return false
		}
	}
	return l.captures(b).IsZero()
}

// captures returns the moves that take an attacking neighbour of the chain, as last surveyed.
func (l *ladder) captures(b *board.Board) (moves board.Set) {
	for _, stone := range l.chain.stones[:l.chain.size] {
		for _, p := range stone.Neighbors() {
			if b.At(p) == l.defender.Opponent() && freeNeighbors(b, p) < 2 && l.neighbor.take(b, p, 2) == 1 {
				moves.Add(l.neighbor.liberties[0])
			}
		}
	}
	return moves
}

// play makes a move under simple ko without suicide, and returns the new ko.
// After an illegal move, b is spoiled.
func play(b *board.Board, ko board.Point, c board.Color, p board.Point) (next board.Point, legal bool) {
	removed, err := b.Play(board.Move{Color: c, Point: p})
	if err != nil || p == ko || removed.Has(p) {
		return board.Pass, false
	}
	return b.Ko(p, removed), true
}

func freeNeighbors(b *board.Board, p board.Point) (count int) {
	for _, n := range p.Neighbors() {
		if b.At(n) == board.Empty {
			count++
		}
	}
	return count
}
