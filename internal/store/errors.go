package store

import (
	"database/sql"
	"errors"
	"fmt"

	"tengen/internal/fault"
	"tengen/internal/store/saved"
)

// What can go wrong with stored data. Test with [errors.Is].
var (
	ErrNotFound   = saved.ErrNotFound
	ErrStale      = saved.ErrStale
	ErrListFull   = saved.ErrListFull
	ErrInUse      = errors.New("another Tengen is using this data folder")
	ErrUnwritable = fault.New(fault.Storage, "the data folder cannot be written")
	ErrFull       = fault.New(fault.Storage, "the disk is full")
	ErrDamaged    = saved.ErrDamaged
	ErrNewer      = errors.New("the database was written by a newer Tengen")
)

// sqliteError is a failure as either driver reports it.
type sqliteError interface {
	error
	Code() int
}

// SQLite's primary result codes.
const (
	codePermission   = 3
	codeReadOnly     = 8
	codeIO           = 10
	codeCorrupt      = 11
	codeFull         = 13
	codeCannotOpen   = 14
	codeNotADatabase = 26
)

// classify names the cause of an error from SQLite, and remembers damage.
func (s *Store) classify(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	failure, ok := errors.AsType[sqliteError](err)
	if !ok {
		return err
	}
	var cause error
	switch failure.Code() & 0xff { // without the extended part
	case codeFull:
		cause = ErrFull
	case codeCorrupt, codeNotADatabase:
		cause = ErrDamaged
		s.malformed.Store(true)
	case codeReadOnly, codeCannotOpen, codePermission, codeIO:
		cause = ErrUnwritable
	default:
		return err
	}
	return fmt.Errorf("%w: %s", cause, failure.Error())
}
