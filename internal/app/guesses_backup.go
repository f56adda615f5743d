package app

// Guesses on their way to another place: by a backup, or by a private link. Of two sheets for a record, the later stands.

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"tengen/internal/app/backup"
	"tengen/internal/learn/guess"
)

// allGuesses returns as many of the owner's sheets as a backup holds, the latest first.
func (a *App) allGuesses(ctx context.Context, owner string) (all []backup.Guesses, err error) {
	sheets, err := documents[guess.Sheet](ctx, a, owner, guessSheets)
	for key, sheet := range sheets {
		all = append(all, backup.Guesses{Key: key, Sheet: sheet})
	}
	slices.SortFunc(all, func(x, y backup.Guesses) int {
		return cmp.Or(cmp.Compare(y.Updated, x.Updated), cmp.Compare(x.Key, y.Key))
	})
	return all[:min(len(all), backup.MaxSheets)], err
}

// guesses takes a sheet, unless the owner has guessed at that record since.
func (r *restoring) guesses(ctx context.Context, kept backup.Guesses) error {
	if r.sheetsRead++; r.sheetsRead > backup.MaxSheets || len(kept.Key) > maxKeyBytes {
		return backup.Damaged(fmt.Errorf("it has guesses at over %d records, or a name of over %d bytes", backup.MaxSheets, maxKeyBytes))
	}
	var own guess.Sheet
	err := r.document(ctx, r.owner, guessSheets, kept.Key, &own)
	if kept.Updated > own.Updated {
		r.batch.PutDocument(guessSheets, kept.Key, kept.Sheet)
		r.view.Progress = true
	}
	return err
}

func (a *App) transferGuesses(ctx context.Context, from, to string) error {
	a.savingProgress.Lock()
	defer a.savingProgress.Unlock()
	brought, broughtErr := documents[guess.Sheet](ctx, a, from, guessSheets)
	own, err := documents[guess.Sheet](ctx, a, to, guessSheets)
	if err := cmp.Or(broughtErr, err); err != nil {
		return err
	}
	batch := a.store.NewBatch(to)
	for key, sheet := range brought {
		if sheet.Updated > own[key].Updated {
			batch.PutDocument(guessSheets, key, sheet)
		}
	}
	return batch.Commit(ctx)
}
