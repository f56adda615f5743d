package problem

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"tengen/board"
	"tengen/internal/fault"
	"tengen/sgf"
)

// maxNodes bounds one problem's tree.
const maxNodes = 5000

var errTooLarge = fault.New(fault.ProblemTooLarge, "a problem holds %d moves and %d KB at most", maxNodes, maxProblemBytes>>10)

// drawn lists the properties that draw on the board.
var drawn = []string{"LB", "TR", "SQ", "CR", "MA"}

// A place is a node of a record, with all that holds there.
type place struct {
	node *sgf.Node
	at   sgf.Position
	// view is the nearest node at or above with a VW, which holds until the next.
	view *sgf.Node
	// explains says that a problem with an answer lies above, so that a position without one is only a diagram.
	explains bool
}

func (p place) enter(child *sgf.Node) place {
	splitMoveOff(child)
	p.node = child
	if p.at.Apply(child); child.Has("VW") {
		p.view = child
	}
	return p
}

func (p place) hasBothColours() bool {
	return !p.at.Board.Stones(board.Black).IsZero() && !p.at.Board.Stones(board.White).IsZero()
}

func setsUp(n *sgf.Node) bool { return n.Has("AB") || n.Has("AW") || n.Has("AE") }

func isMove(n *sgf.Node) bool {
	_, ok := n.Move()
	return ok
}

func hasMove(n *sgf.Node) bool {
	for below := range n.All() {
		if isMove(below) {
			return true
		}
	}
	return false
}

// splitMoveOff gives a move that shares its node with set-up stones a node of its own.
func splitMoveOff(n *sgf.Node) {
	if !isMove(n) || !setsUp(n) {
		return
	}
	moved := &sgf.Node{}
	for _, id := range []string{"B", "W", "TE", "BM"} {
		moved.Set(id, n.Values(id)...)
		n.Set(id)
	}
	children := n.Children()
	for _, child := range children {
		child.Remove()
	}
	for _, child := range slices.Backward(children) {
		moved.InsertChild(0, child)
	}
	n.InsertChild(0, moved)
}

// find yields each problem of a record as a record of its own, whose root is the position. A problem
// begins wherever stones are set up or, in a game, at the first words on who is to play. It changes r.
func find(r *sgf.Record) iter.Seq2[*sgf.Record, error] {
	return func(yield func(*sgf.Record, error) bool) {
		stack, found := []place{place{at: r.Position(nil)}.enter(r.Root)}, false
		for len(stack) > 0 {
			p := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if setsUp(p.node) || !found && isMove(p.node) && asks(p.node) {
				var question *sgf.Node
				p, question = p.settle()
				if posed, err := p.pose(question); posed != nil || err != nil {
					if found, p.explains = true, err != nil || hasMove(posed.Root); !yield(posed, err) {
						return
					}
				}
			}
			children := p.node.Children()
			if len(stack)+len(children) > maxLookedAt {
				yield(nil, errTooMany)
				return
			}
			for _, child := range slices.Backward(children) {
				stack = append(stack, p.enter(child))
			}
		}
		if !found {
			yield(nil, errNoProblem)
		}
	}
}

// asks reports whether a move of a game ends the way to a problem.
func asks(n *sgf.Node) bool {
	turn := turnIn(n)
	return turn != board.Empty && n.Next() != nil && (len(n.Children()) > 1 || isShort(n)) && promptFirst().MatchString(wordsOf(n))
}

var promptFirst = pattern(`(?i)\A\W*(?:black|white) to |\A\s*[黑黒白흑백]`)

// isShort reports whether the main line from n could be an answer.
func isShort(n *sgf.Node) bool {
	length := 0
	for range n.MainLine() {
		if length++; length > longestAnswer/3 {
			return false
		}
	}
	return true
}

