package review

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"

	"tengen/board"
	"tengen/internal/learn/cause"
)

// summaryJSON holds the summary's English. The page takes its words from the same file.
//
//go:embed summary.en.json
var summaryJSON []byte

var sentences = func() (all map[string]string) {
	if err := json.Unmarshal(summaryJSON, &all); err != nil {
		panic(err)
	}
	return all
}()

var colorNames = map[board.Color]string{board.Black: "Black", board.White: "White"}

// String tells the story in English.
func (s Story) String() string {
	return strings.NewReplacer("{number}", fmt.Sprint(s.Number), "{leader}", colorNames[s.Leader]).Replace(sentences["review.story."+string(s.Course)])
}

// Text says the habit in English, with the advice that cures it.
func (h Habit) Text() string { return sentences["review.habit."+string(h)] }

// DescribeGood puts a good move into English.
func (r *Review) DescribeGood(m GoodMove) string {
	b := new(r.record.Position(nil).Board)
	return fmt.Sprintf("%s was well played. Many at this level would play %s, which is about %.0f points worse.", b.Vertex(m.Point), b.Vertex(m.Usual), m.Gain)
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
	text := fmt.Sprintf("%s lost %.1f points; %s was better.", name(m.Point, "Passing"), m.Loss, name(m.Better, "passing"))
	switch {
	case m.Cause != nil:
		text += " " + m.Cause.Text(b, m.Color)
	case m.Clue != nil && !m.Clue.Points.IsZero(): // any other clue says no more than the two moves' names
		text += " " + m.Clue.Text(b, m.Color)
	case !m.Lost.IsZero():
		text += fmt.Sprintf(" It gave up %s.", cause.Vertices(b, m.Lost))
	}
	return text
}

// DescribeEvidence says in English how far a mistake's cause is known, the line that
// shows it, and where else its fight cost points. It may be empty.
func (r *Review) DescribeEvidence(m Mistake) string {
	var parts []string
	if m.Cause != nil {
		basis, b := "Tengen's judgement", new(r.record.Position(nil).Board)
		if m.Cause.Proven {
			basis = "Proven"
		}
		var line []string
		for _, move := range m.Cause.Line {
			line = append(line, colorNames[move.Color][:1]+" "+b.Vertex(move.Point))
		}
		parts = append(parts, strings.TrimSuffix(basis+": "+strings.Join(line, ", "), ": ")+".")
	}
	switch count := len(m.Again); {
	case count == 1:
		parts = append(parts, fmt.Sprintf("The same was at stake at move %d.", m.Again[0]))
	case count > 1:
		parts = append(parts, fmt.Sprintf("The same was at stake at %d more moves, from %d to %d.", count, m.Again[0], m.Again[count-1]))
	}
	return strings.Join(parts, " ")
}
