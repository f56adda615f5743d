package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"tengen/board"
)

// This file judges questions about a game in progress, by the step's findings.

const (
	// likely is the ownership, out of 1, from which an estimate counts a point.
	likely = 0.5
	// clearlyWeaker is the least by which the weakest group's ownership is below every other's.
	clearlyWeaker = 0.25
	// closeGame is the largest lead in a game called close, and clearLead the least in one that is not.
	closeGame, clearLead = 3.0, 7.0
)

// A survey answers a question in one engine's opinion, or gives "" where that is not clear.
type survey func(s *Step, f Findings, engine int) (answer string)

// surveyed makes a task that both engines must answer alike. A wrong answer gets the note.
func surveyed(ask survey, note string, needs, takes []string) task {
	return task{
		input: Choose, needs: slices.Concat(choiceFields, needs), takes: takes,
		judge: question(func(s *Step) (string, Response, error) {
			f, err := s.Findings()
			if err != nil {
				return "", Response{}, err
			}
			lettered := board.SetOf(s.letters...) // a square would hide the letter
			marks := Marks{
				Black: s.likelyTerritory(f, learner, Tengen, KataGo).Minus(lettered),
				White: s.likelyTerritory(f, opponent, Tengen, KataGo).Minus(lettered),
			}
			counts := Params{"black": float64(marks.Black.Len()), "white": float64(marks.White.Len()), "komi": s.start.Komi()}
			return ask(s, f, Tengen), Response{Note: Note{note, counts}, Marks: marks}, nil
		}),
		confirm: func(s *Step, f Findings) error {
			if len(f.Owners) != engines {
				return errors.New("the engines have not judged the position: run tools/course")
			}
			if ours, theirs := ask(s, f, Tengen), ask(s, f, KataGo); ours != s.RightChoice || theirs != s.RightChoice {
				return fmt.Errorf("the answer is given as %q, but the engines are sure of %q and %q", s.RightChoice, ours, theirs)
			}
			return nil
		},
	}
}

// likelyTerritory returns the points without a stone of the side's that all those engines expect it to get.
func (s *Step) likelyTerritory(f Findings, side board.Color, engines ...int) (points board.Set) {
	b := s.start.Board()
	for p := range b.Points() {
		if b.At(p) != side && !slices.ContainsFunc(engines, func(engine int) bool { return f.share(b, p, side, engine) < likely }) {
			points.Add(p)
		}
	}
	return points
}

// weakestGroup returns the letter of the stone that its side is least sure to keep.
func weakestGroup(s *Step, f Findings, engine int) string {
	b := s.start.Board()
	safety := func(p board.Point) float64 { return f.share(b, p, b.At(p), engine) }
	ranked := slices.SortedFunc(slices.Values(s.letters), func(p, q board.Point) int { return cmp.Compare(safety(p), safety(q)) })
	if safety(ranked[1])-safety(ranked[0]) < clearlyWeaker {
		return ""
	}
	return letter(slices.Index(s.letters, ranked[0]))
}

// whoIsAhead answers only where counting the likely territory, as the learner will, agrees with the search.
func whoIsAhead(s *Step, f Findings, engine int) string {
	searched := f.Lead[engine] + f.Komi - s.start.Komi()
	counted := float64(s.likelyTerritory(f, learner, Tengen, KataGo).Len()-s.likelyTerritory(f, opponent, Tengen, KataGo).Len()) - s.start.Komi()
	switch {
	case min(searched, counted) >= clearLead:
		return learner.String()
	case max(searched, counted) <= -clearLead:
		return opponent.String()
	case max(math.Abs(searched), math.Abs(counted)) <= closeGame:
		return "close"
	}
	return ""
}

// nearestEstimate returns the choice that is at most half as far from Black's likely territory as any other.
func nearestEstimate(s *Step, f Findings, engine int) string {
	points := s.likelyTerritory(f, learner, engine).Len()
	miss := func(choice string) int {
		number, _ := strconv.Atoi(choice)
		return max(number-points, points-number)
	}
	ranked := slices.SortedFunc(slices.Values(s.Choices), func(a, b string) int { return miss(a) - miss(b) })
	if 2*miss(ranked[0]) > miss(ranked[1]) {
		return ""
	}
	return ranked[0]
}
