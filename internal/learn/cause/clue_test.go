package cause

import (
	"fmt"
	"testing"

	"tengen/board"
	"tengen/game"
)

func TestCluesSayOnlyWhatCanBeSeen(t *testing.T) {
	g, _ := game.New(game.Setup{First: board.White, Board: board.MustParse(`
		. . . . . . . . .
		. X X . . . O O .
		. . . . . . . . .
		. . . . . . . . .
		. . . . X . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .`)})
	b := *g.Board()
	at := func(vertex string) board.Point {
		p, _ := b.ParseVertex(vertex)
		return p
	}
	if err := g.Play(board.Move{Color: board.White, Point: at("C3")}); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		played, better string
		fell           []string // where Black's ownership falls by a half of its range
		want           string
	}{
		{"G3", "C4", []string{"B8", "C8"}, "&{left_weak [bb cb]}"},
		{"G3", "C4", []string{"G8", "H8", "E5"}, "&{let_off [gb hb]}"},
		{"G3", "C4", []string{"E5"}, "&{needed_answer [cg]}"},
		{"D4", "C4", nil, "&{right_area []}"},
		{"D3", "G7", nil, "&{elsewhere []}"},
		{"G3", "G6", nil, "<nil>"},
		{"pass", "C4", nil, "<nil>"},
		{"G3", "pass", nil, "<nil>"},
	} {
		before := Line{Moves: []board.Point{at(c.better)}, Ownership: make([]float32, b.Area())}
		after := Line{Moves: []board.Point{at(c.played)}, Ownership: make([]float32, b.Area())}
		for _, vertex := range c.fell {
			after.Ownership[b.Index(at(vertex))] = -1
		}
		if got := fmt.Sprint(FindClue(Mistake{g, board.Black, after, before})); got != c.want {
			t.Errorf("%s for %s: got %s, want %s", c.played, c.better, got, c.want)
		}
	}
}
