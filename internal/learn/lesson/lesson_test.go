package lesson

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/tactics"
)

func TestCourseOutline(t *testing.T) {
	course := builtin(t)
	onPath := 0
	for _, l := range course {
		for _, s := range l.Steps() {
			if s.Path {
				onPath++
			}
		}
	}
	if onPath > 30 {
		t.Errorf("the path to a first game has %d steps", onPath)
	}
	// Reviews and the rules page link to these.
	for _, id := range strings.Fields("board capture atari self-atari suicide ko eyes ending counting ladder life-and-death") {
		if course.Lesson(id) == nil {
			t.Errorf("the lesson %q is gone", id)
		}
	}
}

func TestStagesRiseAndEndInATestAndAGame(t *testing.T) {
	course := builtin(t)
	words, err := os.ReadFile("../../../web/src/strings/en/learn.ts")
	if err != nil {
		t.Fatal(err)
	}
	for i, l := range course {
		if i+1 < len(course) && course[i+1].Stage == l.Stage {
			continue
		}
		if steps := l.Steps(); !l.IsTest() || len(steps) < 6 || steps[len(steps)-1].Game != "ranked" {
			t.Errorf("%s must end in %[1]s-test, of five tasks or more and then a ranked game", l.Stage.ID)
		}
		if i+1 < len(course) && course[i+1].Stage.Rank <= l.Stage.Rank {
			t.Errorf("the stage after %s has no stronger opponent", l.Stage.ID)
		}
		if !strings.Contains(string(words), `"learn.stage.`+l.Stage.ID+`"`) {
			t.Errorf("the page has no name for the stage %s", l.Stage.ID)
		}
	}
}

// attempt reads a choice, or else points such as "E5 pass".
func attempt(t *testing.T, s *Step, text string) (a Attempt) {
	t.Helper()
	if s.Input() == Choose {
		return Attempt{Choice: text}
	}
	for vertex := range strings.FieldsSeq(text) {
		p, err := s.stones.ParseVertex(vertex)
		if err != nil {
			t.Fatal(err)
		}
		a.Moves = append(a.Moves, p)
	}
	return a
}

func step(t *testing.T, key string) *Step {
	t.Helper()
	lessonID, stepID, _ := strings.Cut(key, "/")
	return builtin(t).Step(lessonID, stepID)
}

func TestAnswersOnTheBoard(t *testing.T) {
	for _, c := range []struct {
		step, answer string
		verdict      Verdict
		note, line   string
	}{
		{"board/surround", "A9", Wrong, "", "[A9 D6]"},
		{"liberties/one-stone", "E6", More, "left", "[]"},
		{"liberties/one-stone", "E6 D6", Wrong, "diagonal", "[]"},
		{"liberties/one-stone", "E6 D5 F5 E4", Right, "", "[]"},
		{"capture/centre", "A1", Wrong, "not_taken_runs", "[A1 F5]"},
		{"atari/give", "F5", Right, "", "[F5]"},
		{"atari/give", "E4", Right, "", "[E4]"},
		{"atari/extend", "A1", Wrong, "fails_escape", "[A1 E4]"},
		{"self-atari/safe-side", "E5", Wrong, "self_atari", "[E5 D5]"},
		{"suicide/no-liberty", "A1", Wrong, "legal", "[A1]"},
		{"ko/superko", "B9", Right, "", "[]"},
		{"eyes/make-two", "A1", Wrong, "fails_live", "[A1 H9]"},
		{"ending/close-border", "pass", Wrong, "points_lost", "[pass D4 D3]"},
		{"ending/pass", "C1", Wrong, "their_area", "[C1 pass]"},
		{"ending/pass", "E2", Wrong, "their_area_answered", "[E2 D2]"},
		{"japanese/do-not-fill", "G3", Wrong, "their_area_answered", "[G3 F3]"},
		{"edge/second-line", "G2", More, "", "[G2 E1]"},
		{"edge/second-line", "F3", More, "", "[F3 E1]"},
		{"edge/second-line", "E1", Wrong, "fails_capture", "[E1 F2]"},
		{"edge/third-line", "C2", More, "", "[C2 E2]"},
		{"edge/third-line", "C3", More, "", "[C3 E2]"},
		{"edge/third-line", "C4", More, "", "[C4 D3]"},
		{"net/two-stones", "D5", Wrong, "fails_capture", "[D5 F5]"},
		{"sayings/take-the-runner", "C9", Wrong, "took_other", "[C9 F4]"},
		{"sayings/corners-first", "B7", Wrong, "", "[B7 G3]"},
		{"sayings/corners-first", "H2", Wrong, "", "[H2 C7]"},
		{"race/on-the-side", "J8", Wrong, "fails_race", "[J8 J6 J4 J7]"},
		{"seki/standoff", "yes", Wrong, "seki_race", "[D9 D8]"},
		{"counting/area", "18", Wrong, "count_area", "[]"},
		{"snapback/edge", "E1", More, "", "[E1 D1]"},
		{"snapback/edge", "E1 D1 E1", Right, "", "[E1 D1 E1]"},
	} {
		s := step(t, c.step)
		r, err := s.Answer(tactics.NoPause, attempt(t, s, c.answer))
		if line := describeLine(s, r.Line); err != nil || r.Verdict != c.verdict || r.Note.Code != c.note || line != c.line {
			t.Errorf("%s, %s: got %s %q %s, %v; want %s %q %s", c.step, c.answer, r.Verdict, r.Note.Code, line, err, c.verdict, c.note, c.line)
		}
	}
}

