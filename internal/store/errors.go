package store

import (
	"database/sql"
	"errors"
	"fmt"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// What can go wrong with stored data. Test with [errors.Is].
var (
	ErrNotFound   = errors.New("nothing is stored under that name")
	ErrStale      = errors.New("it has been changed meanwhile: load it again")
	ErrListFull   = fmt.Errorf("a list holds %d games at most: delete some", MaxListed)
	ErrInUse      = errors.New("another Tengen is using this data folder")
	ErrUnwritable = errors.New("the data folder cannot be written")
	ErrFull       = errors.New("the disk is full")
	ErrDamaged    = errors.New("the database is damaged, or is not Tengen's")
	ErrNewer      = errors.New("the database was written by a newer Tengen")
)

// classify names the cause of an error from SQLite, and remembers damage.
func (s *Store) classify(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return err
	}
	var cause error
	switch failure.Code() & 0xff { // without the extended part
	case codes.SQLITE_FULL:
		cause = ErrFull
	case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
		cause = ErrDamaged
		s.malformed.Store(true)
	case codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN, codes.SQLITE_PERM, codes.SQLITE_IOERR:
		cause = ErrUnwritable
	default:
		return err
	}
	return fmt.Errorf("%w: %s", cause, failure.Error())
}
