package board_test

import (
	"testing"

	"tengen/board"
)

// A puzzle's variant is named by these numbers, so they must keep their meaning.
func TestSymmetriesKeepTheirNumbers(t *testing.T) {
	b, _ := board.New(5, 3)
	for s, want := range [board.Symmetries]string{"ba", "da", "bc", "dc", "ab", "ad", "cb", "cd"} {
		if got := board.Symmetry(s).Point(&b, board.At(1, 0)); got.String() != want {
			t.Errorf("symmetry %d takes ba to %v, want %s", s, got, want)
		}
	}
}

func TestASymmetryFillsTheTurnedBoard(t *testing.T) {
	b, _ := board.New(5, 3)
	for s := range board.Symmetry(board.Symmetries) {
		turned, _ := board.New(s.Size(b.Width(), b.Height()))
		var image board.Set
		for p := range b.Points() {
			image.Add(s.Point(&b, p))
		}
		if image != turned.Stones(board.Empty) || s.Point(&b, board.Pass) != board.Pass {
			t.Errorf("symmetry %d gives %v, and takes a pass to %v", s, image, s.Point(&b, board.Pass))
		}
	}
}
