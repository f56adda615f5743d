package sgf

import (
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"strings"

	"tengen/board"
	"tengen/game"
)

// A lineFormat is a server's own way to write a game, a line for each move.
type lineFormat struct {
	// find returns where the first game's header starts and where to look for the next, or -1.
	find  func(text string) (start, after int)
	parse func(*lineGame) error
}

var lineFormats = []lineFormat{{findGIB, parseGIB}, {findUGF, parseUGF}, {findNGF, parseNGF}}

// games yields each game, as several files that were joined hold more than one.
func (f lineFormat) games(s *source, yield func(*Record, error) bool) {
	for start, after := f.find(s.text); start >= 0; {
		g := lineGame{source: s, Record: &Record{Root: &Node{}}, from: start, to: len(s.text)}
		next, afterNext := f.find(s.text[after:])
		if start = next; next >= 0 {
			g.to, start, after = after+next, after+next, after+afterNext
		}
		if !yield(g.read(f.parse)) {
			return
		}
	}
}

// A lineGame is a record that is being made from text[from:to].
type lineGame struct {
	*source
	*Record
	from, to int
	last     *Node // of the main line
	moves    int
}

func (g *lineGame) read(parse func(*lineGame) error) (*Record, error) {
	g.last = g.Root
	if err := g.checkCharset(g.from, g.to, g.Record); err != nil {
		return nil, err
	}
	if strings.Count(g.text[g.from:g.to], "\n") > maxPieces/2 {
		return nil, newError("too_many_nodes", g.place(g.from, "limit", maxPieces)...)
	}
	if err := parse(g); err != nil {
		return nil, err
	}
	if err := g.mend(); err != nil {
		return nil, err
	}
	return g.Record, nil
}

// A line is trimmed of spaces. Its end is past the line break, if it has one.
type line struct {
	text       string
	start, end int
}

// linesOf yields the lines of text[from:] that are not blank.
func linesOf(text string, from int) iter.Seq[line] {
	return func(yield func(line) bool) {
		at := from
		for whole := range strings.Lines(text[from:]) {
			l := line{strings.TrimSpace(strings.Trim(whole, "\x00\x1a\uFEFF")), at, at + len(whole)}
			if at = l.end; l.text != "" && !yield(l) {
				return
			}
		}
	}
}

func (g *lineGame) lines() iter.Seq[line] { return linesOf(g.text[:g.to], g.from) }

// isCut reports whether the game's text ends within l.
func (g *lineGame) isCut(l line) bool { return g.text[l.end-1] != '\n' }

func (g *lineGame) badLine(format string, l line) error {
	return newError("bad_line", g.place(l.start, "format", format, "found", strconv.Quote(l.text))...)
}

// cutShort keeps what there is of a game that ends too soon, if that is a move or more.
func (g *lineGame) cutShort(code, format string) error {
	if g.moves == 0 {
		return newError(code, g.place(g.to, "format", format)...)
	}
	g.Repairs.add("cut_short", g.place(g.to)...)
	return nil
}

func (g *lineGame) play(m board.Move) {
	g.last = g.last.AddChild()
	g.last.SetMove(m)
	g.moves++
}

// set gives the root a property, unless its value is empty.
func (g *lineGame) set(id, value string) {
	if value = strings.TrimSpace(value); value != "" {
		g.Root.Set(id, value)
	}
}

var yearMonthDay = regexp.MustCompile(`(\d{4})\D+(\d{1,2})\D+(\d{1,2})`)

func (g *lineGame) setDate(text string) {
	if date := yearMonthDay.FindStringSubmatch(text); date != nil {
		g.set("DT", fmt.Sprintf("%s-%02s-%02s", date[1], date[2], date[3]))
	}
}

// setHandicap places stones that the file only counts. The Korean servers' places
// are GTP's: the third stone is upper left.
func (g *lineGame) setHandicap(size, stones int) bool {
	if stones < 2 {
		return true
	}
	points, err := game.HandicapPoints(size, size, stones)
	if err != nil {
		return false
	}
	g.set("HA", strconv.Itoa(stones))
	g.Root.SetPoints("AB", board.SetOf(points...))
	return true
}

// pointOn returns the point at a column and a row from 0, if a square board has it.
func pointOn(size, x, y int) (board.Point, bool) {
	if min(x, y) < 0 || max(x, y) >= min(size, board.MaxSize) {
		return board.Pass, false
	}
	return board.At(x, y), true
}
