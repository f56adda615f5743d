package board

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Column letters leave out I, which looks like J and 1.
const columnLetters = "ABCDEFGHJKLMNOPQRSTUVWXYZ"

// diagramSigns are in the order of the colours.
const diagramSigns = ".XO"

// Vertex names p as players and GTP do: "D4", with row 1 at the bottom, or "pass".
func (b *Board) Vertex(p Point) string {
	if !b.Contains(p) {
		return p.String()
	}
	return columnLetters[p.X():p.X()+1] + strconv.Itoa(b.Height()-p.Y())
}

// ParseVertex reads what Vertex writes, in either case.
func (b *Board) ParseVertex(vertex string) (Point, error) {
	upper := strings.ToUpper(vertex)
	if upper == "PASS" {
		return Pass, nil
	}
	if len(upper) >= 2 {
		x := strings.IndexByte(columnLetters, upper[0])
		if row, err := strconv.ParseUint(upper[1:], 10, 8); err == nil && x >= 0 {
			if p := At(x, b.Height()-int(row)); b.Contains(p) {
				return p, nil
			}
			return Pass, fmt.Errorf("%s: %w", upper, ErrOffBoard)
		}
	}
	return Pass, fmt.Errorf("%q is not a point: write a column letter other than I and a row, as in D4", vertex)
}

// Parse reads a diagram: a line for each row, with X for Black, O for White
// and a dot for a free point. Spaces and blank lines are ignored.
func Parse(diagram string) (Board, error) {
	var rows [][]rune
	for line := range strings.Lines(diagram) {
		if row := strings.Join(strings.Fields(line), ""); row != "" {
			rows = append(rows, []rune(row))
		}
	}
	if len(rows) == 0 {
		return Board{}, errors.New("the diagram has no rows")
	}
	b, err := New(len(rows[0]), len(rows))
	if err != nil {
		return Board{}, err
	}
	for y, row := range rows {
		if len(row) != b.Width() {
			return Board{}, fmt.Errorf("row %d has %d points, but row 1 has %d", y+1, len(row), b.Width())
		}
		for x, sign := range row {
			color := strings.IndexRune(diagramSigns, sign)
			if color < 0 {
				return Board{}, fmt.Errorf("row %d has %q: use X, O or a dot", y+1, sign)
			}
			b.Set(At(x, y), Color(color))
		}
	}
	return b, nil
}

// MustParse is Parse for diagrams written in a program. It panics on an error.
func MustParse(diagram string) Board {
	b, err := Parse(diagram)
	if err != nil {
		panic(err)
	}
	return b
}

// String draws the diagram that Parse reads. Unlike the other methods it takes a
// copy, so that package fmt finds it on a Board as well as on a pointer.
func (b Board) String() string {
	diagram := make([]byte, 0, 2*b.Area())
	for p := range b.Points() {
		gap := byte(' ')
		if p.X() == b.Width()-1 {
			gap = '\n'
		}
		diagram = append(diagram, diagramSigns[b.cells[p]], gap)
	}
	return string(diagram)
}
