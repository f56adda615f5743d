package problem

import (
	"testing"

	"tengen/board"
	"tengen/sgf"
)

func commented(text string) *sgf.Node {
	n := &sgf.Node{}
	n.Set("C", text)
	return n
}

func TestCommentsAreReadAsTheirAuthorsMeanThem(t *testing.T) {
	for want, comments := range map[verdict][]string{
		solved: {
			"Correct", "correct!", "CORRECT", "Correct. White dies.", "Correct\n\nA and B are miai.", "Also correct, though it is a ko.",
			"This is also correct.", "That’s correct", "Black 1 is correct.", "Correct answer", "The correct solution.", "White dies. Correct!",
			"Correct. The wrong move was A.", "(Correct)", "Right!", "That's right.", "Solution 2",
			"RIGHT", "White is dead. RIGHT", "RIGHTWell done", "CHOICERIGHT", "Well doneRIGHT", "Black lives on the right. RIGHT",
			"+", " + ", "+ Black lives", "Black lives +",
			"正解", "正解图", "正解です。", "正确", "정답입니다", "정해도",
		},
		failed: {
			"Incorrect", "incorrect. The correct move is A.", "Not correct", "This is not correct.", "NOT RIGHT", "Wrong!", "Wrong. Correct is A.",
			"Failure 1", "-", "不正解", "失败图", "失敗", "오답", "실패도",
		},
		unmarked: {
			"", "Black 3 is incorrect.", "That isn't correct.", "Not quite correct", "Almost correct!", "Almost RIGHT",
			"The correct move is A.", "Correct is A.", "A is correct.", "B5 would be correct", "Correct: A", "Find the correct move.", "Correct?",
			"Black must answer correctly.", "White runs to the right.", "Right side", "UPPER RIGHT", "COPYRIGHT 2001",
			"B+3", "+3 points", "1+1 liberties", "正解はAです", "正解是A", "这不是正解", "정답은 A", "정해진 수순", "与正解图相比，黑损", "正解図と比べて損", "白棋正确应对", "정해도와 다르다",
		},
	} {
		for _, comment := range comments {
			if got := verdictOf(commented(comment), board.Black); got != want {
				t.Errorf("%q is read as %d, not %d", comment, got, want)
			}
		}
	}
}

func TestCodesForProgramsAreNotShown(t *testing.T) {
	for comment, want := range map[string]string{
		"RIGHT": "", "+": "", "+ Black lives": "Black lives", "White is dead.RIGHT": "White is dead.", "CHOICERIGHT": "",
		"<b>B+3</b>": "<b>B+3</b>", "Correct": "Correct",
	} {
		if got := noteOf(commented(comment)).Comment; got != want {
			t.Errorf("%q is shown as %q, not %q", comment, got, want)
		}
	}
}
