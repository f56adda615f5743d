package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"slices"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/search"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/puzzle"
	"tengen/internal/player"
)

// triesPerLevel is how often each of the weak levels tries a puzzle to rate it.
const triesPerLevel = 2

const header = `# Tengen's puzzles, mined from its own levels' games: see docs/internals/puzzles.md.
# Black (X) is to move. Target stones are in lower case, and * is a right move.
# goal, theme, rating, moves, board
`

type chooseCmd struct {
	Files    []string `arg:"" type:"existingfile" help:"What find wrote."`
	PerTheme int      `default:"100" help:"The most puzzles of one theme."`
}

func (c *chooseCmd) Run(ctx context.Context, e *engine.Engine) error {
	found, err := readPuzzles(c.Files...)
	if err != nil {
		return err
	}
	chosen := choose(found, c.PerTheme)
	for i, p := range chosen {
		missed, err := shareMissed(ctx, e, p)
		if err != nil {
			return err
		}
		chosen[i].Rating = puzzle.Rate(p.Moves, missed)
	}
	slices.SortStableFunc(chosen, func(a, b puzzle.Puzzle) int {
		return cmp.Or(slices.Index(puzzle.Themes, a.Theme)-slices.Index(puzzle.Themes, b.Theme), a.Rating-b.Rating)
	})
	fmt.Print(header)
	return write(chosen)
}

func readPuzzles(files ...string) (all []puzzle.Puzzle, err error) {
	for _, name := range files {
		text, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		puzzles, err := puzzle.Parse(string(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		all = append(all, puzzles...)
	}
	return all, nil
}

// choose drops duplicates, and then takes of each theme a puzzle of each length
// in turn: first those with one answer, and with the fewest stones to look at.
func choose(found []puzzle.Puzzle, perTheme int) (chosen []puzzle.Puzzle) {
	slices.SortStableFunc(found, func(a, b puzzle.Puzzle) int {
		return cmp.Or(a.Right.Len()-b.Right.Len(), b.Board.Stones(board.Empty).Len()-a.Board.Stones(board.Empty).Len())
	})
	shelves, seen := map[puzzle.Theme]map[int][]puzzle.Puzzle{}, map[string]bool{}
	for _, p := range found {
		// The same fight is a duplicate whatever stands elsewhere, and so is the same board and answer.
		fight, answer := p, p
		fight.Board = *surroundings(p.Problem)
		answer.Goal, answer.Target = "", board.Set{}
		if !isPlain(p) || seen[fight.ID()] || seen[answer.ID()] {
			continue
		}
		seen[fight.ID()], seen[answer.ID()] = true, true
		if shelves[p.Theme] == nil {
			shelves[p.Theme] = map[int][]puzzle.Puzzle{}
		}
		shelves[p.Theme][p.Moves] = append(shelves[p.Theme][p.Moves], p)
	}
	for _, theme := range puzzle.Themes {
		var taken []puzzle.Puzzle
		for turn := range perTheme {
			for _, moves := range slices.Sorted(maps.Keys(shelves[theme])) {
				if shelf := shelves[theme][moves]; turn < len(shelf) && len(taken) < perTheme {
					taken = append(taken, shelf[turn])
				}
			}
		}
		chosen = append(chosen, taken...)
	}
	return chosen
}

// isPlain reports whether every right move is of the kind that the theme promises.
func isPlain(p puzzle.Puzzle) bool {
	if p.Theme == puzzle.Capture || p.Theme == puzzle.DoubleAtari {
		for stones, liberties := range p.Board.Chains() {
			if !stones.Intersect(p.Target).IsZero() && !p.Right.Minus(liberties).IsZero() {
				return false
			}
		}
	}
	if p.Goal == tactics.Kill || p.Goal == tactics.Live {
		return true
	}
	// A right move far from the target means a fight too tangled to be a puzzle.
	return p.Right.Len() < 3 && p.Right.Minus(tactics.Around(&p.Board, p.Target, 3)).IsZero()
}

// shareMissed returns how many of the weak levels' tries miss the answer.
// Like a person who has been told the goal, they look only near the target.
func shareMissed(ctx context.Context, e *engine.Engine, p puzzle.Puzzle) (float64, error) {
	g, err := gameAt(&p.Board, p.Color)
	if err != nil {
		return 0, err
	}
	near := tactics.Around(&p.Board, p.Target, 2).Union(p.Right)
	turn := player.Turn{Restrictions: []search.Restriction{{Color: p.Color, Points: near.Points(), Allow: true, Depth: 1}}}
	const tries = (player.MaxLevel - 1) * triesPerLevel
	missed := 0.0
	for try := range tries {
		config := player.Config{Level: 1 + try/triesPerLevel, Seed: p.Board.Hash() + uint64(try)}
		decision, err := player.New(e, config).Think(ctx, g, p.Color, turn)
		if err != nil {
			return 0, err
		}
		if !p.Right.Has(decision.Point) {
			missed++
		}
	}
	return missed / tries, nil
}
