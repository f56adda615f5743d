package atarigo

// quietPosition is one in which no chain is in atari, ready for the guide.
type quietPosition struct {
	position
	view
}

// expand judges each move of p that could matter, stopping at one that wins.
func (t *prover) expand(p position) node {
	n := t.glance(p)
	if last := len(n.branches) - 1; last >= 0 && n.branches[last].isLost() {
		return n
	}
	// Guesses are costly, so they wait until proofs have ruled out what they can.
	for i := range n.branches {
		if b, q := &n.branches[i], &t.quiet[i]; b.unguessed() && n.mustPlay.has(b.move) {
			b.verdict = t.guide.guess(&p, &q.position, b.value*t.guide.value(&q.position, &q.view))
		}
	}
	return n
}

// glance is expand without the guide.
func (t *prover) glance(p position) node {
	if t.work++; t.pause != nil {
		t.pause()
	}
	n := t.open(p)
	n.branches = t.branchRoom[p.empty.count()][:0]
	t.table.prefetch(&p, n.mustPlay)
	for moves := n.mustPlay; moves.any(); moves = moves.rest().and(n.mustPlay) {
		b := branch{move: moves.first()}
		b.verdict, b.hash = t.after(&p, moves.one(), &t.quiet[len(n.branches)])
		n.branches = append(n.branches, b)
		if b.isLost() {
			break
		}
		n.narrow(&b)
	}
	return n
}

// open returns the node of p before any move is looked at.
func (t *team) open(p position) node {
	n := node{position: p, mustPlay: p.empty, size: 1}
	if last := lastLiberties(p.own, p.own, p.empty); last.any() {
		n.forced, n.mustPlay, n.zone = true, last, p.threatZone(last)
		if last.count() > 1 {
			n.mustPlay = cells{}
		}
	} else if distinct := t.shape.distinctMoves(&p); distinct != p.empty {
		n.mustPlay, n.zone = distinct, p.own.or(p.opp).or(p.empty)
	}
	return n
}

// selfAtari returns the zone of the mover's win if the stone that was just
// played has under two liberties. Suicide is forbidden, which comes to the same.
func (p *position) selfAtari(stone cells) (zone cells) {
	if stone.beside().and(p.empty).count() < 2 {
		chain := stone.flood(p.opp)
		if liberties := chain.beside().and(p.empty); liberties.count() < 2 {
			return chain.or(liberties)
		}
	}
	return cells{}
}

// threatZone is what the capture of the mover's chains at last depends on.
func (p *position) threatZone(last cells) cells {
	return last.or(last.beside().and(p.own).flood(p.own))
}

// after judges, without a search, the position that a stone makes.
func (t *prover) after(p *position, stone cells, q *quietPosition) (v verdict, hash uint64) {
	next := p.place(stone)
	if zone := next.selfAtari(stone); zone.any() {
		return won(zone), 0
	}
	hash = next.hash()
	v, found := t.table.find(&next, hash)
	if !v.proven() {
		if proof, known := t.precedents.find(&next); known {
			return proof, hash
		}
	}
	if !found {
		v = t.assess(&next, q)
	}
	return v, hash
}

// assess settles a position by forced replies, a ladder or a count of spare
// moves. Failing that, it leaves in q what the guide needs.
func (t *prover) assess(p *position, q *quietPosition) verdict {
	if q.ours = newSurvey(p.own, p.empty, 1); q.ours.atari.any() {
		return t.assessEscape(p, q.ours.atari, q)
	}
	q.theirs = newSurvey(p.opp, p.empty, 1)
	if move, zone := p.ladder(q.theirs.short, p.empty); move.any() {
		return won(zone)
	}
	q.findTerritories(p)
	if zone, _ := t.counter.outlasts(p.own, q.ownTerritory, p.empty, true); zone.any() {
		return won(zone)
	}
	if zone, _ := t.counter.outlasts(p.opp, q.oppTerritory, p.empty, false); zone.any() {
		return lost(zone)
	}
	q.position = *p
	return verdict{value: 1}
}

// assessEscape assesses a position in which the mover has chains with the last liberties given.
func (t *prover) assessEscape(p *position, last cells, q *quietPosition) verdict {
	if last.count() > 1 {
		return lost(secure(p.opp, p.empty, p.threatZone(last)))
	}
	next, _ := t.after(p, last, q)
	v := verdict{value: -next.value, win: next.lose, lose: next.win}
	switch {
	case next.isWon():
		v.zone = secure(p.opp, p.empty, next.zone.or(p.threatZone(last)))
	case next.isLost():
		v.zone = next.zone.or(last)
	}
	return v
}
