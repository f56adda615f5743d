package table

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"testing"

	"tengen/board"
	"tengen/internal/fault"
	"tengen/internal/store/saved"
)

const oneDevice = `{"settings": {"size": 5}, "seats": {"white": {"kind": "human"}}}`

func TestTheLeastRecentlyUsedGivesWay(t *testing.T) {
	var r recent[int]
	for i, step := range []struct {
		owner   string
		surplus int
	}{{"ben", 0}, {"ann", 0}, {"ann", 0}, {"ann", 2}, {"cat", 3}} {
		if got, _ := r.add(step.owner, i+1, 2, 3); got != step.surplus {
			t.Errorf("%d gave way to %d, leaving %v", got, i+1, r)
		}
		r.touch(1)
	}
}

func TestAnOwnersOldestGameLeavesMemoryAndGoesOn(t *testing.T) {
	r := newRoom(t)
	r.see(r.hall.Create(t.Context(), ben, Request{}))
	bens := r.ID
	r.begin(oneDevice)
	first := r.State
	for range MaxTablesPerOwner {
		r.begin(oneDevice)
	}
	if r.hall.loaded(first.ID) != nil || r.hall.loaded(bens) == nil {
		t.Errorf("in memory: %v", r.hall.used)
	}
	r.State = first
	if r.do(ann, "2,2"); len(r.hall.tables) != MaxTablesPerOwner+1 {
		t.Errorf("%d games are in memory", len(r.hall.tables))
	}
}

func TestAGameThatWaitsForTheDiskHoldsUpNoOther(t *testing.T) {
	r := newRoom(t)
	r.begin(oneDevice)
	slow := r.hall.loaded(r.ID)
	slow.writing.Lock() // as during a write
	var waiting sync.WaitGroup
	waiting.Go(func() { r.hall.unloadAll(anyone) })
	for len(r.hall.games.names()) == 0 {
		runtime.Gosched()
	}
	r.begin(oneDevice)
	r.do(ann, "2,2")
	if err := r.hall.Delete(t.Context(), ann.Owner, r.ID, true); err != nil {
		t.Error(err)
	}
	slow.writing.Unlock()
	waiting.Wait()
}

func TestNoLoadOutlivesATransferOrADeletion(t *testing.T) {
	r := newRoom(t)
	for range 10 {
		r.begin(oneDevice)
		whileLoading := func(change func() error) {
			var loader sync.WaitGroup
			r.hall.unloadIf(r.ID, anyone)
			loader.Go(func() { _, _, _ = r.hall.Watch(t.Context(), "cat", r.ID) })
			if err := change(); err != nil {
				t.Fatal(err)
			}
			loader.Wait()
		}
		whileLoading(func() error { return r.hall.Transfer(t.Context(), ann.Owner, ben.Owner) })
		r.do(ben, "2,2")
		whileLoading(func() error { return r.hall.Delete(t.Context(), ben.Owner, r.ID, true) })
		if _, _, err := r.hall.Watch(t.Context(), "cat", r.ID); !errors.Is(err, saved.ErrNotFound) {
			t.Errorf("a deleted game gave %v", err)
		}
	}
}

// edgeBots play along the lower edge.
type edgeBots struct{ noBots }

type edgeBot struct{ closed bool }

func (edgeBots) Has(string) bool                            { return true }
func (edgeBots) Start(context.Context, string) (Bot, error) { return &edgeBot{}, nil }

func (e *edgeBot) Close() { e.closed = true }

func (e *edgeBot) Move(_ context.Context, b *board.Board, color board.Color) (board.Point, error) {
	if e.closed {
		return board.Pass, fault.New(BotForfeit, "exited")
	}
	return board.At(b.Stones(color).Len(), 6), nil
}

func TestABotThatGaveWayStartsAfresh(t *testing.T) {
	r, bots := newRoom(t), newBotPool(edgeBots{})
	r.hall.bots = bots
	var first *State
	for range maxRestingBotsPerOwner + 1 {
		r.begin(`{"settings": {"game": "atari"}, "seats": {"white": {"kind": "bot", "name": "edge"}}}`)
		r.do(ann, "3,3")
		if r.until(atRest); first == nil {
			first = r.State
		}
	}
	r.State = first
	r.do(ann, "2,3")
	if r.until(atRest); r.Game.Move(4).Point != board.At(1, 6) || len(bots.resting) != maxRestingBotsPerOwner {
		t.Errorf("moves %v, and %d processes", r.Game.Moves(), len(bots.resting))
	}
}
