package store

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"tengen/internal/store/saved"
)

func open(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := Open(t.Context(), dir)
	must(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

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

func TestAFullDiskLosesNothing(t *testing.T) {
	s, ctx := open(t, t.TempDir()), t.Context()
	must(t, s.PutDocument(ctx, "ann", "notes", "a", "kept"))
	must(t, s.write(ctx, do("PRAGMA max_page_count = 1")))
	if err := s.PutDocument(ctx, "ann", "notes", "a", strings.Repeat("x", 99_999)); !errors.Is(err, ErrFull) {
		t.Errorf("got %v", err)
	}
	var text string
	if must(t, s.Document(ctx, "ann", "notes", "a", &text)); text != "kept" {
		t.Errorf("the document became %.20q", text)
	}
}

func TestAnEventNumberIsWrittenOnce(t *testing.T) {
	s, ctx, listing := open(t, t.TempDir()), t.Context(), saved.Listing{ID: "g"}
	must(t, s.CreateGame(ctx, saved.Game{ID: "g", Owner: "ann"}, listing))
	must(t, s.AppendEvent(ctx, 1, saved.Event{Type: saved.Pass}, listing))
	err := s.AppendEvent(ctx, 1, saved.Event{Type: saved.Resign}, listing)
	if g, _ := s.Game(ctx, "g"); err == nil || len(g.Events) != 1 || g.Events[0].Type != saved.Pass {
		t.Errorf("error %v, events %v", err, g.Events)
	}
}

func TestDeleteErasesTheOwnersGameOnly(t *testing.T) {
	s, ctx := open(t, t.TempDir()), t.Context()
	must(t, s.CreateGame(ctx, saved.Game{ID: "g", Owner: "ann", Events: []saved.Event{{Type: saved.Pass}}}, saved.Listing{ID: "g"}))
	must(t, s.PutDocument(ctx, "ann", "review", "g", 1))
	if err := s.Delete(ctx, "bob", "g"); !errors.Is(err, ErrNotFound) {
		t.Errorf("a stranger got %v", err)
	}
	must(t, s.Delete(ctx, "ann", "g"))
	for _, table := range []string{"games", "seats", "events", "listings", "documents"} {
		if err := s.one(ctx, do("SELECT 1 FROM "+table), new(int)); !errors.Is(err, ErrNotFound) {
			t.Errorf("%s keeps a row: %v", table, err)
		}
	}
}

func TestWritesThatShareACommitFailAlone(t *testing.T) {
	s, ctx, listing := open(t, t.TempDir()), t.Context(), saved.Listing{ID: "g"}
	must(t, s.CreateGame(ctx, saved.Game{ID: "g", Owner: "ann"}, listing))
	var writers sync.WaitGroup
	var failures atomic.Int32
	for i := range 40 { // each number twice
		writers.Go(func() {
			if s.AppendEvent(ctx, 1+i/2, saved.Event{Type: saved.Pass}, listing) != nil {
				failures.Add(1)
			}
		})
	}
	writers.Wait()
	if g, _ := s.Game(ctx, "g"); failures.Load() != 20 || len(g.Events) != 20 {
		t.Errorf("%d writes failed, and %d events were kept", failures.Load(), len(g.Events))
	}
}
