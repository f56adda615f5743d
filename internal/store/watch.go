package store

import (
	"context"
	"database/sql"
	"sync"
)

// listWatchers wakes those who follow an owner's list. The zero value is ready to use.
type listWatchers struct {
	mu      sync.Mutex
	byOwner map[string]map[chan struct{}]bool
}

// WatchList returns a channel that receives after the owner's list has changed,
// until stop is called. Changes that come before the last was received count as one.
func (s *Store) WatchList(owner string) (changed <-chan struct{}, stop func()) {
	w, signal := &s.watchers, make(chan struct{}, 1)
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.byOwner == nil {
		w.byOwner = map[string]map[chan struct{}]bool{}
	}
	if w.byOwner[owner] == nil {
		w.byOwner[owner] = map[chan struct{}]bool{}
	}
	w.byOwner[owner][signal] = true
	return signal, func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		if delete(w.byOwner[owner], signal); len(w.byOwner[owner]) == 0 {
			delete(w.byOwner, owner)
		}
	}
}

// WakeList tells the owner's watchers of a change that is in no listing, but shows in the list.
func (s *Store) WakeList(owner string) { s.watchers.wake(map[string]bool{owner: true}) }

func (w *listWatchers) wake(owners map[string]bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for owner := range owners {
		for signal := range w.byOwner[owner] {
			select {
			case signal <- struct{}{}:
			default:
			}
		}
	}
}

// relist is do for a statement that changes listings. Their owners' watchers are woken after the commit.
func relist(query string, args ...any) statement {
	return statement{query: query + ` RETURNING owner`, args: args, relists: true}
}

// run carries out a statement, and adds the owners whose lists it changes to a set.
func (st statement) run(ctx context.Context, tx *sql.Tx, relisted map[string]bool) error {
	if st.refusal != nil {
		var holds bool
		if err := tx.QueryRowContext(ctx, st.query, st.args...).Scan(&holds); err != nil || holds {
			return err
		}
		return st.refusal
	}
	if !st.relists {
		_, err := tx.ExecContext(ctx, st.query, st.args...)
		return err
	}
	rows, err := tx.QueryContext(ctx, st.query, st.args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var owner string
		if err := rows.Scan(&owner); err != nil {
			return err
		}
		relisted[owner] = true
	}
	return rows.Err()
}
