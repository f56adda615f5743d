package tactics

import "sync"

const (
	// patience is how much worse than its best sibling a branch may come to look before the prover leaves it.
	patience = 5
	// mostWork keeps proof numbers, which a graph inflates, below settled.
	mostWork = 1e30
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

// provers keeps the memory of those that are done. To get it afresh costs a third as much as the reading.
var provers = sync.Pool{New: func() any { return new(prover) }}

func newProver(a *arena, prior *Prior, b *budget) *prover {
	t := provers.Get().(*prover)
	*t = prover{arena: a, proofTable: t.proofTable, budget: b}
	t.empty()
	t.heed(prior, a.points)
	return t
}

// work reads on for about so many positions, and returns the position's node.
func (t *prover) work(p *position, b brief, positions int) *node {
	t.brief, t.stopAt = b, max(t.budget.left-positions, -1)
	t.budget.spend()
	i := t.visit(p)
	for !t.nodes[i].done() && t.budget.left > t.stopAt {
		t.prove(i, *p, pass, settled, settled)
	}
	return &t.nodes[i]
}

// visit returns a position's node, judged at a glance if it is new.
func (t *prover) visit(p *position) int32 {
	i, isNew := t.find(&p.situation, t.brief)
	if !isNew {
		return i
	}
	n := &t.nodes[i]
	if winner, zone := t.judge(p); winner != nobody {
		n.settle(winner, zone)
	} else if like := t.recall(&p.situation); like != nil {
		n.settle(like.winner(), like.zone)
		n.length, n.terms, n.best = like.length, like.terms, like.best
	}
	return i
}

// prove works on an open node until it is done, a proof number reaches its limit,
// or the prover must stop. It returns the earliest assumption that the result rests on.
func (t *prover) prove(i int32, at position, last uint8, winLimit, loseLimit float32) (restsOn int32) {
	p := &at // a pointer passed down the recursion would put each position on the heap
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
			limit := min(winLimit, patience*c.runnerUp) / float32(b.doubt)
			restsOn = min(restsOn, t.prove(b.child, next, b.move, spare+child.win, limit))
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
			n.terms = terms{t.brief.threats(n.winner(), n.spent), true}
		}
	}
	t.assumptions = t.assumptions[:place]
}
