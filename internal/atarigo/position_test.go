package atarigo

import (
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"tengen/board"
	"tengen/game"
)

func TestBesideMatchesTheBoard(t *testing.T) {
	b, _ := board.New(MaxSize, MaxSize)
	all := cellsOf(b.Stones(board.Empty))
	for p := range b.Points() {
		neighbors := p.Neighbors()
		want := cellsOf(board.SetOf(neighbors[:]...).Intersect(b.Stones(board.Empty)))
		if c := cellOf(p); c.point() != p || c.set().first() != c || c.set().beside().and(all) != want {
			t.Errorf("cell %d is wrong for %v", c, p)
		}
	}
}

func TestPlayMatchesThePlainRules(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 60 {
		g := emptyGame(t, 1+random.IntN(MaxSize), 2+random.IntN(MaxSize-1), 1+random.IntN(12))
		r, _ := newRace(g, board.Black)
		for !over(g) {
			for p := range g.Board().Stones(board.Empty).All() {
				_, legal := r.play(cellOf(p))
				legal = legal && cellOf(p) != r.ko
				err := g.Check(board.Move{Color: g.ToMove(), Point: p})
				if legal != (err == nil) && !errors.Is(err, game.ErrSuperko) {
					t.Fatalf("%v: legal is %v, but the rules say %v on\n%v", p, legal, err, g.Board())
				}
			}
			points := legalPoints(g)
			p := points[random.IntN(len(points))]
			play(t, g, p)
			r, _ = r.play(cellOf(p))
			want, _ := newRace(g, g.ToMove())
			if r.position != want.position || r.ownNeeds != want.ownNeeds || max(r.oppNeeds, 0) != want.oppNeeds {
				t.Fatalf("got %v, want %v after %v on\n%v", r, want, p, g.Board())
			}
		}
	}
}

func countSequences(r race, counts []int) {
	for free := r.empty; free.any(); free = free.rest() {
		if next, legal := r.play(free.first()); legal {
			counts[0]++
			if len(counts) > 1 && next.oppNeeds > 0 {
				countSequences(next, counts[1:])
			}
		}
	}
}

func TestSequenceCounts(t *testing.T) {
	known := map[int][]int{
		3: {9, 72, 504, 2928, 13952, 48000, 114912, 118656, 43776},
		7: {49, 2352, 110544, 5084288, 228743312},
	}
	if !*thorough {
		known[7] = known[7][:4]
	}
	for size, want := range known {
		r, _ := newRace(emptyGame(t, size, size, 1), board.Black)
		got := make([]int, len(want))
		countSequences(r, got)
		if !slices.Equal(got, want) {
			t.Errorf("%d×%d: got %v, want %v", size, size, got, want)
		}
	}
}

var thorough = flag.Bool("thorough", false, "run the long checks too")
