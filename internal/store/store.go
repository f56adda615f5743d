// Package store keeps games, studies and progress in one SQLite file. A write has
// reached the disk when its method returns.
//
// Start with [Open], which is in folder.go for the binary and in browser_js.go for
// the site. All else is shared; the tables are in the schema files.
package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"sync/atomic"
)

// FileName is the database's name in the data folder, or in the browser's storage.
const FileName = "tengen.db"

// A place holds the database: a folder, or a browser's storage.
type place interface {
	// moveToMemory goes on with a copy that is not kept, if the place allows it.
	moveToMemory() bool
	release() error
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	place place
	// SQLite allows one writer, so writes queue for a single connection
	// instead of retrying; readers have their own and never wait for it.
	writer, reader *sql.DB
	queue          writeQueue
	watchers       listWatchers
	secret         string
	// arrival is held while a large collection is stored, and keeps its owner from changing.
	arrival sync.Mutex
	// malformed is set once SQLite has met a broken page. Writing on could break more.
	malformed atomic.Bool
}

func newStore(at place) *Store {
	return &Store{place: at, queue: writeQueue{turn: make(chan struct{}, 1)}}
}

// start readies a database that is connected and up to date.
func (s *Store) start(ctx context.Context) error {
	if err := s.loadSecret(ctx); err != nil {
		return err
	}
	return errors.Join(s.discardArrivals(ctx), s.emptyBins(ctx, ""))
}

// Close releases the database.
func (s *Store) Close() (err error) {
	for _, db := range []*sql.DB{s.reader, s.writer} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	return errors.Join(err, s.place.release())
}

// statement is a query with its arguments.
type statement struct {
	query string
	args  []any
	// relists marks one made by relist.
	relists bool
	// refusal marks one made by require.
	refusal error
}

func do(query string, args ...any) statement { return statement{query: query, args: args} }

// require is do for a query that selects true or false. False fails the whole write with the refusal.
func require(refusal error, query string, args ...any) statement {
	return statement{query: query, args: args, refusal: refusal}
}

// each calls scan on every row that the statement selects.
func (s *Store) each(ctx context.Context, st statement, scan func(*sql.Rows) error) error {
	rows, err := s.reader.QueryContext(ctx, st.query, st.args...)
	if err != nil {
		return s.classify(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return s.classify(err)
		}
	}
	return s.classify(rows.Err())
}

// one reads the single row that the statement selects, or returns ErrNotFound.
func (s *Store) one(ctx context.Context, st statement, into ...any) error {
	return s.classify(s.reader.QueryRowContext(ctx, st.query, st.args...).Scan(into...))
}
