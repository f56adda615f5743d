package player

import (
	"testing"

	"tengen/board"
	"tengen/game"
)

func TestSuggest(t *testing.T) {
	const black, white, resigned = board.Black, board.White, 0
	for _, c := range []struct {
		name   string
		size   int
		played Suggestion
		winner board.Color
		margin float64
		want   Suggestion
	}{
		{"a close game", 9, Suggestion{2, 0, black}, white, 3.5, Suggestion{2, 0, black}},
		{"a draw", 9, Suggestion{2, 2, black}, board.Empty, 0, Suggestion{2, 2, black}},
		{"a win", 9, Suggestion{2, 0, white}, white, 15.5, Suggestion{3, 0, white}},
		{"a win with two stones", 9, Suggestion{2, 2, black}, black, 15.5, Suggestion{2, 0, black}},
		{"a large win with nine", 19, Suggestion{2, 9, black}, black, 90.5, Suggestion{2, 6, black}},
		{"a win at the top", 9, Suggestion{5, 0, black}, black, resigned, Suggestion{5, 2, white}},
		{"a loss", 9, Suggestion{3, 0, white}, black, 15.5, Suggestion{3, 2, black}},
		{"a rout", 9, Suggestion{3, 0, black}, white, resigned, Suggestion{2, 0, black}},
		{"a rout at the bottom", 9, Suggestion{1, 0, black}, white, 88.5, Suggestion{1, 4, black}},
		{"a rout at the most stones", 9, Suggestion{1, 5, black}, white, 88.5, Suggestion{1, 5, black}},
		{"a loss when giving stones", 13, Suggestion{5, 3, white}, black, 20.5, Suggestion{5, 2, white}},
	} {
		setup, _ := game.Standard(c.size, c.played.Handicap, game.Chinese())
		result := game.Result{Winner: c.winner, Reason: game.ByScore, Margin: c.margin}
		if c.margin == resigned {
			result.Reason = game.ByResignation
		}
		if got := Suggest(c.played.Level, c.played.Color, setup, result); got != c.want {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
	setup, _ := game.Standard(7, 0, game.AtariGo(1))
	if got := Suggest(2, black, setup, game.Result{Winner: black, Reason: game.ByCapture}); got != (Suggestion{3, 0, black}) {
		t.Errorf("a win in Atari Go: got %v", got)
	}
}
