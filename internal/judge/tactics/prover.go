package tactics

import "slices"

var (
	// patience is how much worse than its best sibling a branch may come to look before the prover leaves it.
	patience float32 = 2
	// mostWork keeps proof numbers, which a graph inflates, below settled.
	mostWork float32 = 1e30
)

// prover decides fights for life, by depth-first proof-number search.
//
// It meets cycles, and treats them as [search] does: a situation under examination
// is assumed to have no proof, and what rests on that is confirmed or forgotten with it.
type prover struct {
	*arena
	proofTable
	guide
	precedents
	budget *budget

	brief       brief
	stopAt      int // the budget that is to be left
	assumptions []int32
}

// work reads on for about so many positions, and returns the position's node.
func (t *prover) work(p *position, b brief, positions int) *node {
	t.brief, t.stopAt = b, max(t.budget.left-positions, -1)
	t.budget.spend()
	i := t.visit(p)
	for !t.nodes[i].done() && t.budget.left > t.stopAt {
		t.prove(i, p, pass, settled, settled)
	}
	return &t.nodes[i]
}

// visit returns a position's node, judged at a glance if it is new.
func (t *prover) visit(p *position) int32 {
	i, isNew := t.find(&p.situation, t.brief)
	if isNew {
		if winner, zone := t.judge(p); winner != nobody {
			t.nodes[i].settle(winner, zone)
		} else if n := t.recall(&p.situation); n != nil {
			t.nodes[i].settle(n.winner(), n.zone)
			t.nodes[i].length = n.length
		}
	}
	return i
}

// prove works on an open node until it is done, a proof number reaches its limit,
// or the prover must stop. It returns the earliest assumption that the result rests on.
func (t *prover) prove(i int32, p *position, last uint8, winLimit, loseLimit float32) (restsOn int32) {
	place := int32(len(t.assumptions))
	t.assumptions, t.nodes[i].assumed = append(t.assumptions, i), place+1
	if !t.nodes[i].expanded {
		t.expand(&t.nodes[i], p, last)
	}
	restsOn = certain
	for first := true; ; first = false {
		n := &t.nodes[i]
		c := t.choose(n, p, last)
		if restsOn = min(restsOn, c.restsOn); c.branch == nil {
			break
		}
		if !first && (n.win >= winLimit || n.lose >= loseLimit) || t.budget.left <= t.stopAt {
			t.conclude(place, false)
			return certain
		}
		t.budget.spend()
		b, next := c.branch, *p
		if !t.play(&next, b.move) {
			n.zone |= t.suicideZone(p, b.move)
			t.drop(n, func(other branch) bool { return other.move == c.move })
			continue
		}
		spare := loseLimit - n.lose
		if b.child == 0 {
			b.child = t.visit(&next)
		}
		if child := &t.nodes[b.child]; !child.done() && child.assumed == 0 {
			limit := min(winLimit, (1+float32(K[3])/4)*c.runnerUp) / float32(b.doubt)
			restsOn = min(restsOn, t.prove(b.child, &next, b.move, spare+child.win, limit))
		}
	}
	if t.nodes[i].done() {
		t.remember(i)
	}
	if t.nodes[i].winner() == t.brief.prover {
		t.conclude(place, false)
		return certain
	}
	if restsOn < place {
		return restsOn
	}
	t.conclude(place, true)
	return certain
}

// conclude takes the assumptions from a place on off the stack: refuted for good, or open again.
func (t *prover) conclude(place int32, confirmed bool) {
	for _, i := range t.assumptions[place:] {
		n := &t.nodes[i]
		if n.assumed = 0; confirmed && !n.done() {
			n.settle(t.brief.prover.other(), t.all)
		}
	}
	t.assumptions = t.assumptions[:place]
}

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
	win, lose, most := float32(settled), float32(0), float32(0)
	branches := t.branchesOf(n)
	untried := float32(len(branches)) * float32(K[2]) / 4
	for i := range branches {
		b := &branches[i]
		cost, effort := untried, float32(1)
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
		lose, most = lose+effort, max(most, effort)
		if cost *= float32(b.doubt); cost < win {
			c.branch, c.move, c.runnerUp, win = b, b.move, min(win, mostWork), cost
		} else {
			c.runnerUp = min(c.runnerUp, cost)
		}
	}
	switch {
	case c.branch != nil:
		n.win, n.lose = min(win, mostWork), min(most+(lose-most)*float32(min(16, K[7]))/16, mostWork)
	case len(branches) > 0:
	case n.narrowed:
		n.settle(n.mover.other(), t.secure(p, n.zone))
	default:
		n.settle(n.mover.other(), t.all)
	}
	return c
}

// won settles a node by a branch that wins.
func (t *prover) won(n *node, p *position, b *branch, last uint8) {
	child, next := &t.nodes[b.child], *p
	t.play(&next, b.move)
	n.settle(n.mover, t.secure(p, t.zoneBefore(p, b.move, &next, child.zone)))
	n.length, n.best = child.length+1, b.move
	t.learn(n.mover, last, b.move)
}

// lost drops a branch that loses and, if its move made no difference, every move outside its zone.
func (t *prover) lost(n *node, p *position, b branch) {
	child, next := &t.nodes[b.child], *p
	n.length = max(n.length, child.length+1)
	// The opponent's key point is the mover's too.
	if branches := t.branchesOf(n); child.best != pass && K[6] > 0 {
		if i := slices.IndexFunc(branches, func(b branch) bool { return b.move == child.best }); i > 0 {
			key := branches[i]
			key.doubt = min(key.doubt, branches[0].doubt)
			copy(branches[1:], branches[:i])
			branches[0] = key
		}
	}
	if child.zone&(1<<b.move) == 0 && child.stones[child.mover] == n.stones[child.mover] {
		n.zone, n.narrowed = n.zone|child.zone, true
		t.drop(n, func(other branch) bool { return child.zone&(1<<other.move) == 0 })
		return
	}
	t.play(&next, b.move)
	n.zone |= t.zoneBefore(p, b.move, &next, child.zone)
	t.drop(n, func(other branch) bool { return other.move == b.move })
}

func (t *prover) drop(n *node, unwanted func(branch) bool) {
	n.branches = uint8(len(slices.DeleteFunc(t.branchesOf(n), unwanted)))
}

// expand gives a node its branches.
func (t *prover) expand(n *node, p *position, last uint8) {
	moves, banned := t.free(p), p.ko != pass && (p.mover != t.brief.master || p.spent == koThreats)
	if banned {
		moves &^= 1 << p.ko
	}
	if len(t.branches)+pass+1 > cap(t.branches) {
		t.branches = slices.Grow(t.branches, max(len(t.branches), 256))
	}
	start := len(t.branches)
	// The prover gains nothing by a pass, unless it lifts a ko ban.
	t.branches = t.order(t.branches, t.arena, p, last, moves, banned || p.mover != t.brief.prover)
	n.firstBranch, n.branches, n.expanded = int32(start), uint8(len(t.branches)-start), true
}
