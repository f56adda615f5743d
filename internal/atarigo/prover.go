package atarigo

import (
	"math"
	"sync/atomic"
)

const (
	// patience is how much worse than its best sibling a branch may come to
	// look before the prover leaves it. Near 1, it would hop to and fro.
	patience = 1.3
	// hopelessValue is the value below which a position is expected to be lost.
	hopelessValue = -0.6
	// crowding is the share by which a branch looks worse for each other thread inside it.
	crowding = 0.5
	// staleAfter is the work after which siblings are looked up again, in case
	// another thread or a transposition has settled them.
	staleAfter = 16

	unlimited = math.MaxFloat32
)

// team is what the provers of one proof share.
type team struct {
	shape shape
	table *proofTable
	stop  atomic.Bool
	busy  [1 << 14]atomic.Int32 // the threads inside a position, by hash
}

// prover is one thread's depth-first proof-number search. In the positions that
// it meets, the player who has just moved has no chain in atari.
type prover struct {
	*team
	guide      *guide
	counter    counter
	precedents precedents
	work       uint64                  // positions expanded
	quota      uint64                  // the work at which to stop
	pause      func()                  // if set, it is called at each position
	study      func(position, float32) // if set, it is told each searched value
	// quiet holds, for each branch of the latest glance, the position that a
	// guess would be about: the first after any forced replies.
	quiet      [MaxSize * MaxSize]quietPosition
	branchRoom [MaxSize*MaxSize + 1][MaxSize * MaxSize]branch
}

func (t *team) newProver(precedentBytes int64) *prover {
	return &prover{team: t, guide: newGuide(shipped(), t.shape), precedents: newPrecedents(precedentBytes)}
}

func (t *prover) mustStop() bool { return t.work >= t.quota || t.stop.Load() }

// prove works on p until it is proven, a proof number reaches its limit, or the
// prover must stop. It returns the verdict and the best move, if any.
func (t *prover) prove(p position, winLimit, loseLimit float32) (verdict, cell) {
	start := t.work
	n := t.expand(p)
	v, best := n.judge()
	for !v.proven() && v.win < winLimit && v.lose < loseLimit && !t.mustStop() {
		b, limit := t.choose(&n, &v, winLimit)
		before, busy := t.work, t.busyAt(b.hash)
		busy.Add(1)
		b.verdict, _ = t.prove(p.place(b.move.set()), loseLimit-v.lose+b.win, limit)
		busy.Add(-1)
		n.narrow(b)
		if t.work-before >= staleAfter {
			t.refresh(&n)
		}
		v, best = n.judge()
	}
	return t.record(&n, v, best, t.work-start)
}

// record stores a node's latest judgement, and returns its verdict and the best move, if any.
func (t *prover) record(n *node, v verdict, best *branch, work uint64) (verdict, cell) {
	p := &n.position
	t.table.store(p, p.hash(), v, work)
	if v.proven() {
		t.precedents.store(p, &v)
	}
	if t.study != nil && !n.forced {
		t.study(*p, v.value)
	}
	if best == nil {
		return v, noCell
	}
	return v, best.move
}

func (t *team) busyAt(hash uint64) *atomic.Int32 { return &t.busy[hash%uint64(len(t.busy))] }

// choose returns the open branch to work on, and how high its lose number may
// rise before it is time to choose again.
func (t *prover) choose(n *node, v *verdict, winLimit float32) (choice *branch, limit float32) {
	hopeless := v.value < hopelessValue
	least, runnerUp := float32(unlimited), float32(unlimited)
	for b := range n.openBranches() {
		cost := b.lose
		if hopeless {
			// Every move will need refuting. The easiest goes first, for its zone may rule out harder ones.
			cost = b.win
		}
		cost *= 1 + crowding*float32(t.busyAt(b.hash).Load())
		if choice == nil || cost < least {
			choice, least, runnerUp = b, cost, least
		} else if cost < runnerUp {
			runnerUp = cost
		}
	}
	switch {
	case hopeless:
		return choice, unlimited
	case choice.lose > v.win: // another thread has the best branch
		return choice, max(min(winLimit, patience*runnerUp), patience*choice.lose)
	}
	return choice, min(winLimit, patience*runnerUp)
}

func (t *prover) refresh(n *node) {
	for b := range n.openBranches() {
		next := n.place(b.move.set())
		if v, found := t.table.find(&next, b.hash); found {
			b.verdict = v
			n.narrow(b)
		}
	}
}
