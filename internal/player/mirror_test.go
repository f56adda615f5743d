package player

import (
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/search"
)

// copied returns a game in which the opponent of color has copied its moves, from the centre if it is Black.
func copied(t *testing.T, size int, color board.Color, vertices string) *game.Game {
	t.Helper()
	setup, _ := game.Standard(size, 0, game.Chinese())
	setup.Komi = map[board.Color]float64{board.Black: 7.5, board.White: 0.5}[color]
	g, _ := game.New(setup)
	if color == board.White {
		play(t, g, board.Black, board.At(size/2, size/2))
	}
	for vertex := range strings.FieldsSeq(vertices) {
		if p, err := g.Board().ParseVertex(vertex); err != nil || playCopied(g, color, p) != 2 {
			t.Fatalf("%s cannot be played and copied: %v", vertex, err)
		}
	}
	return g
}

func TestMirroringIsFiveCopiesInARow(t *testing.T) {
	if isMirroring(copied(t, 9, board.White, "C3 C7 B5 E2"), board.Black) {
		t.Error("four copies may be chance")
	}
	g := copied(t, 9, board.Black, "C3 C7 B5 E2 B2")
	if !isMirroring(g, board.White) || isMirroring(g, board.Black) {
		t.Error("White alone is mirroring")
	}
	play(t, g, board.Black, board.At(4, 4))
	play(t, g, board.White, board.At(3, 3))
	if !isMirroring(g, board.White) {
		t.Error("the centre cannot be copied, so its answer shows nothing")
	}
	play(t, g, board.Black, board.At(0, 0))
	play(t, g, board.White, board.At(0, 8))
	if isMirroring(g, board.White) {
		t.Error("White has stopped")
	}
}

func TestARaceIsFoundOnEveryBoardAndWinsStones(t *testing.T) {
	for _, c := range []struct {
		size  int
		color board.Color
	}{{9, board.White}, {13, board.White}, {19, board.White}, {9, board.Black}, {10, board.Black}, {19, board.Black}} {
		g := copied(t, c.size, c.color, "")
		reader := raceReader{game: g.Clone(), color: c.color, seen: map[uint64]bool{}}
		if reader.surround(func() {}); len(reader.races) == 0 {
			t.Errorf("%v finds no race on %d lines", c.color, c.size)
		}
		for _, r := range reader.races {
			after := r.run(g, c.color)
			if p, legal := search.Mirror(after, c.color.Opponent()); legal {
				play(t, after, c.color.Opponent(), p)
			}
			if after.Prisoners(c.color) <= after.Prisoners(c.color.Opponent()) {
				t.Fatalf("%v gains nothing by %v:\n%v", c.color, r, after.Board())
			}
		}
	}
}

func TestFullStrengthBreaksTheMirror(t *testing.T) {
	for _, color := range []board.Color{board.White, board.Black} {
		g := copied(t, 9, color, "C3 C7 B5 E2 B2")
		players := map[board.Color]*Player{
			color:            New(testEngine, Config{Seed: 1, Visits: 4}),
			color.Opponent(): New(testEngine, Config{Seed: 1, Level: 4, Mirror: true}),
		}
		for g.Len() < g.Board().Area()/2+longestRace && g.Prisoners(color) <= g.Prisoners(color.Opponent()) {
			for _, mover := range []board.Color{color, color.Opponent()} {
				p, legal := search.Mirror(g, mover)
				d := decide(t, players[mover], g, mover, Turn{})
				if mover != color && legal && d.Point != p {
					t.Fatalf("the mirror played %v for %v", d.Point, p)
				}
				play(t, g, mover, d.Point)
			}
		}
		if g.Prisoners(color) <= g.Prisoners(color.Opponent()) {
			t.Errorf("%v has won no race:\n%v", color, g.Board())
		}
	}
}
