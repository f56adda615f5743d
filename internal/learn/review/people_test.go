package review

import (
	"strings"
	"testing"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
)

// lookAround returns a review with close looks at one move alone, of whose people nothing is known yet.
func lookAround(t *testing.T, text string, number int) *Review {
	r := begin(t, text, Options{})
	r.Odds = make([]odds, r.Len())
	for _, i := range []int{number - 1, number} {
		g, err := r.game(i)
		if err == nil {
			r.Looks[i], err = lookAt(t.Context(), testEngine(), engine.Ticket{}, g, r.spots[i].mover, r.effort.close)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return r
}

func TestThePlainerMoveIsSuggestedOnlyIfItIsAsGood(t *testing.T) {
	r := lookAround(t, "(;SZ[7]KM[7.5];B[dd];W[de];B[aa])", 3)
	m := r.Moves()[2]
	g, _ := r.game(2)
	mirrored, edge := board.At(6-m.Best.X(), m.Best.Y()), board.At(6, 0)
	for favourite, want := range map[board.Point]board.Point{mirrored: mirrored, edge: m.Best} {
		r.Odds[2].Betters, r.Looks[2].Rivals[favourite] = chances{favourite: 0.6, m.Best: 0.1}, 0
		if got, err := r.suggest(t.Context(), testEngine(), engine.Ticket{}, g, m); err != nil || got.best() != want || mirrored == m.Best {
			t.Errorf("where stronger players like %v, %v is suggested for %v (%v)", favourite, got.Line, m.Best, err)
		}
	}
}

func TestAMoveIsPraisedOnlyIfOthersWouldGoWrong(t *testing.T) {
	text, _, _ := strings.Cut(missedCapture, "B[aa]")
	r := lookAround(t, text+"B[de])", 11)
	for usual, want := range map[board.Point]int{corner: 1, capture: 0} {
		r.Odds[10].Peers = chances{usual: 0.6}
		got, err := r.praise(t.Context(), testEngine(), engine.Ticket{})
		if err != nil || len(got) != want || want == 1 && (got[0].Number != 11 || got[0].Usual != corner || got[0].Gain < 10) {
			t.Errorf("where most play %v: %+v, %v", usual, got, err)
		}
	}
}

func TestAReviewIsFittedToTheBestKnownRank(t *testing.T) {
	r := begin(t, missedCapture, Options{Level: 1})
	r.Evidence = map[board.Color]human.Evidence{board.Black: {Rank: float64(human.Kyu(5)), Variance: 10}}
	if got := r.rankOf(board.Black); got != human.Kyu(20) {
		t.Errorf("one game made a beginner %v", got)
	}
	if r.FitTo(board.Black, human.Kyu(12)); r.rankOf(board.Black) != human.Kyu(12) {
		t.Errorf("a 12k is taken for %v", r.rankOf(board.Black))
	}
}
