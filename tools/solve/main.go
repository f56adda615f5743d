//go:build unix

// Solve measures package solve on problems with answers: Go Game Guru's, from
// gogameguru/go-problems, or any whose files are named LEVEL-NUMBER.sgf and
// whose right lines end in a comment that begins "Correct" or "Also correct".
package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/judge/solve"
	"tengen/sgf"
)

type command struct {
	Files  []string `arg:"" help:"The problems."`
	Tuning bool     `help:"Take the numbers that leave 1 when divided by 4, on which the solver is tuned, instead of the rest."`
}

var (
	fileName  = regexp.MustCompile(`^(.+)-(\d+)\.sgf$`)
	rightLine = regexp.MustCompile(`^(Correct|Also correct)`)
)

// tally counts the problems of one level.
type tally struct {
	all, right, proven, disputed int
	total, longest               time.Duration
}

func main() {
	parsed := kong.Parse(&command{})
	parsed.FatalIfErrorf(parsed.Run())
}

func (c *command) Run() error {
	e := engine.New(network.Embedded(), engine.Config{Threads: 1})
	levels := map[string]*tally{}
	for _, path := range c.Files {
		name := fileName.FindStringSubmatch(filepath.Base(path))
		if name == nil {
			return fmt.Errorf("%s is not named LEVEL-NUMBER.sgf", path)
		}
		if number, _ := strconv.Atoi(name[2]); (number%4 == 1) != c.Tuning {
			continue
		}
		if levels[name[1]] == nil {
			levels[name[1]] = new(tally)
		}
		if err := levels[name[1]].try(e, path); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	for _, level := range slices.Sorted(maps.Keys(levels)) {
		t := levels[level]
		fmt.Printf("%s: %d of %d right; %d proven, of which the authors dispute %d; %.1f s of CPU each, and %.1f at most\n",
			level, t.right, t.all, t.proven, t.disputed, t.total.Seconds()/float64(t.all), t.longest.Seconds())
	}
	return nil
}

// try solves a problem from its stones alone, and prints a line about it.
func (t *tally) try(e *engine.Engine, path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	records, err := sgf.Parse(data, "")
	if err != nil {
		return err
	}
	record := records[0]
	g, err := record.Game(record.Root)
	if err != nil {
		return err
	}
	right, began := rightMoves(record), cpuTime()
	s, err := solve.Solver{Engine: e, Budget: solve.Full}.Solve(context.Background(), g)
	if err != nil {
		return err
	}
	spent, verdict := cpuTime()-began, "wrong"
	t.all, t.total, t.longest = t.all+1, t.total+spent, max(t.longest, spent)
	if len(s.Moves) > 0 && right.Has(s.Moves[0]) {
		t.right, verdict = t.right+1, "right"
	}
	if s.Proven {
		if t.proven, verdict = t.proven+1, verdict+", proven"; !board.SetOf(s.Moves...).Minus(right).IsZero() {
			t.disputed, verdict = t.disputed+1, verdict+", DISPUTED"
		}
	}
	fmt.Printf("%s: %s by %v, the authors' %v: %s (%.1f s)\n", filepath.Base(path), s.Goal, s.Moves, right, verdict, spent.Seconds())
	return nil
}

func rightMoves(record *sgf.Record) (right board.Set) {
	for _, first := range record.Root.Children() {
		for n := range first.All() {
			if rightLine.MatchString(n.Get("C")) {
				right.Add(record.Position(first).Last.Point)
			}
		}
	}
	return right
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
