package player

import (
	"fmt"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/judge/ending"
)

func ranked(rank human.Rank, seed uint64) *Player {
	return New(testEngine, Config{Rank: rank, Seed: seed})
}

// atRanks holds the ranks to the manners of the levels.
func atRanks(t *testing.T, test func(*testing.T, *Player)) {
	for _, rank := range []human.Rank{MinRank, MaxRank} {
		t.Run(rank.String(), func(t *testing.T) { test(t, ranked(rank, 1)) })
	}
}

func TestRankedGamesEndWithClosedBorders(t *testing.T) {
	atRanks(t, func(t *testing.T, p *Player) {
		g := selfPlay(t, 6, p, 100)
		j, err := ending.Judge(t.Context(), testEngine, engine.Ticket{}, g)
		if open := ending.OpenBorders(g.Board(), j.Marks.Dead); err != nil || g.Passes() < 2 || !open.IsZero() {
			t.Errorf("%v after %d moves, open at %v:\n%v", err, g.Len(), open, g.Board())
		}
	})
}

func TestRankedGamesFollowTheRankAndTheSeed(t *testing.T) {
	opening := func(rank human.Rank, seed uint64) string {
		return fmt.Sprint(selfPlay(t, 9, ranked(rank, seed), 10).Moves())
	}
	first := opening(MinRank, 1)
	if opening(MinRank, 1) != first || opening(MinRank, 2) == first || opening(MaxRank, 1) == first {
		t.Errorf("only the same rank and seed should play %s", first)
	}
}

func TestEveryRankIsALevelThatDoesNotSearch(t *testing.T) {
	for rank := human.Kyu(30); rank <= human.Dan(9); rank++ {
		if c := ranked(rank, 1).config; c.Level < 1 || c.Level >= MaxLevel || c.Rank < MinRank || c.Rank > MaxRank {
			t.Errorf("%v plays as %+v", rank, c)
		}
	}
	g, capture := position(t, ". X . . .\nX O * . .\n. X . . .\n. . . O .\n. . O . .", game.AtariGo(1), 0)
	if d := decide(t, ranked(MaxRank, 1), g, board.Black, Turn{}); d.Point != capture.First() {
		t.Errorf("in Atari Go it plays %v", d.Point)
	}
}
