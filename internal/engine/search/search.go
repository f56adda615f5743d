// Package search is a best-first tree search guided by a network, in the
// family of AlphaZero's and with the refinements that KataGo has published.
//
// Start with [Walker.Visit]: descend, evaluate, update. The rule for descending
// is in select.go, the averaging on the way back in stats.go, and every constant
// in tuning.go. The package starts no goroutine: any number of walkers share one
// [Tree], and package engine drives them.
package search

import (
	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/network"
)

// An Evaluator judges a position at a glance. One goroutine uses it at a time.
type Evaluator interface {
	Evaluate(g *game.Game, query network.Query, out *network.Output)
}

// A Walker is one thread's place in a tree. It is good until [Tree.SetRoot].
type Walker struct {
	tree    *Tree
	game    *game.Game // at the root between visits
	path    []*node
	moves   []board.Move // moves[i] leads from path[i] to path[i+1]
	output  network.Output
	scratch []prior
	people  []float32 // scratch space for a rank's policy
}

// NewWalker returns a walker for one goroutine.
func (t *Tree) NewWalker() *Walker {
	return &Walker{tree: t, game: t.game.Clone()}
}

// Visit adds one visit to the tree, at the cost of at most one evaluation. It
// returns false, and does nothing, if limit visits have been made or begun.
func (w *Walker) Visit(evaluator Evaluator, limit int) bool {
	leaf, isNew := w.descend(limit)
	if leaf == nil {
		return false
	}
	var found discovery
	if isNew {
		found = w.evaluate(evaluator)
	}
	w.update(leaf, found)
	return true
}

// descend follows the most promising moves to a position that is new, or in
// which play has ended. It returns nil at the limit.
func (w *Walker) descend(limit int) (leaf *node, isNew bool) {
	t := w.tree
	t.mu.Lock()
	defer t.mu.Unlock()
	for {
		if t.root.eval != nil && t.root.total.visits+t.root.walkers >= limit {
			return nil, false
		}
		if leaf = w.findLeaf(); leaf != nil {
			break
		}
		t.updated.Wait()
	}
	for _, n := range w.path {
		n.walkers++
	}
	return leaf, leaf.eval == nil
}

// findLeaf returns nil if other walkers are evaluating every way forward.
func (w *Walker) findLeaf() *node {
	t := w.tree
	n := t.root
	if n.isPending() {
		return nil
	}
	w.path, w.moves = append(w.path[:0], n), w.moves[:0]
	for n.eval != nil && len(n.moves) > 0 {
		i := t.selectMove(n)
		if i < 0 {
			return nil
		}
		w.moves = append(w.moves, board.Move{Color: n.mover, Point: n.moves[i].point})
		n = t.child(n, i)
		w.path = append(w.path, n)
	}
	return n
}

// update enters what was found at the leaf, and averages again from there up.
func (w *Walker) update(leaf *node, found discovery) {
	t := w.tree
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case found.eval == nil:
		leaf.own.repeat()
	case leaf == t.root:
		t.adoptRoot(found)
	default:
		t.adopt(leaf, found)
	}
	for i := len(w.path) - 1; i >= 0; i-- {
		w.path[i].walkers--
		t.average(w.path[i])
	}
	if t.nodes > t.options.MaxNodes {
		t.shrink()
	}
	t.updated.Broadcast()
}
