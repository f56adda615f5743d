package store

import (
	"context"
	"crypto/rand"
)

// LocalKey returns the secret of the person whose data folder this is.
func (s *Store) LocalKey() string { return s.localKey }

// loadLocalKey makes the key at the first start. It writes at every start,
// which finds a read-only folder before a move is at stake.
func (s *Store) loadLocalKey(ctx context.Context) error {
	err := s.write(ctx, do(`INSERT INTO meta VALUES ('local_key', ?) ON CONFLICT DO UPDATE SET value = value`, rand.Text()))
	if err != nil {
		return err
	}
	return s.one(ctx, do(`SELECT value FROM meta WHERE name = 'local_key'`), &s.localKey)
}

// Transfer gives all that one owner has to another. Where both have a document
// of the same name, the receiver's stands.
func (s *Store) Transfer(ctx context.Context, from, to string) error {
	var statements []statement
	for _, table := range []string{"games", "seats", "listings", "documents"} {
		statements = append(statements, do(`UPDATE OR IGNORE `+table+` SET owner = ? WHERE owner = ?`, to, from))
	}
	return s.write(ctx, statements...)
}
