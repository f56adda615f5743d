package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/learn/review"
	"tengen/sgf"
)

// largest is how many of each player's losses are measured, told or not.
const largest = 3

// A mistake is a costly move as the review has it, and what is found out about it.
type mistake struct {
	review.Mistake
	name string
	// game stands just before the move.
	game          *game.Game
	told, largest bool
	// asked says that KataGo has judged it, and doubt is what it did not confirm.
	asked bool
	doubt string
}

// mistakes returns those that the review tells of, and each player's largest losses.
func mistakes(r *review.Review, record *sgf.Record, name string) (all []*mistake, err error) {
	moves, explained := r.Moves(), slices.Concat(r.Mistakes, r.Others)
	slices.SortStableFunc(moves, func(a, b review.Move) int { return cmp.Compare(b.Loss, a.Loss) })
	seen := map[board.Color]int{}
	for _, move := range moves {
		seen[move.Color]++
		// A loss that the review left alone still counts, as one without a cause.
		m := &mistake{Mistake: review.Mistake{Move: move}, name: fmt.Sprint(name, ", move ", move.Number)}
		if i := slices.IndexFunc(explained, func(e review.Mistake) bool { return e.Number == move.Number }); i >= 0 {
			m.Mistake, m.told = explained[i], i < len(r.Mistakes)
		}
		if m.largest = seen[move.Color] <= largest && move.Loss > 0; !m.told && !m.largest {
			continue
		}
		if m.game, err = record.Game(record.End()); err != nil {
			return nil, err
		}
		for m.game.Len() >= move.Number {
			m.game.Undo()
		}
		all = append(all, m)
	}
	slices.SortFunc(all, func(a, b *mistake) int { return a.Number - b.Number })
	return all, nil
}

// review reviews a record as the product does. The survey is kept whole, and after it each search.
func (c *commandLine) review(ctx context.Context, e *cachedEngine, record *sgf.Record) (*review.Review, error) {
	r, err := review.New(record, review.Options{Visits: c.Visits})
	if err != nil {
		return nil, err
	}
	r.Findings, err = cached(c.Dir, "survey", fmt.Sprint(record, c.Visits), func() (_ review.Findings, err error) {
		for err == nil && r.Odds == nil {
			err = r.Step(ctx, e.Engine, "")
		}
		return r.Findings, err
	})
	for _, seen := range r.Looks {
		e.visits += seen.Visits
	}
	for err == nil && !r.Done {
		err = r.Step(ctx, e, "")
	}
	return r, err
}
