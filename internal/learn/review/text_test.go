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
			"A7 lost 9.5 points; D3 was better. The stones at D5 and D4 were short of liberties, and could have been captured."},
		{board.Pass, capture, Explanation{Cause: &Cause{Code: coach.PassedOpenBoard}},
			"Passing lost 9.5 points; D3 was better. Most of the board was still open, and a pass gives White a free move."},
		{corner, capture, Explanation{Clue: &Clue{leftWeak, two}, Lost: six},
			"A7 lost 9.5 points; D3 was better. After this move, the stones at D5 and D4 look much harder to save."},
		{corner, capture, Explanation{Clue: &Clue{Code: elsewhere}, Lost: six},
			"A7 lost 9.5 points; D3 was better. It gave up D5, D4, A1, B1 and 2 more."},
		{corner, capture, Explanation{Cause: &Cause{Code: coach.LetDie, Points: board.SetOf(board.At(3, 2))}},
			"A7 lost 9.5 points; D3 was better. The stone at D5 was in danger, and could have been saved."},
		{corner, board.Pass, Explanation{}, "A7 lost 9.5 points; passing was better."},
	} {
		move := Move{Move: board.Move{Color: board.Black, Point: c.played}, Loss: 9.5, Best: c.best}
		if got := r.Describe(Mistake{Move: move, Explanation: c.Explanation}); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestEveryCauseAndClueHasASentence(t *testing.T) {
	var keys []string
	for code := range lessons {
		keys = append(keys, "review.cause."+code)
	}
	for _, code := range []string{leftWeak, letOff, neededAnswer, rightArea, elsewhere} {
		keys = append(keys, "review.clue."+code)
	}
	for _, key := range keys {
		if s := sentences[key]; s.One == "" || s.Other == "" {
			t.Errorf("causes.en.json lacks %s", key)
		}
	}
}
