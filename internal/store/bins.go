package store

import (
	"context"
	"crypto/rand"
	"database/sql"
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
		do(`UPDATE listings `+move+`id IN (SELECT value FROM json_each(?3))`, bin, owner, asJSON{ids}),
		do(`UPDATE documents `+move+`key`+among, bin, owner),
		do(`UPDATE studies `+move+`id`+among, bin, owner),
		do(`UPDATE games `+move+`id`+among, bin, owner),
		do(`UPDATE seats `+move+`game`+among, bin, owner))
}

// Unbin gives back all that one of the owner's bins holds, and names it.
func (s *Store) Unbin(ctx context.Context, owner, token string) ([]Entry, error) {
	bin := binPrefix + token
	entries, err := s.Entries(ctx, bin)
	if err != nil {
		return nil, err
	}
	statements := []statement{require(ErrNotFound, `SELECT EXISTS (SELECT 1 FROM bins WHERE name = ? AND owner = ? AND made > ?)`,
		bin, owner, time.Now().Add(-binLife).UnixMicro())}
	statements = append(statements, transfer(bin, owner)...)
	return entries, s.write(ctx, append(statements, checkLength(owner), do(`DELETE FROM bins WHERE name = ?`, bin))...)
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
