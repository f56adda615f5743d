package app

import (
	"context"
	"errors"

	"tengen/board"
	"tengen/internal/diagram"
	"tengen/internal/fault"
	"tengen/internal/learn/review"
)

// SecondTry is another move in the place of a mistake.
type SecondTry struct {
	// Number is the mistake's.
	Number int          `json:"number" jsonschema:"required"`
	Point  *board.Point `json:"point" jsonschema:"required"`
	// Unaided says that the player chose it without having seen the answer. A good one then wins the mistake back.
	Unaided bool `json:"unaided,omitempty"`
}

// RetryView says how a second try compares with the best move.
type RetryView struct {
	review.Attempt
	// Frames show the move and what follows it.
	Frames []Position `json:"frames"`
	// Zoom is the part of the board that they are played in.
	Zoom diagram.Zoom `json:"zoom"`
}

// Retry judges a second try.
func (a *App) Retry(ctx context.Context, owner, id string, try SecondTry) (RetryView, error) {
	found, err := a.findReview(ctx, owner, id)
	if err != nil {
		return RetryView{}, err
	}
	if try.Point == nil {
		return RetryView{}, fault.New(fault.Malformed, `give the move to try as point: two letters, or "pass"`)
	}
	if found, err = a.telling(ctx, owner, id, found, try.Number); err != nil {
		return RetryView{}, err
	}
	attempt, err := found.Try(ctx, a.engine, owner, try.Number, *try.Point)
	if err == nil && try.Unaided && (attempt.Verdict == review.Best || attempt.Verdict == review.Good) {
		err = a.store.PutDocument(ctx, owner, wonBack, found.MoveKey(try.Number), true)
	}
	if err != nil {
		return RetryView{}, err
	}
	frames, err := lineFrames(attempt.Game, attempt.Line, try.Number)
	return RetryView{attempt, frames, lineZoom(attempt.Game, attempt.Line)}, err
}

// recallWonBack marks the mistakes that the owner has put right. That is kept apart, since a review is only a cache.
func (a *App) recallWonBack(ctx context.Context, owner string, found *reviewed) (err error) {
	for i, m := range found.Mistakes {
		err = errors.Join(err, a.document(ctx, owner, wonBack, found.MoveKey(m.Number), &found.Mistakes[i].WonBack))
	}
	return err
}

// KeepMistake adds a clear mistake, told or examined, to the owner's puzzles, whoever made it. Doing so twice changes nothing.
func (a *App) KeepMistake(ctx context.Context, owner, id string, number int) (ReviewView, error) {
	found, err := a.findReview(ctx, owner, id)
	if err != nil {
		return ReviewView{}, err
	}
	about, err := a.telling(ctx, owner, id, found, number)
	if err == nil {
		err = a.keepMistake(ctx, owner, about, number)
	}
	switch {
	case err != nil:
		return ReviewView{}, err
	case about.examined != nil:
		about.examined.Case.Puzzle = true
		return found.view(owner), a.storeExamined(ctx, owner, id, *about.examined)
	}
	return found.view(owner), a.storeReview(ctx, owner, id, found)
}

func (a *App) keepMistake(ctx context.Context, owner string, found *reviewed, number int) error {
	set, err := found.Puzzle(ctx, a.engine, owner, number)
	if err != nil {
		return err
	}
	found.mistake(number).Puzzle = true
	return a.keepPuzzle(ctx, owner, set)
}

// unkept returns the numbers of the owner's own clear mistakes that have not joined their puzzles.
func (r *reviewed) unkept(owner string) (numbers []int) {
	for _, m := range r.Mistakes {
		if m.Clear && !m.Puzzle && r.seats.Of(m.Color).Owner == owner {
			numbers = append(numbers, m.Number)
		}
	}
	return numbers
}
