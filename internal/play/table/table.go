package table

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"tengen/board"
	"tengen/internal/store/saved"
)

// errSuperseded refuses an event that was decided on a state which is no longer the table's.
var errSuperseded = errors.New("the table has moved on or closed")

// table is one loaded game. Readers take a snapshot and never wait for the disk.
type table struct {
	store Store
	idle  *time.Timer
	// loaded ends when the table closes.
	loaded context.Context
	unload context.CancelFunc

	writing sync.Mutex
	present atomic.Pointer[moment]
}

// moment is a state, with a context that ends when the state is superseded:
// that both wakes its followers and stops any thinking about it.
type moment struct {
	state     *State
	current   context.Context
	supersede context.CancelFunc
}

func newTable(s Store, state *State) *table {
	t := &table{store: s}
	t.loaded, t.unload = context.WithCancel(context.Background())
	t.publish(state)
	return t
}

func (t *table) publish(state *State) {
	current, supersede := context.WithCancel(t.loaded)
	if before := t.present.Swap(&moment{state, current, supersede}); before != nil {
		before.supersede()
	}
}

func (t *table) snapshot() (*State, context.Context) {
	m := t.present.Load()
	return m.state, m.current
}

// append stores an event that was decided on the given state, unless the game has moved on.
// One that comes too late gives way to the loss on time.
func (t *table) append(ctx context.Context, on *State, event saved.Event) (*State, error) {
	timed := on.timed(event)
	next, err := t.commit(on, timed, func(event saved.Event, next *State) error {
		return t.store.AppendEvent(ctx, next.Version, event, next.Listing())
	})
	if err == nil && timed.Type != event.Type {
		return nil, errSuperseded
	}
	return next, err
}

// commit is append with the storing left to write, for an event that changes more than the log.
func (t *table) commit(on *State, event saved.Event, write func(saved.Event, *State) error) (*State, error) {
	t.writing.Lock()
	defer t.writing.Unlock()
	if state, current := t.snapshot(); state != on || current.Err() != nil {
		return nil, errSuperseded
	}
	event.Time = now()
	next, err := on.after(event)
	if err == nil {
		err = write(withResult(event, on, next), next)
	}
	if err != nil {
		return nil, err
	}
	next.startWatch(0)
	t.publish(next)
	return next, nil
}

// seat puts a guest in the open seat. It is an event too, so that every
// follower's view is superseded.
func (t *table) seat(ctx context.Context, guest Person) (*State, error) {
	state, _ := t.snapshot()
	color := state.OpenSeat()
	switch {
	case state.Side(guest.Owner) != board.Empty:
		return state, nil
	case color == board.Empty:
		return nil, ErrSeatTaken
	case state.Phase == saved.Finished:
		return nil, ErrWrongPhase
	}
	return t.commit(state, saved.Event{Type: saved.Join, Color: color}, func(event saved.Event, next *State) error {
		seat := next.Seats.Of(color)
		seat.Owner, seat.Name = guest.Owner, guest.Name
		return t.store.JoinGame(ctx, next.Version, event, *seat, next.Listing())
	})
}

// stall tells the players, without an event, why the computer cannot go on.
func (t *table) stall(on *State, cause error) {
	t.showAgain(on, func(s *State) { s.Stalled = cause })
}

// showAgain sends followers a changed copy of the state, unless the game has moved on.
func (t *table) showAgain(on *State, change func(*State)) {
	t.writing.Lock()
	defer t.writing.Unlock()
	if state, _ := t.snapshot(); state == on {
		again := *on
		change(&again)
		t.publish(&again)
	}
}

// close waits for a write in progress, so that a fresh load misses nothing.
func (t *table) close() {
	t.writing.Lock()
	defer t.writing.Unlock()
	t.idle.Stop()
	t.storeLastTime()
	t.unload()
}

// now is as precise as the store is.
func now() time.Time { return time.Now().Truncate(time.Microsecond) }
