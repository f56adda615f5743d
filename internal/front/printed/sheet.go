// Package printed draws PDFs for a classroom: the sheets of Atari Go, with a board and
// stones to cut out, and worksheets of puzzles.
package printed

import (
	"fmt"
	"io"
	"strconv"

	"tengen/board"
	"tengen/internal/contest/pybot"
)

// Lengths are in millimetres. The layout is one block that fits both papers:
// A4 is the narrower, and Letter the shorter.
const (
	sheetWidth  = 182
	sheetHeight = 256
	squareSide  = 14
	// gridPitch leaves a millimetre between squares on neighbouring points.
	gridPitch = squareSide + 1
)

// Grey levels.
const (
	ink   = 20
	muted = 95
	faint = 190
	paper = 255
)

var sheetRules = [][2]string{
	{"Take turns.", "Two players, or two teams whose members play in rotation. Black starts. Put a stone on a free point, where lines meet. Stones never move."},
	{"Groups and liberties.", "Stones of one colour that touch along a line are a group. The free points next to it are its liberties. Diagonals do not count."},
	{"The first capture wins.", "Fill the last liberty of an opposing group to capture it. A group with one liberty left is in atari."},
	{"No passing.", "You may not leave your own group without a liberty, unless the move captures. A player who has no legal move loses the game."},
}

var sheetFigures = []struct {
	title, caption, diagram string
	// The liberties of the group on marked are dotted; move, if any, captures it.
	marked, move board.Point
}{
	{"Liberties", "This group has six.", "....\n.XX.\n....\n....", board.At(1, 1), board.Pass},
	{"Atari", "White has one left.", ".XX.\nXOO.\n.XX.\n....", board.At(1, 1), board.Pass},
	{"Capture", "Black 1 wins.", ".XX.\nXOO.\n.XX.\n....", board.At(1, 1), board.At(3, 1)},
}

// WriteSheet writes the one-page PDF for playing on paper. paperSize is "A4" or "Letter".
func WriteSheet(w io.Writer, paperSize string) error {
	s := newSheet("Atari Go", paperSize)
	s.heading()
	s.rules(0, 17, 92)
	s.figures(98, 18)
	s.playingBoard(13, 86)
	s.exercise(116, 73, sheetWidth-116)
	s.credits(185.5)
	const stonesTop = sheetHeight - 4*squareSide
	s.cuttingLine(stonesTop - 8)
	s.stones(stonesTop, "Cut along the dashed line, then cut out the stones", pybot.Size, squareSide)
	return s.Output(w)
}

// WriteChildrensSheet writes the rules over a large board of so many lines, and a second page of stones.
func WriteChildrensSheet(w io.Writer, paperSize string, lines int) error {
	const top = 76
	pitch := (sheetHeight - top) / float64(lines)
	s := newSheet("Atari Go", paperSize)
	s.heading()
	s.rules(0, 17, 92)
	s.figures(98, 18)
	s.emptyBoard((sheetWidth-pitch*float64(lines-1))/2, top+pitch/2, pitch, lines)
	s.AddPage()
	s.stones(4, "Cut out the stones", lines, pitch-1)
	return s.Output(w)
}

func (s sheet) heading() {
	s.font("Times", "B", 30, ink)
	s.text(0, 9, "Atari Go")
	s.font("Times", "I", 13, muted)
	s.text(43, 9, "Surround a stone before one of yours is surrounded.")
	s.pen(0.5, ink)
	s.line(0, 13, sheetWidth, 13)
}

func (s sheet) rules(x, y, width float64) {
	for i, rule := range sheetRules {
		s.font("Helvetica", "B", 9, ink)
		s.text(x, y+3, strconv.Itoa(i+1))
		y = s.paragraph(x+5, y, width-5, rule[0]+" ", rule[1]) + 1.3
	}
}

func (s sheet) figures(x, y float64) {
	const pitch, spacing = 6, 29.5
	for i, figure := range sheetFigures {
		left, top := x+float64(i)*spacing+3.5, y+3.5
		b := board.MustParse(figure.diagram)
		s.pen(0.2, muted)
		s.grid(left, top, pitch, b.Width())
		group, liberties := b.Chain(figure.marked)
		b.Set(figure.move, board.Black)
		for p := range b.Points() {
			px, py := left+pitch*float64(p.X()), top+pitch*float64(p.Y())
			if b.At(p) != board.Empty {
				s.disc(px, py, 2.8, shade(b.At(p)), ink)
			}
			switch {
			case p == figure.move:
				s.font("Helvetica", "B", 9, paper)
				s.centered(px, py+1.1, "1")
			case liberties.Has(p):
				s.disc(px, py, 1.2, faint, ink)
			case group.Has(p) && figure.move != board.Pass:
				s.line(px-1.3, py-1.3, px+1.3, py+1.3)
				s.line(px-1.3, py+1.3, px+1.3, py-1.3)
			}
		}
		s.font("Helvetica", "B", 9, ink)
		s.centered(left+1.5*pitch, top+24.5, figure.title)
		s.font("Helvetica", "", 7.5, muted)
		s.centered(left+1.5*pitch, top+28.3, figure.caption)
	}
	s.paragraph(x+1, y+37, sheetWidth-x-1, "Mind the edge. ",
		"A stone there has three liberties, and in a corner only two. For a longer game, lift captured stones and play to three or five. No position may repeat.")
}

