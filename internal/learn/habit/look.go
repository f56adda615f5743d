// Package habit finds what costs a player the most over many games, beside players of the same rank.
//
// [Skim] is the cheap pass over one game, in look.go and tally.go, and [Sum] adds
// the tallies up, with the trends of trend.go. peers.go has what others lose, as tools/peers measured it with the same pass.
package habit

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/search"
	"tengen/internal/learn/cause"
)

const (
	// closeVisits are spent on either side of a suspect move.
	closeVisits = 16
	// leastLoss is the smallest that is given a cause, in points.
	leastLoss = 3
	// sameChance is how many moves apart two with one better move are the same oversight.
	sameChance = 20
)

// suspectsOn returns how many of a player's moves get a close look.
func suspectsOn(b *board.Board) int { return 5 + b.Width()/3 }

// A Game is one to skim.
type Game struct {
	*game.Game
	// Earlier counts the moves of its record that came before stones were last set up.
	Earlier int
	// IsOwn reports whether the move of that number was chosen unaided. If nil, all were.
	IsOwn func(number int) bool
}

// A Sight is the engine's part of a skim, which tools keep.
type Sight struct {
	// Moves has those that were judged, in order.
	Moves []Seen
}

// Seen is a move, and what it lost.
type Seen struct {
	Number int
	Color  board.Color
	Loss   float64
	Best   board.Point
	// Played and Better are set if it had a close look.
	Played, Better *cause.Line
}

// Look evaluates each position once, and then looks closely at the costliest moves of the given colours.
func Look(ctx context.Context, e *engine.Engine, ticket engine.Ticket, g Game, colors ...board.Color) (sight Sight, err error) {
	positions, err := positionsOf(g.Game)
	if err != nil {
		return sight, err
	}
	moves := g.Moves()
	var numbers []int
	for i, m := range moves {
		if slices.Contains(colors, m.Color) && m.Color == positions[i].ToMove() && positions[i].Legal(m) && (g.IsOwn == nil || g.IsOwn(i+1)) {
			numbers = append(numbers, i+1)
		}
	}
	glances, err := lookAround(ctx, e, ticket, positions, numbers, 1)
	if err != nil {
		return sight, err
	}
	judge := func(number int, lines []cause.Line) Seen {
		m, before, after := moves[number-1], lines[number-1], lines[number]
		seen := Seen{Number: number, Color: m.Color, Best: before.Moves[0]}
		if seen.Best != m.Point {
			seen.Loss = max(0, m.Color.Sign()*(before.Lead-after.Lead))
		}
		if before.Ownership != nil && after.Ownership != nil {
			after.Moves = append([]board.Point{m.Point}, after.Moves...)
			seen.Played, seen.Better = &after, &before
		}
		return seen
	}
	for _, number := range numbers {
		sight.Moves = append(sight.Moves, judge(number, glances))
	}

	var suspects []int
	for _, color := range colors {
		worst := sight.oversights(color)
		for _, seen := range worst[:min(len(worst), suspectsOn(g.Board()))] {
			if seen.Loss >= leastLoss/2.0 {
				suspects = append(suspects, seen.Number)
			}
		}
	}
	closer, err := lookAround(ctx, e, ticket, positions, suspects, closeVisits)
	if err != nil {
		return sight, err
	}
	for i, seen := range sight.Moves {
		if slices.Contains(suspects, seen.Number) {
			sight.Moves[i] = judge(seen.Number, closer)
		}
	}
	return sight, nil
}

// oversights returns a player's moves that lost something, the worst first, with a chance that was missed again and again only once.
func (s Sight) oversights(color board.Color) (kept []Seen) {
	for _, m := range slices.SortedStableFunc(slices.Values(s.Moves), func(a, b Seen) int { return cmp.Compare(b.Loss, a.Loss) }) {
		repeats := func(k Seen) bool { return k.Best == m.Best && max(k.Number-m.Number, m.Number-k.Number) <= sameChance }
		if m.Color == color && m.Loss > 0 && !slices.ContainsFunc(kept, repeats) {
			kept = append(kept, m)
		}
	}
	return kept
}

// positionsOf returns the game before its first move, and after each.
func positionsOf(g *game.Game) ([]*game.Game, error) {
	replay, err := game.New(g.Setup())
	if err != nil {
		return nil, err
	}
	positions := []*game.Game{replay.Clone()}
	for _, m := range g.Moves() {
		if err := replay.Force(m); err != nil {
			return nil, err
		}
		positions = append(positions, replay.Clone())
	}
	return positions, nil
}

// lookAround returns the best line in the positions before and after the moves of those numbers. One thread for each makes it repeatable.
func lookAround(ctx context.Context, e *engine.Engine, ticket engine.Ticket, positions []*game.Game, numbers []int, visits int) ([]cause.Line, error) {
	lines := make([]cause.Line, len(positions))
	var group errgroup.Group
	group.SetLimit(e.Threads())
	for i, g := range positions {
		if !slices.Contains(numbers, i) && !slices.Contains(numbers, i+1) {
			continue
		}
		group.Go(func() error {
			found, err := e.Search(ctx, ticket, engine.Request{Game: g, Visits: visits, Threads: 1, Detail: search.Detail{Ownership: visits > 1}})
			if err != nil {
				return err
			}
			best, sign := found.Candidates[0], g.ToMove().Sign() // a pass is always allowed
			lines[i] = cause.Line{Moves: best.PV, Lead: sign * best.Lead}
			for _, owner := range found.Ownership {
				lines[i].Ownership = append(lines[i].Ownership, float32(sign)*owner)
			}
			return nil
		})
	}
	return lines, group.Wait()
}
