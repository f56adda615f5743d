package diagram

import (
	"math/rand/v2"
	"testing"

	"tengen/board"
)

func TestAround(t *testing.T) {
	for name, test := range map[string]struct {
		size        int
		fight, want Zoom
	}{
		"a small board stays whole":        {9, Zoom{0, 0, 2, 2}, Zoom{0, 0, 8, 8}},
		"a small corner":                   {19, Zoom{1, 1, 2, 2}, Zoom{0, 0, 6, 6}},
		"two lines beyond":                 {19, Zoom{12, 13, 17, 18}, Zoom{10, 11, 18, 18}},
		"one line, to spare a second tap":  {19, Zoom{0, 0, 8, 7}, Zoom{0, 0, 9, 9}},
		"the side":                         {19, Zoom{6, 15, 12, 17}, Zoom{5, 12, 13, 18}},
		"the centre":                       {19, Zoom{9, 9, 9, 9}, Zoom{6, 6, 12, 12}},
		"a ladder across the board":        {19, Zoom{3, 3, 15, 15}, Zoom{0, 0, 18, 18}},
		"no cut that is beside the border": {13, Zoom{4, 0, 4, 3}, Zoom{0, 0, 7, 6}},
	} {
		b, _ := board.New(test.size, test.size)
		fight := board.SetOf(board.At(test.fight.Left, test.fight.Top), board.At(test.fight.Right, test.fight.Bottom), board.Pass)
		if got := Around(&b, fight); got != test.want {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

// A zoom shows a fight's liberties, and turns with the board, so that it tells nothing of a puzzle's variant.
func TestAroundShowsNeighboursAndIsSymmetric(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		b, _ := board.New(1+random.IntN(board.MaxSize), 1+random.IntN(board.MaxSize))
		var fight, mirrored board.Set
		for range 1 + random.IntN(3) {
			p := b.Point(random.IntN(b.Area()))
			fight.Add(p)
			mirrored.Add(board.FlipX.Point(&b, p))
		}
		z := Around(&b, fight)
		for p := range fight.All() {
			for _, next := range p.Neighbors() {
				if b.Contains(next) && !z.Has(next) {
					t.Fatalf("%v hides %v of %v", z, next, fight)
				}
			}
		}
		if want := (Zoom{b.Width() - 1 - z.Right, z.Top, b.Width() - 1 - z.Left, z.Bottom}); Around(&b, mirrored) != want {
			t.Fatalf("%v on %d×%d: the mirror image gets %v, want %v", fight, b.Width(), b.Height(), Around(&b, mirrored), want)
		}
	}
}
