package app

import (
	"context"
	"errors"
	"slices"

	"tengen/internal/learn/review"
)

// mostExamined is how many of a game's examined moves are kept: the latest.
const mostExamined = 20

// ExaminedView is what a close look at one move found.
type ExaminedView struct {
	// Mistake is null if it loses less than a point, or was not its player's own choice.
	Mistake *review.Mistake `json:"mistake"`
}

// Examine explains any one move, however far the review has come. It can then be tried again and kept, as those that the review tells.
func (a *App) Examine(ctx context.Context, owner, id string, number int) (ExaminedView, error) {
	found, err := a.findReview(ctx, owner, id)
	if err != nil {
		return ExaminedView{}, err
	}
	about, err := a.telling(ctx, owner, id, found, number)
	if errors.Is(err, review.ErrNoMistake) {
		about, err = a.examine(ctx, owner, id, found, number)
	}
	if errors.Is(err, review.ErrNoMistake) {
		return ExaminedView{}, nil
	} else if err != nil {
		return ExaminedView{}, err
	}
	return ExaminedView{about.mistake(number)}, a.recallWonBack(ctx, owner, about)
}

func (a *App) examine(ctx context.Context, owner, id string, found *reviewed, number int) (*reviewed, error) {
	if err := a.fitReview(ctx, owner, found); err != nil {
		return nil, err
	}
	x, err := found.Examine(ctx, a.engine, owner, number)
	if err != nil {
		return nil, err
	}
	return found.only(x), a.storeExamined(ctx, owner, id, x)
}

// telling returns the review if it tells the move, or else one that tells it as it was examined.
func (a *App) telling(ctx context.Context, owner, id string, found *reviewed, number int) (*reviewed, error) {
	if found.mistake(number) != nil {
		return found, nil
	}
	var all []review.Examined
	if err := a.document(ctx, owner, examinedMoves, id, &all); err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(all, func(x review.Examined) bool { return x.Key == found.Key && x.Case.Number == number }); i >= 0 {
		return found.only(all[i]), nil
	}
	return nil, review.ErrNoMistake
}

func (a *App) storeExamined(ctx context.Context, owner, id string, x review.Examined) error {
	var all []review.Examined
	if err := a.document(ctx, owner, examinedMoves, id, &all); err != nil {
		return err
	}
	all = append(slices.DeleteFunc(all, func(old review.Examined) bool { return old.Key != x.Key || old.Case.Number == x.Case.Number }), x)
	return a.store.PutDocumentAbout(ctx, owner, examinedMoves, id, all[max(len(all)-mostExamined, 0):])
}

func (r *reviewed) only(x review.Examined) *reviewed {
	own := *r
	own.Review, own.examined = r.Telling(x), &x
	return &own
}

// mistake returns nil for a move that is not told.
func (r *reviewed) mistake(number int) *review.Mistake {
	if i := slices.IndexFunc(r.Mistakes, func(m review.Mistake) bool { return m.Number == number }); i >= 0 {
		return &r.Mistakes[i]
	}
	return nil
}
