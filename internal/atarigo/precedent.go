package atarigo

import (
	"math/bits"
	"unsafe"
)

// precedents holds one thread's recent proofs under the winner's stones alone,
// so that each also settles the positions that differ outside its zone.
type precedents struct {
	shelves [][8]precedent // each with the newest first
	tags    []uint64       // as in proofTable: most misses read only these
}

type precedent struct {
	winner, loser, zone cells // loser holds only the stones inside the zone
	value               float32
	free                int32
}

func newPrecedents(bytes int64) precedents {
	const mostShelves = 1 << 16
	n := min(max(bytes/int64(unsafe.Sizeof([8]precedent{})+8), 1), mostShelves)
	return precedents{make([][8]precedent, n), make([]uint64, n)}
}

func (c *precedents) shelf(winner cells, winnerMoves bool) (index, tag uint64) {
	hash := hashOf(winner)
	if winnerMoves {
		hash = ^hash
	}
	index, _ = bits.Mul64(hash, uint64(len(c.tags)))
	return index, tagOf(hash)
}

func (c *precedents) store(p *position, v *verdict) {
	winner, loser := p.own, p.opp
	if v.isLost() {
		winner, loser = loser, winner
	}
	if loser.minus(v.zone).any() && p.empty.minus(v.zone).any() {
		i, tag := c.shelf(winner, v.isWon())
		copy(c.shelves[i][1:], c.shelves[i][:])
		c.shelves[i][0] = precedent{winner, loser.and(v.zone), v.zone, v.value, int32(p.empty.count())}
		c.tags[i] = c.tags[i]<<8 | tag
	}
}

func (c *precedents) find(p *position) (verdict, bool) {
	if v, found := c.match(p.own, p.opp, p.empty, true); found {
		return v, true
	}
	return c.match(p.opp, p.own, p.empty, false)
}

func (c *precedents) match(winner, loser, empty cells, winnerMoves bool) (verdict, bool) {
	i, tag := c.shelf(winner, winnerMoves)
	for candidates := matches(c.tags[i], tag); candidates != 0; candidates &= candidates - 1 {
		e := &c.shelves[i][bits.TrailingZeros64(candidates)/8]
		if e.winner == winner && loser.and(e.zone) == e.loser && int(e.free) == empty.count() && e.value > 0 == winnerMoves {
			return verdict{zone: e.zone, value: e.value}, true
		}
	}
	return verdict{}, false
}
