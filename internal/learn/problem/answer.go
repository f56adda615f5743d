package problem

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tengen/board"
	"tengen/internal/learn/puzzle"
	"tengen/sgf"
)

// maxAttempt is far more moves than any problem takes.
const maxAttempt = 400

// Ruling is what a move comes to.
type Ruling string

// The rulings.
const (
	Right Ruling = "right" // the problem is solved
	More  Ruling = "more"  // the move is right, and another is wanted
	Wrong Ruling = "wrong" // the move fails
	Near  Ruling = "near"  // the move is not the author's, but seems to do as well
)

// Authority is on whose word a ruling rests.
type Authority string

// The authorities.
const (
	Author    Authority = "author" // the move is in the author's tree
	Proof     Authority = "proven" // Tengen has read the fight out
	Judgement Authority = "judged" // it is the network's opinion
)

// A Reply is a ruling, the moves that follow, and the author's words on them.
type Reply struct {
	Ruling Ruling
	By     Authority
	Line   []board.Point
	Note   Note
}

// reach returns the step that right moves lead to, or nil.
func (p *Problem) reach(moves []board.Point) *step {
	s := p.root
	for _, point := range moves {
		if s = s.after(point); s == nil || !s.right {
			return nil
		}
	}
	return s
}

func checkAttempt(moves []board.Point, ownLast bool) error {
	if len(moves) > maxAttempt || (len(moves)%2 == 1) != ownLast {
		return fmt.Errorf("%w: send up to %d, in turn, ending with your own for an answer and with the opponent's for a solution", puzzle.ErrAttempt, maxAttempt)
	}
	return nil
}

var errAstray = fmt.Errorf("%w: take back the wrong move", puzzle.ErrAttempt)

// Answer judges the last of the moves, which is the solver's. The reader answers what the author's tree does not.
func (p *Problem) Answer(ctx context.Context, reader Reader, moves []board.Point) (Reply, error) {
	if err := checkAttempt(moves, true); err != nil {
		return Reply{}, err
	}
	before := p.reach(moves[:len(moves)-1])
	if before == nil {
		return Reply{}, errAstray
	}
	played := before.after(moves[len(moves)-1])
	switch {
	case p.Key == NoKey:
		return p.answerBare(ctx, reader, moves[0])
	case before.onward() == nil:
		return Reply{}, errAstray
	case played == nil:
		return p.answerOutside(ctx, reader, before.onward().point, moves)
	case !played.right && len(played.next) == 0: // the author leaves the refutation to be found
		reply := replyAlong(Wrong, played.line())
		read, err := p.answerOutside(ctx, reader, before.onward().point, moves)
		if read.Ruling == Wrong {
			reply.Line = read.Line
		}
		return reply, err
	case !played.right:
		return replyAlong(Wrong, played.line()), nil
	case played.onward() == nil || played.onward().onward() == nil:
		return replyAlong(Right, played.line()), nil
	}
	return replyAlong(More, []*step{played, played.onward()}), nil
}

// Solution returns the rest of the answer, after the moves of both sides so far.
func (p *Problem) Solution(ctx context.Context, reader Reader, moves []board.Point) (Reply, error) {
	if err := checkAttempt(moves, false); err != nil {
		return Reply{}, err
	}
	if p.Key == NoKey && len(moves) == 0 {
		return p.solveBare(ctx, reader)
	}
	s := p.reach(moves)
	if s == nil || s.onward() == nil {
		return Reply{}, errAstray
	}
	line := s.onward().line()
	return Reply{Right, Author, pointsOf(line), noteAlong(line)}, nil
}

// line returns s and what follows: the right line to its end, or from a wrong step the main line.
func (s *step) line() (line []*step) {
	for right := s.right; s != nil; s = s.first(func(next *step) bool { return next.right == right }) {
		line = append(line, s)
	}
	return line
}

// replyAlong takes a line that begins with the move to be judged.
func replyAlong(ruling Ruling, line []*step) Reply {
	return Reply{ruling, Author, pointsOf(line[1:]), noteAlong(line)}
}

func pointsOf(line []*step) (points []board.Point) {
	for _, s := range line {
		points = append(points, s.point)
	}
	return points
}

// noteAlong joins the comments of a line, which speak of each other, and has the marks of the last step that draws any.
func noteAlong(line []*step) Note {
	joined := noteOf(&sgf.Node{})
	for _, s := range line {
		note := noteOf(s.note)
		if joined.Comment = strings.TrimSpace(joined.Comment + "\n" + note.Comment); slices.ContainsFunc(drawn, s.note.Has) {
			joined.Marks = note.Marks
		}
	}
	return joined
}
