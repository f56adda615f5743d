package lesson

import (
	"bytes"
	"strings"

	"tengen/board"
)

// This file finds what a list of lessons shows without parsing their YAML,
// which would slow the site's start. Load holds it to the parser.

// Heading is what a list shows of a step.
type Heading struct {
	ID    string
	Input Input
	// Path puts the step on the short way to a first game.
	Path bool
}

// Heading returns what a list shows of the step.
func (s *Step) Heading() Heading { return Heading{s.ID, s.Input(), s.Path} }

// skim returns the headings in a file of positions, and the lines of its cover step.
func skim(positions []byte) (headings []Heading, cover []byte) {
	_, steps, _ := bytes.Cut(positions, []byte("- id: "))
	for step := range bytes.SplitSeq(steps, []byte("\n- id: ")) {
		headings = append(headings, Heading{firstWord(step), tasks[field(step, "task")].input, field(step, "path") == "true"})
		if cover == nil || field(step, "cover") == "true" {
			cover = step
		}
	}
	return headings, cover
}

// skimBoard returns the position at which a step's task begins.
func skimBoard(step []byte) (*board.Board, error) {
	_, rows, _ := strings.Cut(string(step), "\n  board: |")
	var diagram strings.Builder
	for row := range strings.Lines(strings.TrimLeft(rows, "\r\n")) {
		if !strings.HasPrefix(row, "    ") {
			break
		}
		diagram.WriteString(strings.TrimSpace(row) + "\n")
	}
	_, moves, _ := strings.Cut(string(step), "\n  history: [")
	moves, _, _ = strings.Cut(moves, "]")
	s := Step{plan: plan{History: strings.Fields(strings.ReplaceAll(moves, ",", " "))}}
	var err error
	if s.drawing, _, err = parseDrawing(diagram.String()); err == nil {
		err = s.playHistory()
	}
	if err != nil {
		return nil, err
	}
	return s.start.Board(), nil
}

// field returns the first word of a step's field, or "" if it has none.
func field(step []byte, name string) string {
	_, value, _ := bytes.Cut(step, []byte("\n  "+name+": "))
	return firstWord(value)
}

func firstWord(text []byte) string {
	for word := range bytes.FieldsSeq(text) {
		return strings.Trim(string(word), `"'`)
	}
	return ""
}

// titlePage returns the lines of a text that come before its steps.
func titlePage(text []byte) []byte {
	page, _, _ := bytes.Cut(text, []byte("\nsteps:"))
	return page
}
