package main

import (
	"context"
	"fmt"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/player"
)

type soloCmd struct {
	Levels []int         `default:"1,2,3,4,5" help:"Levels to play a whole game against."`
	Think  time.Duration `default:"0s" help:"The person's time for a move, in which level 5 ponders."`
}

func (c *soloCmd) Run(ctx context.Context, s *server) error {
	start := time.Now()
	if err := s.start(); err != nil {
		return err
	}
	b := s.browser()
	for _, file := range []string{"", "app.css", "app.js", "api/v1/games"} {
		if _, err := b.fetch(ctx, "GET", file, nil); err != nil {
			return err
		}
	}
	fmt.Printf("start to first page: %v\n", time.Since(start).Round(time.Millisecond))

	// Level 4 stands in for the person, so that the game is a real one and ends.
	person := player.New(engine.New(network.Embedded(), engine.Config{Threads: 1}), player.Config{Level: 4})
	choose := func(v view) (board.Point, error) {
		time.Sleep(c.Think)
		setup, _ := game.Standard(v.Position.Width, 0, game.Chinese())
		g, err := game.New(setup)
		for _, move := range v.Moves {
			if err == nil {
				err = g.Play(move)
			}
		}
		if err != nil {
			return board.Pass, err
		}
		decision, err := person.Move(ctx, g, g.ToMove())
		return decision.Point, err
	}
	for _, level := range c.Levels {
		var replies timings
		if err := playComputer(ctx, b, 19, level, &replies, choose); err != nil {
			return err
		}
		fmt.Printf("level %d replies: %v; %s\n", level, &replies, s.peakMemory())
	}
	return nil
}
