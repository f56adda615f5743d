package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"testing"

	"tengen/board"
	"tengen/internal/judge/tactics"
)

func builtin(t testing.TB) Course {
	t.Helper()
	course, err := Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return course
}

// TestLessons is what keeps a wrong lesson from shipping. With -v it prints each solution.
func TestLessons(t *testing.T) {
	checkSample(t, 4, func(t *testing.T, l *Lesson, s *Step) {
		if err := prove(l, s); err != nil {
			t.Fatal(err)
		}
		if testing.Verbose() {
			_, solution, _ := s.Solve(tactics.NoPause, Attempt{})
			t.Log(describeLine(s, solution.Line))
		}
	})
}

// prove checks everything that a teacher claims of a step.
func prove(l *Lesson, s *Step) error {
	answers := func(s *Step) error { return proveAnswers(s, l.Words().Steps[s.ID]) }
	for _, proof := range []func(*Step) error{answers, proveSolution, proveFight, proveKo, proveThreat, proveFinished} {
		if err := proof(s); err != nil {
			return fmt.Errorf("%s: %w", s.source, err)
		}
	}
	return nil
}

// proveAnswers tries every first answer. Those accepted must be exactly the
// teacher's, and every other must be explained.
func proveAnswers(s *Step, text Text) error {
	var accepted board.Set
	for _, a := range s.candidates(Attempt{}) {
		if isFight(s) && failsFarAway(s, a.last()) {
			continue
		}
		r, err := s.Answer(tactics.NoPause, a)
		if err != nil {
			if len(a.Moves) == 1 && !s.start.Legal(board.Move{Color: learner, Point: a.last()}) {
				continue
			}
			return err
		}
		if err := replay(s, r.Line); err != nil {
			return err
		}
		switch {
		case r.Note.Code == "only_unknown":
			return fmt.Errorf("%s is too much to read, or leads out of the region", s.stones.Vertex(a.last()))
		case r.Verdict == Wrong && r.Note.Code == "" && text.Wrong == "":
			return fmt.Errorf("nothing explains why %v is wrong", a)
		case r.Verdict == Wrong && isFight(s) && len(r.Line) < 2:
			return fmt.Errorf("%s is wrong, yet White needs no answer to it: the region is too small", s.stones.Vertex(a.last()))
		case s.Input() == Choose && (r.Verdict == Right) != (a.Choice == s.RightChoice):
			return fmt.Errorf("the answer is given as %q, but %q is %s", s.RightChoice, a.Choice, r.Verdict)
		case r.Verdict != Wrong && len(a.Moves) == 1 && a.last() != board.Pass:
			accepted.Add(a.last())
		}
	}
	claimed := s.answers
	switch {
	case s.Input() == Choose || s.Input() == StartGame:
		return nil
	case s.Input() == Select && claimed.IsZero():
		claimed = s.noted
	case s.Task == "place" && claimed.IsZero():
		claimed = s.start.Board().Stones(board.Empty)
	}
	if accepted != claimed {
		return fmt.Errorf("the diagram marks %s as right, but the right points are %s", names(s, claimed), names(s, accepted))
	}
	return nil
}

func isFight(s *Step) bool { return s.Input() == Move && s.task.suggest != nil }

// failsFarAway proves a distant move wrong without playing out its refutation,
// which is the costly part. The first and last points stand for all the others in that.
func failsFarAway(s *Step, p board.Point) bool {
	b := s.start.Board()
	if i := b.Index(p); i == 0 || i == b.Area()-1 || tactics.Around(b, s.target(), 2).Has(p) {
		return false
	}
	outcome, err := tactics.Solve(tactics.NoPause, s.problem(tactics.Goal(s.Task)), p)
	return err == nil && outcome == tactics.Fails
}

// proveSolution follows "show me" to its end, through the real rules.
func proveSolution(s *Step) error {
	_, r, err := s.Solve(tactics.NoPause, Attempt{})
	if err != nil {
		return err
	}
	if r.Verdict != Right {
		return fmt.Errorf("the solution %s ends as %q", describeLine(s, r.Line), r.Verdict)
	}
	if s.Task == "endgame" && r.Line[0].Point == board.Pass {
		return errors.New("passing does as well as any move")
	}
	return replay(s, r.Line)
}

