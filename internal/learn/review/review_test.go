package review

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/learn/cause"
	"tengen/sgf"
)

var testEngine = sync.OnceValue(func() *engine.Engine { return engine.New(network.Embedded(), engine.Config{}) })

// In missedCapture, Black plays in the corner at move 11 instead of capturing at the star:
//
//	1 . . . . . .
//	. . . X . . .
//	. . X O X O .
//	. . X O X O .
//	. . . * O . .
//	. . . . . . .
//	. . . . . . .
const missedCapture = "(;SZ[7]KM[7.5];B[cc];W[dc];B[db];W[dd];B[cd];W[ee];B[ec];W[fd];B[ed];W[fc];B[aa]C[Hmm.];W[eb])"

var corner, capture = board.At(0, 0), board.At(3, 4)

func parse(t *testing.T, text string) *sgf.Record {
	t.Helper()
	records, err := sgf.Parse([]byte(text), "")
	if err != nil {
		t.Fatal(err)
	}
	return records[0]
}

func begin(t *testing.T, text string, options Options) *Review {
	t.Helper()
	options.Visits = 16
	r, err := New(parse(t, text), options)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func finish(t *testing.T, r *Review) *Review {
	t.Helper()
	for !r.Done {
		if err := r.Step(t.Context(), testEngine(), ""); err != nil {
			t.Fatal(err)
		}
	}
	return r
}

func mistakeAt(r *Review, number int) (Mistake, bool) {
	for _, m := range r.Mistakes {
		if m.Number == number {
			return m, true
		}
	}
	return Mistake{}, false
}

func TestAMistakeIsExplainedAndTriedAgain(t *testing.T) {
	r := finish(t, begin(t, missedCapture, Options{Level: 1}))
	m, _ := mistakeAt(r, 11)
	if m.Better != capture || m.Loss < 10 || m.Cause.Code != cause.MissedCapture || m.Cause.Points != board.SetOf(board.At(3, 2), board.At(3, 3)) || m.Lost.IsZero() {
		t.Fatalf("move 11 is %+v, because of %+v", m, m.Cause)
	}
	try := func(number int, p board.Point) (Attempt, error) {
		return r.Try(t.Context(), testEngine(), "", number, p)
	}
	if a, err := try(11, capture); err != nil || a.Verdict != Best || a.Line[0].Point != capture {
		t.Errorf("the capture: %+v, %v", a, err)
	}
	for _, p := range []board.Point{corner, board.At(0, 6), board.Pass} {
		if a, err := try(11, p); err != nil || a.Verdict != Bad || len(a.Line) < 2 || a.Line[1].Color != board.White {
			t.Errorf("%v is not refuted: %+v, %v", p, a, err)
		}
	}
	if _, err := try(11, board.At(2, 2)); !errors.Is(err, board.ErrOccupied) {
		t.Errorf("a move on a stone: %v", err)
	}
	if _, err := try(99, capture); !errors.Is(err, ErrNoMistake) {
		t.Errorf("a move that is no mistake: %v", err)
	}

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := r.Puzzle(cancelled, testEngine(), "", 11); !errors.Is(err, context.Canceled) {
		t.Errorf("a puzzle's proof did not wait for the engine: %v", err)
	}
	if p, err := r.Puzzle(t.Context(), testEngine(), "", 11); err != nil || !p.Proven() || !p.Right.Has(capture) {
		t.Errorf("its puzzle is %+v, %v", p, err)
	}

	// Had the search preferred some other move of the same worth, the capture would still do.
	r.caseOf(11).Best, r.caseOf(11).Better = board.At(6, 6), board.At(6, 6)
	r.Looks[10].Lead -= 3 // so few visits are that uncertain
	if a, err := try(11, capture); err != nil || a.Verdict != Good {
		t.Errorf("a move as good as the best: %+v, %v", a, err)
	}
}

func TestOurOwnHintIsNeverAMistake(t *testing.T) {
	r := finish(t, begin(t, missedCapture, Options{Hints: map[int]board.Point{11: corner, 10: corner}}))
	if _, found := mistakeAt(r, 11); found {
		t.Error("the hint is a mistake")
	}
	if m := r.Moves()[10]; m.Loss != 0 || m.Best != corner || !m.Hinted {
		t.Errorf("the hint is judged %+v", m)
	}
	if a, err := r.Try(t.Context(), testEngine(), "", 10, corner); err != nil || a.Verdict != Good {
		t.Errorf("a hint that was not taken is later judged %+v, %v", a, err)
	}
}

func TestResumingChangesNothing(t *testing.T) {
	whole := finish(t, begin(t, missedCapture, Options{}))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	var stored Findings
	var stages []Stage
	for reached := 0.0; !stored.Done; {
		r := begin(t, missedCapture, Options{})
		r.Resume(stored)
		stage, progress := r.Progress()
		if stages = append(stages, stage); progress < reached || progress >= 1 {
			t.Errorf("progress went from %v to %v", reached, progress)
		}
		reached = progress
		if err := r.Step(cancelled, testEngine(), ""); !errors.Is(err, context.Canceled) {
			t.Fatalf("a cancelled step gave %v", err)
		}
		if err := r.Step(t.Context(), testEngine(), ""); err != nil {
			t.Fatal(err)
		}
		stored = Findings{}
		if err := json.Unmarshal(asJSON(r.Findings), &stored); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := string(asJSON(stored)), string(asJSON(whole.Findings)); got != want {
		t.Errorf("resumed:\n%s\nin one go:\n%s", got, want)
	}
	if got := slices.Compact(stages); !slices.Equal(got, []Stage{Glance, Survey, Close}) {
		t.Errorf("the stages were %v", got)
	}
	for change, kept := range map[[2]string]bool{{"Hmm.", "Oops."}: true, {"B[aa]", "B[ab]"}: false, {"7.5", "6.5"}: false} {
		r := begin(t, strings.Replace(missedCapture, change[0], change[1], 1), Options{})
		if r.Resume(stored); r.Done != kept {
			t.Errorf("after the change %q, kept is %v", change, r.Done)
		}
	}
}

func asJSON(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}

func TestOddRecordsGetAReview(t *testing.T) {
	for name, text := range map[string]string{
		"set-up in mid-game":    "(;SZ[5];B[cc];AW[ba:bd][ab];W[dd];B[dc])",
		"set-up beside a move":  "(;SZ[5];B[cc];AB[ba:bd]W[dd];B[dc])",
		"a move in the root":    "(;SZ[5]B[aa];W[cc])",
		"a colour moves twice":  "(;SZ[5];B[cc];B[aa];W[dd])",
		"a move on a stone":     "(;SZ[5];B[cc];W[cc];B[bb])",
		"a ko retaken, suicide": "(;SZ[5]AB[ba][ab][bc][de][ed]AW[ca][bb][db][cc];B[cb];W[bb];B[];W[ee])",
		"passes alone":          "(;SZ[5:6]RU[Japanese];B[];W[];B[])",
	} {
		r := finish(t, begin(t, text, Options{}))
		if len(r.Leads()) != r.Len()+1 || r.Annotate() != nil {
			t.Errorf("%s: %d moves have the leads %v", name, r.Len(), r.Leads())
		}
		for i, m := range r.Moves() {
			if at := r.Position(i); at.ToMove != m.Color || at.Board.At(m.Best) != board.Empty && m.Best != board.Pass {
				t.Errorf("%s: %+v, with %v to move in\n%v", name, m, at.ToMove, &at.Board)
			}
		}
	}
	// Black is not to blame for the white stones that appear.
	r := begin(t, "(;SZ[7];B[dd];AW[ba:bg][fa:fg];W[dc])", Options{})
	if m := finish(t, r).Moves()[0]; m.Loss > 3 {
		t.Errorf("the centre lost %v points", m.Loss)
	}
}

func TestOtherRecordsGetAReason(t *testing.T) {
	for text, want := range map[string]error{
		"(;SZ[9]AB[cc])":             ErrNoMoves,
		"(;SZ[9:2];B[aa])":           ErrTooSmall,
		"(;SZ[7]RU[Atari Go];B[aa])": engine.ErrNotGo,
		"(;SZ[9]" + strings.Repeat(";B[];W[]", MaxNodes/2) + ")": ErrTooLong,
	} {
		if _, err := New(parse(t, text), Options{}); !errors.Is(err, want) {
			t.Errorf("%.30s: got %v, want %v", text, err, want)
		}
	}
}

func TestAnnotationKeepsTheRecord(t *testing.T) {
	r := finish(t, begin(t, missedCapture, Options{Level: 1}))
	if err := r.Annotate(); err != nil {
		t.Fatal(err)
	}
	once := r.record.String()
	if again := begin(t, once, Options{Level: 1}); again.Key != r.Key {
		t.Errorf("the main line changed: %s", once)
	}
	node := parse(t, once).End().Parent()
	better, _ := node.Parent().Children()[1].Move()
	if comment := node.Get("C"); !strings.HasPrefix(comment, "Hmm.\n\nTengen: A7 lost") || !strings.Contains(comment, "D5 and D4") || !strings.Contains(r.record.Root.Get("C"), "move 11") ||
		!node.Has("BM") || better != (board.Move{Color: board.Black, Point: capture}) {
		t.Errorf("the mistake is not annotated: %s", once)
	}
	if err := r.Annotate(); err != nil || r.record.String() != once {
		t.Errorf("annotating twice gave %v, %s", err, r.record)
	}
}
