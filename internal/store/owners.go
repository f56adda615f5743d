package store

import (
	"context"
	"crypto/rand"
)

// LocalKey returns the key of the person whose data folder this is.
func (s *Store) LocalKey() string { return s.localKey }

// Secret returns a key that never leaves the server, for signing links.
func (s *Store) Secret() string { return s.secret }

// loadKey makes a key at the first start. It writes at every start,
// which finds a read-only folder before a move is at stake.
func (s *Store) loadKey(ctx context.Context, name string, into *string) error {
	err := s.write(ctx, do(`INSERT INTO meta VALUES (?, ?) ON CONFLICT DO UPDATE SET value = value`, name, rand.Text()))
	if err != nil {
		return err
	}
	return s.one(ctx, do(`SELECT value FROM meta WHERE name = ?`, name), into)
}

// Transfer gives all that one owner has to another. Where both have a document
// of the same name, the receiver's stands.
func (s *Store) Transfer(ctx context.Context, from, to string) error {
	if from == to {
		return nil
	}
	var statements []statement
	for _, table := range []string{"games", "seats", "studies", "listings", "documents"} {
		statements = append(statements,
			do(`UPDATE OR IGNORE `+table+` SET owner = ? WHERE owner = ?`, to, from),
			do(`DELETE FROM `+table+` WHERE owner = ?`, from))
	}
	return s.write(ctx, statements...)
}
