package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"tengen/internal/contest/arena"
	"tengen/internal/contest/pybot"
	"tengen/internal/front/report"
)

type atariCheckCmd struct {
	File   string   `arg:"" help:"A Python file that defines place_stone(colour, black, white), or a student's folder."`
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
	for _, caveat := range bot.Caveats() {
		fmt.Fprintln(os.Stderr, caveat)
	}
	python, err := pybot.FindPython(ctx)
	if err != nil {
		return err
	}
	var check report.Check
	err = arena.Check(ctx, arena.Bot(python, bot, options), c.Limits.Seed, func(t arena.Trial) { stdout.Print(check.Add(t)) })
	switch {
	case ctx.Err() != nil:
		return errors.New("interrupted")
	case err != nil:
		return err
	case check.Failures > 0:
		return errors.New(check.Verdict())
	}
	stdout.Printf("\n%s\n", check.Verdict())
	return nil
}
