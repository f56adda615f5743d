// Package diagram draws a position, or a numbered range of moves, as SVG in the
// black-and-white style of a Go book. Start with [Diagram] and [Numbered].
package diagram

import (
	"cmp"
	"fmt"
	"image"
	"strconv"

	"tengen/board"
)

// A Diagram is a board and what is written on and under it.
type Diagram struct {
	Board board.Board
	// View is the part of the board that is drawn; if it is empty, all is.
	View   View
	Labels map[board.Point]string
	// Marks are drawn where there is no label.
	Circles, Triangles, Squares, Crosses board.Set
	// Caption and Notes go under the board.
	Caption string
	Notes   []string
}

// A View is a rectangle of columns and rows, from 0 at the upper left.
type View image.Rectangle

// ViewOf returns the smallest view that holds the points.
func ViewOf(points board.Set) View {
	var r image.Rectangle
	for p := range points.All() {
		r = r.Union(image.Rect(p.X(), p.Y(), p.X()+1, p.Y()+1))
	}
	return View(r)
}

// on returns the part of a board that v shows.
func (v View) on(b *board.Board) View {
	whole := image.Rect(0, 0, b.Width(), b.Height())
	return View(cmp.Or(whole.Intersect(image.Rectangle(v)), whole))
}

func (v View) has(p board.Point) bool { return image.Pt(p.X(), p.Y()).In(image.Rectangle(v)) }

// Numbered shows moves played from start, numbered from first. As in a book,
// captured stones stay, and a pass or a move on a used point or out of view becomes a note.
func Numbered(start board.Board, view View, moves []board.Move, first int) Diagram {
	d := Diagram{Board: start, View: view, Labels: map[board.Point]string{}}
	for i, m := range moves {
		number := first + i
		switch earlier, isNumbered := d.Labels[m.Point]; {
		case m.Point == board.Pass:
			d.Notes = append(d.Notes, fmt.Sprintf("%d passes", number))
		case isNumbered:
			d.Notes = append(d.Notes, fmt.Sprintf("%d at %s", number, earlier))
		case start.At(m.Point) != board.Empty || !view.on(&start).has(m.Point):
			d.Notes = append(d.Notes, fmt.Sprintf("%d at %s", number, start.Vertex(m.Point)))
		default:
			d.Board.Set(m.Point, m.Color)
			d.Labels[m.Point] = strconv.Itoa(number)
		}
	}
	return d
}
