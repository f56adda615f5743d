package review

import (
	"fmt"
	"slices"
	"strings"

	"tengen/board"
	"tengen/sgf"
)

// Annotate writes a finished review into its record, in SGF's standard properties:
// Black's lead at each move, the summary at the start, and a comment at each mistake
// and good move, with a mistake's lines as variations. What the record already says is kept.
func (r *Review) Annotate() error {
	for _, t := range r.turns {
		r.spots[t.after].node.Set("V", fmt.Sprint(r.Looks[t.after].Lead))
	}
	summary := r.Summary()
	lines := []string{summary.Story.String()}
	for _, color := range colors {
		if advice := summary.Of(color); advice != nil {
			lines = append(lines, colorNames[color]+": "+advice.Habit.Text())
		}
	}
	for _, m := range r.Praised {
		comment(r.spots[r.turns[m.Number-1].after].node, "TE", r.DescribeGood(m))
	}
	for _, m := range r.Mistakes {
		if err := r.annotateMistake(m); err != nil {
			return err
		}
	}
	comment(r.record.Root, "", strings.Join(lines, "\n"))
	return nil
}

func (r *Review) annotateMistake(m Mistake) error {
	c, g, err := r.told(m.Number)
	node := r.spots[r.turns[m.Number-1].after].node
	if err != nil || !comment(node, "BM", r.Describe(m)) || node.Parent() == nil { // a move in the root can have no variation
		return err
	}
	better := lineOf(g, board.Move{Color: m.Color, Point: m.Better}, m.Cause, c.Suggested)
	addVariation(node.Parent(), better, fmt.Sprintf("better by %.1f points.", m.Gain))
	// Without a next move, the variation would become the main line.
	if m.Cause != nil && len(m.Cause.Line) > 1 && m.Cause.Line[0] == m.Move.Move && m.Number < r.Len() {
		addVariation(node, m.Cause.Line[1:], "this is what the mistake allows.")
	}
	return nil
}

const signature = "Tengen: "

// comment adds a text and any judgement to a node, and reports whether it did. A node that has been
// annotated before, perhaps by a release that saw it otherwise, is left alone.
func comment(node *sgf.Node, judgement, text string) bool {
	if strings.Contains("\n"+node.Get("C"), "\n"+signature) {
		return false
	}
	node.Set("C", strings.TrimSpace(node.Get("C")+"\n\n"+signature+text))
	// SGF allows a move one judgement.
	if judgement != "" && !slices.ContainsFunc([]string{"BM", "TE", "DO", "IT"}, node.Has) {
		node.Set(judgement, "1")
	}
	return true
}

func addVariation(node *sgf.Node, line []board.Move, text string) {
	for i, move := range line {
		node = node.AddChild()
		if node.SetMove(move); i == 0 {
			comment(node, "", text)
		}
	}
}
