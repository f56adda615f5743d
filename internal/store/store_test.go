package store

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"tengen/internal/store/saved"
)

func open(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(t.Context(), dir)
	must(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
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

func TestValuesComeBackAsTheyWentIn(t *testing.T) {
	s := open(t, t.TempDir())
	for _, want := range []any{int64(-1), int64(1_790_000_000_000_001), int64(math.MaxInt64), 0.5, true, "", "碁 \x00 🙂"} {
		got := reflect.New(reflect.TypeOf(want))
		if must(t, s.one(t.Context(), do("SELECT ?", want), got.Interface())); got.Elem().Interface() != want {
			t.Errorf("%#v became %#v", want, got.Elem())
		}
	}
}
