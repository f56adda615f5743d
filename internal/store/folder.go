//go:build !js

package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // the driver
)

// folder is a data folder, held against other processes.
type folder struct{ lock *flock.Flock }

// A server refuses a move that it cannot keep: its owner can make room.
func (folder) moveToMemory() bool { return false }

func (f folder) release() error { return f.lock.Unlock() }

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
	s, path := newStore(folder{lock}), filepath.Join(dir, FileName)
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
	return s.start(ctx)
}
