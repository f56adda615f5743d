package guess

import (
	"reflect"
	"testing"

	"tengen/board"
	"tengen/internal/learn/review"
)

var recorded, other = board.At(2, 2), board.At(3, 3)

func guessOf(number int, point board.Point, loss, playedLoss float64) Guess {
	return Guess{number, review.Weight{Point: point, Loss: loss, Played: recorded, PlayedLoss: playedLoss}}
}

func TestAGuessIsMarkedByWhatItCosts(t *testing.T) {
	for _, c := range []struct {
		point            board.Point
		loss, playedLoss float64
		verdict          Verdict
		stars            int
	}{
		{recorded, 0, 0, Same, 3},
		{recorded, 3, 3, Same, 3},
		{recorded, 12, 12, Shared, 2},
		{other, 1, 0, Good, 3},
		{other, 2.5, 2.6, Good, 3},
		{other, 0, 2, Better, 3},
		{other, 1.1, 0, Fair, 2},
		{other, 3.1, 0, Mistaken, 1},
		{other, 6.1, 0, Mistaken, 0},
		{other, 9, 12, Mistaken, 2},
	} {
		if got := guessOf(1, c.point, c.loss, c.playedLoss).Marked(); got.Verdict != c.verdict || got.Stars != c.stars {
			t.Errorf("%+v is %s, with %d stars", c, got.Verdict, got.Stars)
		}
	}
}

func TestASheetIsSummedUp(t *testing.T) {
	g := []Guess{guessOf(1, recorded, 0, 0), guessOf(3, other, 4, 1), guessOf(5, other, 0, 5), guessOf(7, other, 90, 0)}
	want := Score{Guesses: 4, Stars: 7, Possible: 12, Good: 2, Same: 1, Better: 1, Loss: 8.5, PlayedLoss: 1.5, Costliest: []Marked{g[3].Marked(), g[1].Marked()}}
	sheet := Sheet{Side: board.Black, Done: 7, Guesses: g}
	if got := sheet.Score(); !reflect.DeepEqual(got, want) || sheet.Check() != nil {
		t.Errorf("got %+v", got)
	}
	for _, bad := range []Sheet{
		{}, {Side: board.Black, Done: -1}, {Side: board.Black, Done: 5, Guesses: g},
		{Side: board.Black, Done: 7, Guesses: []Guess{g[1], g[0]}}, {Side: board.Black, Done: 1, Guesses: []Guess{guessOf(1, other, -1, 0)}},
	} {
		if bad.Check() == nil {
			t.Errorf("%+v is taken", bad)
		}
	}
}
