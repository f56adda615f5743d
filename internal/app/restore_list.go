package app

import (
	"context"
	"fmt"
	"slices"
	"time"

	"tengen/board"
	"tengen/internal/app/backup"
	"tengen/internal/learn/study"
	"tengen/internal/play/table"
	"tengen/internal/store/saved"
)

// game adds a game, unless a copy holds all of it, or holds its beginning and can be brought up to date.
func (r *restoring) game(ctx context.Context, kept *backup.Game) error {
	g := kept.Stored(r.owner)
	state, err := table.Check(g)
	if err != nil {
		return backup.Damaged(fmt.Errorf("game %s: %w", g.ID, err))
	}
	for color := board.Black; color <= board.White && state.Phase != saved.Finished; color++ {
		if seat := g.Seats.Of(color); seat.Owner == saved.Departed {
			seat.Owner = r.owner // the friend will never come here, so it goes on at one device
		}
	}
	var earlier *saved.Game
	for _, line := range r.copiesOf(g.ID, saved.GameKind) {
		own, _, err := r.storedGame(ctx, line.ID)
		switch {
		case isDamaged(line.ID, err): // which is what a backup is for
		case err != nil:
			return err
		case begins(own, g):
			r.view.Unchanged++
			return nil
		case begins(g, own) && !r.updated[own.ID] && playsAlone(r.owner, own.Seats):
			earlier = &own
		}
	}
	if earlier != nil {
		r.updated[earlier.ID] = true
		state.ID, state.Seats = earlier.ID, earlier.Seats
		return r.batch.ExtendGame(len(earlier.Events), g.Events[len(earlier.Events):], state.Listing())
	}
	r.view.Added++
	g.ID = copyID(g.ID)
	state.ID = g.ID
	return r.batch.AddGame(g, state.Listing())
}

// begins reports whether a game's log begins with all of another's. An event is known by its microsecond.
func begins(whole, part saved.Game) bool {
	same := func(a, b saved.Event) bool {
		return a.Time.Equal(b.Time) && a.Type == b.Type && a.Color == b.Color && a.Point == b.Point
	}
	return len(part.Events) <= len(whole.Events) && slices.EqualFunc(whole.Events[:len(part.Events)], part.Events, same)
}

// playsAlone is false for a game that a friend is in or invited to, which no file may change.
func playsAlone(owner string, seats saved.Seats) bool {
	alone := func(seat saved.Seat) bool { return seat.Kind != saved.Human || seat.Owner == owner }
	return alone(seats.Black) && alone(seats.White)
}

// study adds a study, unless a copy holds all of it, or it holds all of a copy and so can take its place.
func (r *restoring) study(ctx context.Context, kept *backup.Study) error {
	stored := kept.Stored()
	s, err := study.Check(stored)
	if err != nil {
		return backup.Damaged(fmt.Errorf("study %s: %w", stored.ID, err))
	}
	var earlier *study.Study
	for _, line := range r.copiesOf(stored.ID, saved.StudyKind) {
		switch own, err := r.storedStudy(ctx, r.owner, line.ID); {
		case isDamaged(line.ID, err):
		case err != nil:
			return err
		case own.Holds(s):
			r.view.Unchanged++
			return nil
		case s.Holds(own) && !r.updated[own.ID]:
			earlier = own
		}
	}
	line := s.Listing(time.UnixMicro(kept.Updated))
	if earlier != nil {
		r.updated[earlier.ID] = true
		stored.ID, line.ID, stored.Version = earlier.ID, earlier.ID, earlier.Version+1
		r.batch.RewriteStudy(stored, line)
		return nil
	}
	r.view.Added++
	stored.ID = copyID(stored.ID)
	line.ID = stored.ID
	r.batch.AddStudy(stored, line)
	return nil
}
