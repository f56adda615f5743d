package store

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"tengen/board"
	"tengen/internal/store/saved"
)

var seatColors = []board.Color{board.Black, board.White}

// CreateGame stores a new game with the events that it has, and lists it for its owner and its players.
func (s *Store) CreateGame(ctx context.Context, g saved.Game, listing saved.Listing) error {
	return s.write(ctx, insertGame(g, listing)...)
}

func insertGame(g saved.Game, listing saved.Listing) []statement {
	statements, owners := gameRows(g), []string{g.Owner, g.Seats.Black.Owner, g.Seats.White.Owner}
	for i, owner := range owners {
		if owner != "" && !slices.Contains(owners[:i], owner) {
			statements = append(statements, insertListing(owner, listing), checkLength(owner))
		}
	}
	for i, event := range g.Events {
		statements = append(statements, insertEvent(g.ID, i+1, event))
	}
	return statements
}

// gameRows stores a game without its events, and in no list.
func gameRows(g saved.Game) []statement {
	statements := []statement{do(`INSERT INTO games VALUES (?, ?, ?, ?)`, g.ID, g.Owner, g.Created.UnixMicro(), asJSON{g.Settings})}
	for _, color := range seatColors {
		seat := g.Seats.Of(color)
		statements = append(statements, do(`INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)`,
			g.ID, color.String(), seat.Kind, seat.Owner, seat.Level, seat.Name, int(seat.Rank)))
	}
	return statements
}

// AppendEvent adds the event of that number to the listed game, and updates the
// listing. It fails if the number is taken.
func (s *Store) AppendEvent(ctx context.Context, number int, event saved.Event, listing saved.Listing) error {
	return s.write(ctx, insertEvent(listing.ID, number, event), updateListing(listing))
}

// JoinGame is AppendEvent for the event that fills a seat. It lists the game for the newcomer.
func (s *Store) JoinGame(ctx context.Context, number int, event saved.Event, seat saved.Seat, listing saved.Listing) error {
	return s.write(ctx,
		insertEvent(listing.ID, number, event), updateListing(listing), insertListing(seat.Owner, listing), checkLength(seat.Owner),
		do(`UPDATE seats SET owner = ?, name = ? WHERE game = ? AND color = ?`, seat.Owner, seat.Name, listing.ID, event.Color.String()),
	)
}

// Rematch is AppendEvent for the event that begins another game, with CreateGame of that one.
func (s *Store) Rematch(ctx context.Context, number int, event saved.Event, listing saved.Listing, next saved.Game, nextListing saved.Listing) error {
	return s.write(ctx, append(insertGame(next, nextListing), insertEvent(listing.ID, number, event), updateListing(listing))...)
}

func insertEvent(id string, number int, event saved.Event) statement {
	return do(`INSERT INTO events VALUES (?, ?, ?, ?)`, id, number, event.Time.UnixMicro(), asJSON{event})
}

// KeepRunning notes how long a game's clock has run since the event of that number.
func (s *Store) KeepRunning(ctx context.Context, id string, version int, spent time.Duration) error {
	return s.write(ctx, do(`INSERT OR REPLACE INTO running_clocks VALUES (?, ?, ?)`, id, version, spent.Milliseconds()))
}

// Game reads a whole game, whoever owns it: the caller checks who may see it.
func (s *Store) Game(ctx context.Context, id string) (saved.Game, error) {
	g := saved.Game{ID: id}
	var micros int64
	if err := s.one(ctx, do(`SELECT owner, created, settings FROM games WHERE id = ?`, id), &g.Owner, &micros, asJSON{&g.Settings}); err != nil {
		return g, err
	}
	g.Created, g.Owner = time.UnixMicro(micros), outsideBins(g.Owner)
	for _, color := range seatColors {
		seat := g.Seats.Of(color)
		query := do(`SELECT kind, owner, level, name, rank FROM seats WHERE game = ? AND color = ?`, id, color.String())
		if err := s.one(ctx, query, &seat.Kind, &seat.Owner, &seat.Level, &seat.Name, &seat.Rank); err != nil {
			return g, err
		}
		seat.Owner = outsideBins(seat.Owner)
	}
	err := s.each(ctx, do(`SELECT time, body FROM events WHERE game = ? ORDER BY number`, id), func(row *sql.Rows) error {
		var event saved.Event
		err := row.Scan(&micros, asJSON{&event})
		event.Time = time.UnixMicro(micros)
		g.Events = append(g.Events, event)
		return err
	})
	if err != nil || g.Settings.Clock == nil {
		return g, err
	}
	var millis int64
	err = s.one(ctx, do(`SELECT ifnull(max(spent), 0) FROM running_clocks WHERE game = ? AND version = ?`, id, len(g.Events)), &millis)
	g.Running = time.Duration(millis) * time.Millisecond
	return g, err
}
