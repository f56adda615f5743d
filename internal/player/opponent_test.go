package player

import (
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
)

func handicapGame(size, stones int) *game.Game {
	setup, _ := game.Standard(size, stones, game.Chinese())
	g, _ := game.New(setup)
	return g
}

func TestWhitePlaysHoweverLargeTheHandicap(t *testing.T) {
	atBothEnds(t, func(t *testing.T, p *Player) {
		g := handicapGame(9, 5)
		for move := range 2 {
			d := decide(t, p, g, board.White, Turn{})
			if d.Point == board.Pass || d.Hopeless || move > 0 && d.Reason != OpenBoard {
				t.Fatalf("White plays %v (hopeless: %t) because of %q on\n%v", d.Point, d.Hopeless, d.Reason, g.Board())
			}
			play(t, g, board.White, d.Point)
			play(t, g, board.Black, board.Pass)
		}
	})
}

func TestOnlyAWhiteWhoIsBehindCountsOnMistakes(t *testing.T) {
	ahead := handicapGame(9, 2).Setup()
	ahead.Komi = 40
	caughtUp, _ := game.New(ahead)
	for _, c := range []struct {
		game  *game.Game
		color board.Color
		want  human.Rank
	}{
		{handicapGame(9, 3), board.White, human.Kyu(6)},
		{handicapGame(19, 9), board.White, human.Kyu(4)},
		{handicapGame(9, 3), board.Black, 0},
		{handicapGame(9, 0), board.White, 0},
		{caughtUp, board.White, 0},
	} {
		turn := &turn{player: New(testEngine, Config{}), engine: testEngine, game: c.game, color: c.color}
		if got, err := turn.foresee(t.Context()); err != nil || got.Rank != c.want {
			t.Errorf("%v expects %+v (%v), not rank %d, on\n%v", c.color, got, err, c.want, c.game.Board())
		}
	}
}
