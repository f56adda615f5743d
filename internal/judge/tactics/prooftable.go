package tactics

import (
	"math"
	"slices"
)

// A brief is a claim about life. The attacker has to capture every target chain,
// and the defender to make one safe for good.
type brief struct{ prover, master side }

// settled is the proof number of what cannot happen.
const settled = math.MaxFloat32

// node is what is known of a situation under one brief.
type node struct {
	situation
	// zone is the relevance zone of its result or, until then, of the moves that have lost.
	zone mask
	// win and lose are the mover's proof numbers: guesses at the work that is left. One is 0 once it is done.
	win, lose float32
	// The branches that may yet win are a run of the table's.
	firstBranch int32
	// assumed is its place on the stack of assumptions, plus 1.
	assumed  int32
	length   uint16 // of the longest line in its proof
	brief    brief
	branches uint8
	best     uint8 // the move that won, if one has
	expanded bool
	terms
	narrowed bool // every move outside the zone has been answered
}

// terms are what a result rests on. It holds under every brief that meets them.
type terms struct {
	// threats is the fewest ko threats that the winner needs, or the most that the loser may have, as negative.
	threats int8
	// endless says that the winner may do no more than play on for ever.
	endless bool
}

var noTerms = terms{threats: -koThreats}

func (t terms) and(u terms) terms { return terms{max(t.threats, u.threats), t.endless || u.endless} }

// threats counts as [terms] does what a side has left.
func (b brief) threats(s side, spent uint8) int8 {
	if b.master == s {
		return koThreats - int8(spent)
	}
	return int8(spent) - koThreats
}

// holdsUnder reports whether a node's result stands under a brief, with so many ko threats spent.
func (n *node) holdsUnder(b brief, spent uint8) bool {
	winner := n.winner()
	return b.threats(winner, spent) >= n.threats && (!n.endless || winner != b.prover)
}

func (n *node) done() bool { return n.win == 0 || n.lose == 0 }

func (n *node) winner() side {
	switch {
	case n.win == 0:
		return n.mover
	case n.lose == 0:
		return n.mover.other()
	}
	return nobody
}

func (n *node) settle(winner side, zone mask) {
	n.zone, n.win, n.lose = zone, settled, 0
	if winner == n.mover {
		n.win, n.lose = 0, settled
	}
}

// branch is a move, and the node that it leads to: 0 until it is tried.
type branch struct {
	child int32
	move  uint8
	// doubt multiplies the work that the move seems to need.
	doubt uint8
}

// proofTable holds the graph of a fight's situations.
type proofTable struct {
	nodes    []node
	branches []branch
	// slots finds nodes by hash. Those of the same stones lie together, whatever their brief.
	slots, spareSlots []slot
}

type slot struct {
	hash uint32
	node int32
}

const fewestSlots = 256

func (s *situation) hash() uint32 {
	h := uint64(s.stones[attacker])*0x9e3779b97f4a7c15 ^ uint64(s.ko)<<1 ^ uint64(s.mover)
	h = (h ^ h>>32 + uint64(s.stones[defender])) * 0xd6e8feb86659fd93
	return uint32((h ^ h>>32) * 0xd6e8feb86659fd93 >> 32)
}

// empty forgets everything, and keeps the memory. Node 0 stands for none.
func (t *proofTable) empty() {
	t.nodes, t.branches, t.slots = append(t.nodes[:0], node{}), t.branches[:0], t.slots[:0]
	t.resize(fewestSlots)
}

func (t *proofTable) resize(slots int) {
	old := t.slots
	t.slots, t.spareSlots = slices.Grow(t.spareSlots[:0], slots)[:slots], old
	clear(t.slots)
	for _, s := range old {
		if s.node != 0 {
			i := int(s.hash) & (slots - 1)
			for t.slots[i].node != 0 {
				i = (i + 1) & (slots - 1)
			}
			t.slots[i] = s
		}
	}
}

// find returns the situation's node, or another brief's whose result holds here too.
// If there is none, it adds one.
func (t *proofTable) find(s *situation, b brief) (index int32, isNew bool) {
	if 2*len(t.nodes) >= len(t.slots) {
		t.resize(4 * len(t.slots))
	}
	hash, last := s.hash(), uint32(len(t.slots)-1)
	i := hash & last
	for ; t.slots[i].node != 0; i = (i + 1) & last {
		if t.slots[i].hash != hash {
			continue
		}
		switch n := &t.nodes[t.slots[i].node]; {
		case n.stones != s.stones || n.marked != s.marked || n.ko != s.ko || n.mover != s.mover:
		case n.done() && n.holdsUnder(b, s.spent):
			return t.slots[i].node, false
		case n.brief == b && n.spent == s.spent:
			index = t.slots[i].node
		}
	}
	if index != 0 {
		return index, false
	}
	if len(t.nodes) == cap(t.nodes) {
		t.nodes = slices.Grow(t.nodes, len(t.nodes)) // append would grow a large slice by a quarter
	}
	t.slots[i] = slot{hash, int32(len(t.nodes))}
	t.nodes = append(t.nodes, node{})
	n := &t.nodes[len(t.nodes)-1]
	n.situation, n.brief, n.win, n.lose, n.best, n.terms = *s, b, 1, 1, pass, noTerms
	return t.slots[i].node, true
}

func (t *proofTable) branchesOf(n *node) []branch {
	return t.branches[n.firstBranch:][:n.branches]
}
