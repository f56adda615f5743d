package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"tengen/internal/app/backup"
	"tengen/internal/learn/lesson"
	"tengen/internal/learn/puzzle"
)

// Far above what anyone gathers. Steps and puzzles that this release lacks are kept, since the file may go back to one that has them.
const (
	maxProgressItems = 50_000
	maxKeyBytes      = 100
)

// mergeProgress adds what the owner lacks. Their nickname and their place in the lessons stand, if they have them.
func (r *restoring) mergeProgress(ctx context.Context, kept *backup.Progress) error {
	if err := checkProgress(kept); err != nil {
		return backup.Damaged(err)
	}
	own, err := r.allProgress(ctx, r.owner)
	if err != nil {
		return err
	}
	put := func(kind, key string, value any) {
		r.batch.PutDocument(kind, key, value)
		r.view.Progress = true
	}
	if own.Name == "" && kept.Name != "" {
		put(profileDocument, "", Nickname{kept.Name})
	}
	if own.Place == (lesson.Place{}) && kept.Place != own.Place {
		put(lastPlace, "", kept.Place)
	}
	if kept.Stated.Supersedes(own.Stated) {
		put(statedRank, "", kept.Stated)
	}
	if names := joinNames(own.Names, kept.Names); len(names) > len(own.Names) {
		put(ownNames, "", names)
	}
	for _, step := range kept.Steps {
		if _, done := slices.BinarySearch(own.Steps, step); !done {
			put(doneSteps, step, true)
		}
	}
	for _, key := range kept.WonBack {
		if _, won := slices.BinarySearch(own.WonBack, key); !won {
			put(wonBack, key, true)
		}
	}
	has := map[string]bool{}
	for _, p := range own.OwnPuzzles {
		has[ownPuzzleID(p)] = true
	}
	for _, p := range kept.OwnPuzzles {
		if id := ownPuzzleID(p); !has[id] {
			put(ownPuzzles, id, p)
		}
	}
	if kept.Puzzles.Migrate(); own.Puzzles.Merge(kept.Puzzles) {
		put(puzzleProgress, "", own.Puzzles)
	}
	return nil
}

// attempt adds one to the log, unless it is there.
func (r *restoring) attempt(kept puzzle.Attempt) error {
	if r.attemptsRead++; r.attemptsRead > backup.MaxAttempts {
		return backup.Damaged(fmt.Errorf("it has over %d attempts at puzzles", backup.MaxAttempts))
	}
	if r.logged[kept.Key()] == nil {
		r.batch.PutDocument(puzzleAttempts, kept.Key(), kept)
		r.view.Progress = true
	}
	return nil
}

func checkProgress(p *backup.Progress) error {
	if p == nil {
		return errors.New("the progress is missing")
	}
	keys := slices.AppendSeq(slices.Concat([]string{p.Place.Key()}, p.Steps, p.WonBack), maps.Keys(p.Puzzles.Cards))
	if len(keys)+len(p.OwnPuzzles) > maxProgressItems || slices.ContainsFunc(keys, func(key string) bool { return len(key) > maxKeyBytes }) {
		return fmt.Errorf("the progress has over %d items, or a name of over %d bytes", maxProgressItems, maxKeyBytes)
	}
	if slices.ContainsFunc(p.OwnPuzzles, func(own puzzle.Puzzle) bool { return own.Theme == "" }) { // JSON's null is never parsed
		return errors.New("a puzzle is empty")
	}
	return cmp.Or(Nickname{p.Name}.check(), checkNames(p.Names), p.Puzzles.Check())
}

func ownPuzzleID(p puzzle.Puzzle) string { return string(puzzle.Own) + p.ID() }
