//go:build !js

package store

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestAnyFolderNameWillDo(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "碁 100% #1 & more")
	first := open(t, dir)
	must(t, first.Close())
	if _, err := os.Stat(filepath.Join(dir, FileName)); err != nil || open(t, dir).Secret() != first.Secret() {
		t.Errorf("the database was not kept: %v", err)
	}
}

func TestASecondServerIsRefused(t *testing.T) {
	dir := t.TempDir()
	open(t, dir)
	if _, err := Open(t.Context(), dir); !errors.Is(err, ErrInUse) {
		t.Errorf("got %v", err)
	}
}

func TestFilesThatCannotBeReadAreLeftAlone(t *testing.T) {
	execute := func(query string) func(string) {
		return func(path string) {
			db, err := sql.Open("sqlite", path)
			must(t, err)
			_, err = db.Exec(query)
			must(t, errors.Join(err, db.Close()))
		}
	}
	for name, c := range map[string]struct {
		spoil func(path string)
		want  error
	}{
		"newer":     {execute("PRAGMA user_version = 999"), ErrNewer},
		"foreign":   {execute("PRAGMA application_id = 0"), ErrDamaged},
		"text":      {func(path string) { must(t, os.WriteFile(path, bytes.Repeat([]byte("text"), 99), 0o600)) }, ErrDamaged},
		"truncated": {func(path string) { must(t, os.Truncate(path, 6000)) }, ErrDamaged},
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, FileName)
		must(t, open(t, dir).Close())
		c.spoil(path)
		before, _ := os.ReadFile(path)
		_, err := Open(t.Context(), dir)
		if after, _ := os.ReadFile(path); !errors.Is(err, c.want) || !bytes.Equal(before, after) {
			t.Errorf("%s: got %v; unchanged: %v", name, err, bytes.Equal(before, after))
		}
	}
}

func TestNothingIsWrittenOnceDamageIsMet(t *testing.T) {
	dir, ctx := t.TempDir(), t.Context()
	s, path := open(t, dir), filepath.Join(dir, FileName)
	var page, pageSize int
	must(t, s.one(ctx, do(`SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'listings_by_owner'`), &page, &pageSize))
	must(t, s.Close())
	before, err := os.ReadFile(path)
	must(t, err)
	clear(before[(page-1)*pageSize:][:pageSize])
	must(t, os.WriteFile(path, before, 0o600))

	s = open(t, dir)
	_, reading := s.CountListings(ctx, "ann")
	writing := s.PutDocument(ctx, "ann", "notes", "a", "new")
	must(t, s.Close())
	if after, _ := os.ReadFile(path); !errors.Is(reading, ErrDamaged) || !errors.Is(writing, ErrDamaged) || !bytes.Equal(before, after) {
		t.Errorf("reading: %v; writing: %v; unchanged: %v", reading, writing, bytes.Equal(before, after))
	}
}
