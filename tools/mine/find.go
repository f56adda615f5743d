package main

import (
	"context"
	"fmt"
	"os"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/puzzle"
	"tengen/sgf"
)

const (
	// firstMove skips the opening, which holds no fights.
	firstMove = 12
	// atariSpacing thins out targets in atari, which would otherwise take most of the time.
	atariSpacing = 3
	// deepEnough is the length at which a fight is searched for no deeper puzzle.
	deepEnough = 3
	// minGroup is the fewest stones in the main chain of a group that is to live or die.
	minGroup = 4
	// minSwing is how much of a chain's ownership, out of 2, must hang on who
	// moves first before a chase is worth reading.
	minSwing = 0.6
)

type findCmd struct {
	Files []string `arg:"" type:"existingfile" help:"SGF files."`
	Rare  bool     `help:"Look only for life and death, snapbacks and double ataris, which is much quicker."`
}

func (c *findCmd) Run(ctx context.Context, e *engine.Engine) error {
	for _, name := range c.Files {
		data, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		for record, err := range sgf.Records(data, "") {
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			g, err := record.Game(record.End())
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			found, err := c.findInGame(ctx, e, g)
			if err != nil {
				return err
			}
			if err := write(found); err != nil {
				return err
			}
		}
	}
	return nil
}

func write(puzzles []puzzle.Puzzle) error {
	for _, p := range puzzles {
		line, _ := p.MarshalText() // it cannot fail
		if _, err := fmt.Printf("%s\n", line); err != nil {
			return err
		}
	}
	return nil
}

// findInGame returns a game's puzzles, for either side to move. Of those that
// set the same goal about the same stones, it keeps the deepest.
func (c *findCmd) findInGame(ctx context.Context, e *engine.Engine, g *game.Game) (found []puzzle.Puzzle, err error) {
	tried := map[string]bool{}
	for n := firstMove; n <= g.Len(); n++ {
		problems := rareCandidates(g.BoardAfter(n))
		if !c.Rare {
			common, err := chases(ctx, e, g.BoardAfter(n))
			if err != nil {
				return nil, err
			}
			problems = append(problems, common...)
		}
		for _, problem := range problems {
			key := fmt.Sprint(problem.Goal, problem.Target, surroundings(problem).Hash())
			if tried[key] || n%atariSpacing != 0 && isAtari(problem) || isCluttered(problem) {
				continue
			}
			tried[key] = true
			twin := slices.IndexFunc(found, func(q puzzle.Puzzle) bool {
				return q.Goal == problem.Goal && !q.Target.Intersect(problem.Target).IsZero()
			})
			if twin >= 0 && (found[twin].Moves >= deepEnough || isAtari(problem)) {
				continue
			}
			p, err := puzzle.Prove(tactics.NoPause, problem)
			if err != nil || twin >= 0 && found[twin].Moves >= p.Moves {
				continue
			}
			if ok, err := isClear(ctx, e, p); err != nil {
				return nil, err
			} else if ok && twin >= 0 {
				found[twin] = p
			} else if ok {
				found = append(found, p)
			}
		}
	}
	return found, nil
}

func isAtari(p tactics.Problem) bool { return p.Board.CountLiberties(p.Target.First(), 2) == 1 }

// isCluttered reports whether an atari away from the target would draw the eye.
func isCluttered(p tactics.Problem) bool {
	fight := p.Target.Union(tactics.Touching(&p.Board, p.Target))
	for stones, liberties := range p.Board.Chains() {
		if liberties.Len() == 1 && stones.Len() > 1 && stones.Intersect(fight).IsZero() {
			return true
		}
	}
	return false
}

// surroundings returns the board with only the stones within two steps of the target.
func surroundings(p tactics.Problem) *board.Board {
	near := p.Target
	for range 2 {
		near = near.Union(tactics.Touching(&p.Board, near))
	}
	for point := range p.Board.Points() {
		if !near.Has(point) {
			p.Board.Set(point, board.Empty)
		}
	}
	return &p.Board
}

// rareCandidates returns the problems of life and death, the snapbacks and the double ataris.
func rareCandidates(b *board.Board) []tactics.Problem {
	problems := doubleAtarisNear(b)
	for stones, liberties := range b.Chains() {
		problems = append(problems, snapbacks(b, stones.First())...)
		if stones.Len() < minGroup || liberties.Len() < 2 {
			continue
		}
		for _, p := range lifeAndDeath(b, stones.First()) {
			problems = append(append(problems, p), threats(p)...)
		}
	}
	return problems
}

// chases returns the problems about each weak chain whose fate the network thinks open.
func chases(ctx context.Context, e *engine.Engine, b *board.Board) (problems []tactics.Problem, err error) {
	black, err := glance(ctx, e, b, board.Black)
	if err != nil {
		return nil, err
	}
	white, err := glance(ctx, e, b, board.White)
	if err != nil {
		return nil, err
	}
	swing := func(stones board.Set) float64 {
		return black.share(stones, board.Black) - white.share(stones, board.Black)
	}
	for stones, liberties := range b.Chains() {
		owner := b.At(stones.First())
		if liberties.Len() <= 3 && swing(stones) >= minSwing {
			problems = append(problems, tactics.Chase(b, owner, tactics.Escape, stones), tactics.Chase(b, owner.Opponent(), tactics.Capture, stones))
		}
	}
	return problems, nil
}
