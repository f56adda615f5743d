package app

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"tengen/internal/app/backup"
	"tengen/internal/learn/puzzle"
	"tengen/internal/store/saved"
)

// BackUp returns one file with all of the owner's games, studies, progress and classes.
// Its name tells of any that are left out because they are damaged.
func (a *App) BackUp(ctx context.Context, owner string) (File, error) {
	a.archiving.Lock()
	defer a.archiving.Unlock()
	list, err := a.wholeList(ctx, owner)
	if err != nil {
		return File{}, err
	}
	damaged := 0
	content, err := backup.Write(func(yield func(backup.Entry, error) bool) {
		progress, err := a.allProgress(ctx, owner)
		attempts, attemptsErr := a.attempts(ctx, owner)
		if !yield(backup.Entry{Progress: &progress}, errors.Join(err, attemptsErr)) {
			return
		}
		for _, attempt := range attempts[max(len(attempts)-backup.MaxAttempts, 0):] {
			if !yield(backup.Entry{Attempt: &attempt}, nil) {
				return
			}
		}
		for set, err := range a.wholeSets(ctx, owner) {
			if !yield(backup.Entry{Set: set}, err) {
				return
			}
		}
		sheets, err := a.allGuesses(ctx, owner)
		classes, classesErr := a.allClasses(ctx, owner)
		if err := errors.Join(err, classesErr); err != nil {
			yield(backup.Entry{}, err)
			return
		}
		for _, c := range classes {
			if !yield(backup.Entry{Class: &c}, nil) {
				return
			}
		}
		for _, sheet := range sheets {
			if !yield(backup.Entry{Guesses: &sheet}, nil) {
				return
			}
		}
		for _, line := range list {
			switch entry, err := a.backupEntry(ctx, owner, line); {
			case errors.Is(err, saved.ErrNotFound): // deleted meanwhile
			case isDamaged(line.ID, err):
				damaged++
			case !yield(entry, err):
				return
			}
		}
	})
	name := "backup-" + time.Now().Format(time.DateOnly)
	if damaged > 0 {
		name += fmt.Sprintf("-without-%d-damaged", damaged)
	}
	return fileOf(name+".tengen", content), err
}

func (a *App) backupEntry(ctx context.Context, owner string, line saved.Listing) (backup.Entry, error) {
	if line.Kind == saved.StudyKind {
		s, err := a.storedStudy(ctx, owner, line.ID)
		if err != nil {
			return backup.Entry{}, err
		}
		return backup.Entry{Study: backup.NewStudy(s.Whole(), line.Updated)}, nil
	}
	stored, _, err := a.storedGame(ctx, line.ID)
	return backup.Entry{Game: backup.NewGame(owner, stored)}, err
}

func (a *App) allProgress(ctx context.Context, owner string) (all backup.Progress, err error) {
	me, nameErr := a.person(ctx, owner)
	steps, stepsErr := a.store.Documents(ctx, owner, doneSteps)
	won, wonErr := a.store.Documents(ctx, owner, wonBack)
	own, ownErr := documents[puzzle.Puzzle](ctx, a, owner, ownPuzzles)
	all.Name, all.Steps, all.WonBack = me.Name, slices.Sorted(maps.Keys(steps)), slices.Sorted(maps.Keys(won))
	for _, id := range slices.Sorted(maps.Keys(own)) {
		all.OwnPuzzles = append(all.OwnPuzzles, own[id])
	}
	stated, statedErr := a.statement(ctx, owner)
	names, namesErr := a.names(ctx, owner)
	all.Stated, all.Names = stated, names
	all.Puzzles, err = a.progress(ctx, owner)
	return all, errors.Join(nameErr, stepsErr, wonErr, ownErr, statedErr, namesErr, err, a.document(ctx, owner, lastPlace, "", &all.Place))
}
