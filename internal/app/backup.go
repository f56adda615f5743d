package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"math"
	"slices"
	"time"

	"tengen/internal/app/backup"
	"tengen/internal/learn/study"
	"tengen/internal/play/table"
	"tengen/internal/store"
	"tengen/internal/store/saved"
)

// BackUp returns one file with all of the owner's games, studies and progress.
func (a *App) BackUp(ctx context.Context, owner string) (File, error) {
	a.archiving.Lock()
	defer a.archiving.Unlock()
	list, err := a.wholeList(ctx, owner)
	if err != nil {
		return File{}, err
	}
	content, err := backup.Write(func(yield func(backup.Entry, error) bool) {
		progress, err := a.allProgress(ctx, owner)
		for i, more := 0, yield(backup.Entry{Progress: &progress}, err); more && i < len(list); i++ {
			switch entry, err := a.backupEntry(ctx, owner, list[i]); {
			case errors.Is(err, saved.ErrNotFound): // deleted meanwhile
			case errors.Is(err, errUnreadable): // it would keep all the rest from being restored
				slog.Error("a backup leaves out what cannot be opened", "id", list[i].ID, "error", err)
			default:
				more = yield(entry, err)
			}
		}
	})
	return fileOf(fmt.Sprintf("backup-%s.tengen", time.Now().Format(time.DateOnly)), content), err
}

func (a *App) wholeList(ctx context.Context, owner string) ([]saved.Listing, error) {
	return a.store.Listings(ctx, owner, store.Cursor{}, math.MaxInt32)
}

var errUnreadable = errors.New("it is stored, but cannot be opened")

func (a *App) backupEntry(ctx context.Context, owner string, line saved.Listing) (backup.Entry, error) {
	if line.Kind == saved.StudyKind {
		stored, err := a.store.Study(ctx, owner, line.ID)
		if err != nil {
			return backup.Entry{}, err
		}
		s, err := study.Load(stored)
		if err != nil {
			return backup.Entry{}, errors.Join(errUnreadable, err)
		}
		return backup.Entry{Study: backup.NewStudy(s.Whole(), line.Updated)}, nil
	}
	stored, err := a.store.Game(ctx, line.ID)
	if err != nil {
		return backup.Entry{}, err
	}
	if _, err := table.Replay(stored); err != nil {
		return backup.Entry{}, errors.Join(errUnreadable, err)
	}
	return backup.Entry{Game: backup.NewGame(owner, stored)}, nil
}

func (a *App) allProgress(ctx context.Context, owner string) (all backup.Progress, err error) {
	me, nameErr := a.person(ctx, owner)
	steps, stepsErr := a.store.Documents(ctx, owner, doneSteps)
	_, own, ownErr := a.collections(ctx, owner)
	all.Name, all.Steps = me.Name, slices.Sorted(maps.Keys(steps))
	for _, id := range slices.Sorted(maps.Keys(own)) {
		all.OwnPuzzles = append(all.OwnPuzzles, own[id])
	}
	all.Puzzles, err = a.progress(ctx, owner)
	return all, errors.Join(nameErr, stepsErr, ownErr, err, a.document(ctx, owner, lastPlace, "", &all.Place))
}
