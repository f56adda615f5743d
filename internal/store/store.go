// Package store keeps games, studies and progress in one SQLite file. A write has
// reached the disk when its method returns.
//
// Start with [Open]; the tables are in the schema files.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/gofrs/flock"
)

// FileName is the database's name in the data folder.
const FileName = "tengen.db"

// Store is an open data folder. It is safe for concurrent use.
type Store struct {
	lock *flock.Flock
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

// Open opens the database in dir, creating both if need be, and holds the
// folder against other processes until Close.
func Open(ctx context.Context, dir string) (*Store, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	lock, err := lockFolder(dir)
	if err != nil {
		return nil, err
	}
	s, path := &Store{lock: lock, queue: writeQueue{turn: make(chan struct{}, 1)}}, filepath.Join(dir, FileName)
	if err := s.connect(ctx, path); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, s.classify(err)), s.Close())
	}
	return s, nil
}

func lockFolder(dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnwritable, err)
	}
	lock := flock.New(filepath.Join(dir, "tengen.lock"))
	switch held, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrUnwritable, err)
	case !held:
		return nil, fmt.Errorf("%s: %w", dir, ErrInUse)
	}
	return lock, nil
}

func (s *Store) connect(ctx context.Context, path string) (err error) {
	if err := prepareFile(ctx, path); err != nil {
		return err
	}
	if s.writer, err = openFile(path, durable+"&_pragma=foreign_keys(1)&_txlock=immediate"); err != nil {
		return err
	}
	s.writer.SetMaxOpenConns(1)
	if err := s.migrate(ctx); err != nil {
		return err
	}
	if s.reader, err = openFile(path, durable+"&_pragma=query_only(1)"); err != nil {
		return err
	}
	s.reader.SetMaxOpenConns(4)
	s.reader.SetMaxIdleConns(4)
	if err := s.loadSecret(ctx); err != nil {
		return err
	}
	return s.discardArrivals(ctx)
}

// Close releases the folder.
func (s *Store) Close() (err error) {
	for _, db := range []*sql.DB{s.reader, s.writer} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	return errors.Join(err, s.lock.Unlock())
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
