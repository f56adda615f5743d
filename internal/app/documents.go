package app

import (
	"context"
	"errors"

	"tengen/internal/store/saved"
)

// The kinds of document that an owner has. The names are a stored format.
const (
	profileDocument = "profile"         // one, with no key
	doneSteps       = "lesson-step"     // one for each step done, by the step's key
	lastPlace       = "lesson-place"    // one, with no key
	puzzleProgress  = "puzzle-progress" // one, with no key
	ownPuzzles      = "own-puzzle"      // one for each of their provable mistakes, by ID
	reviewDocument  = "review"          // a review's findings, by the game's id
)

// document reads one of the owner's documents into a pointer, which stays as it is if there is none.
func (a *App) document(ctx context.Context, owner, kind, key string, into any) error {
	if err := a.store.Document(ctx, owner, kind, key, into); !errors.Is(err, saved.ErrNotFound) {
		return err
	}
	return nil
}
