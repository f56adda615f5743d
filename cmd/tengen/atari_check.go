package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"tengen/internal/arena"
	"tengen/internal/pybot"
	"tengen/internal/report"
)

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
	if err := pybot.CheckName(filepath.Base(c.File)); err != nil {
		fmt.Fprintf(os.Stderr, "A tournament would not enter this file: %v.\n", err)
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
