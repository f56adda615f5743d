package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tengen/internal/arena"
	"tengen/internal/pybot"
	"tengen/internal/report"
)

// botFlags are shared by check and tournament, so that passing one prepares for the other.
type botFlags struct {
	MoveTime time.Duration `default:"1s" help:"A bot's limit for a move. Waiting for a busy computer does not count."`
	Memory   int           `default:"512" placeholder:"MB" help:"A bot's limit on memory, in megabytes (512)."`
	Seed     uint64        `default:"1" help:"Chooses the random moves, the bots' own included."`
}

func (f botFlags) options() (pybot.Options, error) {
	switch {
	case f.MoveTime <= 0 || f.MoveTime > time.Hour:
		return pybot.Options{}, errors.New("--move-time is above 0 and at most 1h, as in --move-time 500ms")
	case f.Memory < 64 || f.Memory > 1<<20:
		return pybot.Options{}, errors.New("--memory is in megabytes, from 64 (Python needs some itself) to 1048576")
	}
	return pybot.Options{MoveTime: f.MoveTime, Megabytes: f.Memory}, nil
}

type atariCheckCmd struct {
	File   string   `arg:"" help:"A Python file that defines place_stone(colour, black, white)."`
	Limits botFlags `embed:""`
}

func (c *atariCheckCmd) Run(ctx context.Context) error {
	options, err := c.Limits.options()
	if err != nil {
		return err
	}
	bot, err := pybot.Read(c.File)
	if err != nil {
		return err
	}
	python, err := pybot.FindPython(ctx)
	if err != nil {
		return err
	}
	var check report.Check
	err = arena.Check(ctx, arena.Bot(python, bot, options), c.Limits.Seed, func(t arena.Trial) { fmt.Print(check.Add(t)) })
	switch {
	case ctx.Err() != nil:
		return errors.New("interrupted")
	case err != nil:
		return err
	case check.Failures > 0:
		return errors.New(check.Verdict())
	}
	fmt.Printf("\n%s\n", check.Verdict())
	return nil
}
