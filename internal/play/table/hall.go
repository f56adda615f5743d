// Package table runs games in progress. A game's log of events is its only
// truth: a command becomes an event, the event is stored, and only then does
// anyone see its effect.
//
// Start with [Hall]. state.go adds the events up, permit.go says who may do
// what, crossing.go which commands are stale, computer.go plays the other side,
// timekeeper.go runs the clocks, and loading.go keeps games in memory.
package table

import (
	"context"
	"crypto/rand"
	"errors"
	"sync"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/store/saved"
)

// Config is what games are played with.
type Config struct {
	Store  Store
	Engine *engine.Engine
	// Bots may be nil.
	Bots Bots
	// NoPondering keeps the computer idle on the player's time.
	NoPondering bool
}

// Hall loads games when they are asked for. It is safe for concurrent use.
type Hall struct {
	config  Config
	bots    *botPool
	workers sync.WaitGroup

	// A game's lock is held while it is loaded, unloaded or deleted, so a slow
	// disk holds up that game alone.
	games locks

	mu     sync.Mutex // never held while waiting
	tables map[string]*table
	used   recent[string] // the tables' ids, each under the caller who loaded it
	closed bool
}

// NewHall returns a hall, which must be closed before its store.
func NewHall(config Config) *Hall {
	return &Hall{config: config, bots: newBotPool(config.Bots), tables: map[string]*table{}}
}

// Close stops all thinking, and waits for it.
func (h *Hall) Close() {
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()
	h.unloadAll(anyone)
	h.workers.Wait()
}

// Create begins a game.
func (h *Hall) Create(ctx context.Context, owner Person, r Request) (*State, error) {
	return h.create(ctx, owner, r, nil)
}

// create begins a game in which some moves have been played.
func (h *Hall) create(ctx context.Context, owner Person, r Request, moves []board.Move) (state *State, err error) {
	stored := newGame(owner.Owner)
	if stored.Settings, err = r.settings(); err != nil {
		return nil, err
	}
	if stored.Seats, err = r.seats(owner, stored.Settings, h.bots); err != nil {
		return nil, err
	}
	if r.Coach && !stored.Seats.Black.Open() && !stored.Seats.White.Open() {
		stored.Events = []saved.Event{{Time: stored.Created, Type: saved.Coach, On: true}}
	}
	for _, move := range moves {
		event := saved.Event{Time: stored.Created, Type: saved.Move, Color: move.Color, Point: move.Point}
		if move.Point == board.Pass {
			event.Type = saved.Pass
		}
		stored.Events = append(stored.Events, event)
	}
	if state, err = Replay(stored); err != nil {
		return nil, err
	}
	if err = h.storeGame(ctx, stored, state.Listing(), r.Follows); err != nil {
		return nil, err
	}
	state, _, err = h.State(ctx, owner.Owner, stored.ID)
	return state, err
}

// Arrange begins a game for others, whose seats the caller vouches for, and returns its id. The owner holds it without playing.
func (h *Hall) Arrange(ctx context.Context, owner string, asked AskedSettings, seats saved.Seats) (id string, err error) {
	stored := newGame(owner)
	stored.Seats = seats
	if stored.Settings, err = (Request{Settings: asked}).settings(); err != nil {
		return "", err
	}
	state, err := Replay(stored)
	if err != nil {
		return "", err
	}
	return stored.ID, h.config.Store.CreateGame(ctx, stored, state.Listing())
}

func newGame(owner string) saved.Game {
	return saved.Game{ID: rand.Text()[:16], Owner: owner, Created: now()}
}

// State returns the owner's game as it stands, and a channel that closes when
// it no longer does. Another's game is not found, like one that does not exist.
func (h *Hall) State(ctx context.Context, owner, id string) (*State, <-chan struct{}, error) {
	return h.follow(ctx, owner, id, heldBy(owner))
}

