package app

import (
	"context"
	"errors"
	"log/slog"
	"math"

	"tengen/internal/learn/study"
	"tengen/internal/play/table"
	"tengen/internal/store"
	"tengen/internal/store/saved"
)

// These read the list's items straight from the store, so that going through all of them
// sets no computer thinking and pushes nothing out of memory. One that cannot be opened is
// ErrDamaged, and its caller goes on to the rest.

func (a *App) wholeList(ctx context.Context, owner string) ([]saved.Listing, error) {
	return a.store.Listings(ctx, owner, store.Cursor{}, math.MaxInt32)
}

func (a *App) storedGame(ctx context.Context, id string) (saved.Game, *table.State, error) {
	stored, err := a.store.Game(ctx, id)
	if err != nil {
		return stored, nil, err
	}
	state, err := table.Replay(stored)
	if err != nil {
		return stored, nil, errors.Join(saved.ErrDamaged, err)
	}
	return stored, state, nil
}

func (a *App) storedStudy(ctx context.Context, owner, id string) (*study.Study, error) {
	stored, err := a.store.Study(ctx, owner, id)
	if err != nil {
		return nil, err
	}
	return study.Load(stored)
}

// isDamaged logs the cause, which the person is not shown.
func isDamaged(id string, err error) bool {
	damaged := errors.Is(err, saved.ErrDamaged)
	if damaged {
		slog.Error("a stored game or study cannot be opened", "id", id, "error", err)
	}
	return damaged
}
