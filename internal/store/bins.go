package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"maps"
	"slices"
	"strings"
	"time"

	"tengen/internal/store/saved"
)

const (
	// A deletion can be undone for so long, and until its owner has made so many more.
	binLife  = 24 * time.Hour
	binsKept = 10
	// binPrefix begins the name of a bin. To a friend in one of its games, its owner has departed.
	binPrefix = saved.Departed + " "
	// binMark is a bin's own document. It holds the last row of the listings at the deletion, to tell later arrivals by.
	binMark = "bin-mark"
)

func outsideBins(owner string) string {
	if strings.HasPrefix(owner, binPrefix) {
		return saved.Departed
	}
	return owner
}

// Bin takes entries out of the owner's list, with their documents about them, until [Store.Unbin] is given the token.
func (s *Store) Bin(ctx context.Context, owner string, ids []string) (token string, err error) {
	if err := s.emptyBins(ctx, owner); err != nil {
		return "", err
	}
	token = rand.Text()
	bin := binPrefix + token
	const move, among = `SET owner = ?1 WHERE owner = ?2 AND `, ` IN (SELECT id FROM listings WHERE owner = ?1)`
	defer s.WakeList(owner)
	return token, s.write(ctx,
		do(`INSERT INTO bins VALUES (?, ?, ?)`, bin, owner, time.Now().UnixMicro()),
		do(`INSERT INTO documents SELECT ?, ?, '', ifnull(max(rowid), 0) FROM listings`, bin, binMark),
		do(`UPDATE listings `+move+`id IN (SELECT value FROM json_each(?3))`, bin, owner, asJSON{ids}),
		do(`UPDATE documents `+move+`key`+among, bin, owner),
		do(`UPDATE studies `+move+`id`+among, bin, owner),
		do(`UPDATE games `+move+`id`+among, bin, owner),
		do(`UPDATE seats `+move+`game`+among, bin, owner))
}

// Binned is a deletion that can still be undone.
type Binned struct {
	// Owner is the name under which its entries are read.
	Owner string
	Lines []saved.Listing
	// Arrivals have joined its owner's list since.
	Arrivals []saved.Listing
}

// Binned reads one of the owner's bins.
func (s *Store) Binned(ctx context.Context, owner, token string) (b Binned, err error) {
	b.Owner = binPrefix + token
	if err := s.one(ctx, do(`SELECT 1 FROM bins WHERE name = ? AND owner = ?`, b.Owner, owner), new(int)); err != nil {
		return b, err
	}
	if b.Lines, err = s.listings(ctx, ``, b.Owner); err != nil {
		return b, err
	}
	b.Arrivals, err = s.listings(ctx, `AND listings.rowid > (SELECT CAST(mark.body AS INTEGER) FROM documents mark WHERE mark.owner = ? AND kind = ?)`,
		owner, b.Owner, binMark)
	return b, err
}

// Unbin gives back all that one of the owner's bins holds. Spare has the entries that would then be there twice,
// each with its twin's id: they are erased, and the twin gets the documents that it lacks.
func (s *Store) Unbin(ctx context.Context, owner, token string, spare map[string]string) error {
	bin := binPrefix + token
	statements := []statement{require(ErrNotFound, `SELECT EXISTS (SELECT 1 FROM bins WHERE name = ? AND owner = ? AND made > ?)`,
		bin, owner, time.Now().Add(-binLife).UnixMicro()), do(`DELETE FROM documents WHERE owner = ? AND kind = ?`, bin, binMark)}
	statements = append(statements, transfer(bin, owner)...)
	if len(spare) > 0 {
		statements = append(statements, do(`UPDATE OR IGNORE documents SET key = twins.value FROM json_each(?) twins
			WHERE owner = ? AND documents.key = twins.key`, asJSON{spare}, owner))
		statements = append(statements, erase(owner, slices.Collect(maps.Keys(spare)))...)
	}
	return s.write(ctx, append(statements, checkLength(owner), do(`DELETE FROM bins WHERE name = ?`, bin))...)
}

// emptyBins erases everyone's old bins, and makes room for one more of the owner's.
func (s *Store) emptyBins(ctx context.Context, owner string) error {
	var statements []statement
	query := do(`SELECT name FROM bins WHERE made <= ? OR name IN (SELECT name FROM bins WHERE owner = ? ORDER BY made DESC LIMIT -1 OFFSET ?)`,
		time.Now().Add(-binLife).UnixMicro(), owner, binsKept-1)
	err := s.each(ctx, query, func(row *sql.Rows) error {
		var bin string
		err := row.Scan(&bin)
		statements = append(statements,
			do(`DELETE FROM games WHERE id IN (SELECT id FROM listings WHERE owner = ?1)
				AND NOT EXISTS (SELECT 1 FROM listings WHERE id = games.id AND owner != ?1)`, bin),
			do(`UPDATE games SET owner = ? WHERE owner = ?`, saved.Departed, bin),
			do(`UPDATE seats SET owner = ? WHERE owner = ?`, saved.Departed, bin),
			do(`DELETE FROM listings WHERE owner = ?`, bin),
			do(`DELETE FROM documents WHERE owner = ?`, bin),
			do(`DELETE FROM studies WHERE owner = ?`, bin),
			do(`DELETE FROM bins WHERE name = ?`, bin))
		return err
	})
	if err != nil || statements == nil {
		return err
	}
	return s.write(ctx, statements...)
}
