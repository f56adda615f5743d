package protocol

import (
	"testing"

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
