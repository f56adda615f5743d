package atarigo

import (
	"iter"
	"math"
)

const (
	largestTerritory = 12  // beyond this the counter does not try
	countingBudget   = 300 // positions that one reading of a territory may visit
	answersTried     = 3   // of the owner's moves in each
)

// counter settles endings by counting spare moves. Nobody may pass, so whoever
// first has to put their own chain in atari loses. It proves what it can within
// its budget: its "no" means only that it does not know.
type counter struct {
	memo   [1 << 15]territoryEntry
	budget int
}

// territory is a game inside one player's walls, read as if the walls had no
// liberty elsewhere. That player is own; opp holds the stones of the intruder.
type territory position

// territoryEntry brackets how many spare moves of the intruder a territory outlasts.
type territoryEntry struct {
	territory
	holdsBelow, failsFrom int8
}

// outlasts returns the zone of a proof that winner will have the last safe
// move, or the empty set, and how many spare moves the territory inside has to
// outlast. No chain may be in atari.
//
// Outside the winner's territory the loser can at best fill all but two cells.
// Of the winner's liberties there, the winner can take every second one. The
// territory must then supply an answer to each of the loser's remaining moves.
func (c *counter) outlasts(winner, inside, empty cells, winnerMoves bool) (zone cells, spareMoves int) {
	size := inside.count()
	if size < 2 || size > largestTerritory {
		return cells{}, 0
	}
	shared := winner.beside().and(empty).minus(inside)
	spare, room, read := empty.count()-size-2, size-2, c.holds
	switch {
	case winnerMoves && shared.any():
		zone, shared, spare = shared.one(), shared.rest(), spare-1
	case winnerMoves:
		room, read = room-1, c.answers
	}
	mostPairs := shared.count() / 2
	if spare-2*mostPairs > room || !eachChainHasTwo(winner, inside) {
		return cells{}, 0
	}
	// The fewer shared liberties the proof uses, the smaller its zone.
	for pairs := max(0, (spare-room+1)/2); pairs <= mostPairs; pairs++ {
		c.budget = countingBudget
		if read(territory{own: winner, empty: inside}, max(spare-2*pairs, 0)) {
			for range 2 * pairs {
				zone, shared = zone.or(shared.one()), shared.rest()
			}
			return zone.or(inside), max(spare-2*pairs, 0)
		}
	}
	return cells{}, 0
}

// eachChainHasTwo reports whether every chain of stones has two liberties among empty.
func eachChainHasTwo(stones, empty cells) bool {
	for rest := stones; rest.any(); {
		chain := rest.one().flood(stones)
		rest = rest.minus(chain)
		if chain.beside().and(empty).count() < 2 {
			return false
		}
	}
	return true
}

// holds reports whether the owner wins when the intruder is to move, and has so
// many spare moves elsewhere.
func (c *counter) holds(t territory, spare int) bool {
	if t.opp.none() && spare > t.empty.count()-2 {
		return false
	}
	key := t.key()
	e := &c.memo[key.hash()%uint64(len(c.memo))]
	if e.territory == key && (spare < int(e.holdsBelow) || spare >= int(e.failsFrom)) {
		return spare < int(e.holdsBelow)
	}
	if c.budget--; c.budget < 0 {
		return false
	}
	holds := c.meetsEveryMove(t, spare)
	if !holds && c.budget < 0 { // a later reading will get further
		return false
	}
	if e.territory != key {
		*e = territoryEntry{key, 0, MaxSize * MaxSize}
	}
	if holds {
		e.holdsBelow = int8(spare + 1)
	} else {
		e.failsFrom = int8(spare)
	}
	return holds
}

// key is the same for territories whose walls differ only on the outside.
func (t territory) key() territory {
	walls := t.empty.or(t.opp).beside().and(t.own)
	first := walls.one().flood(t.own)
	if rest := walls.minus(first); rest.none() {
		t.own = cells{}
	} else if rest.minus(rest.one().flood(t.own)).none() {
		t.own = rest
	}
	return t
}

func (t territory) hash() uint64 { return mix(position(t).hash() + hashOf(t.empty)) }

// intrusions yields what each move of the intruder's leads to, with the spare moves then left.
func (t territory) intrusions(spare int) iter.Seq2[territory, int] {
	return func(yield func(territory, int) bool) {
		moves, last := t.empty, lastLiberties(t.opp, t.opp, t.empty)
		if last.any() {
			moves = last
		}
		for ; moves.any(); moves = moves.rest() {
			if stone := moves.one(); !yield(territory{t.own, t.opp.or(stone), t.empty.minus(stone)}, spare) {
				return
			}
		}
		if last.none() && spare > 0 {
			yield(t, spare-1)
		}
	}
}

func (c *counter) meetsEveryMove(t territory, spare int) bool {
	for next, spare := range t.intrusions(spare) {
		if !c.answers(next, spare) {
			return false
		}
	}
	return true
}

// answers is holds with the owner to move.
func (c *counter) answers(t territory, spare int) bool {
	return !eachChainHasTwo(t.opp, t.empty) || c.answer(t, spare).any()
}

// surelyAnswer finds again the move of a reading that has succeeded.
func (c *counter) surelyAnswer(t territory, spare int) cells {
	c.budget = math.MaxInt
	return c.answer(t, spare)
}

// answer returns a move of the owner's after which the territory holds, or the empty set.
func (c *counter) answer(t territory, spare int) cells {
	moves := t.empty
	if last := lastLiberties(t.own, t.own, t.empty); last.count() > 1 {
		return cells{}
	} else if last.any() {
		moves = last
	}
	var list moveList
	for ; moves.any(); moves = moves.rest() {
		stone := moves.one()
		if stone.flood(t.own.or(stone)).beside().and(t.empty).minus(stone).count() < 2 {
			continue
		}
		// Press the intruder, split the space, and stay connected.
		around := stone.beside()
		priority := 2 * around.and(t.empty).count()
		if around.meets(t.opp) {
			priority += 8
		}
		if around.meets(t.own) {
			priority += 3
		}
		list.add(stone.first(), int32(priority))
	}
	for range min(answersTried, list.n) {
		if stone := list.popBest().set(); c.holds(territory{t.own.or(stone), t.opp, t.empty.minus(stone)}, spare) {
			return stone
		}
	}
	return cells{}
}
