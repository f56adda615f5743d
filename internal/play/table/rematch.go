package table

import (
	"context"
	"errors"
	"time"

	"tengen/internal/store/saved"
)

// rematch begins the game that both players have asked for, on the same terms.
// They change colours, unless one of them was given stones.
func (t *table) rematch(ctx context.Context, on *State, event saved.Event) (*State, error) {
	again := newGame(on.Seats.Of(event.Color).Owner)
	again.Settings, again.Seats = on.Settings, on.Seats
	if on.Settings.Handicap == 0 {
		again.Seats = saved.Seats{Black: on.Seats.White, White: on.Seats.Black}
	}
	return t.leadTo(ctx, on, event, again)
}

// leadTo stores a new game, with the event in this one that leads its followers there.
func (t *table) leadTo(ctx context.Context, on *State, event saved.Event, again saved.Game) (*State, error) {
	event.Game = again.ID
	return t.commit(on, event, func(event saved.Event, next *State) error {
		again.Created = event.Time.Add(time.Microsecond) // above the old game in the list
		for i := range again.Events {
			again.Events[i].Time = again.Created
		}
		begun, err := Replay(again)
		if err != nil {
			return err
		}
		return t.store.Rematch(ctx, next.Version, event, next.Listing(), again, begun.Listing())
	})
}

// storeGame stores a new game, as the sequel of the owner's game that it follows, if
// any. One that has gone meanwhile, is not over, or is a friend's too leads nowhere.
func (h *Hall) storeGame(ctx context.Context, g saved.Game, listing saved.Listing, follows string) error {
	if follows != "" {
		mayLead := func(s *State) bool { return s.HeldBy(g.Owner) && s.Phase == saved.Finished && !s.Shared() }
		_, err := h.change(ctx, g.Owner, follows, mayLead, func(t *table) (*State, error) {
			state, _ := t.snapshot()
			return t.leadTo(ctx, state, saved.Event{Type: saved.Rematch}, g)
		})
		if !errors.Is(err, saved.ErrNotFound) {
			return err
		}
	}
	return h.config.Store.CreateGame(ctx, g, listing)
}
