package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/atarigo"
)

type atariMoveCmd struct {
	Color string `arg:"" name:"colour" enum:"black,white" help:"Who is to move: black or white."`
	Black string `arg:"" help:"Black's stones as Python prints them, \"{(3, 3), (2, 4)}\" or \"set()\", or as \"3,3 2,4\"."`
	White string `arg:"" help:"White's stones."`

	Size    atariSize     `default:"7" help:"The board: 5, or 4x3 with the width first. At most 9 lines."`
	Level   int           `default:"5" help:"How well to play, from 1 to 5."`
	Time    time.Duration `default:"300ms" help:"How long level 5 thinks."`
	Threads int           `placeholder:"N" help:"Threads that level 5 thinks on (default: one for each core)."`
	Seed    uint64        `placeholder:"N" help:"Varies the play; at levels 1 to 4 the same seed gives the same move."`
}

func (c *atariMoveCmd) Run(ctx context.Context) error {
	if c.Time <= 0 || c.Threads < 0 {
		return errors.New("--time and --threads must be positive")
	}
	b, err := c.board()
	if err != nil {
		return err
	}
	var mover board.Color
	if err := mover.UnmarshalText([]byte(c.Color)); err != nil {
		return err
	}
	g, err := game.New(game.Setup{Board: b, First: mover, Rules: game.AtariGo(1)})
	if err != nil {
		return err
	}
	point, err := atarigo.Move(ctx, g, mover, atarigo.Options{Level: c.Level, Seed: c.Seed, Time: c.Time, Threads: c.Threads})
	if errors.Is(err, atarigo.ErrNoMove) {
		return fmt.Errorf("%s has no legal move, and so has lost", mover)
	} else if err != nil {
		return err
	}
	stdout.Println(point.X(), point.Y())
	return nil
}

func (c *atariMoveCmd) board() (board.Board, error) {
	b, err := board.New(c.Size.width, c.Size.height)
	if err != nil {
		return b, err
	}
	for i, text := range []string{c.Black, c.White} {
		color := []board.Color{board.Black, board.White}[i]
		points, err := parseAtariPoints(text, c.Size)
		if err != nil {
			return b, fmt.Errorf("%s's stones: %w", color, err)
		}
		for _, p := range points {
			if b.At(p) == color.Opponent() {
				return b, fmt.Errorf("%s is in both sets: give it to one colour", atariPoint(p))
			}
			b.Set(p, color)
		}
	}
	for stones, liberties := range b.Chains() {
		if liberties.IsZero() {
			return b, fmt.Errorf("the chain at %s has no liberty, so the game is already over", atariPoint(stones.First()))
		}
	}
	return b, nil
}
