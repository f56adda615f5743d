package score

import (
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/network"
)

func TestNeutralPointsAreFilledBeforeCountingTerritory(t *testing.T) {
	// Once White fills D7, Black's stone on C7 is in atari, and B7 is no longer territory.
	stones := board.MustParse(`
		. . X . O . .
		. X O O O O O
		X X X X O . .
		. . . X O O O
		X X X X O . .
		. . . X O O O
		. . . X O . .`)
	e := engine.New(network.Embedded(), engine.Config{Threads: 1})
	for passes, want := range map[int]int{0: 11, 2: 12} {
		g, _ := game.New(game.Setup{Board: stones, First: board.White, Rules: game.Japanese(), Komi: 0.5})
		for range passes {
			_ = g.Play(board.Move{Color: g.ToMove()})
		}
		r, err := Count(t.Context(), e, g)
		if err != nil {
			t.Fatal(err)
		}
		if r.Black.Territory != want || r.White.Territory != 8 {
			t.Errorf("after %d passes, want %d and 8 points, got\n%v", passes, want, r)
		}
		if strings.Contains(r.String(), "Added black B7\nAdded white D7\n") != (passes == 0) {
			t.Errorf("after %d passes, the added stones are told wrongly:\n%v", passes, r)
		}
	}
}
