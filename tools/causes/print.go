package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"tengen/board"
	"tengen/internal/learn/cause"
)

func printFigures(mistakes []*mistake) {
	codes := map[string]int{}
	for _, m := range mistakes {
		if m.Cause != nil {
			codes[m.Cause.Code]++
		}
		if m.doubt != "" {
			fmt.Printf("KataGo doubts %s (%s): %s\n", m.name, m.Cause.Code, m.doubt)
		}
	}
	for _, code := range slices.Sorted(maps.Keys(codes)) {
		fmt.Printf("%4d %s\n", codes[code], code)
	}
	printShares("largest losses", only(mistakes, func(m *mistake) bool { return m.largest }))
	printShares("mistakes told", only(mistakes, func(m *mistake) bool { return m.told }))
	printShares("both", mistakes)
}

func printShares(title string, mistakes []*mistake) {
	share := func(part, whole []*mistake) string {
		return fmt.Sprintf("%d of %d (%.0f%%)", len(part), len(whole), 100*float64(len(part))/float64(max(1, len(whole))))
	}
	explained := only(mistakes, func(m *mistake) bool { return m.Cause != nil })
	asked := only(explained, func(m *mistake) bool { return m.asked })
	fmt.Printf("%s: a cause for %s; proven %s; only of size %s; confirmed %s\n", title, share(explained, mistakes),
		share(only(explained, func(m *mistake) bool { return m.Cause.Proven }), explained),
		share(only(explained, func(m *mistake) bool { return m.Cause.Code == cause.LargerMove || m.Cause.Code == cause.OpenGround }), explained),
		share(only(asked, func(m *mistake) bool { return m.doubt == "" }), asked))
}

func only(mistakes []*mistake, keep func(*mistake) bool) []*mistake {
	return slices.DeleteFunc(slices.Clone(mistakes), func(m *mistake) bool { return !keep(m) })
}

// show draws a sample of the mistakes that have a cause, as a player is told of them.
func show(mistakes []*mistake, count int) {
	explained := only(mistakes, func(m *mistake) bool { return m.Cause != nil })
	shuffle(explained)
	for _, m := range explained[:min(count, len(explained))] {
		b := m.game.Board()
		var line []string
		for _, move := range m.Cause.Line {
			line = append(line, move.Color.String()+" "+b.Vertex(move.Point))
		}
		fmt.Printf("## %s\n%s", m.name, diagram(b, m.Cause.Marked()))
		if n := m.game.Len(); n > 0 {
			fmt.Printf("Last move: %s %s.\n", m.game.Move(n).Color, b.Vertex(m.game.Move(n).Point))
		}
		fmt.Printf("Then %s played %s, and lost %.0f points; %s was better.\nReason: %s\nLine: %s\n\n",
			m.Color, b.Vertex(m.Point), m.Loss, b.Vertex(m.Better), m.Cause.Text(b, m.Color), strings.Join(line, ", "))
	}
}

// diagram draws Black as X and White as O, with the marked points in brackets.
func diagram(b *board.Board, marked board.Set) string {
	var text strings.Builder
	text.WriteString("  ")
	for x := range b.Width() {
		fmt.Fprintf(&text, "  %c", b.Vertex(board.At(x, 0))[0])
	}
	for p := range b.Points() {
		if p.X() == 0 {
			fmt.Fprintf(&text, "\n%2d ", b.Height()-p.Y())
		}
		format := " %c "
		if marked.Has(p) {
			format = "[%c]"
		}
		fmt.Fprintf(&text, format, ".XO"[b.At(p)])
	}
	return text.String() + "\n"
}
