package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/adrg/xdg"

	"tengen/internal/store"
)

// waysOut says what to do about each fault of a data folder.
var waysOut = map[error]string{
	store.ErrInUse:      "use the page that it opened, stop it, or name another folder with --data DIR",
	store.ErrUnwritable: "check its permissions and its disk's free space, or name another folder with --data DIR",
	store.ErrFull:       "free some space, or name a folder on another disk with --data DIR",
	store.ErrDamaged:    "it was left as it is; restore a backup, move it away to start afresh, or name another folder with --data DIR",
	store.ErrNewer:      "it was left as it is; update Tengen, or name another folder with --data DIR",
}

// openData opens the named data folder, or else the user's.
func openData(ctx context.Context, dir string) (*store.Store, error) {
	if dir == "" {
		dir = filepath.Join(xdg.DataHome, "tengen")
	}
	data, err := store.Open(ctx, dir)
	for fault, wayOut := range waysOut {
		if errors.Is(err, fault) {
			return nil, fmt.Errorf("%w: %s", err, wayOut)
		}
	}
	return data, err
}
