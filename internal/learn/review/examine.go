package review

import (
	"context"
	"slices"

	"tengen/internal/engine"
)

// Examined is one move, looked at as a review looks at those that it tells. It needs no finished review, and is only a cache.
type Examined struct {
	// Key is the review's.
	Key    string    `json:"key"`
	Case   explained `json:"case"`
	Before look      `json:"before"`
	After  look      `json:"after"`
}

// Examine looks closely at the move with that number, and leaves the review as it is. It returns
// ErrNoMistake for one that loses less than a point, or that was not its player's own choice.
func (r *Review) Examine(ctx context.Context, e Engine, owner string, number int) (Examined, error) {
	if number < 1 || number > r.Len() {
		return Examined{}, ErrNoMistake
	}
	// A player is waiting, so this goes ahead of reviews.
	ticket, t, own := engine.Ticket{Owner: owner, Priority: engine.Analysis}, r.turns[number-1], r.blank()
	err := inParallel(e, []int{t.before, t.after}, func(_, spot int) error {
		if own.Looks[spot].Visits >= r.effort.close {
			return nil
		}
		g, err := r.game(spot)
		if err == nil {
			own.Looks[spot], err = lookAt(ctx, e, ticket, g, r.spots[spot].mover, r.effort.close)
		}
		return err
	})
	if err != nil {
		return Examined{}, err
	}
	m := own.Moves()[number-1]
	if m.Loss < leastExplained {
		return Examined{}, ErrNoMistake
	}
	own.Odds = make([]odds, r.Len())
	if own.Odds[number-1], err = r.oddsAt(ctx, e, ticket, t); err != nil {
		return Examined{}, err
	}
	c, err := own.explainMistake(ctx, e, ticket, m)
	return Examined{r.Key, c, own.Looks[t.before], own.Looks[t.after]}, err
}

// blank returns a copy that has the looks so far, and tells nothing.
func (r *Review) blank() *Review {
	own := *r
	own.Findings = Findings{Key: r.Key, Looks: slices.Clone(r.Looks), Evidence: r.Evidence}
	return &own
}

// Telling returns a review whose one mistake is the examined move, for [Review.Try] and [Review.Puzzle].
func (r *Review) Telling(x Examined) *Review {
	own, t := r.blank(), r.turns[x.Case.Number-1]
	own.Looks[t.before], own.Looks[t.after] = x.Before, x.After
	own.Cases, own.Mistakes = []explained{x.Case}, []Mistake{x.Case.Mistake}
	return own
}
