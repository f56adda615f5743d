package store

import (
	"testing"

	"tengen/board"
	"tengen/internal/store/saved"
)

func TestAChangeWakesTheWatchersOfThoseListsAlone(t *testing.T) {
	ctx := t.Context()
	s, err := Open(ctx, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	ann, stopAnn := s.WatchList("ann")
	ben, stopBen := s.WatchList("ben")
	expect := func(what string, err error, wantAnn, wantBen int) {
		t.Helper()
		if err != nil || len(ann) != wantAnn || len(ben) != wantBen {
			t.Errorf("%s: error %v, and signals %d and %d", what, err, len(ann), len(ben))
		}
		for _, changed := range []<-chan struct{}{ann, ben} {
			for len(changed) > 0 {
				<-changed
			}
		}
	}
	line, join := saved.Listing{ID: "game"}, saved.Event{Type: saved.Join, Color: board.White}
	expect("creating", s.CreateGame(ctx, saved.Game{ID: line.ID, Owner: "ann"}, line), 1, 0)
	expect("joining", s.JoinGame(ctx, 1, join, saved.Seat{Owner: "ben"}, line), 1, 1)
	expect("moving", s.AppendEvent(ctx, 2, saved.Event{Type: saved.Pass}, line), 1, 1)
	expect("progress", s.PutDocument(ctx, "ann", "kind", "key", 1), 0, 0)
	expect("deleting", s.Delete(ctx, "ann", line.ID), 1, 0)
	expect("transferring", s.Transfer(ctx, "ben", "ann"), 1, 0)
	stopAnn()
	stopBen()
	if len(s.watchers.byOwner) != 0 {
		t.Errorf("still watched: %v", s.watchers.byOwner)
	}
}
