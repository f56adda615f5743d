package lesson

import (
	"cmp"
	"flag"
	"fmt"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/tactics"
)

var fullAudit = flag.Bool("audit", false, "compare every answer with a deeper reading and with the network")

// trial is one legal answer, and what we say of it.
type trial struct {
	*Step
	Attempt `json:"-"`
	Response
	// before and after are the game either side of the answer. end is where the
	// line shown leaves it or, if there is more to do, where "show me" would.
	before, after, end *game.Game
}

// TestEveryAnswer plays every legal answer, at every turn of each step's
// solution, and holds the verdict and its words to opinions that the judges do
// not share. The two costly ones need -audit.
func TestEveryAnswer(t *testing.T) {
	checkSample(t, 12, func(t *testing.T, l *Lesson, s *Step) {
		opinions := []func(trial) error{checkWords}
		if *fullAudit {
			opinions = append(opinions, checkDeeper, newSecondOpinion(l.ID+"/"+s.ID).check)
		}
		for _, fault := range audit(s, opinions...) {
			t.Errorf("%s: %v", s.source, fault)
		}
	})
}

// audit returns every disagreement about a step.
func audit(s *Step, opinions ...func(trial) error) (faults []error) {
	for so, more := (Attempt{}), true; more; {
		for _, a := range s.candidates(so) {
			if s.Input() != Select && s.Task != "try" && play(s.Start(), a.Moves...) != nil {
				continue
			}
			tr, err := newTrial(s, a)
			if err != nil && (s.Task != "try" || play(s.Start(), a.Moves...) == nil) {
				faults = append(faults, fmt.Errorf("%s: %w", tr.answer(), err))
			}
			for i := 0; err == nil && i < len(opinions); i++ {
				if fault := opinions[i](tr); fault != nil {
					faults = append(faults, fmt.Errorf("%v: %w", tr, fault))
				}
			}
		}
		next, err := s.suggest(so)
		if err != nil {
			return append(faults, err)
		}
		r, _ := s.Answer(tactics.NoPause, next) // it was among the candidates
		so, more = Attempt{Moves: r.Moves}, r.Verdict == More
	}
	return faults
}

func newTrial(s *Step, a Attempt) (tr trial, err error) {
	tr = trial{Step: s, Attempt: a, before: s.Start(), after: s.Start(), end: s.Start()}
	if tr.Response, err = s.Answer(tactics.NoPause, a); err != nil {
		return tr, err
	}
	for i, move := range tr.Line {
		if i < len(a.Moves)-1 {
			_ = tr.before.Play(move)
		}
		if i < len(a.Moves) {
			_ = tr.after.Play(move)
		}
	}
	last := tr.Response
	if isFight(s) && tr.Verdict == More {
		if _, last, err = s.Solve(tactics.NoPause, Attempt{Moves: tr.Response.Moves}); err != nil {
			return tr, fmt.Errorf("%v: %w", tr, err)
		}
	}
	for _, move := range last.Line {
		if err := tr.end.Play(move); err != nil {
			return tr, fmt.Errorf("the line %s breaks the rules: %w", describeLine(s, last.Line), err)
		}
	}
	return tr, nil
}

// answer names the attempt.
func (tr trial) answer() string {
	var vertices []string
	for _, p := range tr.Attempt.Moves {
		vertices = append(vertices, tr.stones.Vertex(p))
	}
	return cmp.Or(tr.Choice, strings.Join(vertices, " "))
}

func (tr trial) String() string {
	return fmt.Sprintf("%s is %s %s, with the line %s", tr.answer(), tr.Verdict, tr.Note.Code, describeLine(tr.Step, tr.Line))
}

// chainsOf returns the chains on a board that hold any of the points.
func chainsOf(b *board.Board, points board.Set) (chains []board.Set) {
	for stones := range b.Chains() {
		if !stones.Intersect(points).IsZero() {
			chains = append(chains, stones)
		}
	}
	return chains
}
