package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/atari"
)

type atariMoveCmd struct {
	Color string `arg:"" name:"colour" enum:"black,white" help:"Who is to move: black or white."`
	Black string `arg:"" help:"Black's stones as Python prints them, \"{(3, 3), (2, 4)}\" or \"set()\", or as \"3,3 2,4\"."`
	White string `arg:"" help:"White's stones."`

	Size    atariSize     `default:"7" help:"The board: 5, or 4x3 with the width first. At most 9 lines."`
	Level   int           `default:"5" help:"How well to play, from 1 to 5."`
	Time    time.Duration `default:"300ms" help:"How long level 5 thinks."`
	Threads int           `placeholder:"N" help:"How many cores level 5 uses (default: all)."`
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
	choice, err := atari.Move(ctx, g, mover, atari.Options{Level: c.Level, Seed: c.Seed, Time: c.Time, Threads: c.Threads})
	if errors.Is(err, atari.ErrNoMove) {
		return fmt.Errorf("%s has no legal move, and so has lost", mover)
	} else if err != nil {
		return err
	}
	fmt.Println(choice.Point.X(), choice.Point.Y())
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

var (
	atariPunctuation = regexp.MustCompile(`(frozen)?set|[(){}\[\];]`)
	atariPair        = regexp.MustCompile(`^(-?\d+)\s*,\s*(-?\d+)(?:[\s,]+|$)`)
)

// parseAtariPoints reads x,y pairs, bare or as Python and JSON print them.
func parseAtariPoints(text string, size atariSize) (points []board.Point, err error) {
	for rest := strings.Trim(atariPunctuation.ReplaceAllString(text, " "), ", \t\r\n"); rest != ""; {
		pair := atariPair.FindStringSubmatch(rest)
		if pair == nil {
			return nil, fmt.Errorf("cannot read %.20q: write points as x,y with spaces between them, such as \"2,2 1,2\"", rest)
		}
		// A number too large for an int comes back as the largest, which is off the board too.
		x, _ := strconv.Atoi(pair[1])
		y, _ := strconv.Atoi(pair[2])
		if x < 0 || x >= size.width || y < 0 || y >= size.height {
			return nil, fmt.Errorf("%s,%s is off the board: x runs from 0 to %d and y from 0 to %d, unless you change --size",
				pair[1], pair[2], size.width-1, size.height-1)
		}
		points, rest = append(points, board.At(x, y)), rest[len(pair[0]):]
	}
	return points, nil
}

func atariPoint(p board.Point) string { return fmt.Sprintf("%d,%d", p.X(), p.Y()) }
