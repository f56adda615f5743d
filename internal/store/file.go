//go:build !js

package store

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// durable makes a commit wait for the disk itself. On macOS a plain fsync leaves it in the drive's cache.
const durable = "&_pragma=synchronous(full)&_pragma=fullfsync(1)"

func openFile(path, options string) (*sql.DB, error) {
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	return sql.Open("sqlite", uri.String()+"?_pragma=busy_timeout(5000)"+options)
}

// prepareFile makes the database if there is none, and refuses one that was cut
// short. SQLite would take a stump for a new database, and delete the log beside it.
func prepareFile(ctx context.Context, path string) error {
	log, err := os.Stat(path + "-wal")
	hasLog := err == nil && log.Size() > 0
	size, declared, err := sizes(path)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && hasLog:
		return fmt.Errorf("%w: only its log is left, %s", ErrDamaged, log.Name())
	case missing:
		return createFile(ctx, path)
	case errors.Is(err, io.EOF):
		return fmt.Errorf("%w: the file is cut short", ErrDamaged)
	case err != nil:
		return fmt.Errorf("%w: %w", ErrUnwritable, err)
	case size >= declared:
		return nil
	case hasLog: // after a crash, it may hold the pages that the file lacks
		return checkPages(ctx, path)
	}
	return fmt.Errorf("%w: the file is shorter than its header says", ErrDamaged)
}

// sizes returns the length of a database, and the length that its header gives.
func sizes(path string) (actual, declared int64, err error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, 0, err
	}
	defer file.Close()
	var header [100]byte
	if _, err := file.ReadAt(header[:], 0); err != nil {
		return 0, 0, err
	}
	pageSize, pages := binary.BigEndian.Uint16(header[16:]), binary.BigEndian.Uint32(header[28:])
	actual, err = file.Seek(0, io.SeekEnd)
	return actual, int64(pageSize) * int64(pages), err
}

// checkPages reads the whole database with its log, and changes neither.
func checkPages(ctx context.Context, path string) error {
	db, err := openFile(path, "&mode=ro")
	if err != nil {
		return err
	}
	defer db.Close()
	var verdict string
	if err := db.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return fmt.Errorf("%w: the file is cut short", ErrDamaged)
}

// createFile gives a new database its name only once it has a header, so that
// an empty file is always damage, and never a first start that was interrupted.
func createFile(ctx context.Context, path string) error {
	draft := path + ".new"
	if err := os.RemoveAll(draft); err != nil {
		return fmt.Errorf("%w: %w", ErrUnwritable, err)
	}
	db, err := openFile(draft, durable)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, "PRAGMA journal_mode = WAL")
	if err := errors.Join(err, db.Close()); err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil {
		return fmt.Errorf("%w: %w", ErrUnwritable, err)
	}
	return nil
}
