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

// mark gives a teacher a row for each hand-in. A bot that fails is a result, and no error.
func (c *atariCheckCmd) mark(ctx context.Context, bots []pybot.Bot, leftOut []pybot.Skipped, options pybot.Options) error {
	trials, err := c.tryAll(ctx, bots, options)
	if ctx.Err() != nil {
		return errors.New("interrupted")
	} else if err != nil {
		return err
	}
	marks := report.NewMarks(bots, trials, leftOut)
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

func (c *atariCheckCmd) tryAll(ctx context.Context, bots []pybot.Bot, options pybot.Options) ([][]arena.Trial, error) {
	python, err := pybot.FindPython(ctx)
	if err != nil {
		return nil, err
	}
	bar := newProgressBar(len(bots), "Marking")
	defer func() { _ = bar.Clear() }()
	trials := make([][]arena.Trial, len(bots))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, bot := range bots {
		group.Go(func() error {
			defer func() { _ = bar.Add(1) }()
			return arena.Check(ctx, arena.Bot(python, bot, options), c.Limits.Seed, func(t arena.Trial) { trials[i] = append(trials[i], t) })
		})
	}
	return trials, group.Wait()
}
