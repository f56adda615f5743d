package games

import (
	"slices"
	"testing"

	"tengen/board"
	"tengen/internal/engine/network/inputs"
)

func TestPoolPlaysGameAfterGame(t *testing.T) {
	const count, frame, steps = 6, 9, 200
	newBatch := func() Batch {
		return Batch{make([]uint32, count*frame*frame), make([]float32, count*inputs.Globals)}
	}
	play := func() (pool *Pool, present Batch, kept int) {
		present = newBatch()
		pool = NewPool(count, frame, 1, present)
		for range steps {
			kept += pool.Step(make([]float32, count*VerdictSize(frame)), present, newBatch())
		}
		return pool, present, kept
	}
	pool, present, kept := play()
	if kept < count*steps/5 || kept > count*steps*2/5 {
		t.Errorf("kept %d of %d positions", kept, count*steps)
	}
	for i, s := range pool.games {
		if s.game.Len() >= steps {
			t.Errorf("game %d never ended", i)
		}
		for index, bits := range row(present.Planes, i, frame*frame) {
			p := board.At(index%frame, index/frame)
			onBoard, legal := s.game.Board().Contains(p), s.game.Legal(board.Move{Color: s.game.ToMove(), Point: p})
			if bits&1 != 0 != onBoard || bits&legalBit != 0 != legal {
				t.Errorf("game %d has %b at %v:\n%v", i, bits, p, s.game.Board())
			}
		}
	}
	if _, again, _ := play(); !slices.Equal(again.Planes, present.Planes) || !slices.Equal(again.Globals, present.Globals) {
		t.Error("the same seed gave other games")
	}
}