func (s sheet) emptyBoard(x, y, pitch float64, lines int) {
	last := pitch * float64(lines-1)
	s.pen(0.3, ink)
	s.grid(x, y, pitch, lines)
	s.pen(0.7, ink)
	s.Rect(s.left+x, s.top+y, last, last, "D")
	s.disc(x+last/2, y+last/2, 0.9, ink, ink)
}

// playingBoard has the exercise's axes.
func (s sheet) playingBoard(x, y float64) {
	const last = (pybot.Size - 1) * gridPitch
	s.emptyBoard(x, y, gridPitch, pybot.Size)
	// The labels stand clear of a square on the edge.
	const away = squareSide/2 + 2
	s.font("Helvetica", "B", 11, ink)
	for i := range pybot.Size {
		along := float64(i * gridPitch)
		s.centered(x+along, y-away+1, strconv.Itoa(i))
		s.centered(x-away-1, y+along+1.4, strconv.Itoa(i))
	}
	s.font("Times", "BI", 13, muted)
	s.centered(x+last+6, y-away+1, "x")
	s.centered(x-away-1, y+last+6.5, "y")
}

func (s sheet) exercise(x, y, width float64) {
	s.pen(0.2, faint)
	s.line(x-3.5, y+1, x-3.5, y+110)
	s.font("Times", "B", 16, ink)
	s.text(x, y+6, "The exercise")
	y = s.paragraph(x, y+9, width, "", "Teach a computer to play. Write a Python function that chooses the next move:") + 2

	s.SetFillColor(240, 240, 240)
	s.Rect(s.left+x, s.top+y, width, 15, "F")
	s.font("Courier", "B", 7.8, ink)
	for i, line := range []string{"def place_stone(colour, black, white):", "    ...", "    return x, y"} {
		s.text(x+1.6, y+4.5+3.8*float64(i), line)
	}
	y += 17.5
	for _, item := range [][2]string{
		{"colour ", `is the side to move: "black" or "white".`},
		{"black, white ", "are the stones on the board: two sets of (x, y) tuples, such as {(3, 3), (2, 4)}."},
		{"x, y ", "is your move, and must be a free point. Both run from 0 to 6: x to the right and y downward, from the top left."},
		{"Step by step. ", "First return any free point. Then capture when you can. Then save a group that is in atari. What would you try next?"},
		{"Test it. ", "Play a game on this board and follow your function’s steps by hand. Then let Tengen try it:"},
	} {
		y = s.paragraph(x, y, width, item[0], item[1]) + 2.2
	}
	s.SetFillColor(240, 240, 240)
	s.Rect(s.left+x, s.top+y, width, 7, "F")
	s.font("Courier", "B", 7.8, ink)
	s.text(x+1.6, y+4.4, "tengen atari check my_bot.py")
}

func (s sheet) credits(y float64) {
	const article = "https://en.wikipedia.org/wiki/Capture_Go"
	s.font("Helvetica", "", 7.5, muted)
	s.text(0, y+3, "After an exercise by Silvio Peroni (University of Bologna, CC0). The game is also called Capture Go: "+article)
	s.LinkString(s.left, s.top+y, sheetWidth, 4, article)
}

func (s sheet) cuttingLine(y float64) {
	s.pen(0.2, muted)
	s.SetDashPattern([]float64{1.5, 1.2}, 0)
	s.line(0, y, sheetWidth, y)
	s.SetDashPattern(nil, 0)
}

// stones draws enough to fill a board, edge to edge, so that one cut serves two squares.
func (s sheet) stones(y float64, instruction string, lines int, side float64) {
	whites, perRow := lines*lines/2, int(sheetWidth/side)
	blacks := lines*lines - whites
	s.font("Helvetica", "", 8, muted)
	s.text(0, y-2.5, fmt.Sprintf("%s: %d black and %d white. Centre each on a point, not in a box.", instruction, blacks, whites))
	for _, pile := range []struct {
		count, firstRow, fill, edge int
	}{{whites, (blacks + perRow - 1) / perRow, paper, muted}, {blacks, 0, ink, faint}} {
		for i := range pile.count {
			left, top := float64(i%perRow)*side, y+float64(pile.firstRow+i/perRow)*side
			s.pen(0.2, pile.edge)
			s.SetFillColor(pile.fill, pile.fill, pile.fill)
			s.Rect(s.left+left, s.top+top, side, side, "FD")
			s.disc(left+side/2, top+side/2, side/2-1.5, pile.fill, muted)
		}
	}
}

func shade(c board.Color) int {
	if c == board.Black {
		return ink
	}
	return paper
}
