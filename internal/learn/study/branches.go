package study

import (
	"slices"

	"tengen/internal/store/saved"
	"tengen/sgf"
)

// In SGF a first child is the main line. So a move that is tried after a game's
// last has an empty node before it, a stop, in which the main line ends.

func isBlank(n *sgf.Node) bool { return len(n.IDs()) == 0 }

func isStop(n *sgf.Node) bool {
	parent := n.Parent()
	return parent != nil && parent.Next() == n && n.Next() == nil && isBlank(n) && len(parent.Children()) > 1
}

// forkOf returns the node from which play goes on, for a player who is at n.
func forkOf(n *sgf.Node) *sgf.Node {
	if isStop(n) {
		return n.Parent()
	}
	return n
}

// endsGame reports whether n is the last node of a game that came with the record.
func (t *tree) endsGame(n *sgf.Node) bool {
	return t.recorded && n == t.Record.End() && t.Record.Position(n).Moves > 0
}

// branch adds an empty last child to n.
func (t *tree) branch(n *sgf.Node) *sgf.Node {
	add := saved.Step{Type: saved.AddChild}
	if t.endsGame(n) {
		t.take(n, add)
	}
	return t.take(n, add)
}

// drop takes a stop out, unless something that was removed belongs below it.
func (t *tree) drop(stop *sgf.Node) {
	if !slices.ContainsFunc(t.removals, func(r removal) bool { return r.parent == stop }) {
		t.take(stop, saved.Step{Type: saved.DropNode})
	}
}

// remove takes a node out with all that follows it, and a stop that it leaves alone.
func (t *tree) remove(n *sgf.Node) (*sgf.Node, error) {
	parent := n.Parent()
	if parent == nil {
		return nil, badEdit("the root cannot be removed")
	}
	first := parent.Next()
	lastTried := first != n && isStop(first) && len(parent.Children()) == 2
	t.take(n, saved.Step{Type: saved.RemoveNode})
	if lastTried {
		t.drop(first)
	}
	return parent, nil
}

// restore undoes the last removal that still stands. A variation comes back as a variation.
func (t *tree) restore() (*sgf.Node, error) {
	if len(t.removals) == 0 {
		return nil, badEdit("no removal can be undone")
	}
	last := t.removals[len(t.removals)-1]
	switch first := last.parent.Next(); {
	case last.place > 0 && first == nil:
		t.take(last.parent, saved.Step{Type: saved.AddChild})
	case last.place == 0 && first != nil && isStop(first):
		t.drop(first)
	}
	return t.take(t.Record.Root, saved.Step{Type: saved.RestoreNode}), nil
}

// promote makes n's line the main one. A stop that it goes past has no more use.
func (t *tree) promote(n *sgf.Node) {
	aside := slices.DeleteFunc(n.Path()[1:], func(at *sgf.Node) bool { return at.Parent().Next() == at })
	for _, at := range aside {
		if first := at.Parent().Next(); isStop(first) {
			t.drop(first)
		}
	}
	if len(aside) > 0 {
		t.take(n, saved.Step{Type: saved.PromoteNode})
	}
}
