package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"

	"golang.org/x/sync/errgroup"

	"tengen/internal/contest/arena"
	"tengen/internal/contest/pybot"
	"tengen/internal/front/report"
)

type atariCheckCmd struct {
	File string `arg:"" help:"A Python file or notebook that defines place_stone(colour, black, white), a student's folder or zip, or a class's."`

	JSON   bool     `xor:"format" help:"Write a line of JSON for each hand-in in the folder."`
	CSV    bool     `xor:"format" help:"Write a row of CSV for each hand-in in the folder."`
	Out    string   `placeholder:"DIR" help:"Folder for marks.csv and a page of feedback for each student."`
	Steps  bool     `help:"For one bot, go on to the harder trials of the exercise's steps, as the editor and a class's marks do."`
	Limits botFlags `embed:""`
}

func (c *atariCheckCmd) Run(ctx context.Context) error {
	options, err := c.Limits.options()
	if err != nil {
		return err
	}
	class := pybot.NewClass(c.File)
	defer class.Close()
	info, err := os.Stat(c.File)
	wantsMarks := c.JSON || c.CSV || c.Out != ""
	if wantsMarks && err == nil && info.IsDir() || class.HasManyStudents() {
		bots, leftOut, err := readClass(class, c.File, c.Out)
		if err != nil {
			return err
		}
		return c.mark(ctx, bots, leftOut, options)
	}
	bot, err := class.ReadAsOne()
	switch {
	case err != nil:
		return err
	case wantsMarks:
		return c.mark(ctx, []pybot.Bot{bot}, nil, options)
	}
	return c.explain(ctx, bot, options)
}

// explain tells a bot's author of each trial as it ends.
func (c *atariCheckCmd) explain(ctx context.Context, bot pybot.Bot, options pybot.Options) error {
	for _, caveat := range bot.Caveats() {
		fmt.Fprintln(os.Stderr, caveat)
	}
	python, err := pybot.FindPython(ctx)
	if err != nil {
		return err
	}
	var check report.Check
	var passed int
	entrant, tell := arena.Bot(python, bot, options), func(t arena.Trial) { stdout.Print(check.Add(t)) }
	if c.Steps {
		passed, err = arena.Grade(ctx, entrant, c.Limits.Seed, tell)
	} else {
		err = arena.Check(ctx, entrant, c.Limits.Seed, tell)
	}
	switch {
	case ctx.Err() != nil:
		return errors.New("interrupted")
	case err != nil:
		return err
	case check.Failures > 0:
		return errors.New(check.Verdict())
	}
	stdout.Printf("\n%s\n", check.Verdict())
	if c.Steps {
		stdout.Printf("%s\n", report.Steps(passed))
	}
	return nil
}

// mark gives a teacher a row for each hand-in. A bot that fails is a result, and no error.
func (c *atariCheckCmd) mark(ctx context.Context, bots []pybot.Bot, leftOut []pybot.Skipped, options pybot.Options) error {
	grades, err := c.gradeAll(ctx, bots, options)
	if ctx.Err() != nil {
		return errors.New("interrupted")
	} else if err != nil {
		return err
	}
	marks := report.NewMarks(bots, grades, leftOut)
	if len(marks) == 0 {
		return fmt.Errorf("%s holds no hand-in: name the folder or zip that has the students' files", c.File)
	}
	switch {
	case c.JSON:
		err = marks.WriteJSON(stdout)
	case c.CSV:
		err = marks.WriteCSV(stdout)
	default:
		err = marks.WriteText(stdout)
	}
	if err == nil && c.Out != "" {
		if err = marks.Save(c.Out); err == nil {
			fmt.Fprintf(os.Stderr, "Wrote the marks and each student's feedback to %s.\n", c.Out)
		}
	} else if err == nil && !c.JSON && !c.CSV {
		fmt.Fprintln(os.Stderr, "Add --out marks for a spreadsheet, and a page of feedback for each student.")
	}
	return err
}

func (c *atariCheckCmd) gradeAll(ctx context.Context, bots []pybot.Bot, options pybot.Options) ([]report.Graded, error) {
	python, err := pybot.FindPython(ctx)
	if err != nil {
		return nil, err
	}
	bar := newProgressBar(len(bots), "Marking")
	defer func() { _ = bar.Clear() }()
	grades := make([]report.Graded, len(bots))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, bot := range bots {
		group.Go(func() (err error) {
			defer func() { _ = bar.Add(1) }()
			g := &grades[i]
			g.Steps, err = arena.Grade(ctx, arena.Bot(python, bot, options), c.Limits.Seed, func(t arena.Trial) { g.Trials = append(g.Trials, t) })
			return err
		})
	}
	return grades, group.Wait()
}
