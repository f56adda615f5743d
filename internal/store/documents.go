package store

import (
	"context"
	"database/sql"
	"encoding/json"
)

// PutDocument stores value, as JSON, under the owner's kind and key.
func (s *Store) PutDocument(ctx context.Context, owner, kind, key string, value any) error {
	return s.write(ctx, putDocument(owner, kind, key, value))
}

func putDocument(owner, kind, key string, value any) statement {
	return do(`INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?)`, owner, kind, key, asJSON{value})
}

// Document reads what PutDocument stored into a pointer, or returns ErrNotFound.
func (s *Store) Document(ctx context.Context, owner, kind, key string, into any) error {
	return s.one(ctx, do(`SELECT body FROM documents WHERE owner = ? AND kind = ? AND key = ?`, owner, kind, key), asJSON{into})
}

// Documents returns all of the owner's documents of a kind, by key.
func (s *Store) Documents(ctx context.Context, owner, kind string) (map[string]json.RawMessage, error) {
	documents := map[string]json.RawMessage{}
	err := s.each(ctx, do(`SELECT key, body FROM documents WHERE owner = ? AND kind = ?`, owner, kind), func(row *sql.Rows) error {
		var key string
		var body json.RawMessage
		err := row.Scan(&key, asJSON{&body})
		documents[key] = body
		return err
	})
	return documents, err
}

// PutDocumentAbout is PutDocument with a game's id as the key. It does nothing once the owner has deleted that game.
func (s *Store) PutDocumentAbout(ctx context.Context, owner, kind, id string, value any) error {
	return s.write(ctx, do(`INSERT OR REPLACE INTO documents SELECT owner, ?, id, ? FROM listings WHERE id = ? AND owner = ?`, kind, asJSON{value}, id, owner))
}

// PutDocumentsAbout is PutDocumentAbout for many games, by their ids.
func (s *Store) PutDocumentsAbout(ctx context.Context, owner, kind string, values map[string]any) error {
	return s.write(ctx, do(`INSERT OR REPLACE INTO documents SELECT owner, ?, listings.id, json(value)
		FROM json_each(?) CROSS JOIN listings ON listings.id = key AND owner = ?`, kind, asJSON{values}, owner))
}

// DeleteDocument erases one, if it is there.
func (s *Store) DeleteDocument(ctx context.Context, owner, kind, key string) error {
	return s.write(ctx, do(`DELETE FROM documents WHERE owner = ? AND kind = ? AND key = ?`, owner, kind, key))
}

// DeleteDocuments erases all of the owner's documents of a kind.
func (s *Store) DeleteDocuments(ctx context.Context, owner, kind string) error {
	return s.write(ctx, do(`DELETE FROM documents WHERE owner = ? AND kind = ?`, owner, kind))
}

// DoneAmong returns those of the keys whose document of that kind has "done": true.
func (s *Store) DoneAmong(ctx context.Context, owner, kind string, keys []string) (map[string]bool, error) {
	done := map[string]bool{}
	query := do(`SELECT key FROM documents WHERE owner = ? AND kind = ? AND key IN (SELECT value FROM json_each(?)) AND body ->> 'done'`,
		owner, kind, asJSON{keys})
	err := s.each(ctx, query, func(row *sql.Rows) error {
		var key string
		err := row.Scan(&key)
		done[key] = true
		return err
	})
	return done, err
}
