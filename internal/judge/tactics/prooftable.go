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
	narrowed bool // every move outside the zone has been answered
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
	slots    []int32 // nodes by hash, in which those of one situation lie together
}

func (s *situation) hash() uint64 {
	h := uint64(s.stones[attacker])*0x9e3779b97f4a7c15 ^ uint64(s.ko)<<1 ^ uint64(s.mover)
	h = (h ^ h>>32 + uint64(s.stones[defender])) * 0xd6e8feb86659fd93
	return (h ^ h>>32) * 0xd6e8feb86659fd93 >> 32
}

// find returns the situation's node, or another brief's whose proof holds here too.
// If there is none, it adds one.
func (t *proofTable) find(s *situation, b brief) (index int32, isNew bool) {
	if 2*len(t.nodes) >= len(t.slots) {
		t.grow()
	}
	last := uint64(len(t.slots) - 1)
	slot := s.hash() & last
	for ; t.slots[slot] != 0; slot = (slot + 1) & last {
		n := &t.nodes[t.slots[slot]]
		if n.stones != s.stones || n.marked != s.marked || n.ko != s.ko || n.mover != s.mover {
			continue
		}
		if n.done() && n.holdsUnder(b, s.spent) {
			return t.slots[slot], false
		}
		if n.brief == b && n.spent == s.spent {
			index = t.slots[slot]
		}
	}
	if index != 0 {
		return index, false
	}
	t.slots[slot] = int32(len(t.nodes))
	t.nodes = append(t.nodes, node{situation: *s, brief: b, win: 1, lose: 1, best: pass})
	return t.slots[slot], true
}

func (t *proofTable) grow() {
	if t.nodes == nil {
		t.nodes = make([]node, 1, 64)
	}
	t.slots = make([]int32, max(128, 2*len(t.slots)))
	t.nodes = slices.Grow(t.nodes, len(t.slots)/2-len(t.nodes))
	last := uint64(len(t.slots) - 1)
	for i := 1; i < len(t.nodes); i++ {
		slot := t.nodes[i].hash() & last
		for t.slots[slot] != 0 {
			slot = (slot + 1) & last
		}
		t.slots[slot] = int32(i)
	}
}

func (t *proofTable) branchesOf(n *node) []branch {
	return t.branches[n.firstBranch:][:n.branches]
}
