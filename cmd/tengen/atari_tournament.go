package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"tengen/internal/atarigo"
	"tengen/internal/contest/arena"
	"tengen/internal/contest/pybot"
	"tengen/internal/front/report"
)

// maxTournamentGames keeps the report small enough for a browser to open.
const maxTournamentGames = 200_000

type atariTournamentCmd struct {
	Dir string `arg:"" help:"A folder or zip of hand-ins: a .py file, a notebook, a folder or a zip for each student."`

	Out         string    `default:"results" placeholder:"DIR" help:"Folder for standings.csv, report.html and the games (default: results). Run again to resume."`
	Pairs       int       `default:"1" help:"Openings for each two bots. Each is played twice, with the colours swapped."`
	Levels      []int     `placeholder:"N" help:"Tengen's levels to enter beside the bots, from 1 to 5."`
	Start       startFlag `embed:""`
	Opening     int       `default:"2" help:"Random moves that begin each pair of games."`
	Title       string    `default:"Atari Go tournament" help:"The report's heading."`
	Concurrency int       `placeholder:"N" help:"Games to play at once (default: one for each core)."`
	Limits      botFlags  `embed:""`
}

// Validate is called by the flag parser.
func (c *atariTournamentCmd) Validate() error {
	switch {
	case c.Pairs < 1 || c.Pairs > maxTournamentGames/2:
		return fmt.Errorf("--pairs is from 1 to %d", maxTournamentGames/2)
	case c.Opening < 0 || c.Concurrency < 0:
		return errors.New("--opening and --concurrency cannot be negative")
	case slices.ContainsFunc(c.Levels, func(level int) bool { return level < 1 || level > atarigo.MaxLevel }):
		return fmt.Errorf("--levels are from 1 to %d, as in --levels 1,3,5", atarigo.MaxLevel)
	}
	return nil
}

func (c *atariTournamentCmd) Run(ctx context.Context) error {
	class := pybot.NewClass(c.Dir)
	defer class.Close()
	bots, leftOut, err := readClass(class, c.Dir, c.Out)
	if err != nil {
		return err
	}
	for _, s := range leftOut {
		fmt.Fprint(os.Stderr, report.NotEntered(s))
	}
	alike := pybot.FindAlike(bots)
	for _, a := range alike {
		fmt.Fprint(os.Stderr, report.SameCode(a))
	}
	entrants, err := c.entrants(ctx, bots)
	if err != nil {
		return err
	}
	setup, err := c.Start.setup(atariSize{pybot.Size, pybot.Size})
	if err != nil {
		return err
	}
	contest := &arena.Contest{
		Entrants: entrants, Setup: setup, Pairs: c.Pairs, OpeningMoves: c.Opening, Seed: c.Limits.Seed, SelfCaptureLoses: true,
		Dir: c.Out, Replace: true, Workers: cmp.Or(c.Concurrency, runtime.GOMAXPROCS(0)),
	}
	if contest.Games() > maxTournamentGames {
		return fmt.Errorf("that is %d games, and the most is %d: lower --pairs, or split the class", contest.Games(), maxTournamentGames)
	}
	games, err := runContest(ctx, contest, func([]arena.Game) string { return "Playing" })
	if len(games) == 0 {
		return err
	}
	tournament := report.NewTournament(c.Title, contest, c.Limits.MoveTime, games)
	tournament.LeftOut, tournament.Alike = slices.DeleteFunc(leftOut, pybot.Skipped.IsSetAside), alike
	if saveErr := tournament.Save(c.Out); saveErr != nil {
		return errors.Join(err, saveErr)
	}
	err = errors.Join(err, tournament.WriteText(stdout))
	fmt.Fprintf(os.Stderr, "\nOpen %s for the replays and the reason for each forfeit.\n", filepath.Join(c.Out, report.PageFile))
	return err
}

func (c *atariTournamentCmd) entrants(ctx context.Context, bots []pybot.Bot) ([]arena.Entrant, error) {
	options, err := c.Limits.options()
	if err != nil {
		return nil, err
	}
	var entrants []arena.Entrant
	if len(bots) > 0 {
		python, err := pybot.FindPython(ctx)
		if err != nil {
			return nil, err
		}
		for _, bot := range bots {
			entrants = append(entrants, arena.Bot(python, bot, options))
		}
	}
	for _, level := range slices.Compact(slices.Sorted(slices.Values(c.Levels))) {
		entrants = append(entrants, arena.Level(level, min(options.MoveTime, atarigo.DefaultTime)))
	}
	if len(entrants) < 2 {
		return nil, fmt.Errorf("a tournament needs two entrants, and has %d: add bots to %s, or enter ours with --levels 1,3", len(entrants), c.Dir)
	}
	return entrants, nil
}

// readClass passes over the folder of results, which may lie among the hand-ins.
func readClass(class *pybot.Class, dir, out string) ([]pybot.Bot, []pybot.Skipped, error) {
	bots, skipped, err := class.ReadAll()
	return bots, slices.DeleteFunc(skipped, func(s pybot.Skipped) bool { return sameFile(filepath.Join(dir, s.Name), out) }), err
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
