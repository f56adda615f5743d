// Package problem holds the problems that a player owns as SGF files, in sets.
//
// Start with [Import], which makes a [Set] of a file. find.go finds the problems in
// a record, tree.go makes steps of their moves, marks.go reads which lines their author
// calls right, and [Problem.Answer] judges a move by them.
package problem

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/diagram"
	"tengen/internal/fault"
	"tengen/sgf"
)

// Key is how a problem's file tells the answer.
type Key string

// The keys.
const (
	Marked   Key = "marked"    // the right lines are marked
	MainLine Key = "main_line" // none is, so the main line is taken
	NoKey    Key = "none"      // there is only a position, which Tengen reads by itself
)

// longestAnswer is more moves than a ladder across the board. A longer line without a mark is a game.
const longestAnswer = 100

var (
	errNoProblem = fault.New(fault.NoProblem, "it is no problem: those begin from a position with stones of both colours")
	errBadAnswer = fault.New(fault.BadAnswer, "the problem has no legal first move that is right")
)

// A Problem is a position, and its author's tree of moves.
type Problem struct {
	Board board.Board
	// Color is the solver, who moves first.
	Color board.Color
	Key   Key
	// root stands for the position. Its note is the question.
	root *step
}

// parse takes a record whose root is the position, as find leaves it.
func parse(r *sgf.Record) (*Problem, error) {
	at := r.Position(r.Root)
	p := &Problem{Board: at.Board, Color: at.ToMove, Key: Marked, root: &step{note: r.Root}}
	g, err := p.Start()
	if err != nil {
		return nil, err
	}
	growTree(p, g)
	firsts := slices.DeleteFunc(firstMoves(r.Root), func(n *sgf.Node) bool { return moveOf(n).Color != p.Color })
	switch {
	case len(firsts) == 0:
		p.Key = NoKey
	case p.root.markRight(0, false):
	case p.root.said == solved || !g.Legal(moveOf(firsts[0])) || !p.root.takeMainLine():
		return nil, errBadAnswer
	case p.Length() > longestAnswer:
		return nil, errNoProblem
	default:
		p.Key = MainLine
	}
	return p, nil
}

// Start returns a game that stands at the position.
func (p *Problem) Start() (*game.Game, error) {
	return game.New(game.Setup{Board: p.Board, First: p.Color})
}

// Right returns the first moves that the author calls right.
func (p *Problem) Right() (first board.Set) {
	for _, s := range p.root.next {
		if s.right {
			first.Add(s.point)
		}
	}
	return first
}

// Length counts the moves of both sides in the first right line.
func (p *Problem) Length() (moves int) {
	for s := p.root.onward(); s != nil; s = s.onward() {
		moves++
	}
	return moves
}

// ID stays the same when comments or later variations are edited, so that progress is kept.
func (p *Problem) ID() string {
	var first []string
	for point := range p.Right().All() {
		first = append(first, point.String())
	}
	return digest(fmt.Sprintln(p.Board, p.Color, first))
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// Question returns what the author wrote and drew on the position.
func (p *Problem) Question() Note { return noteOf(p.root.note) }

// SaysTurn reports whether the question tells, and rightly, who is to play.
func (p *Problem) SaysTurn() bool { return turnInWords(p.Question().Comment) == p.Color }

// answers returns every point that the solver may need, and perhaps Pass.
func (s *step) answers() (points board.Set) {
	for _, own := range s.next {
		if own.right {
			points.Add(own.point)
			for _, reply := range own.next {
				points = points.Union(reply.answers())
			}
		}
	}
	return points
}

// CanPass reports whether a right line has the solver pass.
func (p *Problem) CanPass() bool { return p.root.answers().Has(board.Pass) }

// Zoom returns the part of the board that the author chose, or else one around all the stones, since any may break a ladder.
func (p *Problem) Zoom() diagram.Zoom {
	needed := p.root.answers()
	if chosen := p.root.note.Points("VW"); diagram.Exactly(&p.Board, chosen) != diagram.Exactly(&p.Board, board.Set{}) {
		return diagram.Exactly(&p.Board, chosen.Union(needed))
	}
	for point := range p.root.note.Labels() {
		needed.Add(point)
	}
	return diagram.Snug(&p.Board, needed.Union(p.Board.Stones(board.Black)).Union(p.Board.Stones(board.White)))
}