// settle goes on through the nodes that only add stones or a missing question, and gathers what they say.
func (p place) settle() (place, *sgf.Node) {
	question := &sgf.Node{}
	for {
		for _, id := range slices.Concat([]string{"C", "N", "GN", "PL"}, drawn) {
			if p.node.Has(id) {
				question.Set(id, p.node.Values(id)...)
			}
		}
		next := p.node.Next()
		if next == nil || len(p.node.Children()) > 1 {
			return p, question
		}
		adds := setsUp(next) && !next.Has("AE")
		if !adds && (isMove(next) || setsUp(next) || question.Has("C") && !next.Has("PL") || verdictOf(next, p.at.ToMove) != unmarked) {
			return p, question
		}
		p = p.enter(next)
	}
}

// pose returns the problem that begins at p, or nil.
func (p place) pose(question *sgf.Node) (*sgf.Record, error) {
	if !p.hasBothColours() {
		return nil, nil
	}
	root, room := question, maxNodes
	if !copyBelow(root, p.node, &room) {
		return nil, errTooLarge
	}
	if !hasMove(root) && (p.explains || len(p.node.Children()) > 1 && setsUp(p.node.Next())) {
		return nil, nil
	}
	solver, lead := solverOf(root)
	if lead != nil {
		root = afterLead(root, lead)
		p.at.Apply(lead)
	}
	b := &p.at.Board
	root.Set("SZ", sizeOf(b))
	root.Set("PL", strings.ToUpper(solver.String()[:1]))
	root.SetPoints("AB", b.Stones(board.Black))
	root.SetPoints("AW", b.Stones(board.White))
	if p.view != nil {
		root.Set("VW", p.view.Values("VW")[:min(len(p.view.Values("VW")), b.Area())]...)
	}
	return &sgf.Record{Root: root}, nil
}

// copyBelow copies from's variations, as far as the next set-up, and reports whether there was room.
func copyBelow(to, from *sgf.Node, room *int) bool {
	for _, child := range slices.Backward(from.Children()) {
		if setsUp(child) {
			continue
		}
		copied := child.Copy()
		if *room--; *room < 0 || !copyBelow(copied, child, room) {
			return false
		}
		to.InsertChild(0, copied)
	}
	return true
}

// solverOf says who is to play. Files get that wrong, so the moves have the last word,
// unless their first is a lead: the opponent's move, which the problem is to answer.
func solverOf(root *sgf.Node) (solver board.Color, lead *sgf.Node) {
	stated := sgf.Position{}
	stated.Apply(turnOnly(root))
	solver = cmp.Or(turnIn(root), stated.ToMove)
	firsts := firstMoves(root)
	if len(firsts) == 0 || slices.ContainsFunc(firsts, func(n *sgf.Node) bool { return moveOf(n).Color == solver }) {
		return cmp.Or(solver, board.Black), nil
	}
	last := board.Empty
	for n := range firsts[0].MainLine() {
		last = cmp.Or(moveOf(n).Color, last)
	}
	if len(firsts) == 1 && last == solver {
		return solver, firsts[0]
	}
	return moveOf(firsts[0]).Color, nil
}

func turnOnly(n *sgf.Node) *sgf.Node {
	turn := &sgf.Node{}
	turn.Set("PL", n.Values("PL")...)
	return turn
}

// moveOf returns n's move, whose colour is Empty if it has none.
func moveOf(n *sgf.Node) board.Move {
	move, _ := n.Move()
	return move
}

func firstMoves(n *sgf.Node) (firsts []*sgf.Node) {
	for _, child := range n.Children() {
		if isMove(child) {
			firsts = append(firsts, child)
		} else {
			firsts = append(firsts, firstMoves(child)...)
		}
	}
	return firsts
}

// afterLead returns a root with the question and what follows the lead, which gets a circle.
func afterLead(question, lead *sgf.Node) *sgf.Node {
	root, room := question.Copy(), maxNodes
	copyBelow(root, lead, &room)
	root.Set("C", strings.TrimSpace(question.Get("C")+"\n"+lead.Get("C")))
	if move, _ := lead.Move(); move.Point != board.Pass {
		root.SetPoints("CR", question.Points("CR").Union(board.SetOf(move.Point)))
	}
	return root
}

func sizeOf(b *board.Board) string {
	if b.Width() == b.Height() {
		return strconv.Itoa(b.Width())
	}
	return fmt.Sprintf("%d:%d", b.Width(), b.Height())
}
