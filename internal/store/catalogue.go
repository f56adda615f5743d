package store

import (
	"cmp"
	"context"
	"database/sql"
	"math"
	"time"

	"tengen/internal/store/saved"
)

// Uncatalogued returns up to limit lines of the owner's list that have changed since the last search, the earliest first.
func (s *Store) Uncatalogued(ctx context.Context, owner string, limit int) ([]saved.Listing, error) {
	return s.listingsFrom(ctx, `listings INDEXED BY listings_uncatalogued`, `AND place IS NULL ORDER BY updated LIMIT ?`, owner, limit)
}

// Catalogue lets searches find lines of the owner's list. It keeps a study's Record, which
// earlier releases did not store. A line that has changed since it was read is left for the next time.
func (s *Store) Catalogue(ctx context.Context, owner string, lines []saved.Listing) error {
	type card struct {
		ID      string `json:"id"`
		Updated int64  `json:"updated"`
		Terms   string `json:"terms"`
	}
	cards := make([]card, len(lines))
	var statements []statement
	for i, l := range lines {
		cards[i] = card{l.ID, l.Updated.UnixMicro(), termsOf(owner, l)}
		// Games of the same second take its microseconds in turn.
		statements = append(statements, do(`UPDATE listings SET body = ?1, place =
				(SELECT ifnull(max(place) + 1, ?2) FROM listings WHERE place BETWEEN ?2 AND ?2 + 999999)
			WHERE id = ?3 AND owner = ?4 AND updated = ?5 AND place IS NULL`,
			asJSON{l}, l.Played().Truncate(time.Second).UnixMicro(), l.ID, owner, cards[i].Updated))
	}
	// In one statement and in order, or else FTS5 would write a segment for each.
	return s.write(ctx, append(statements, do(`INSERT OR REPLACE INTO catalogue (rowid, terms)
		SELECT place, value ->> 'terms' FROM json_each(?) AS card CROSS JOIN listings
		ON listings.id = value ->> 'id' AND owner = ? AND updated = value ->> 'updated' WHERE place IS NOT NULL ORDER BY place`,
		asJSON{cards}, owner))...)
}

// Found is a line that a search found.
type Found struct {
	saved.Listing
	// Place, as a query's Below, asks for those that follow.
	Place int64
}

// Search returns up to limit catalogued lines of the owner's list, the latest played first.
// It reads only the lines that it returns, so its time hardly depends on the length of the list.
func (s *Store) Search(ctx context.Context, owner string, q Query, limit int) (found []Found, err error) {
	from, below := int64(math.MinInt64), int64(math.MaxInt64)
	if !q.From.IsZero() {
		from = q.From.UnixMicro()
	}
	if !q.Until.IsZero() {
		below = q.Until.UnixMicro()
	}
	below = min(below, *cmp.Or(q.Below, &below))
	for len(found) < limit {
		wanted, read := limit-len(found), 0
		query := do(`SELECT `+listingColumns+`, place FROM catalogue CROSS JOIN listings ON place = catalogue.rowid `+listingSeats+`
			WHERE catalogue MATCH ? AND catalogue.rowid >= ? AND catalogue.rowid < ? AND listings.owner = ?
			ORDER BY catalogue.rowid DESC LIMIT ?`, q.match(owner), from, below, owner, wanted)
		err := s.each(ctx, query, func(row *sql.Rows) error {
			line, err := scanListing(row, &below)
			if read++; q.isIn(line) {
				found = append(found, Found{line, below})
			}
			return err
		})
		if err != nil || read < wanted {
			return found, err
		}
	}
	return found, nil
}

// A Player is a name in records, and the number of them that it is in.
type Player struct {
	Name  string `json:"name"`
	Games int    `json:"games"`
}

// Players returns up to limit of the names in the owner's records, the commonest first.
func (s *Store) Players(ctx context.Context, owner string, limit int) ([]Player, error) {
	players := []Player{}
	query := do(`SELECT name, count(*) FROM (SELECT body ->> side.value AS name
			FROM listings, json_each('["$.record.black", "$.record.white"]') AS side WHERE owner = ?)
		WHERE name != '' GROUP BY name ORDER BY count(*) DESC, name LIMIT ?`, owner, limit)
	err := s.each(ctx, query, func(row *sql.Rows) error {
		var p Player
		err := row.Scan(&p.Name, &p.Games)
		players = append(players, p)
		return err
	})
	return players, err
}
