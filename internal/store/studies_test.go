package store

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"tengen/internal/store/saved"
)

func collection(name string, games int) (studies []saved.Study, listings []saved.Listing) {
	for i := range games {
		id := fmt.Sprint(name, i)
		studies, listings = append(studies, saved.Study{ID: id, SGF: strings.Repeat(";", 1000)}), append(listings, saved.Listing{ID: id})
	}
	return studies, listings
}

func (s *Store) wantRows(t *testing.T, studies, listings int) {
	t.Helper()
	var got [2]int
	must(t, s.one(t.Context(), do(`SELECT (SELECT count(*) FROM studies), (SELECT count(*) FROM listings)`), &got[0], &got[1]))
	if got != [2]int{studies, listings} {
		t.Errorf("%v studies and listings are stored, not %d and %d", got, studies, listings)
	}
}

func TestACollectionThatFillsTheDiskLeavesNothing(t *testing.T) {
	s, ctx := open(t, t.TempDir()), t.Context()
	studies, listings := collection("a", 5*studiesPerWrite)
	must(t, s.write(ctx, do("PRAGMA max_page_count = 150")))
	if err := s.CreateStudies(ctx, "ann", studies, listings); !errors.Is(err, ErrFull) {
		t.Errorf("got %v", err)
	}
	s.wantRows(t, 0, 0)
}

func TestACollectionWhoseServerIsKilledLeavesNothing(t *testing.T) {
	dir, ctx := t.TempDir(), t.Context()
	s := open(t, dir)
	studies, listings := collection("a", 3*studiesPerWrite)
	must(t, s.CreateStudies(ctx, "ann", studies[:1], listings[:1]))
	// The last commit fails, and nothing can be cleared away: that leaves what a kill would.
	must(t, s.write(ctx,
		do(`CREATE TEMP TRIGGER no_update BEFORE UPDATE ON listings BEGIN SELECT RAISE(ABORT, 'killed'); END`),
		do(`CREATE TEMP TRIGGER no_delete BEFORE DELETE ON listings BEGIN SELECT RAISE(ABORT, 'killed'); END`)))
	err := s.CreateStudies(ctx, "ann", studies[1:], listings[1:])
	if listed, _ := s.CountListings(ctx, "ann"); err == nil || listed != 1 {
		t.Errorf("%d are listed after %v", listed, err)
	}
	s.wantRows(t, len(studies), len(studies))
	must(t, s.Close())
	open(t, dir).wantRows(t, 1, 1)
}

func TestRivalsCannotOverfillAList(t *testing.T) {
	s, ctx, room := open(t, t.TempDir()), t.Context(), 2*studiesPerWrite
	must(t, s.write(ctx, do(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
		INSERT INTO listings (id, owner, updated, body) SELECT i, 'ann', 0, '{}' FROM n`, MaxListed-room)))
	sizes := []int{room, room, room - 1, studiesPerWrite, studiesPerWrite, studiesPerWrite}
	errs := make([]error, len(sizes))
	var rivals sync.WaitGroup
	for i, size := range sizes {
		studies, listings := collection(fmt.Sprint("rival", i, "-"), size)
		rivals.Go(func() { errs[i] = s.CreateStudies(ctx, "ann", studies, listings) })
	}
	rivals.Wait()
	added := 0
	for i, err := range errs {
		if err == nil {
			added += sizes[i]
		} else if !errors.Is(err, ErrListFull) {
			t.Error(err)
		}
	}
	if added < room-1 || added > room {
		t.Errorf("%d were added", added)
	}
	s.wantRows(t, added, MaxListed-room+added)
	var err error
	for _, id := range []string{"perhaps the last", "too many"} {
		err = s.CreateGame(ctx, saved.Game{ID: id, Owner: "ann"}, saved.Listing{ID: id})
	}
	if !errors.Is(err, ErrListFull) {
		t.Errorf("a game got %v", err)
	}
}

func TestAStudysVersionIsWrittenOnce(t *testing.T) {
	s, ctx := open(t, t.TempDir()), t.Context()
	studies, listings := collection("a", 1)
	study, line := studies[0], listings[0]
	must(t, s.CreateStudies(ctx, "ann", studies, listings))
	must(t, s.AppendStudyEdit(ctx, 1, nil, line))
	study.Version = 2
	must(t, s.RewriteStudy(ctx, study, line))
	for _, err := range []error{s.RewriteStudy(ctx, study, line), s.AppendStudyEdit(ctx, 2, nil, line), s.AppendStudyEdit(ctx, 4, nil, line)} {
		if !errors.Is(err, ErrStale) {
			t.Errorf("got %v", err)
		}
	}
	must(t, s.Delete(ctx, "ann", study.ID))
	if err := s.AppendStudyEdit(ctx, 3, nil, line); !errors.Is(err, ErrNotFound) {
		t.Errorf("a deleted study got %v", err)
	}
}
