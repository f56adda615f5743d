package cause

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"

	"tengen/board"
)

// namedPoints is the most points that a sentence names.
const namedPoints = 4

// wordsJSON says each cause and clue in English. The page takes its words from
// the same file, so it is written as the page's strings are.
//
//go:embed words.en.json
var wordsJSON []byte

// A sentence has a form for one point and a form for any other number.
type sentence struct{ One, Other string }

// UnmarshalJSON also reads a plain string, which serves for both forms.
func (s *sentence) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &s.One) == nil {
		s.Other = s.One
		return nil
	}
	return json.Unmarshal(data, (*struct{ One, Other string })(s))
}

var words = func() (all map[string]sentence) {
	if err := json.Unmarshal(wordsJSON, &all); err != nil {
		panic(err)
	}
	return all
}()

// Title returns the short English name of a cause or a clue.
func Title(code string) string { return words["review.title."+code].Other }

// Text says the cause of a move by mover in English, without naming the better move.
// A cause that can be either proven or judged has a sentence for each.
func (c Cause) Text(b *board.Board, mover board.Color) string {
	s, ok := words["review.judged."+c.Code]
	if c.Proven || !ok {
		s = words["review.cause."+c.Code]
	}
	text := s.fill(b, mover, c.Points)
	if c.Values != nil {
		text = strings.NewReplacer("{played}", fmt.Sprint(c.Values.Played), "{better}", fmt.Sprint(c.Values.Better)).Replace(text)
	}
	if c.Also != nil {
		text += " " + words["review.also."+c.Also.Code].fill(b, mover, c.Also.Points)
	}
	return text
}

// Text says the clue to a move by mover in English.
func (c Clue) Text(b *board.Board, mover board.Color) string {
	return words["review.clue."+c.Code].fill(b, mover, c.Points)
}

func (s sentence) fill(b *board.Board, mover board.Color, points board.Set) string {
	text, other := s.Other, "White"
	if points.Len() == 1 {
		text = s.One
	}
	if mover == board.White {
		other = "Black"
	}
	return strings.NewReplacer("{point}", Vertices(b, points), "{count}", fmt.Sprint(points.Len()), "{other}", other).Replace(text)
}

// Vertices names some points in English, and counts the rest.
func Vertices(b *board.Board, points board.Set) string {
	var names []string
	for _, p := range points.Points()[:min(points.Len(), namedPoints)] {
		names = append(names, b.Vertex(p))
	}
	if more := points.Len() - namedPoints; more > 0 {
		names = append(names, fmt.Sprint(more, " more"))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
