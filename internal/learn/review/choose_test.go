package review

import (
	"slices"
	"testing"

	"tengen/board"
	"tengen/internal/learn/cause"
)

// A slip is a made-up move: what it loses, and the row of the board on which it loses that.
type slip struct {
	loss float64
	row  int
}

// madeUp returns a review that has had all its looks, of twelve moves that lose as given, by number.
// Each position has its own best move, which a stronger player finds.
func madeUp(t *testing.T, level int, lead float64, slips map[int]slip) *Review {
	r := begin(t, missedCapture, Options{Level: level})
	r.Odds = make([]odds, r.Len())
	ownership := make([]int8, r.area)
	for i := range r.Looks {
		best := board.At(i%7, 5+i/7)
		r.Looks[i] = look{Visits: 16, Lead: lead, Line: []board.Point{best}, Ownership: slices.Clone(ownership), Rivals: map[board.Point]float64{best: 0}}
		if i < r.Len() {
			s, sign := slips[i+1], r.turns[i].Color.Sign()
			r.Odds[i].Betters, lead = chances{best: 0.6}, lead-sign*s.loss
			for x := range 7 {
				ownership[7*s.row+x] -= int8(sign * s.loss)
			}
		}
	}
	return r
}

func toldOf(r *Review, color board.Color) (fights [][]int) {
	for _, f := range r.chosen() {
		var numbers []int
		for _, m := range f {
			numbers = append(numbers, m.Number)
		}
		if f[0].Color == color {
			fights = append(fights, numbers)
		}
	}
	return fights
}

func expectTold(t *testing.T, r *Review, want ...[]int) {
	t.Helper()
	if got := toldOf(r, board.Black); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("Black is told of %v, want %v", got, want)
	}
}

func TestTheMistakesToldSuitTheLevel(t *testing.T) {
	slips := map[int]slip{1: {20, 0}, 3: {7, 1}, 5: {4, 2}, 7: {3, 3}, 9: {2, 4}}
	expectTold(t, madeUp(t, 1, 100, slips), []int{1}, []int{3})
	expectTold(t, madeUp(t, 5, 100, slips), []int{1}, []int{3}, []int{5})
}

func TestAFightIsToldOnceWhereItWasLost(t *testing.T) {
	// Both sides overlook one group, until White takes it at move 6.
	r := madeUp(t, 1, 100, map[int]slip{1: {22, 0}, 2: {22, 0}, 3: {21, 0}, 4: {21, 0}, 5: {20, 0}, 9: {8, 3}})
	expectTold(t, r, []int{5, 1, 3}, []int{9})

	// The causes show that two losses in different places were over the same stones.
	for _, number := range []int{5, 9} {
		why := Explanation{Cause: &cause.Cause{Points: board.SetOf(board.At(2, 2), board.At(2, 3))}}
		r.Cases = append(r.Cases, explained{Mistake: Mistake{Move: Move{Number: number}, Explanation: why}})
	}
	expectTold(t, r, []int{5, 1, 3, 9})
}

func TestTheLargestLossesAreExplainedThoughNotTold(t *testing.T) {
	r := madeUp(t, 1, 100, map[int]slip{1: {22, 0}, 2: {22, 0}, 3: {20, 0}, 5: {4, 3}, 7: {3, 4}})
	expectTold(t, r, []int{3, 1})
	var numbers []int
	for _, m := range r.unexplained() {
		numbers = append(numbers, m.Number)
	}
	if want := []int{3, 2, 1, 5}; !slices.Equal(numbers, want) {
		t.Errorf("moves %v are to be explained, want %v", numbers, want)
	}
}

func TestWhatAStrongerPlayerWouldAvoidComesFirst(t *testing.T) {
	r := madeUp(t, 1, 100, map[int]slip{1: {14, 0}, 3: {12, 1}, 5: {9, 2}, 7: {8, 3}, 9: {7, 4}})
	r.Odds[0].Betters = chances{board.At(0, 0): 0.9} // only the engine sees the better move
	r.Odds[2].Betters[r.turns[2].Point] = 0.5        // half of them play as in the game
	expectTold(t, r, []int{5}, []int{7}, []int{9})
}

func TestAMoveThatStrongerPlayersPlayTooIsNoFiller(t *testing.T) {
	r := madeUp(t, 1, 100, map[int]slip{1: {10, 0}, 3: {7, 1}})
	r.Odds[0].Betters = chances{r.turns[0].Point: 0.8}
	expectTold(t, r, []int{3})
}

func TestOnlyAKoKeepsAPositionFromBeingAPuzzle(t *testing.T) {
	const stones = "(;SZ[5]RU[Japanese]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb]"
	// Either way, White may not play into Black's eye in the corner.
	for rest, want := range map[string]bool{")": true, ";W[ee];B[ae])": false} {
		record := parse(t, stones+rest)
		if g, err := record.Game(record.End()); err != nil || restsOnHistory(g, board.White) != want {
			t.Errorf("after %s: want %v (%v)", rest, want, err)
		}
	}
}

func TestTheStoryFollowsTheLead(t *testing.T) {
	for want, c := range map[Story]struct {
		lead  float64
		slips map[int]slip
	}{
		{Turned, board.White, 7}:  {3, map[int]slip{1: {20, 0}, 2: {20, 0}, 7: {12, 0}, 9: {30, 1}}},
		{Turned, board.Black, 4}:  {0, map[int]slip{4: {9, 0}}},
		{Drifted, board.White, 5}: {0, map[int]slip{1: {0.9, 0}, 3: {0.9, 0}, 5: {0.9, 0}, 7: {0.9, 0}}},
		{Held, board.Black, 0}:    {30, map[int]slip{3: {15, 0}}},
		{Level, board.Black, 0}:   {1, map[int]slip{3: {15, 0}, 6: {15, 0}}},
	} {
		r := madeUp(t, 1, c.lead, c.slips)
		if got := r.story(r.Moves()); got != want {
			t.Errorf("%v: got %#v, want %#v", r.Leads(), got, want)
		}
	}
}

func TestTheHabitIsTheCostliest(t *testing.T) {
	mistake := func(number int, loss float64, code string) Mistake {
		why := &cause.Cause{Code: code, Lesson: code}
		return Mistake{Move: Move{Move: board.Move{Color: board.Black}, Number: number, Loss: loss}, Explanation: Explanation{Cause: why}}
	}
	mistakes := []Mistake{mistake(1, 6, cause.LeftInAtari), mistake(3, 10, cause.MissedKill), mistake(5, 7, cause.SelfAtari)}
	if got := advise(mistakes, board.Black); got.Habit != Liberties || got.Lesson != cause.SelfAtari || !slices.Equal(got.Numbers, []int{1, 5}) {
		t.Errorf("got %+v", got)
	}
	if got := advise(mistakes, board.White); got != nil {
		t.Errorf("White is advised %+v", got)
	}
}
