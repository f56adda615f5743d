package lesson

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/search"
	"tengen/internal/judge/tactics"
)

func wholeBoardSteps(t *testing.T) (steps []*Step) {
	for _, l := range builtin(t) {
		for _, s := range l.Steps() {
			if s.IsWholeBoard() {
				steps = append(steps, s)
			}
		}
	}
	return steps
}

func TestBothEnginesConfirmEveryWholeBoardStep(t *testing.T) {
	for _, s := range wholeBoardSteps(t) {
		f, err := s.Findings()
		if err == nil {
			err = s.Confirm(f)
		}
		if err != nil {
			t.Errorf("%s: %v", s.source, err)
		}
	}
}

// A fresh search, in other orientations than the tool's, must still prefer the
// right move to the best of the wrong ones. -audit tries every step.
func TestTheEngineStillAgreesWithItsFindings(t *testing.T) {
	const sample, visits, leastGap = 6, 32, 1.0
	steps := slices.DeleteFunc(wholeBoardSteps(t), func(s *Step) bool { return s.Input() == Choose })
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
	if !*fullAudit {
		steps = steps[:min(sample, len(steps))]
	}
	for _, s := range steps {
		f, err := s.Findings()
		if err != nil {
			t.Fatal(err)
		}
		lead := func(move string) float64 {
			setup := s.start.Setup()
			setup.Komi = f.Komi
			g, _ := game.New(setup)
			if err := PlayVertices(g, append(slices.Clone(s.History), move)...); err != nil {
				t.Fatal(err)
			}
			request := engine.Request{Game: g, Visits: visits, Threads: 1, Tree: search.NewTree(search.Options{Seed: 17})}
			found, err := thinker().Search(context.Background(), engine.Ticket{}, request)
			if err != nil {
				t.Fatal(err)
			}
			return -found.Lead
		}
		right := s.stones.Vertex(s.answers.First())
		wrong := slices.MinFunc(slices.DeleteFunc(s.Lines(), f.accepts), func(a, b string) int { return int(100 * (f.Loss(a, Tengen) - f.Loss(b, Tengen))) })
		if gap := lead(right) - lead(wrong); gap < leastGap {
			t.Errorf("%s: %s is now only %.1f points better than %s", s.source, right, gap, wrong)
		}
	}
}

// sampleChoice returns a step with the letters C3 and E5, of which C3 is right, and with these findings.
func sampleChoice(t *testing.T, after map[string]string) (*Step, Findings) {
	t.Helper()
	diagram := strings.Repeat(".....\n", 2) + "..!..\n" + strings.Repeat(".....\n", 2)
	s := &Step{plan: plan{ID: "sample", Letters: []string{"C3", "E5"}}, task: tasks["pick"]}
	var err error
	if s.drawing, _, err = parseDrawing(diagram); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(s.playHistory(), s.placeLetters()); err != nil {
		t.Fatal(err)
	}
	f := Findings{Position: s.Fingerprint(), After: map[string]Outlook{}}
	for move, text := range after {
		var o Outlook
		if err := o.UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
		f.After[move] = o
	}
	s.findings = func() (map[string]Findings, error) { return map[string]Findings{s.ID: f}, nil }
	return s, f
}

func TestAChoiceNeedsAClearMarginFromBothEngines(t *testing.T) {
	for want, after := range map[string]map[string]string{
		"":                          {"C3": "close 0 0", "E5": "close -2 -9"},
		"only 1.9 points worse":     {"C3": "close 0 0", "E5": "close -9 -1.9"},
		"loses 0.0 and 1.6 points":  {"C3": "close 0 0", "E5": "close -9 -9", "B2": "close -1 1.6"},
		"have not judged E5":        {"C3": "close 0 0"},
		"C3 is given as right, but": {"C3": "glance 0 0", "E5": "close -9 -9"},
	} {
		s, f := sampleChoice(t, after)
		if err := s.Confirm(f); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", after, err, want)
		}
	}
}

func TestAWrongChoiceShowsItsCostAndTheReply(t *testing.T) {
	s, _ := sampleChoice(t, map[string]string{"C3": "close 1 0", "B2": "close 0 0", "E5": "close -4 -7 C3 D3 D2 C4 B4"})
	r, err := s.Answer(tactics.NoPause, attempt(t, s, "E5"))
	if line := describeLine(s, r.Line); err != nil || r.Verdict != Wrong || r.Note.Params["count"] != 6 || line != "[E5 C3 D3 D2]" {
		t.Errorf("got %+v with %s, %v", r, line, err)
	}
	for _, other := range []string{"B2", "A1", "pass", "C3 D3 D2"} {
		if _, err := s.Answer(tactics.NoPause, attempt(t, s, other)); !errors.Is(err, ErrAttempt) {
			t.Errorf("%s: got %v", other, err)
		}
	}
	s.History = []string{"A1"}
	if _, err := s.Answer(tactics.NoPause, attempt(t, s, "C3")); err == nil {
		t.Error("the findings of another position were used")
	}
}
