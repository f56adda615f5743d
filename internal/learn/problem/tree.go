package problem

import (
	"cmp"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/sgf"
)

// A step is a legal move of the author's tree, in which the two sides take turns.
type step struct {
	point board.Point
	// note has the comment and the marks on the board.
	note *sgf.Node
	next []*step
	// said is what the author's marks say at this step, and right what follows from all of them.
	said  verdict
	right bool
}

// tree is a problem whose steps are being made of its record.
type tree struct {
	*Problem
	game *game.Game
	// hasMove holds the nodes with a move at or below them. Looking afresh at each would take quadratic time.
	hasMove map[*sgf.Node]bool
}

// growTree gives the problem its steps. The game stands at its position.
func growTree(p *Problem, g *game.Game) {
	t := tree{p, g, map[*sgf.Node]bool{}}
	for _, n := range slices.Backward(slices.Collect(p.root.note.All())) {
		if isMove(n) || t.hasMove[n] {
			t.hasMove[n], t.hasMove[n.Parent()] = true, true
		}
	}
	t.grow(p.root, p.root.note, unmarked)
}

// grow adds the moves below n to s, where the game stands. A heading is a node without a move,
// as books begin a diagram with "Solution", and its verdict goes to the end of its line.
func (t *tree) grow(s *step, n *sgf.Node, heading verdict) {
	for i, child := range n.Children() {
		if i > 0 && isMove(n) {
			heading = unmarked
		}
		said := verdictOf(child, t.Color)
		if child.Next() == nil {
			said = cmp.Or(said, heading)
		}
		switch move := moveOf(child); {
		case !isMove(child) && t.hasMove[child]:
			t.grow(s, child, cmp.Or(said, heading))
		case !isMove(child) && s != t.root: // a closing remark
			if s.said = max(s.said, said); child.Has("C") && !s.note.Has("C") {
				s.note = child
			}
			t.grow(s, child, heading)
		case move.Color == t.game.ToMove() && t.game.Play(move) == nil:
			next := s.after(move.Point)
			if next == nil { // books repeat the first moves in each diagram
				next = &step{point: move.Point, note: child}
				s.next = append(s.next, next)
			}
			next.said = max(next.said, said)
			t.grow(next, child, heading)
			t.game.Undo()
		case (s != t.root || move.Color == t.Color) && (heading == solved || callsRight(child, t.Color)):
			s.said = solved // the line goes on as no game can, such as through a ko without threats
		}
	}
}

// after returns the step that a move leads to, or nil.
func (s *step) after(point board.Point) *step {
	return s.first(func(next *step) bool { return next.point == point })
}

func (s *step) first(fits func(*step) bool) *step {
	if i := slices.IndexFunc(s.next, fits); i >= 0 {
		return s.next[i]
	}
	return nil
}

// onward returns the first right step after s, or nil.
func (s *step) onward() *step { return s.first(func(next *step) bool { return next.right }) }
