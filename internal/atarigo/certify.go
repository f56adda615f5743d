package atarigo

import (
	"cmp"
	"context"
	"errors"
)

// certifier turns a finished proof into a certificate. It takes the winner's
// moves from a prover, which searches again wherever its table has forgotten,
// and works out every zone afresh.
type certifier struct {
	*certificateWriter
	ctx      context.Context
	prover   *prover
	kept     *keptClaims
	progress func(steps uint64)
	reported uint64 // the steps at the latest call of progress
	err      error  // once it is set, all work is abandoned
	// part may take the place of reply or refute for a position. An
	// empty zone means that it has not.
	part func(p position) (move cell, zone cells)
}

func newCertifier(ctx context.Context, w *certificateWriter, t *prover, kept *keptClaims) *certifier {
	return &certifier{
		certificateWriter: w, ctx: ctx, prover: t, kept: kept,
		progress: func(uint64) {}, part: func(position) (cell, cells) { return noCell, cells{} },
	}
}

// certify writes the whole proof of a position, and returns the winner's first move if any.
func (c *certifier) certify(p position, moverWins bool) (move cell, err error) {
	if move = p.capture(); move == noCell && moverWins {
		move, _ = c.reply(p)
	} else if move == noCell {
		c.refute(p)
	}
	if c.err != nil {
		return noCell, c.err
	}
	return move, c.end(move)
}

// look has the prover settle a position, and returns what it knows of the moves, with the winning one if any.
func (c *certifier) look(p position, moverWins bool) (n node, move cell) {
	t := c.prover
	n = t.glance(p)
	v, best := n.judge()
	if v.isWon() {
		move = best.move
	}
	searched := !v.proven()
	for !v.proven() && c.err == nil {
		t.stop.Store(false)
		t.quota = t.work + roundWork
		v, move = t.prove(p, unlimited, unlimited)
		t.table.makeRoom()
		c.err = c.ctx.Err()
	}
	if c.err == nil && v.isWon() != moverWins {
		c.err = errors.New("the solver has contradicted itself: if there is a checkpoint, delete it")
	}
	if searched && !moverWins {
		n = t.glance(p)
	}
	return n, move
}

// win deals with a position after a move of the loser's, and returns the zone
// of the win. The reply is noCell if the checker will find the capture itself.
func (c *certifier) win(before *position, stone cells) (reply cell, zone cells) {
	p := before.place(stone)
	if zone = p.selfAtari(stone); zone.any() {
		return noCell, zone
	}
	if zone = p.openLadder(); zone.any() {
		return noCell, zone
	}
	return c.reply(p)
}

// openLadder returns the zone of a ladder for a mover who is not in atari, or the empty set.
func (p *position) openLadder() (zone cells) {
	if eachChainHasTwo(p.own, p.empty) {
		_, zone = p.ladder(p.opp, p.empty)
	}
	return zone
}

// reply chooses the winner's move, and leaves the claim after it pending.
func (c *certifier) reply(p position) (move cell, zone cells) {
	for moves := p.empty; moves.any(); moves = moves.rest() {
		if zone = c.recallFor(p.place(moves.one())); zone.any() {
			return moves.first(), zone.or(moves.one())
		}
	}
	if move, zone = c.part(p); zone.any() {
		return move, zone
	}
	if _, move = c.look(p, true); c.err == nil {
		zone = c.refute(p.place(move.set())).or(move.set())
	}
	return move, zone
}

// recallFor makes a kept claim pending if one settles p, and returns its zone.
func (c *certifier) recallFor(p position) (zone cells) {
	k := c.kept.find(hashOf(p.opp), func(k *claim) bool { return k.settles(&p) })
	if k == nil {
		return cells{}
	}
	c.recall(k.slot, k.claim)
	return k.free.or(k.loser)
}

// refute leaves pending a claim that settles a lost position, and returns its zone.
func (c *certifier) refute(p position) (zone cells) {
	if _, zone = c.part(p); zone.any() {
		return zone
	}
	if eachChainHasTwo(p.own, p.empty) {
		inside := p.empty.minus(p.own.flood(p.own.or(p.empty)))
		if zone, spare := c.prover.counter.outlasts(p.opp, inside, p.empty, false); zone.any() {
			c.hold(territory{own: p.opp, empty: inside}, spare)
			return zone
		}
	}
	start := c.steps
	known, _ := c.look(p, false)
	n := c.prover.open(p)
	replies := make([]cell, 0, MaxSize*MaxSize)
	for zone = n.zone; n.mustPlay.any() && c.err == nil; {
		stone := known.narrowest(n.mustPlay).set()
		reply, within := c.win(&p, stone)
		if reply != noCell {
			replies = append(replies, reply)
		}
		if zone, n.mustPlay = zone.or(within), n.mustPlay.minus(stone); !within.meets(stone) {
			n.mustPlay = n.mustPlay.and(within)
		}
	}
	if c.err != nil {
		return cells{}
	}
	zone = secure(p.opp, p.empty, zone)
	c.state(claim{p.opp, p.own.and(zone), p.empty.and(zone), p.empty.count()}, replies, hashOf(p.opp), start)
	return zone
}

// narrowest returns the one of moves whose known refutation leaves the fewest others to answer.
func (n *node) narrowest(moves cells) cell {
	choice, fewest := moves.first(), moves.count()
	for i := range n.branches {
		if b := &n.branches[i]; moves.has(b.move) && b.isWon() && !b.zone.has(b.move) && b.zone.and(moves).count() < fewest {
			choice, fewest = b.move, b.zone.and(moves).count()
		}
	}
	return choice
}

// hold leaves pending a claim that a territory outlasts so many spare moves.
func (c *certifier) hold(t territory, spare int) {
	key, most, start := t.key(), t.empty.count()+spare+2, c.steps
	if k := c.kept.find(key.hash(), func(k *claim) bool {
		return k.free == t.empty && k.loser == t.opp && k.most >= most && territory{k.winner, k.loser, k.free}.key() == key
	}); k != nil {
		c.recall(k.slot, k.claim)
		return
	}
	replies := make([]cell, 0, MaxSize*MaxSize)
	for next, spare := range t.intrusions(spare) {
		if eachChainHasTwo(next.opp, next.empty) && (*position)(&next).openLadder().none() {
			reply := c.prover.counter.surelyAnswer(next, spare)
			c.hold(territory{next.own.or(reply), next.opp, next.empty.minus(reply)}, spare)
			replies = append(replies, reply.first())
		}
	}
	c.state(claim{t.own, t.opp, t.empty, most}, replies, key.hash(), start)
}

// state writes a claim whose proof began at the step given, and keeps it under a hash.
func (c *certifier) state(k claim, replies []cell, hash, start uint64) {
	const stepsPerReport = 1 << 14
	if c.claim(k, replies); len(replies) > 0 { // any other is as short as a recall
		c.keep(c.kept.add(hash, k, c.steps-start))
	}
	if c.steps >= c.reported+stepsPerReport && c.err == nil {
		c.reported, c.err = c.steps, cmp.Or(c.ctx.Err(), c.failed())
		c.progress(c.steps)
	}
}
