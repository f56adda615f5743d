package diagram

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"strings"

	"golang.org/x/text/width"

	"tengen/board"
	"tengen/game"
)

// Lengths are in SVG units.
const (
	cell        = 32
	margin      = 44 // from the picture's edge to the first line; it holds the coordinates
	stoneRadius = 15
	noteSize    = 14
	noteLeading = 20
	minWidth    = 240 // leaves room for a caption under a tiny board
)

// SVG returns the diagram as a whole SVG document.
func (d Diagram) SVG() []byte {
	view := d.View.on(&d.Board)
	across, down := cell*(view.Max.X-view.Min.X-1), cell*(view.Max.Y-view.Min.Y-1)
	pictureWidth, boardHeight := max(2*margin+across, minWidth), 2*margin+down
	columns := (pictureWidth - margin) * 7 / (4 * noteSize)
	lines := append(wrap(strings.Fields(d.Caption), " ", columns), wrap(d.Notes, ", ", columns)...)
	pictureHeight := boardHeight + noteLeading*len(lines)

	c := canvas{view: view, left: (pictureWidth-across)/2 - cell*view.Min.X, top: margin - cell*view.Min.Y}
	c.element(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img"`+
		` font-family="Helvetica, Arial, sans-serif" text-anchor="middle">`, pictureWidth, pictureHeight)
	c.element(`<title>%s</title>`, escape(cmp.Or(d.Caption, "Go diagram")))
	c.element(`<rect width="%d" height="%d" fill="#fff"/>`, pictureWidth, pictureHeight)
	c.grid(&d.Board)
	c.coordinates(&d.Board)
	for p := range d.Board.Points() {
		if view.has(p) {
			c.point(&d, p)
		}
	}
	for i, line := range lines {
		c.text(pictureWidth/2, boardHeight+noteLeading*i, noteSize, "#000", line)
	}
	c.element(`</svg>`)
	return c.Bytes()
}

type canvas struct {
	bytes.Buffer
	view      View
	left, top int // of the board's first lines, which may be out of view
}

func (c *canvas) element(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

func (c *canvas) center(p board.Point) (x, y int) { return c.left + cell*p.X(), c.top + cell*p.Y() }

// text is centred by a shift, because not every SVG reader knows dominant-baseline.
func (c *canvas) text(x, y, size int, ink, text string) {
	c.element(`<text x="%d" y="%.1f" font-size="%d" fill="%s">%s</text>`, x, float64(y)+0.35*float64(size), size, ink, escape(text))
}

// grid runs the lines on by half a cell where the view cuts the board, and draws
// the heavy border only where the board ends.
func (c *canvas) grid(b *board.Board) {
	ends := func(start, from, to, lines int) (int, int) {
		return start + max(cell*from-cell/2, 0), start + min(cell*to-cell/2, cell*(lines-1))
	}
	left, right := ends(c.left, c.view.Min.X, c.view.Max.X, b.Width())
	top, bottom := ends(c.top, c.view.Min.Y, c.view.Max.Y, b.Height())
	var lines, border strings.Builder
	path := func(line, count int) *strings.Builder {
		if line == 0 || line == count-1 {
			return &border
		}
		return &lines
	}
	for x := c.view.Min.X; x < c.view.Max.X; x++ {
		fmt.Fprintf(path(x, b.Width()), "M%d %dV%d", c.left+cell*x, top, bottom)
	}
	for y := c.view.Min.Y; y < c.view.Max.Y; y++ {
		fmt.Fprintf(path(y, b.Height()), "M%d %dH%d", left, c.top+cell*y, right)
	}
	c.element(`<path d="%s" stroke="#000"/>`, lines.String())
	c.element(`<path d="%s" stroke="#000" stroke-width="2" stroke-linecap="square"/>`, border.String())
	for _, p := range starPoints(b) {
		if x, y := c.center(p); c.view.has(p) {
			c.element(`<circle cx="%d" cy="%d" r="3"/>`, x, y)
		}
	}
}

func starPoints(b *board.Board) []board.Point {
	most := 5
	if min(b.Width(), b.Height()) >= 15 {
		most = 9
	}
	points, err := game.HandicapPoints(b.Width(), b.Height(), most)
	if err != nil {
		points, _ = game.HandicapPoints(b.Width(), b.Height(), 4) // none, on a small board
	}
	return points
}

func (c *canvas) coordinates(b *board.Board) {
	const gap, size, ink = 28, 12, "#555"
	for column := c.view.Min.X; column < c.view.Max.X; column++ {
		p := board.At(column, c.view.Min.Y)
		x, y := c.center(p)
		c.text(x, y-gap, size, ink, b.Vertex(p)[:1])
	}
	for row := c.view.Min.Y; row < c.view.Max.Y; row++ {
		p := board.At(c.view.Min.X, row)
		x, y := c.center(p)
		c.text(x-gap, y, size, ink, b.Vertex(p)[1:])
	}
}

func (c *canvas) point(d *Diagram, p board.Point) {
	x, y := c.center(p)
	label, ink, paper := []rune(d.Labels[p]), "#000", "#fff"
	if d.Board.At(p) == board.Black {
		ink, paper = paper, ink
	}
	if d.Board.At(p) != board.Empty {
		c.element(`<circle cx="%d" cy="%d" r="%d" fill="%s" stroke="#000" stroke-width="1.2"/>`, x, y, stoneRadius, paper)
	} else if len(label) > 0 {
		c.element(`<circle cx="%d" cy="%d" r="11" fill="#fff"/>`, x, y) // hides the lines behind the label
	}
	shape := ""
	switch {
	case len(label) > 0:
		sizes := []int{18, 17, 14, 11}
		label = label[:min(len(label), len(sizes))]
		c.text(x, y, sizes[len(label)-1], ink, string(label))
	case d.Triangles.Has(p):
		shape = "m0-9l8 14h-16z"
	case d.Squares.Has(p):
		shape = "m-7-7h14v14h-14z"
	case d.Crosses.Has(p):
		shape = "m-7-7l14 14m0-14l-14 14"
	case d.Circles.Has(p):
		shape = "m-7 0a7 7 0 0 0 14 0a7 7 0 0 0-14 0"
	}
	if shape != "" {
		c.element(`<path d="M%d %d%s" fill="none" stroke="%s" stroke-width="2"/>`, x, y, shape, ink)
	}
}

// wrap joins items into lines of about so many columns.
func wrap(items []string, separator string, columns int) []string {
	var lines []string
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && textColumns(lines[last]+separator+item) <= columns {
			lines[last] += separator + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}

func textColumns(text string) (columns int) {
	for _, r := range text {
		if columns++; width.LookupRune(r).Kind() == width.EastAsianWide {
			columns++
		}
	}
	return columns
}

func escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder never fails
	return escaped.String()
}
