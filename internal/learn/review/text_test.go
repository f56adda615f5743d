package review

import (
	"testing"

	"tengen/board"
	"tengen/internal/learn/coach"
)

func TestAMistakeIsPutIntoWords(t *testing.T) {
	r := begin(t, missedCapture, Options{})
	two := board.SetOf(board.At(3, 2), board.At(3, 3))
	six := two.Union(board.SetOf(board.At(0, 6), board.At(1, 6), board.At(2, 6), board.At(3, 6)))
	for _, c := range []struct {
		played, best board.Point
		Explanation
		want string
	}{
		{corner, capture, Explanation{Cause: &Cause{Code: coach.MissedCapture, Points: two}, Lost: six},
			"A7 lost 9.5 points; D3 was better. It missed the chance to capture D5 and D4."},
		{board.Pass, capture, Explanation{Cause: &Cause{Code: coach.PassedOpenBoard}},
			"Passing lost 9.5 points; D3 was better. Most of the board was still open."},
		{corner, capture, Explanation{Clue: &Clue{leftWeak, two}, Lost: six},
			"A7 lost 9.5 points; D3 was better. It left D5 and D4 in danger."},
		{corner, capture, Explanation{Clue: &Clue{Code: elsewhere}, Lost: six},
			"A7 lost 9.5 points; D3 was better. It gave up D5, D4, A1, B1 and 2 more."},
		{corner, board.Pass, Explanation{}, "A7 lost 9.5 points; passing was better."},
	} {
		move := Move{Move: board.Move{Color: board.Black, Point: c.played}, Loss: 9.5, Best: c.best}
		if got := r.Describe(Mistake{Move: move, Explanation: c.Explanation}); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}
