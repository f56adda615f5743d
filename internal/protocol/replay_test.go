package protocol

import (
	"testing"
	"unicode"

	"tengen/board"
	"tengen/game"
	"tengen/internal/ruleset"
)

func TestReplayKeepsTheBalanceOfPrisonersPastAKo(t *testing.T) {
	setup := game.Setup{Rules: game.Japanese(), Komi: 6.5, Board: board.MustParse(`
		. X O .
		X O . O
		. X O .`)}
	take := board.Move{Color: board.Black, Point: board.At(2, 1)}
	retake := board.Move{Color: board.White, Point: board.At(1, 1)}
	for length, want := range map[int]float64{1: 5.5, 2: 6.5, 3: 5.5} {
		g, err := Replay(setup, []board.Move{take, retake, take}[:length])
		if err != nil {
			t.Fatal(err)
		}
		if got := g.Komi() + float64(g.Prisoners(board.White)-g.Prisoners(board.Black)); got != want {
			t.Errorf("after %d captures, komi and prisoners give White %v, want %v", length, got, want)
		}
	}
}

// The numbers are KataGo 1.16's, but for the opponent who only passes.
func TestHandicap(t *testing.T) {
	for moves, want := range map[string]int{
		"B": 0, "BWBB": 0, "BB": 2, "BBBWB": 3, "BwBW": 2, "BbBW": 2, "wBBW": 2, "BBwW": 2, "BBWW": 0, "BBWw": 0,
		"BwBwBwb": 0, "BBwBw": 2,
	} {
		b, _ := board.New(9, 9)
		var list []board.Move
		for i, letter := range moves { // in lower case, a pass
			color, _ := ParseColor(string(letter))
			if list = append(list, board.Move{Color: color, Point: board.At(i, 0)}); unicode.IsLower(letter) {
				list[i].Point = board.Pass
			}
		}
		if got := Handicap(&b, list); got != want {
			t.Errorf("%s is a handicap of %d, want %d", moves, got, want)
		}
	}
}

func TestRulesSurviveTheirJSON(t *testing.T) {
	for _, name := range []string{"chinese", "chinese-ogs", "Japanese", "aga", "new zealand", "tromp-taylor"} {
		rules, err := ParseRules(name)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := ParseRules(ruleset.JSON(rules.Rules)); err != nil || again.Rules != rules.Rules {
			t.Errorf("%v reads back as %v, %v", rules, again, err)
		}
	}
}