// proveFight has the reader check every right first move against the best resistance.
func proveFight(s *Step) error {
	if !isFight(s) {
		return nil
	}
	p := s.problem(tactics.Goal(s.Task))
	if p.Color != learner {
		return errors.New("the marked stones are of the wrong colour: the learner takes Black")
	}
	if err := tactics.Verify(tactics.NoPause, p); err != nil {
		return err
	}
	outcome, err := tactics.Solve(tactics.NoPause, p)
	if expected := cmp.Or(s.Expect, tactics.Works); err == nil && outcome != expected {
		return fmt.Errorf("the best outcome is %q, not %q", outcome, expected)
	}
	return err
}

// proveKo checks that a learner who is told of a ko sees it taken.
func proveKo(s *Step) error {
	if s.Expect != tactics.Ko {
		return nil
	}
	_, r, err := s.Solve(tactics.NoPause, Attempt{})
	g := s.Start()
	for _, move := range r.Line {
		_ = g.Play(move) // proveSolution has replayed it
	}
	if err == nil && openKo(g) == board.Pass {
		return fmt.Errorf("the solution %s stops before the ko is taken", describeLine(s, r.Line))
	}
	return err
}

// proveThreat checks that the marked stones are safe as they stand, and that
// White can answer each threat to them, after which Black takes the prize.
func proveThreat(s *Step) error {
	if s.Task != "threat" {
		return nil
	}
	if outcome := solve(s.problem(s.Goal)); outcome != tactics.Fails {
		return fmt.Errorf("no threat is needed: playing first gives %q", outcome)
	}
	for p := range s.answers.All() {
		r, err := s.Answer(tactics.NoPause, Attempt{Moves: []board.Point{p}})
		if err != nil || len(r.Line) != 3 || r.Line[2].Point == board.Pass {
			return fmt.Errorf("%s does not win Black the ko or the reply's point", describeLine(s, r.Line))
		}
	}
	return nil
}

// smallEnclosure is the most room in which a group on a finished board is checked for life.
const smallEnclosure = 7

// proveFinished checks a board that is presented as finished: its borders are
// closed, the stones called dead cannot live, and no other can be taken.
func proveFinished(s *Step) error {
	switch s.Task {
	case "pass", "count", "winner", "find-dead", "find-territory":
	default:
		return nil
	}
	for p := range s.count().Neutral.All() {
		if s.libertiesAfter(p).Len() > 1 {
			return fmt.Errorf("the game is not over: %s is still worth playing", s.stones.Vertex(p))
		}
	}
	b := s.start.Board()
	for stones := range b.Chains() {
		owner, name := b.At(stones.First()), b.Vertex(stones.First())
		if s.noted.Has(stones.First()) {
			escape := tactics.Problem{Board: *b, Color: owner, Goal: tactics.Escape, Target: stones, Region: tactics.Enclosure(b, stones), Depth: 10}
			live := tactics.Problem{Board: *b, Color: owner, Goal: tactics.Live, Target: stones}
			if solve(escape) != tactics.Fails && solve(live) != tactics.Fails {
				return fmt.Errorf("the group at %s is not proved dead", name)
			}
			continue
		}
		chase := tactics.Hunt(b, owner.Opponent(), tactics.Capture, stones)
		kill := tactics.Problem{Board: *b, Color: owner.Opponent(), Goal: tactics.Kill, Target: stones}
		if solve(chase) == tactics.Works || tactics.Enclosure(b, stones).Len() <= smallEnclosure && solve(kill) == tactics.Works {
			return fmt.Errorf("the game is not over: the group at %s can be captured", name)
		}
	}
	return nil
}

func replay(s *Step, line []board.Move) error {
	g := s.Start()
	for _, move := range line {
		if err := g.Play(move); err != nil {
			return fmt.Errorf("the line %s breaks the rules: %w", describeLine(s, line), err)
		}
	}
	return nil
}

func names(s *Step, points board.Set) string {
	var vertices []string
	for p := range points.All() {
		vertices = append(vertices, s.stones.Vertex(p))
	}
	return "[" + strings.Join(vertices, " ") + "]"
}

func describeLine(s *Step, line []board.Move) string {
	var moves []string
	for _, move := range line {
		moves = append(moves, s.stones.Vertex(move.Point))
	}
	return "[" + strings.Join(moves, " ") + "]"
}

func solve(p tactics.Problem) tactics.Outcome {
	outcome, _ := tactics.Solve(tactics.NoPause, p)
	return outcome
}
