package lesson

import (
	"tengen/board"
	"tengen/game"
)

// This file works out the value of every position that an endgame can reach.
// Captures make cycles, so a plain search would find values that depend on the
// way there. Instead all are revised together until none changes.

// revisions is far more rounds than values take to settle, unless play can go on for ever.
const revisions = 20

type endgameKey struct {
	stones uint64
	mover  board.Color
	passes int
	// ko is where the mover may not take back, or Pass.
	ko board.Point
}

type endgameNode struct {
	mover board.Color
	// value is Black's final lead with best play.
	value float64
	next  []*endgameNode
}

type endgameValues map[endgameKey]*endgameNode

type endgameGraph struct {
	pause  func()
	region board.Set
	nodes  endgameValues
	// order puts each node after those that it leads to, but for cycles.
	order  []*endgameNode
	counts map[uint64]float64
}

// solveEndgame values every position that moves in the region can lead to from b.
func solveEndgame(pause func(), b *board.Board, region board.Set) endgameValues {
	g := endgameGraph{pause: pause, region: region, nodes: endgameValues{}, counts: map[uint64]float64{}}
	g.visit(*b, endgameKey{stones: b.Hash(), mover: learner})
	for round := 0; round < revisions && g.revise(); round++ {
		pause()
	}
	return g.nodes
}

// visit takes the board by value, which keeps each move's copy off the heap.
func (g *endgameGraph) visit(b board.Board, key endgameKey) *endgameNode {
	if n, known := g.nodes[key]; known {
		return n
	}
	g.pause()
	n, other := &endgameNode{mover: key.mover, value: g.count(&b)}, key.mover.Opponent()
	if g.nodes[key] = n; key.passes == 2 {
		return n
	}
	n.next = append(n.next, g.visit(b, endgameKey{stones: key.stones, mover: other, passes: key.passes + 1}))
	for p := range g.region.Intersect(b.Stones(board.Empty)).All() {
		after := b
		if captured, err := after.Play(board.Move{Color: key.mover, Point: p}); err == nil && !captured.Has(p) && p != key.ko {
			n.next = append(n.next, g.visit(after, endgameKey{stones: after.Hash(), mover: other, ko: after.Ko(p, captured)}))
		}
	}
	g.order = append(g.order, n)
	g.visit(b, endgameKey{stones: key.stones, mover: other}) // a move outside the region hands over the turn
	return n
}

// count returns Black's lead by area, were the game to end on b.
func (g *endgameGraph) count(b *board.Board) float64 {
	if _, known := g.counts[b.Hash()]; !known {
		if ended, err := game.New(game.Setup{Board: *b}); err == nil {
			g.counts[b.Hash()] = ended.Count(game.Marks{}).Lead()
		}
	}
	return g.counts[b.Hash()]
}

func (g *endgameGraph) revise() (changed bool) {
	for _, n := range g.order {
		best := n.next[0].value
		for _, next := range n.next {
			if next.value > best == (n.mover == learner) {
				best = next.value
			}
		}
		n.value, changed = best, changed || best != n.value
	}
	return changed
}
