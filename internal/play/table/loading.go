package table

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"tengen/internal/store/saved"
)

// idleTime is how long an untouched game stays in memory, with its search tree or bot.
const idleTime = 2 * time.Minute

// The limits on games in memory. They must be above the server's on event
// streams, or games that are being followed would unload each other without end.
const (
	MaxTablesPerOwner = 24
	MaxTables         = 5000
)

// open finds or loads a game for a caller. Loading sets its computer thinking,
// which is how a game goes on after a restart.
func (h *Hall) open(ctx context.Context, caller, id string, admit func(*State) bool) (*table, error) {
	var surplus string
	// Deferred first, to run last: no one may hold two games' locks.
	defer func() {
		if surplus != "" {
			h.unloadIf(surplus, anyone)
		}
	}()
	defer h.games.lock(id)()
	if t := h.loaded(id); t != nil {
		if state, _ := t.snapshot(); !admit(state) {
			return nil, saved.ErrNotFound
		}
		h.mu.Lock()
		defer h.mu.Unlock()
		h.used.touch(id)
		t.idle.Reset(idleTime)
		return t, nil
	}
	state, err := h.read(ctx, id)
	if err != nil {
		return nil, err
	}
	if !admit(state) {
		return nil, saved.ErrNotFound
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return nil, context.Canceled
	}
	t := newTable(h.config.Store, state)
	t.idle = time.AfterFunc(idleTime, func() { h.unloadIdle(id) })
	h.tables[id] = t
	surplus, _ = h.used.add(caller, id, MaxTablesPerOwner, MaxTables)
	if state.Clocks != nil {
		h.workers.Go(t.timekeeper())
	}
	h.workers.Go((&computer{config: h.config, pool: h.bots, table: t}).work)
	return t, nil
}

func (h *Hall) read(ctx context.Context, id string) (*State, error) {
	stored, err := h.config.Store.Game(ctx, id)
	if err != nil {
		return nil, err
	}
	state, err := Replay(stored)
	if err != nil {
		return nil, fmt.Errorf("%w: game %s: %s", saved.ErrDamaged, id, err.Error())
	}
	state.startWatch(stored.Running)
	return state, nil
}

func (h *Hall) loaded(id string) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.tables[id]
}

// unload closes a game's table if it is loaded and matches. Whoever follows it
// then loads it afresh. The caller holds the game's lock.
func (h *Hall) unload(id string, matches func(*State) bool) {
	t := h.loaded(id)
	if t == nil {
		return
	}
	if state, _ := t.snapshot(); matches(state) {
		t.close()
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.tables, id)
		h.used.remove(id)
	}
}

// Forget has a game loaded afresh, after the store has changed it.
func (h *Hall) Forget(id string) { h.unloadIf(id, anyone) }

// unloadIdle spares a game in which a person's clock runs, since that stops with the table.
func (h *Hall) unloadIdle(id string) {
	defer h.games.lock(id)()
	h.unload(id, func(s *State) bool { return !s.mayRunOut() })
	if t := h.loaded(id); t != nil {
		t.idle.Reset(idleTime)
	}
}

func (h *Hall) unloadIf(id string, matches func(*State) bool) {
	defer h.games.lock(id)()
	h.unload(id, matches)
}

// unloadAll also waits for the games that are being loaded, and judges them too.
func (h *Hall) unloadAll(matches func(*State) bool) {
	ids := h.games.names()
	h.mu.Lock()
	ids = slices.AppendSeq(ids, maps.Keys(h.tables))
	h.mu.Unlock()
	for _, id := range ids {
		h.unloadIf(id, matches)
	}
}
