package tactics

import "slices"

// This file works out a node from its branches.

// pick is the branch to work on. There is none if the node is done, or refuted on an assumption.
type pick struct {
	branch   *branch
	move     uint8
	runnerUp float32 // the work that the next best seems to need
	restsOn  int32
}

// choose takes in what has become of a node's branches, and picks one.
func (t *prover) choose(n *node, p *position, last uint8) pick {
	c := pick{runnerUp: mostWork, restsOn: certain}
	win, lose := float32(settled), float32(0)
	branches := t.branchesOf(n)
	for i := range branches {
		b := &branches[i]
		cost, effort := float32(4*len(branches)), float32(1) // a guess for a move that is untried
		if b.child != 0 {
			child := &t.nodes[b.child]
			switch {
			case child.lose == 0:
				t.won(n, p, b, last)
				return pick{restsOn: certain}
			case child.win == 0:
				t.lost(n, p, *b)
				return t.choose(n, p, last)
			case child.assumed == 0:
				cost, effort = child.lose, child.win
			case n.mover == t.brief.prover:
				c.restsOn = min(c.restsOn, child.assumed-1)
				continue
			default:
				return pick{restsOn: child.assumed - 1}
			}
		}
		lose += effort
		if cost *= float32(b.doubt); cost < win {
			c.branch, c.move, c.runnerUp, win = b, b.move, min(win, mostWork), cost
		} else {
			c.runnerUp = min(c.runnerUp, cost)
		}
	}
	switch {
	case c.branch != nil:
		n.win, n.lose = min(win, mostWork), min(lose, mostWork)
	case len(branches) > 0:
	case n.narrowed:
		n.settle(n.mover.other(), t.secure(p, n.zone))
	default:
		n.settle(n.mover.other(), t.all)
		n.endless = true // a pass has not been answered
	}
	return c
}

// won settles a node by a branch that wins.
func (t *prover) won(n *node, p *position, b *branch, last uint8) {
	child, next := &t.nodes[b.child], *p
	t.play(&next, b.move)
	n.settle(n.mover, t.secure(p, t.zoneBefore(p, b.move, &next, child.zone)))
	n.length, n.best = child.length+1, b.move
	if n.terms = child.terms; b.move == n.ko && b.move != pass {
		n.threats = max(n.threats, 0) + 1
	}
	t.learn(n.mover, last, b.move)
}

// lost drops a branch that loses and, if its move made no difference, every move outside its zone.
func (t *prover) lost(n *node, p *position, b branch) {
	child, next := &t.nodes[b.child], *p
	n.length = max(n.length, child.length+1)
	needs := child.terms
	if b.move == n.ko && b.move != pass {
		needs.threats--
	}
	n.terms = n.and(needs)
	t.promote(n, child.best)
	if child.zone&(1<<b.move) == 0 && child.stones[child.mover] == n.stones[child.mover] {
		n.zone, n.narrowed = n.zone|child.zone, true
		t.drop(n, func(other branch) bool { return child.zone&(1<<other.move) == 0 })
		return
	}
	t.play(&next, b.move)
	n.zone |= t.zoneBefore(p, b.move, &next, child.zone)
	t.drop(n, func(other branch) bool { return other.move == b.move })
}

// promote puts first the move on which the opponent has just won: a key point is so for both sides.
func (t *prover) promote(n *node, move uint8) {
	branches := t.branchesOf(n)
	if i := slices.IndexFunc(branches, func(b branch) bool { return b.move == move }); i > 0 && move != pass {
		key := branches[i]
		key.doubt = min(key.doubt, branches[0].doubt)
		copy(branches[1:], branches[:i])
		branches[0] = key
	}
}

func (t *prover) drop(n *node, unwanted func(branch) bool) {
	n.branches = uint8(len(slices.DeleteFunc(t.branchesOf(n), unwanted)))
}

// expand gives a node its branches.
func (t *prover) expand(n *node, p *position, last uint8) {
	moves, banned := t.free(p), p.ko != pass && (p.mover != t.brief.master || p.spent == koThreats)
	if banned {
		moves, n.threats = moves&^(1<<p.ko), 0
	}
	if len(t.branches)+pass+1 > cap(t.branches) {
		t.branches = slices.Grow(t.branches, max(len(t.branches), 256))
	}
	start := len(t.branches)
	// The prover gains nothing by a pass, unless it lifts a ko ban.
	t.branches = t.order(t.branches, t.arena, p, last, moves, banned || p.mover != t.brief.prover)
	n.firstBranch, n.branches, n.expanded = int32(start), uint8(len(t.branches)-start), true
}
