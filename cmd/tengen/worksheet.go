package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"

	"tengen/internal/engine/human"
	"tengen/internal/front/printed"
	"tengen/internal/learn/puzzle"
)

const maxWorksheetPuzzles = 120

type worksheetCmd struct {
	Theme []puzzle.Theme `placeholder:"NAME" help:"The puzzles' themes, such as capture,escape or kill,live (default: all)."`
	Rank  human.Rank     `placeholder:"RANK" help:"Who they are for, from 25k to 1k (default: someone who has just learnt the rules)."`
	Count int            `default:"12" help:"How many puzzles. A page holds twelve."`
	Seed  uint64         `default:"1" help:"Another number gives other puzzles."`
	Paper string         `default:"a4" help:"The paper size: a4 or letter."`
	Out   string         `short:"o" default:"worksheet.pdf" placeholder:"FILE" help:"Where to write the PDF, or - for standard output (default: worksheet.pdf)."`
}

func (c *worksheetCmd) Run() error {
	puzzles, err := c.choose()
	if err != nil {
		return err
	}
	return writePDF(c.Out, c.Paper, func(w io.Writer) error { return printed.WriteWorksheet(w, c.Paper, "Go puzzles", puzzles) })
}

// choose draws from those nearest to the rank, and puts the easiest first.
func (c *worksheetCmd) choose() (puzzles []puzzle.Puzzle, err error) {
	listed := puzzle.Shipped("")
	for _, theme := range c.Theme {
		if !slices.Contains(puzzle.Themes, theme) {
			return nil, fmt.Errorf("there is no theme %q: choose among %v", theme, puzzle.Themes)
		}
	}
	ids := slices.DeleteFunc(slices.Sorted(maps.Keys(listed)), func(id string) bool {
		return len(c.Theme) > 0 && !slices.Contains(c.Theme, listed[id].Theme)
	})
	if most := min(len(ids), maxWorksheetPuzzles); c.Count < 1 || c.Count > most {
		return nil, fmt.Errorf("--count is from 1 to %d for these themes", most)
	}
	random, aim := rand.New(rand.NewPCG(c.Seed, 0)), puzzle.FirstRating(c.Rank)
	shuffle := func() { random.Shuffle(len(ids), func(i, j int) { ids[i], ids[j] = ids[j], ids[i] }) }
	distance := func(id string) int { return max(listed[id].Rating-aim, aim-listed[id].Rating) }
	shuffle()
	slices.SortStableFunc(ids, func(a, b string) int { return cmp.Compare(distance(a), distance(b)) })
	ids = ids[:min(len(ids), 3*c.Count)]
	shuffle()
	for _, id := range ids[:c.Count] {
		p, _ := puzzle.Find(id) // it was listed
		puzzles = append(puzzles, p)
	}
	slices.SortStableFunc(puzzles, func(a, b puzzle.Puzzle) int { return cmp.Compare(a.Rating, b.Rating) })
	return puzzles, nil
}
