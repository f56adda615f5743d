package store

import (
	"context"
	"database/sql"
	"math"
	"time"

	"tengen/board"
	"tengen/internal/store/saved"
)

// MaxListed is the most games and studies that can be added to a list.
const MaxListed = saved.MaxListed

// checkLength goes after the statements that lengthen a list. Being in their commit, it holds against rivals.
func checkLength(owner string) statement {
	return require(ErrListFull, `SELECT count(*) <= ? FROM listings WHERE owner = ?`, MaxListed, owner)
}

func insertListing(owner string, l saved.Listing) statement {
	return insertInBatch(owner, l, "")
}

func insertInBatch(owner string, l saved.Listing, batch string) statement {
	return relist(`INSERT INTO listings (id, owner, updated, body, batch) VALUES (?, ?, ?, ?, nullif(?, ''))`,
		l.ID, owner, l.Updated.UnixMicro(), asJSON{l}, batch)
}

func updateListing(l saved.Listing) statement {
	return relist(`UPDATE listings SET updated = ?, body = ?, batch = NULL WHERE id = ?`, l.Updated.UnixMicro(), asJSON{l}, l.ID)
}

// Cursor is a place in an owner's list. The zero value is its top.
type Cursor struct {
	Updated time.Time
	ID      string
}

// Listings returns up to limit lines of the owner's list below the cursor,
// the latest change first.
func (s *Store) Listings(ctx context.Context, owner string, before Cursor, limit int) ([]saved.Listing, error) {
	updated := int64(math.MaxInt64)
	if before != (Cursor{}) {
		updated = before.Updated.UnixMicro()
	}
	return s.listings(ctx, `AND (updated, id) < (?, ?) ORDER BY updated DESC, id DESC LIMIT ?`, owner, updated, before.ID, limit)
}

// ListingsWithBlack returns the lines of the owner's list whose black stones are one of those sets, the latest change first.
func (s *Store) ListingsWithBlack(ctx context.Context, owner string, stones []board.Set) ([]saved.Listing, error) {
	return s.listings(ctx, `AND body -> 'black' IN (SELECT value FROM json_each(?)) ORDER BY updated DESC, id DESC`, owner, asJSON{stones})
}

// Unfinished returns up to limit of the owner's games in progress, the latest change first.
func (s *Store) Unfinished(ctx context.Context, owner string, limit int) ([]saved.Listing, error) {
	return s.listingsFrom(ctx, `listings INDEXED BY listings_unfinished`,
		`AND NOT instr(body, '"phase":"finished"') ORDER BY updated DESC LIMIT ?`, owner, limit)
}

// PlayedHere returns the owner's list without its studies, the latest change first.
func (s *Store) PlayedHere(ctx context.Context, owner string) ([]saved.Listing, error) {
	return s.listings(ctx, `AND black.game IS NOT NULL ORDER BY updated DESC, id DESC`, owner)
}

// Chosen returns the lines of the owner's list that have one of the ids, or came in one of the batches and have not changed since.
func (s *Store) Chosen(ctx context.Context, owner string, ids, batches []string) ([]saved.Listing, error) {
	return s.listings(ctx, `AND (id IN (SELECT value FROM json_each(?)) OR batch IN (SELECT value FROM json_each(?)))
		ORDER BY updated DESC, id DESC`, owner, asJSON{ids}, asJSON{batches})
}

// A listing's JSON names no owners, so they are read from the seats. A study has none.
const (
	listingColumns = `body, ifnull(black.owner, ''), ifnull(white.owner, '')`
	listingSeats   = `LEFT JOIN seats black ON black.game = id AND black.color = 'black'
		LEFT JOIN seats white ON white.game = id AND white.color = 'white'`
)

func scanListing(row *sql.Rows, more ...any) (l saved.Listing, err error) {
	err = row.Scan(append([]any{asJSON{&l}, &l.Seats.Black.Owner, &l.Seats.White.Owner}, more...)...)
	return l, err
}

// listings takes the rest of a query for an owner's lines. The owner is the first argument.
func (s *Store) listings(ctx context.Context, rest string, args ...any) ([]saved.Listing, error) {
	return s.listingsFrom(ctx, `listings`, rest, args...)
}

func (s *Store) listingsFrom(ctx context.Context, table, rest string, args ...any) ([]saved.Listing, error) {
	listings := []saved.Listing{}
	query := do(`SELECT `+listingColumns+` FROM `+table+` `+listingSeats+` WHERE listings.owner = ? `+rest, args...)
	err := s.each(ctx, query, func(row *sql.Rows) error {
		listing, err := scanListing(row)
		listings = append(listings, listing)
		return err
	})
	return listings, err
}

// Entry names a game or study in a list.
type Entry struct {
	ID   string
	Kind saved.Kind
}

// Entries names all that is in the owner's list at one moment, the latest change first.
func (s *Store) Entries(ctx context.Context, owner string) (entries []Entry, err error) {
	query := do(`SELECT id, body ->> 'kind' FROM listings WHERE owner = ? ORDER BY updated DESC, id DESC`, owner)
	err = s.each(ctx, query, func(row *sql.Rows) error {
		var entry Entry
		err := row.Scan(&entry.ID, &entry.Kind)
		entries = append(entries, entry)
		return err
	})
	return entries, err
}

// CountListings returns the length of the owner's list.
func (s *Store) CountListings(ctx context.Context, owner string) (count int, err error) {
	err = s.one(ctx, do(`SELECT count(*) FROM listings WHERE owner = ?`, owner), &count)
	return count, err
}

// Delete takes an entry out of the owner's list, with their documents about it.
// What no one lists any more is erased; a game that a friend lists is no longer the owner's.
func (s *Store) Delete(ctx context.Context, owner, id string) error {
	if err := s.one(ctx, do(`SELECT 1 FROM listings WHERE id = ? AND owner = ?`, id, owner), new(int)); err != nil {
		return err
	}
	return s.write(ctx, erase(owner, []string{id})...)
}

func erase(owner string, ids []string) []statement {
	const among = ` IN (SELECT value FROM json_each(?2))`
	chosen := asJSON{ids}
	return []statement{
		relist(`DELETE FROM listings WHERE owner = ?1 AND id`+among, owner, chosen),
		do(`DELETE FROM documents WHERE owner = ?1 AND key`+among, owner, chosen),
		do(`DELETE FROM studies WHERE owner = ?1 AND id`+among, owner, chosen),
		do(`DELETE FROM games WHERE id IN (SELECT value FROM json_each(?)) AND NOT EXISTS (SELECT 1 FROM listings WHERE id = games.id)`, chosen),
		do(`UPDATE games SET owner = ?3 WHERE owner = ?1 AND id`+among, owner, chosen, saved.Departed),
		do(`UPDATE seats SET owner = ?3 WHERE owner = ?1 AND game`+among, owner, chosen, saved.Departed),
	}
}