func TestRefusedAttempts(t *testing.T) {
	for _, c := range []struct {
		step, answer string
		want         error
	}{
		{"capture/centre", "E5", board.ErrOccupied},
		{"ko/threat", "E7", game.ErrKo},
		{"capture/centre", "", ErrAttempt},
		{"capture/centre", "A1 A2 F5", ErrAttempt},
		{"snapback/edge", "E1 D1", ErrAttempt},
		{"liberties/one-stone", "pass", board.ErrOffBoard},
		{"liberties/one-stone", strings.Repeat("E6 ", maxMoves+1), ErrAttempt},
		{"counting/area", "30", ErrAttempt},
	} {
		s := step(t, c.step)
		if _, err := s.Answer(tactics.NoPause, attempt(t, s, c.answer)); !errors.Is(err, c.want) {
			t.Errorf("%s, %q: got %v, want %v", c.step, c.answer, err, c.want)
		}
	}
}

func TestContinue(t *testing.T) {
	course := builtin(t)
	var all []string
	for _, l := range course {
		for _, s := range l.Steps() {
			all = append(all, l.ID+"/"+s.ID)
		}
	}
	allBut := func(keys ...string) []string {
		return slices.DeleteFunc(slices.Clone(all), func(key string) bool { return slices.Contains(keys, key) })
	}
	for _, c := range []struct {
		name       string
		last, want Place
		done       []string
	}{
		{"a newcomer", Place{}, Place{"board", "first-stone", true}, nil},
		{"a step that has gone", Place{"board", "gone", false}, Place{"board", "first-stone", true}, nil},
		{"an unfinished step", Place{"ko", "superko", false}, Place{"ko", "superko", false}, nil},
		{"along the path", Place{"board", "first-stone", true}, Place{"board", "surround", true}, all[:1]},
		{"through a lesson", Place{"board", "first-stone", false}, Place{"board", "stones-stay", false}, all[:1]},
		{"after the path", Place{"first-game", "play", true}, Place{"connect", "peep", false}, []string{"first-game/play"}},
		{"what was left out", Place{"first-game", "play", true}, Place{"ko", "superko", false}, allBut("atari/atari-go", "ko/superko")},
		{"nothing left", Place{"ko", "superko", false}, Place{}, allBut("atari/atari-go")},
	} {
		got, found := course.Continue(c.last, func(key string) bool { return slices.Contains(c.done, key) })
		if got != c.want || found != (c.want != Place{}) {
			t.Errorf("%s: got %v, %t; want %v", c.name, got, found, c.want)
		}
	}
}

// BenchmarkAnswer reports the slowest reply of the course: to any first move, right or wrong, or to "show me".
func BenchmarkAnswer(b *testing.B) {
	var slowest time.Duration
	var where string
	for b.Loop() {
		for _, l := range builtin(b) {
			for _, s := range l.Steps() {
				if s.task.suggest == nil || s.Input() == Select {
					continue
				}
				timed := func(reply func()) {
					start := time.Now()
					if reply(); time.Since(start) > slowest {
						slowest, where = time.Since(start), l.ID+"/"+s.ID
					}
				}
				timed(func() { _, _, _ = s.Solve(tactics.NoPause, Attempt{}) })
				largest, _ := board.New(19, 19) // a point off the step's board is refused at once
				for p := range largest.Points() {
					timed(func() { _, _ = s.Answer(tactics.NoPause, Attempt{Moves: []board.Point{p}}) })
				}
			}
		}
	}
	b.Log("the slowest step is", where)
	b.ReportMetric(slowest.Seconds()*1000, "ms/slowest")
}
