package main

import (
	"context"
	"fmt"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/player"
	"tengen/sgf"
)

// maxGameLength ends a game whose players will not.
const maxGameLength = 110

// pairings are the levels of Black and White, taken in turn. Weak players
// leave more to find, and unequal ones let groups be surrounded.
var pairings = [][2]int{{1, 2}, {2, 1}, {2, 2}, {1, 3}, {3, 2}, {1, 1}, {2, 3}, {3, 1}}

type playCmd struct {
	Games int `default:"1000" help:"How many games to play."`
	First int `default:"1" help:"The number of the first game. A game's number decides its levels and its seed."`
}

// Run writes each game as it ends, so a run that is stopped loses nothing.
func (c *playCmd) Run(ctx context.Context, e *engine.Engine) error {
	for number := c.First; number < c.First+c.Games; number++ {
		record, err := playGame(ctx, e, number)
		if err != nil {
			return err
		}
		if _, err := fmt.Print(record); err != nil {
			return err
		}
	}
	return nil
}

func playGame(ctx context.Context, e *engine.Engine, number int) (*sgf.Record, error) {
	setup, err := game.Standard(9, 0, game.Chinese())
	if err != nil {
		return nil, err
	}
	g, err := game.New(setup)
	if err != nil {
		return nil, err
	}
	var players [2]*player.Player
	var names [2]string
	for i, level := range pairings[number%len(pairings)] {
		players[i] = player.New(e, player.Config{Level: level, Seed: uint64(2*number + i)})
		names[i] = fmt.Sprint("Level ", level)
	}
	for g.Passes() == 0 && g.Len() < maxGameLength {
		decision, err := players[g.Len()%2].Move(ctx, g, g.ToMove())
		if err != nil {
			return nil, err
		}
		if err := g.Play(board.Move{Color: g.ToMove(), Point: decision.Point}); err != nil {
			return nil, err
		}
	}
	return sgf.FromGame(g, names[0], names[1], nil), nil
}
