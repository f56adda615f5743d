// Package diagram draws a position, or a numbered range of moves, as SVG in the
// black-and-white style of a Go book. Start with [Diagram] and [Numbered].
package diagram

import (
	"fmt"
	"strconv"

	"tengen/board"
)

// A Diagram is a board and what is written on and under it.
type Diagram struct {
	Board  board.Board
	Labels map[board.Point]string
	// Marks are drawn where there is no label.
	Circles, Triangles, Squares, Crosses board.Set
	// Caption and Notes go under the board.
	Caption string
	Notes   []string
}

// Numbered shows moves played from start, numbered from first. As in a book,
// captured stones stay, and a pass or a move on a used point becomes a note.
func Numbered(start board.Board, moves []board.Move, first int) Diagram {
	d := Diagram{Board: start, Labels: map[board.Point]string{}}
	for i, m := range moves {
		number := first + i
		switch earlier, isNumbered := d.Labels[m.Point]; {
		case m.Point == board.Pass:
			d.Notes = append(d.Notes, fmt.Sprintf("%d passes", number))
		case isNumbered:
			d.Notes = append(d.Notes, fmt.Sprintf("%d at %s", number, earlier))
		case start.At(m.Point) != board.Empty:
			d.Notes = append(d.Notes, fmt.Sprintf("%d at %s", number, start.Vertex(m.Point)))
		default:
			d.Board.Set(m.Point, m.Color)
			d.Labels[m.Point] = strconv.Itoa(number)
		}
	}
	return d
}
