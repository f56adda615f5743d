// Package table runs games in progress. A game's log of events is its only
// truth: a command becomes an event, the event is stored, and only then does
// anyone see its effect.
//
// Start with [Hall]. state.go adds the events up, command.go says who may do
// what, and computer.go plays the other side.
package table

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"time"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/record"
	"tengen/internal/store"
)

// idleTime is how long an untouched game stays in memory, with its search tree or bot.
const idleTime = 2 * time.Minute

// Config is what games are played with.
type Config struct {
	Store  *store.Store
	Engine *engine.Engine
	// Bots may be nil.
	Bots *Bots
}

// Hall loads games when they are asked for. It is safe for concurrent use.
type Hall struct {
	config  Config
	workers sync.WaitGroup

	mu     sync.Mutex
	tables map[string]*table // nil once closed
}

// NewHall returns a hall, which must be closed before its store.
func NewHall(config Config) *Hall { return &Hall{config: config, tables: map[string]*table{}} }

// Close stops all thinking, and waits for it.
func (h *Hall) Close() {
	h.mu.Lock()
	h.unload(anyone)
	h.tables = nil
	h.mu.Unlock()
	h.workers.Wait()
}

// Create begins a game.
func (h *Hall) Create(ctx context.Context, owner Person, r Request) (*State, error) {
	return h.create(ctx, owner, r, nil)
}

// create begins a game in which some moves have been played.
func (h *Hall) create(ctx context.Context, owner Person, r Request, moves []board.Move) (state *State, err error) {
	stored := record.Game{ID: rand.Text()[:16], Owner: owner.Owner, Created: now()}
	if stored.Settings, err = r.settings(); err != nil {
		return nil, err
	}
	if stored.Seats, err = r.seats(owner, stored.Settings, h.config.Bots); err != nil {
		return nil, err
	}
	if r.Coach && !stored.Seats.Black.Open() && !stored.Seats.White.Open() {
		stored.Events = []record.Event{{Time: stored.Created, Type: record.Coach, On: true}}
	}
	for _, move := range moves {
		event := record.Event{Time: stored.Created, Type: record.Move, Color: move.Color, Point: move.Point}
		if move.Point == board.Pass {
			event.Type = record.Pass
		}
		stored.Events = append(stored.Events, event)
	}
	if state, err = replay(stored); err != nil {
		return nil, err
	}
	if err = h.config.Store.CreateGame(ctx, stored, state.listing()); err != nil {
		return nil, err
	}
	state, _, err = h.State(ctx, owner.Owner, stored.ID)
	return state, err
}

// State returns the owner's game as it stands, and a channel that closes when
// it no longer does. Another's game is not found, like one that does not exist.
func (h *Hall) State(ctx context.Context, owner, id string) (*State, <-chan struct{}, error) {
	return h.follow(ctx, id, heldBy(owner))
}

// Watch is State for a caller who has shown a link to watch the game.
func (h *Hall) Watch(ctx context.Context, id string) (*State, <-chan struct{}, error) {
	return h.follow(ctx, id, anyone)
}

func (h *Hall) follow(ctx context.Context, id string, admit func(*State) bool) (*State, <-chan struct{}, error) {
	t, err := h.open(ctx, id, admit)
	if err != nil {
		return nil, nil, err
	}
	state, current := t.snapshot()
	return state, current.Done(), nil
}

// Join gives the open seat to a caller who has shown the invitation. For one
// who is seated already it changes nothing.
func (h *Hall) Join(ctx context.Context, guest Person, id string) (*State, error) {
	return h.change(ctx, id, anyone, func(t *table) (*State, error) { return t.seat(ctx, guest) })
}

// Do carries out a command, or changes nothing and says why not.
func (h *Hall) Do(ctx context.Context, owner, id string, c Command) (*State, error) {
	return h.change(ctx, id, heldBy(owner), func(t *table) (*State, error) {
		state, _ := t.snapshot()
		event, err := state.decide(owner, c)
		if err == nil && event.Type == record.Hint {
			event.Point, err = h.hint(ctx, owner, state)
		}
		if err != nil {
			return nil, err
		}
		return t.append(ctx, state, event)
	})
}

// change makes its attempt again whenever it is overtaken. Only the attempt can
// tell whether that matters: the table may merely have been unloaded.
func (h *Hall) change(ctx context.Context, id string, admit func(*State) bool, attempt func(*table) (*State, error)) (*State, error) {
	for {
		t, err := h.open(ctx, id, admit)
		if err != nil {
			return nil, err
		}
		if state, err := attempt(t); !errors.Is(err, errSuperseded) {
			return state, err
		}
	}
}

// Delete takes a game, or any other entry, out of the owner's list. That
// resigns a game against a friend elsewhere, who would else wait for ever.
func (h *Hall) Delete(ctx context.Context, owner, id string) error {
	_, err := h.change(ctx, id, heldBy(owner), func(t *table) (*State, error) {
		s, _ := t.snapshot()
		if !s.Shared() || s.Phase == record.Finished {
			return s, nil
		}
		return t.append(ctx, s, record.Event{Type: record.Resign, Color: s.Side(owner)})
	})
	// A study is not found here, and a damaged game must still be deletable.
	if err != nil && !errors.Is(err, store.ErrNotFound) && !errors.Is(err, store.ErrDamaged) {
		return err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.unload(func(s *State) bool { return s.ID == id && s.HeldBy(owner) })
	return h.config.Store.Delete(ctx, owner, id)
}

// Transfer gives all that one owner has to another.
func (h *Hall) Transfer(ctx context.Context, from, to string) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.unload(heldBy(from))
	return h.config.Store.Transfer(ctx, from, to)
}

func anyone(*State) bool { return true }

func heldBy(owner string) func(*State) bool {
	return func(s *State) bool { return s.HeldBy(owner) }
}

// open finds or loads a game. Loading sets its computer thinking, which is how
// a game goes on after a restart.
func (h *Hall) open(ctx context.Context, id string, admit func(*State) bool) (*table, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.tables == nil {
		return nil, context.Canceled
	}
	if t := h.tables[id]; t != nil {
		if state, _ := t.snapshot(); !admit(state) {
			return nil, store.ErrNotFound
		}
		t.idle.Reset(idleTime)
		return t, nil
	}
	stored, err := h.config.Store.Game(ctx, id)
	if err != nil {
		return nil, err
	}
	state, err := replay(stored)
	if err != nil {
		return nil, fmt.Errorf("%w: game %s: %s", store.ErrDamaged, id, err.Error())
	}
	if !admit(state) {
		return nil, store.ErrNotFound
	}
	t := newTable(h.config.Store, state)
	t.idle = time.AfterFunc(idleTime, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.unload(func(s *State) bool { return s.ID == id })
	})
	h.tables[id] = t
	h.workers.Go((&computer{config: h.config, table: t}).work)
	return t, nil
}

// unload closes the tables that match. Whoever follows one then loads it afresh.
// The caller holds h.mu.
func (h *Hall) unload(matches func(*State) bool) {
	for id, t := range h.tables {
		if state, _ := t.snapshot(); matches(state) {
			t.close()
			delete(h.tables, id)
		}
	}
}
