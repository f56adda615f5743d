package puzzle

import (
	"errors"
	"fmt"
	"strings"

	"tengen/board"
)

// Line writes a puzzle on a square board as the collection holds it: its ID, the board's
// size, its Mistake and what MarshalText writes, less the free points that end each row.
func (p Puzzle) Line() string {
	rows := strings.Split(p.diagram(), "/")
	for y := range rows {
		rows[y] = strings.TrimRight(rows[y], ".")
	}
	var mistake strings.Builder
	for _, point := range p.Mistake {
		mistake.WriteString(strings.Replace(point.String(), "pass", shortPass, 1))
	}
	diagram := strings.TrimRight(strings.Join(rows, "/"), "/")
	return fmt.Sprintf("%s %d :%s %s", p.ID(), p.Board.Width(), &mistake, p.text(diagram))
}

// shortPass has two letters, like any other move.
const shortPass = "--"

// The places of a Line's fields.
const (
	idField = iota
	sizeField
	mistakeField
	goalField
	themeField
	ratingField
	movesField
	diagramField
)

// ParseLine reads what Line writes.
func ParseLine(line string) (p Puzzle, err error) {
	fields := strings.Fields(line)
	if len(fields) <= diagramField {
		return p, errors.New("a puzzle is an id, a size, a mistake, a goal, a theme, a rating, a number of moves and a board")
	}
	var size int
	if _, err := fmt.Sscan(fields[sizeField], &size); err != nil || size < 1 || size > board.MaxSize {
		return p, fmt.Errorf("%q is no size of a board", fields[sizeField])
	}
	rows := strings.Split(fields[diagramField], "/")
	rows = append(rows, make([]string, max(0, size-len(rows)))...)
	for y, row := range rows {
		rows[y] += strings.Repeat(".", max(0, size-len(row)))
	}
	fields[diagramField] = strings.Join(rows, "/")
	if err := p.UnmarshalText([]byte(strings.Join(fields[goalField:], " "))); err != nil {
		return p, err
	}
	for moves := strings.TrimPrefix(fields[mistakeField], ":"); moves != ""; moves = moves[min(2, len(moves)):] {
		var point board.Point
		if err := point.UnmarshalText([]byte(strings.Replace(moves[:min(2, len(moves))], shortPass, "pass", 1))); err != nil {
			return p, err
		}
		p.Mistake = append(p.Mistake, point)
	}
	return p, nil
}

// Parse reads a puzzle from each line that is neither blank nor a comment after "#".
func Parse(text string) (puzzles []Puzzle, err error) {
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		p, err := ParseLine(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}
