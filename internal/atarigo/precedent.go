package atarigo

// precedents holds one thread's recent proofs under the winner's stones alone,
// so that each also settles the positions that differ outside its zone.
type precedents [1 << 13][8]precedent

type precedent struct {
	winner, loser, zone cells // loser holds only the stones inside the zone
	value               float32
	free                int32
}

func (c *precedents) shelf(winner cells) *[8]precedent {
	return &c[mix(winner.even*0x9e3779b97f4a7c15+mix(winner.odd))%uint64(len(c))]
}

func (c *precedents) store(p *position, v *verdict) {
	winner, loser := p.own, p.opp
	if v.isLost() {
		winner, loser = loser, winner
	}
	if loser.minus(v.zone).any() && p.empty.minus(v.zone).any() {
		shelf := c.shelf(winner)
		copy(shelf[1:], shelf[:])
		shelf[0] = precedent{winner, loser.and(v.zone), v.zone, v.value, int32(p.empty.count())}
	}
}

func (c *precedents) find(p *position) (verdict, bool) {
	if v, found := c.match(p.own, p.opp, p.empty, true); found {
		return v, true
	}
	return c.match(p.opp, p.own, p.empty, false)
}

func (c *precedents) match(winner, loser, empty cells, winnerMoves bool) (verdict, bool) {
	shelf := c.shelf(winner)
	for i := range shelf {
		e := &shelf[i]
		if e.winner == winner && loser.and(e.zone) == e.loser && int(e.free) == empty.count() && e.value > 0 == winnerMoves {
			return verdict{zone: e.zone, value: e.value}, e.zone.any()
		}
	}
	return verdict{}, false
}
