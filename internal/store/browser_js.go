package store

import (
	"context"
	"database/sql"
	"errors"
	"syscall/js"
)

// browser is a Database of web/site/worker/database.ts.
type browser struct{ database js.Value }

func (b browser) moveToMemory() bool { return b.database.Call("moveToMemory").Bool() }

func (b browser) release() error {
	b.database.Call("close")
	return nil
}

// Open opens the database that the host's global function "tengenDatabase" gives for the name.
func Open(ctx context.Context, name string) (*Store, error) {
	at := browser{js.Global().Call("tengenDatabase", name)}
	s := newStore(at)
	// The browser's file system allows one connection, so readers wait for a write to end.
	s.writer = sql.OpenDB(connection(at))
	s.writer.SetMaxOpenConns(1)
	s.reader = s.writer
	err := s.migrate(ctx)
	if err == nil {
		err = s.start(ctx)
	}
	if err != nil {
		return nil, errors.Join(s.classify(err), s.Close())
	}
	return s, nil
}
