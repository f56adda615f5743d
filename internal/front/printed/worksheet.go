package printed

import (
	"fmt"
	"io"
	"strconv"

	"tengen/board"
	"tengen/internal/diagram"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/puzzle"
)

// A page of a worksheet is a grid of puzzles.
const (
	worksheetColumns = 3
	worksheetRows    = 4
	worksheetTop     = 20
	cellWidth        = sheetWidth / float64(worksheetColumns)
	cellHeight       = (sheetHeight - worksheetTop) / float64(worksheetRows)
	diagramSide      = 48
	// mostNumbered keeps an answer readable.
	mostNumbered = 5
)

var goalTexts = map[tactics.Goal]string{
	tactics.Capture: "Capture marked stones.", tactics.Escape: "Save the marked stones.",
	tactics.Kill: "Kill the marked group.", tactics.Live: "Make the marked group live.",
}

// WriteWorksheet writes pages of puzzles with Black to play, and then their answers.
func WriteWorksheet(w io.Writer, paperSize, title string, puzzles []puzzle.Puzzle) error {
	s := newSheet(title, paperSize)
	s.puzzlePages(title, "Black to play. Name: ______________________", puzzles, func(c diagramCell, p puzzle.Puzzle) string {
		for point := range p.Target.All() {
			c.triangle(point, p.Board.At(point))
		}
		if !p.Proven() {
			return "Find the largest move."
		}
		return goalTexts[p.Goal]
	})
	s.AddPage()
	s.puzzlePages("Answers", "A letter is as good as move 1.", puzzles, func(c diagramCell, p puzzle.Puzzle) string {
		line, err := p.Solution(func() {}, nil)
		if s.SetError(err); err != nil {
			return ""
		}
		if !p.Proven() {
			line = line[:1]
		}
		c.answer(p, line)
		return ""
	})
	return s.Output(w)
}

// puzzlePages draws each position, and leaves the rest to finish, which returns the caption.
func (s sheet) puzzlePages(title, note string, puzzles []puzzle.Puzzle, finish func(diagramCell, puzzle.Puzzle) string) {
	for i, p := range puzzles {
		place := i % (worksheetColumns * worksheetRows)
		if place == 0 {
			if i > 0 {
				s.AddPage()
			}
			s.font("Times", "B", 22, ink)
			s.text(0, 9, title)
			s.font("Helvetica", "", 10, muted)
			s.text(sheetWidth-s.GetStringWidth(note), 9, note)
			s.pen(0.5, ink)
			s.line(0, 13, sheetWidth, 13)
		}
		x, y := float64(place%worksheetColumns)*cellWidth, worksheetTop+float64(place/worksheetColumns)*cellHeight
		zoom := diagram.Around(&p.Board, p.Stones())
		c := diagramCell{s, x, y + 3, zoom, diagramSide / float64(zoom.Lines())}
		c.position(&p.Board)
		caption := finish(c, p)
		s.font("Helvetica", "", 9, ink)
		s.text(x, y+1.5, fmt.Sprintf("%d. %s", i+1, caption))
	}
}

// A diagramCell draws a part of a board.
type diagramCell struct {
	sheet
	x, y  float64
	zoom  diagram.Zoom
	pitch float64
}

func (c diagramCell) at(column, row float64) (x, y float64) {
	return c.x + (column-float64(c.zoom.Left)+0.5)*c.pitch, c.y + (row-float64(c.zoom.Top)+0.5)*c.pitch
}

func (c diagramCell) centre(p board.Point) (x, y float64) {
	return c.at(float64(p.X()), float64(p.Y()))
}

// position draws the board's own edges thick, and lets the lines run on where it is cut.
func (c diagramCell) position(b *board.Board) {
	lastX, lastY := b.Width()-1, b.Height()-1
	left, top := c.at(max(float64(c.zoom.Left)-0.5, 0), max(float64(c.zoom.Top)-0.5, 0))
	right, bottom := c.at(min(float64(c.zoom.Right)+0.5, float64(lastX)), min(float64(c.zoom.Bottom)+0.5, float64(lastY)))
	penFor := func(line, last int) {
		if c.pen(0.15, muted); line == 0 || line == last {
			c.pen(0.5, ink)
		}
	}
	for column := c.zoom.Left; column <= c.zoom.Right; column++ {
		x, _ := c.at(float64(column), 0)
		penFor(column, lastX)
		c.line(x, top, x, bottom)
	}
	for row := c.zoom.Top; row <= c.zoom.Bottom; row++ {
		_, y := c.at(0, float64(row))
		penFor(row, lastY)
		c.line(left, y, right, y)
	}
	for p := range b.Stones(board.Black).Union(b.Stones(board.White)).All() {
		c.stone(p, b.At(p), "")
	}
}

func (c diagramCell) stone(p board.Point, color board.Color, label string) {
	x, y := c.centre(p)
	c.disc(x, y, 0.47*c.pitch, shade(color), ink)
	c.label(p, label, shade(color.Opponent()))
}

func (c diagramCell) label(p board.Point, text string, grey int) {
	x, y := c.centre(p)
	c.font("Helvetica", "B", 1.8*c.pitch, grey)
	c.centered(x, y+0.22*c.pitch, text)
}

func (c diagramCell) triangle(p board.Point, on board.Color) {
	x, y := c.centre(p)
	r := 0.27 * c.pitch
	c.pen(0.25, shade(on.Opponent()))
	c.line(x, y-r, x+0.87*r, y+r/2)
	c.line(x+0.87*r, y+r/2, x-0.87*r, y+r/2)
	c.line(x-0.87*r, y+r/2, x, y-r)
}

// answer numbers the line until a move would hide a stone, and letters the other right first moves.
func (c diagramCell) answer(p puzzle.Puzzle, line []board.Point) {
	taken, color := p.Stones(), p.Color
	for i, point := range p.Right.Minus(board.SetOf(line[0])).Points() {
		x, y := c.centre(point)
		c.disc(x, y, 0.35*c.pitch, paper, paper)
		c.label(point, string(rune('A'+i)), ink)
		taken.Add(point)
	}
	for i, point := range line[:min(len(line), mostNumbered)] {
		if point == board.Pass || taken.Has(point) || !c.zoom.Has(point) {
			return
		}
		c.stone(point, color, strconv.Itoa(i+1))
		taken.Add(point)
		color = color.Opponent()
	}
}
