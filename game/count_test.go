package game_test

import (
	"testing"

	"tengen/board"
	"tengen/game"
)

func TestCount(t *testing.T) {
	walls := board.MustParse(`
		. . X O .
		O . X O .
		. . X O .`)
	// Each group in the top left has one eye, and they share a liberty.
	seki := board.MustParse(`
		. X . O . O X .
		X X X O O O X .
		O O O X X X X .
		. . O X . . . .`)
	inSeki, _ := seki.Chain(board.At(1, 0))
	other, _ := seki.Chain(board.At(3, 0))
	dead, sekiMarks := game.Marks{Dead: board.SetOf(board.At(0, 1))}, game.Marks{Seki: inSeki.Union(other)}
	for _, c := range []struct {
		name         string
		setup        game.Setup
		marks        game.Marks
		black, white float64
		result       string
	}{
		{"area", game.Setup{Board: walls, Komi: 7.5}, dead, 9, 13.5, "W+4.5"},
		{"an unmarked stone spoils the territory", game.Setup{Board: walls}, game.Marks{}, 3, 7, "W+4"},
		{"draw", game.Setup{Board: walls, Komi: 3}, dead, 9, 9, "0"},
		{"odd komi", game.Setup{Board: walls, Komi: -0.1}, dead, 9, 5.9, "B+3.1"},
		{"handicap under area", game.Setup{Board: walls, Komi: 0.5, Handicap: 2}, dead, 9, 8.5, "B+0.5"},
		{"territory", game.Setup{Board: walls, Komi: 0.5, Handicap: 2, Rules: game.Japanese()}, dead, 7, 3.5, "B+3.5"},
		{"eyes in seki under area", game.Setup{Board: seki}, sekiMarks, 19, 12, "B+7"},
		{"eyes in seki under territory", game.Setup{Board: seki, Rules: game.Japanese()}, sekiMarks, 7, 2, "B+5"},
		{"an empty board is no one's", game.Setup{Board: board.MustParse(". .")}, game.Marks{}, 0, 0, "0"},
	} {
		count := start(t, c.setup).Count(c.marks)
		if count.Black.Total != c.black || count.White.Total != c.white || count.Result().String() != c.result {
			t.Errorf("%s: %v to %v, %v", c.name, count.Black.Total, count.White.Total, count.Result())
		}
	}
}

func TestCapturesCountUnderTerritoryScoring(t *testing.T) {
	g := start(t, game.Setup{Board: board.MustParse("O . X O .\nX X X O ."), Rules: game.Japanese()})
	if err := play(t, g, "B2"); err != nil {
		t.Fatal(err)
	}
	if black := g.Count(game.Marks{}).Black; black.Prisoners != 1 || black.Territory != 1 || black.Total != 2 {
		t.Errorf("Black has %+v", black)
	}
}