// Watch is State for a caller who has shown a link to watch the game.
func (h *Hall) Watch(ctx context.Context, caller, id string) (*State, <-chan struct{}, error) {
	return h.follow(ctx, caller, id, anyone)
}

func (h *Hall) follow(ctx context.Context, caller, id string, admit func(*State) bool) (*State, <-chan struct{}, error) {
	t, err := h.open(ctx, caller, id, admit)
	if err != nil {
		return nil, nil, err
	}
	state, current := t.snapshot()
	return state, current.Done(), nil
}

// Join gives the open seat to a caller who has shown the invitation. For one
// who is seated already it changes nothing.
func (h *Hall) Join(ctx context.Context, guest Person, id string) (*State, error) {
	return h.change(ctx, guest.Owner, id, anyone, func(t *table) (*State, error) { return t.seat(ctx, guest) })
}

// Do carries out a command, or changes nothing and says why not.
func (h *Hall) Do(ctx context.Context, owner, id string, c Command) (*State, error) {
	return h.change(ctx, owner, id, heldBy(owner), func(t *table) (*State, error) {
		state, current := t.snapshot()
		event, err := state.decide(owner, c)
		if err == nil && event.Type == saved.Hint {
			event.Point, err = h.hint(ctx, current, owner, state)
		}
		switch {
		case err != nil:
			return nil, err
		case event.Type == "":
			return state, nil
		case event.Type == saved.Rematch:
			return t.rematch(ctx, state, event)
		}
		return t.append(ctx, state, event)
	})
}

// change makes its attempt again whenever it is overtaken. Only the attempt can
// tell whether that matters: the table may merely have been unloaded.
func (h *Hall) change(ctx context.Context, caller, id string, admit func(*State) bool, attempt func(*table) (*State, error)) (*State, error) {
	for {
		t, err := h.open(ctx, caller, id, admit)
		if err != nil {
			return nil, err
		}
		if state, err := attempt(t); !errors.Is(err, errSuperseded) {
			return state, err
		}
	}
}

// Delete has the owner leave a game, or any other entry, and takes it out of their list for good.
func (h *Hall) Delete(ctx context.Context, owner, id string, mayResign bool) error {
	if err := h.Leave(ctx, owner, id, mayResign); err != nil {
		return err
	}
	defer h.games.lock(id)()
	h.unload(id, heldBy(owner))
	return h.config.Store.Delete(ctx, owner, id)
}

// Leave readies a game to be deleted. A friend elsewhere must not wait for ever, so it resigns the
// game or closes an open question. Without mayResign, a game that a friend is playing is refused instead.
func (h *Hall) Leave(ctx context.Context, owner, id string, mayResign bool) error {
	_, err := h.change(ctx, owner, id, heldBy(owner), func(t *table) (*State, error) {
		switch s, _ := t.snapshot(); {
		case s.facesFriend() && s.Phase != saved.Finished && !mayResign:
			return nil, ErrWouldResign
		case s.Shared() && s.Phase != saved.Finished:
			return t.append(ctx, s, saved.Event{Type: saved.Resign, Color: s.Side(owner)})
		case s.UndoRequest != board.Empty || s.RematchOffer != board.Empty:
			return t.append(ctx, s, saved.Event{Type: saved.PlayOn, Color: s.Side(owner)})
		default:
			return s, nil
		}
	})
	// A study is not found here, and a damaged game must still be deletable.
	if errors.Is(err, saved.ErrNotFound) || errors.Is(err, saved.ErrDamaged) {
		return nil
	}
	return err
}

// Transfer gives all that one owner has to another.
func (h *Hall) Transfer(ctx context.Context, from, to string) error {
	defer h.unloadAll(heldBy(from))
	return h.config.Store.Transfer(ctx, from, to)
}

func anyone(*State) bool { return true }

func heldBy(owner string) func(*State) bool {
	return func(s *State) bool { return s.HeldBy(owner) }
}
