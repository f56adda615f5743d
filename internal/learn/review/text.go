package review

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"

	"tengen/board"
)

// namedPoints is the most points that a sentence names.
const namedPoints = 4

// sentencesJSON says each cause and clue in English. The page takes its words
// from the same file, so it is written as the page's strings are.
//
//go:embed causes.en.json
var sentencesJSON []byte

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

var sentences = func() (all map[string]sentence) {
	if err := json.Unmarshal(sentencesJSON, &all); err != nil {
		panic(err)
	}
	return all
}()

// fill says the sentence of a move by mover, about the points.
func (s sentence) fill(b *board.Board, mover board.Color, points board.Set) string {
	text, other := s.Other, "White"
	if points.Len() == 1 {
		text = s.One
	}
	if mover == board.White {
		other = "Black"
	}
	return strings.NewReplacer("{point}", vertices(b, points), "{count}", fmt.Sprint(points.Len()), "{other}", other).Replace(text)
}

// Describe puts a mistake into English, for the command line and for records.
func (r *Review) Describe(m Mistake) string {
	b := new(r.record.Position(nil).Board)
	name := func(p board.Point, pass string) string {
		if p == board.Pass {
			return pass
		}
		return b.Vertex(p)
	}
	text := fmt.Sprintf("%s lost %.1f points; %s was better.", name(m.Point, "Passing"), m.Loss, name(m.Best, "passing"))
	switch {
	case m.Cause != nil:
		text += " " + sentences["review.cause."+m.Cause.Code].fill(b, m.Color, m.Cause.Points)
	case m.Clue != nil && !m.Clue.Points.IsZero(): // any other clue says no more than the two moves' names
		text += " " + sentences["review.clue."+m.Clue.Code].fill(b, m.Color, m.Clue.Points)
	case !m.Lost.IsZero():
		text += fmt.Sprintf(" It gave up %s.", vertices(b, m.Lost))
	}
	return text
}

func vertices(b *board.Board, points board.Set) string {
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

// Annotate writes a finished review into its record, in SGF's standard
// properties: Black's lead at each move, and at each mistake a comment and a
// variation with the better move. What the record already says is kept.
func (r *Review) Annotate() error {
	for _, t := range r.turns {
		r.spots[t.after].node.Set("V", fmt.Sprint(r.Looks[t.after].Lead))
	}
	for _, m := range r.Mistakes {
		t := r.turns[m.Number-1]
		node, comment := r.spots[t.after].node, "Tengen: "+r.Describe(m)
		if verdict, _, _ := strings.Cut(comment, " was better."); strings.Contains(node.Get("C"), verdict) {
			continue // it has been annotated before, perhaps by a release that worded the cause otherwise
		}
		node.Set("C", strings.TrimSpace(node.Get("C")+"\n\n"+comment))
		// SGF allows a move one judgement.
		if !node.Has("BM") && !node.Has("TE") && !node.Has("DO") && !node.Has("IT") {
			node.Set("BM", "1")
		}
		if node = node.Parent(); node == nil {
			continue // a move in the root can have no variation
		}
		g, err := r.game(t.before)
		if err != nil {
			return err
		}
		for i, move := range playable(g, t.Color, r.Looks[t.before].Line) {
			node = node.AddChild()
			node.SetMove(move)
			if i == 0 {
				node.Set("C", fmt.Sprintf("Tengen: better by %.1f points.", m.Loss))
			}
		}
	}
	return nil
}
