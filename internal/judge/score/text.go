package score

import (
	"cmp"
	"fmt"
	"strings"

	"tengen/board"
	"tengen/game"
)

// String shows the dead stones and the sums.
func (r Report) String() string {
	b := &r.board
	var text strings.Builder
	row := func(name, value string) {
		if value != "" {
			fmt.Fprintf(&text, "%-11s %s\n", name, value)
		}
	}
	list := func(points board.Set) string {
		var names []string
		for p := range points.All() {
			names = append(names, b.Vertex(p))
		}
		return strings.Join(names, " ")
	}
	row("Dead black", cmp.Or(list(r.Dead.Intersect(b.Stones(board.Black))), "none"))
	row("Dead white", cmp.Or(list(r.Dead.Intersect(b.Stones(board.White))), "none"))
	row("Seki", list(r.Seki))
	note := func(name string, points board.Set, remark string) {
		if !points.IsZero() {
			row(name, list(points)+": "+remark)
		}
	}
	note("Undecided", r.Undecided, "alive or dead by who moves first")
	note("Protective", r.Protective, "no territory, since the owner must connect there")
	note("Counted", r.ByCustom, fmt.Sprintf("territory on %s, though not by the rules; --strict leaves it out", r.Server))
	added := map[board.Color][]board.Point{}
	for _, m := range r.Filled {
		added[m.Color] = append(added[m.Color], m.Point)
	}
	row("Added black", list(board.SetOf(added[board.Black]...)))
	row("Added white", list(board.SetOf(added[board.White]...)))
	row("Black", r.sum(r.Black))
	row("White", r.sum(r.White))
	row("Result", r.Result)
	row("Recorded", r.Recorded)
	if !r.Unsettled.IsZero() {
		estimate := game.Count{Black: game.Tally{Total: r.Estimate}}.Result()
		row("Unfinished", fmt.Sprintf("play could still change %d of the points; the estimate is %v", r.Unsettled.Len(), estimate))
	}
	return text.String()
}

func (r Report) sum(t game.Tally) string {
	text := fmt.Sprintf("%d stones + %d surrounded", t.Stones, t.Territory)
	if r.Scoring == game.Territory {
		text = fmt.Sprintf("%d surrounded + %d prisoners", t.Territory, t.Prisoners)
	}
	if t.Handicap != 0 {
		text += fmt.Sprintf(" + %d for the handicap", t.Handicap)
	}
	if t.Komi != 0 {
		text += strings.Replace(fmt.Sprintf(" + %v komi", t.Komi), "+ -", "- ", 1)
	}
	return fmt.Sprintf("%s = %v", text, t.Total)
}
