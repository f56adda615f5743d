package store

import (
	"context"
	"crypto/rand"
)

// Secret returns a key that never leaves the server, for signing links.
func (s *Store) Secret() string { return s.secret }

// loadSecret makes the secret at the first start. It writes at every start,
// which finds a read-only folder before a move is at stake.
func (s *Store) loadSecret(ctx context.Context) error {
	err := s.write(ctx, do(`INSERT INTO meta VALUES ('secret', ?) ON CONFLICT DO UPDATE SET value = value`, rand.Text()))
	if err != nil {
		return err
	}
	return s.one(ctx, do(`SELECT value FROM meta WHERE name = 'secret'`), &s.secret)
}

// Link returns the key of the owner's private link, or ErrNotFound.
func (s *Store) Link(ctx context.Context, owner string) (key string, err error) {
	err = s.one(ctx, do(`SELECT key FROM links WHERE owner = ?`, owner), &key)
	return key, err
}

// LinkOwner returns whose private link has that key, or ErrNotFound.
func (s *Store) LinkOwner(ctx context.Context, key string) (owner string, err error) {
	err = s.one(ctx, do(`SELECT owner FROM links WHERE key = ?`, key), &owner)
	return owner, err
}

// AddLink gives the owner a private link, unless they have one.
func (s *Store) AddLink(ctx context.Context, owner, key string) error {
	return s.write(ctx, do(`INSERT OR IGNORE INTO links VALUES (?, ?)`, key, owner))
}

// ReplaceLink gives a private link another key.
func (s *Store) ReplaceLink(ctx context.Context, old, key string) error {
	return s.write(ctx, do(`UPDATE links SET key = ? WHERE key = ?`, key, old))
}

// DeleteLink leaves the owner with no private link.
func (s *Store) DeleteLink(ctx context.Context, owner string) error {
	return s.write(ctx, do(`DELETE FROM links WHERE owner = ?`, owner))
}

// Transfer gives all that one owner has to another. Where both have a document
// of the same name, the receiver's stands.
func (s *Store) Transfer(ctx context.Context, from, to string) error {
	if from == to {
		return nil
	}
	s.arrival.Lock()
	defer s.arrival.Unlock()
	return s.write(ctx, transfer(from, to)...)
}

func transfer(from, to string) []statement {
	statements := []statement{
		relist(`UPDATE OR IGNORE listings SET owner = ? WHERE owner = ?`, to, from),
		do(`DELETE FROM listings WHERE owner = ?`, from),
	}
	for _, table := range []string{"games", "seats", "studies", "documents", "bins"} {
		statements = append(statements,
			do(`UPDATE OR IGNORE `+table+` SET owner = ? WHERE owner = ?`, to, from),
			do(`DELETE FROM `+table+` WHERE owner = ?`, from))
	}
	return statements
}
