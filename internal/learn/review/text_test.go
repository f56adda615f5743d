package review

import (
	"testing"

	"tengen/board"
	"tengen/internal/learn/cause"
)

func TestAMistakeIsPutIntoWords(t *testing.T) {
	r := begin(t, missedCapture, Options{})
	b, two := new(r.Position(0).Board), board.SetOf(board.At(3, 2), board.At(3, 3))
	six := two.Union(board.SetOf(board.At(0, 6), board.At(1, 6), board.At(2, 6), board.At(3, 6)))
	why := &cause.Cause{Code: cause.MissedCapture, Points: two, Proven: true, Line: []board.Move{{Color: board.Black, Point: capture}}}
	weak := &cause.Clue{Code: "left_weak", Points: two}
	for _, c := range []struct {
		played, better board.Point
		Explanation
		want string
	}{
		{corner, capture, Explanation{Cause: why, Lost: six}, "A7 lost 9.5 points; D3 was better. " + why.Text(b, board.Black)},
		{board.Pass, capture, Explanation{Clue: weak, Lost: six}, "Passing lost 9.5 points; D3 was better. " + weak.Text(b, board.Black)},
		{corner, capture, Explanation{Clue: &cause.Clue{Code: "elsewhere"}, Lost: six}, "A7 lost 9.5 points; D3 was better. It gave up D5, D4, A1, B1 and 2 more."},
		{corner, board.Pass, Explanation{}, "A7 lost 9.5 points; passing was better."},
	} {
		move := Move{Move: board.Move{Color: board.Black, Point: c.played}, Loss: 9.5}
		if got := r.Describe(Mistake{Move: move, Better: c.better, Explanation: c.Explanation}); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
	got := r.DescribeEvidence(Mistake{Explanation: Explanation{Cause: why}, Again: []int{13, 15}})
	if want := "Proven: B D3. The same was at stake at 2 more moves, from 13 to 15."; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestEveryCauseHasAHabitWithItsAdvice(t *testing.T) {
	for _, code := range cause.Codes {
		if habit := HabitOf(code); habit.Text() == "" {
			t.Errorf("%s has the habit %q, and no advice: see habit.go and summary.en.json", code, habit)
		}
	}
}

func TestALineEndsWherePlayMovesOn(t *testing.T) {
	var line []board.Move
	for _, x := range []int{2, 3, 16, 4, 17, 18} {
		line = append(line, board.Move{Point: board.At(x, 2)})
	}
	if got := local(line, board.Set{}); len(got) != 4 {
		t.Errorf("a ko threat and its answer stay, and the rest goes: got %v", got)
	}
	if got := local(line, board.SetOf(board.At(15, 3))); len(got) != 6 {
		t.Errorf("play at the marked stones was dropped: %v", got)
	}
}
