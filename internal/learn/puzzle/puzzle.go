// Package puzzle holds proven problems from real games, and decides which one
// a player meets next.
//
// Start with [Prove], which turns a problem into a [Puzzle], and [Progress].
// tools/mine makes the collection that [Shipped] lists.
package puzzle

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tengen/board"
	"tengen/internal/judge/tactics"
)

// Puzzle is a problem with a proven answer or, in an endgame or a player's own mistake, perhaps a judged one.
type Puzzle struct {
	tactics.Problem
	Judgement
	Theme Theme
	// Rating is its difficulty, on the scale of Progress.Rating.
	Rating int
	// Moves is how many moves of both sides must be read.
	Moves int
	// Right holds every first move that solves it.
	Right board.Set
	// Mistake is the wrong first move that people play most, and its refutation. Only shipped puzzles have one.
	Mistake []board.Point
}

// Goals lists those of the proven puzzles.
var Goals = []tactics.Goal{tactics.Capture, tactics.Escape, tactics.Kill, tactics.Live}

// MarshalText writes the puzzle as one line, with Black to move: its goal,
// theme, rating, moves and board. The board's rows are joined by slashes, with
// target stones in lower case and a star on each right first move. A judged
// puzzle has a question mark on the move played, and ends with its margin and cause.
func (p Puzzle) MarshalText() ([]byte, error) {
	return p.text(p.diagram()), nil
}

func (p Puzzle) text(diagram string) []byte {
	line := fmt.Appendf(nil, "%s %s %d %d %s", p.Goal, p.Theme, p.Rating, p.Moves, diagram)
	if !p.Proven() {
		line = fmt.Appendf(line, " %.1f %s", p.Margin, cmp.Or(p.Cause, noCause))
	}
	return line
}

func (p Puzzle) diagram() string {
	var text strings.Builder
	for point := range p.Board.Points() {
		if point.X() == 0 && point.Y() > 0 {
			text.WriteByte('/')
		}
		symbols := ".*"
		switch p.Board.At(point) {
		case p.Color:
			symbols = "Xx"
		case p.Color.Opponent():
			symbols = "Oo"
		}
		if p.Target.Has(point) || p.Right.Has(point) {
			symbols = symbols[1:]
		} else if p.Played.Has(point) {
			symbols = "?"
		}
		text.WriteByte(symbols[0])
	}
	return text.String()
}

const noCause = "-"

var plainDiagram = strings.NewReplacer("/", "\n", "x", "X", "o", "O", "*", ".", "?", ".")

// UnmarshalText reads what MarshalText writes.
func (p *Puzzle) UnmarshalText(line []byte) error {
	var read Puzzle
	var goal tactics.Goal
	var diagram string
	rest := bytes.NewReader(line)
	if _, err := fmt.Fscan(rest, &goal, &read.Theme, &read.Rating, &read.Moves, &diagram); err != nil {
		return fmt.Errorf("a puzzle is a goal, a theme, a rating, a number of moves and a board: %w", err)
	}
	judged := goal == tactics.Best && (read.Theme == Own || read.Theme == Endgame)
	switch {
	case judged:
		if _, err := fmt.Fscan(rest, &read.Margin, &read.Cause); err != nil {
			return fmt.Errorf("a judged puzzle ends with a margin and a cause: %w", err)
		}
		read.Cause = strings.TrimPrefix(read.Cause, noCause)
	case !slices.Contains(Themes, read.Theme):
		return fmt.Errorf("%q is not a theme: use one of %v", read.Theme, Themes)
	case !slices.Contains(Goals, goal):
		return fmt.Errorf("%q is not a puzzle's goal: use capture, escape, kill or live", goal)
	}
	b, err := board.Parse(plainDiagram.Replace(diagram))
	if err != nil {
		return err
	}
	var target board.Set
	for y, row := range strings.Split(diagram, "/") {
		for x, symbol := range row {
			switch symbol {
			case 'x', 'o':
				target.Add(board.At(x, y))
			case '*':
				read.Right.Add(board.At(x, y))
			case '?':
				read.Played.Add(board.At(x, y))
			}
		}
	}
	if target.IsZero() && !judged || read.Right.IsZero() {
		return errors.New("a puzzle's board needs a target, in lower case, and a star on the answer")
	}
	read.Problem = pose(&b, board.Black, goal, target)
	*p = read
	return nil
}

// pose gives a problem the limits that all puzzles share, so that none need be stored.
func pose(b *board.Board, color board.Color, goal tactics.Goal, target board.Set) tactics.Problem {
	if goal == tactics.Capture || goal == tactics.Escape {
		return tactics.Chase(b, color, goal, target)
	}
	return tactics.Problem{Board: *b, Color: color, Goal: goal, Target: target}
}

// Variants is the number of ways to show a puzzle: eight orientations, in either colour.
const Variants = 2 * board.Symmetries

// Variant returns the puzzle mirrored, turned or with its colours swapped.
// Variant 0 is the puzzle itself.
func (p Puzzle) Variant(n int) Puzzle {
	symmetry, swapColors := board.Symmetry(n%board.Symmetries), n&board.Symmetries != 0
	move := func(point board.Point) board.Point { return symmetry.Point(&p.Board, point) }
	paint := func(c board.Color) board.Color {
		if swapColors && c != board.Empty {
			return c.Opponent()
		}
		return c
	}
	b, _ := board.New(symmetry.Size(p.Board.Width(), p.Board.Height())) // the size is a board's own
	var target, right, played board.Set
	for point := range p.Board.Points() {
		b.Set(move(point), paint(p.Board.At(point)))
		if p.Target.Has(point) {
			target.Add(move(point))
		}
		if p.Right.Has(point) {
			right.Add(move(point))
		}
		if p.Played.Has(point) {
			played.Add(move(point))
		}
	}
	p.Mistake = slices.Clone(p.Mistake)
	for i, point := range p.Mistake {
		p.Mistake[i] = move(point)
	}
	p.Problem, p.Right, p.Played = pose(&b, paint(p.Color), p.Goal, target), right, played
	return p
}

// ID names the puzzle, and is the same for all its variants.
func (p Puzzle) ID() string {
	diagrams := make([]string, board.Symmetries)
	for n := range diagrams {
		diagrams[n] = p.Variant(n).diagram()
	}
	sum := sha256.Sum256([]byte(string(p.Goal) + slices.Min(diagrams)))
	return hex.EncodeToString(sum[:5])
}
