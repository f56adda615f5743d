package app

import (
	"context"
	"encoding/json"
	"errors"

	"tengen/internal/store/saved"
)

// The kinds of document that an owner has. The names are a stored format.
const (
	profileDocument = "profile"         // one, with no key
	doneSteps       = "lesson-step"     // one for each step done, by the step's key
	lastPlace       = "lesson-place"    // one, with no key
	puzzleProgress  = "puzzle-progress" // one, with no key
	ownPuzzles      = "own-puzzle"      // one for each of their clear mistakes, by ID
	reviewDocument  = "review"          // a review's findings, by the game's id
	examinedMoves   = "examined-moves"  // a cache: those that were looked at closely on request, by the game's id
	puzzleAttempts  = "puzzle-attempt"  // one for each, by its key
	statedRank      = "stated-rank"     // one, with no key
	judgedGames     = "judged-game"     // what a game says of its player's rank, by the game's id
	wonBack         = "won-back"        // one for each mistake put right, by its review's MoveKey
	ownNames        = "own-names"       // one, with no key
	skimmedGames    = "skimmed-game"    // what a game says of its player's habits, by its id
	queuedSkims     = "queued-skim"     // one for each game that is to be skimmed in the background, by its id
	queuedReviews   = "queued-review"   // one for each game that is to be reviewed in the background, by its id
	guessSheets     = "guess-sheet"     // one for each game whose moves they have guessed, by its review's MoveKey for 0
	guessBaseline   = "guess-baseline"  // one, with no key: a cache for the move that they are guessing
	problemSets     = "problem-set"     // one for each, with its progress, by its ID
	setProblems     = "set-problem"     // one for each problem of a set, by sourceKey
	setReadings     = "set-reading"     // a cache: one for each of those that Tengen has had to solve
	classDocument   = "class"           // the school's, one for each class, by its id
	classWork       = "class-work"      // a class's, one for each pupil, by their id
)

// document reads one of the owner's documents into a pointer, which stays as it is if there is none.
func (a *App) document(ctx context.Context, owner, kind, key string, into any) error {
	if err := a.store.Document(ctx, owner, kind, key, into); !errors.Is(err, saved.ErrNotFound) {
		return err
	}
	return nil
}

// documents reads all of the owner's documents of a kind, by key.
func documents[T any](ctx context.Context, a *App, owner, kind string) (map[string]T, error) {
	bodies, err := a.store.Documents(ctx, owner, kind)
	all := make(map[string]T, len(bodies))
	for key, body := range bodies {
		var value T
		if err := json.Unmarshal(body, &value); err != nil {
			return nil, err
		}
		all[key] = value
	}
	return all, err
}
