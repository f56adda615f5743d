package lesson

import (
	"errors"
	"fmt"
	"strings"

	"tengen/board"
)

// drawing is what a teacher's diagram says.
type drawing struct {
	stones board.Board
	// marked stones are shown with a triangle; noted ones look like any other.
	marked, noted board.Set
	// answers are the right points, and region the other points within which to read.
	answers, region board.Set
}

// target returns the stones that a task is about.
func (d *drawing) target() board.Set { return d.marked.Union(d.noted) }

// readingRegion returns all the points of the region, or none if the teacher drew none.
func (d *drawing) readingRegion() board.Set {
	if d.region.IsZero() {
		return d.region
	}
	return d.region.Union(d.answers)
}

// parseDrawing reads a diagram. With an error it returns the row at fault, from 0.
func parseDrawing(diagram string) (d drawing, row int, err error) {
	rows := strings.Split(strings.TrimSpace(strings.ReplaceAll(diagram, " ", "")), "\n")
	width := len([]rune(rows[0]))
	if d.stones, err = board.New(width, len(rows)); err != nil {
		return d, 0, err
	}
	for y, row := range rows {
		signs := []rune(row)
		if len(signs) != width {
			return d, y, fmt.Errorf("this row has %d points, and the first has %d", len(signs), width)
		}
		for x, sign := range signs {
			if !d.draw(board.At(x, y), sign) {
				return d, y, fmt.Errorf("%q is not one of the signs . X O Y Q x o ! *", sign)
			}
		}
	}
	for stones, liberties := range d.stones.Chains() {
		if liberties.IsZero() {
			return d, stones.First().Y(), errors.New("the group at " + d.stones.Vertex(stones.First()) + " has no liberty")
		}
	}
	return d, 0, nil
}

func (d *drawing) draw(p board.Point, sign rune) (known bool) {
	switch sign {
	case 'X', 'Y', 'x':
		d.stones.Set(p, board.Black)
	case 'O', 'Q', 'o':
		d.stones.Set(p, board.White)
	}
	switch sign {
	case 'Y', 'Q':
		d.marked.Add(p)
	case 'x', 'o':
		d.noted.Add(p)
	case '!':
		d.answers.Add(p)
	case '*':
		d.region.Add(p)
	case 'X', 'O', '.':
	default:
		return false
	}
	return true
}
