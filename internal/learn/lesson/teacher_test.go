package lesson

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/tactics"
)

// The tasks "place" and "fact" accept whatever the teacher marked. These tests
// work out each answer again, from the rules and from what the step's text asks.

func TestPlacesAreThoseThatTheTextAsksFor(t *testing.T) {
	for key, asked := range map[string]func(*Step, board.Point) bool{
		"board/stones-stay": func(s *Step, p board.Point) bool { return libertiesOf(&s.stones, s.marked).Has(p) },
		"board/edges":       func(s *Step, p board.Point) bool { return s.libertiesAfter(p).Len() == 2 },
		"board/thirteen":    func(s *Step, p board.Point) bool { return isHandicapPoint(s, 4, p) },
		"board/nineteen":    func(s *Step, p board.Point) bool { return isHandicapPoint(s, 5, p) && !isHandicapPoint(s, 4, p) },
		"board/surround": func(s *Step, p board.Point) bool {
			g := s.Start()
			return play(g, p) == nil && g.Count(game.Marks{}).Black.Points.Has(board.At(0, 0))
		},
		"handicap/place":        func(s *Step, p board.Point) bool { return isHandicapPoint(s, 2, p) },
		"sayings/corners-first": takesEmptyCorner,
		"sayings/approach":      jumpsFromATopStone,
		"sayings/extend":        takesMiddleOfSide,
	} {
		s := step(t, key)
		var want board.Set
		for p := range s.stones.Stones(board.Empty).All() {
			if asked(s, p) {
				want.Add(p)
			}
		}
		for p := range s.stones.Stones(board.Empty).Minus(want).All() {
			if r, _ := s.Answer(tactics.NoPause, Attempt{Moves: []board.Point{p}}); !s.replies.IsZero() && !isStillAsked(s, r.Line, asked) {
				t.Errorf("%s: in %s, White's reply is not what the text says", s.source, describeLine(s, r.Line))
			}
		}
		if s.answers != want {
			t.Errorf("%s marks %s, but its text asks for %s", s.source, names(s, s.answers), names(s, want))
		}
	}
}

// isStillAsked reports whether White's reply takes a point that the text asks
// for, clear of the learner's wrong move unless it is the only one to take.
func isStillAsked(s *Step, line []board.Move, asked func(*Step, board.Point) bool) bool {
	return len(line) == 2 && asked(s, line[1].Point) && (s.Territory || distance(line[0].Point, line[1].Point) >= 4)
}

func TestFactsFollowFromTheRules(t *testing.T) {
	for key, work := range map[string]func(*Step) string{
		"counting/tie": func(s *Step) string {
			lead := s.count().Lead()
			return map[bool]string{true: "yes", false: "no"}[lead == math.Trunc(lead)]
		},
		"handicap/who-starts": func(s *Step) string {
			setup, _ := game.Standard(s.stones.Width(), s.stones.Stones(learner).Len(), game.Chinese())
			g, _ := game.New(setup)
			return g.ToMove().String()
		},
		"sayings/gold": func(s *Step) string {
			var walls []int
			for _, area := range territories(s) {
				if _, wall := s.stones.Region(area.First()); area.Len() == 4 {
					walls = append(walls, wall.Len())
				}
			}
			slices.Sort(walls)
			return fmt.Sprintf("%d, %d and %d", walls[0], walls[1], walls[2])
		},
		"sayings/ten-minutes": func(s *Step) string { return fmt.Sprintf("%d×%d", s.stones.Width(), s.stones.Height()) },
	} {
		s := step(t, key)
		lessonID, _, _ := strings.Cut(key, "/")
		label := builtin(t).Lesson(lessonID).Words().Steps[s.ID].Choices[s.RightChoice]
		if want := work(s); want != s.RightChoice && want != label {
			t.Errorf("%s gives %q, but the answer is %q", s.source, s.RightChoice, want)
		}
	}
}

func isHandicapPoint(s *Step, stones int, p board.Point) bool {
	points, _ := game.HandicapPoints(s.stones.Width(), s.stones.Height(), stones)
	return slices.Contains(points, p)
}

// line counts a row or a column from the nearer edge, which is the first line.
func line(s *Step, coordinate int) int { return 1 + min(coordinate, s.stones.Width()-1-coordinate) }

func isThirdOrFourth(line int) bool { return line == 3 || line == 4 }

func apart(a, b int) int { return max(a-b, b-a) }

func anyStone(s *Step, test func(board.Point) bool) bool {
	return slices.ContainsFunc(s.stones.Stones(learner).Union(s.stones.Stones(opponent)).Points(), test)
}

func takesEmptyCorner(s *Step, p board.Point) bool {
	return isThirdOrFourth(line(s, p.X())) && isThirdOrFourth(line(s, p.Y())) &&
		!anyStone(s, func(q board.Point) bool { return apart(p.X(), q.X()) <= 1 && apart(p.Y(), q.Y()) <= 1 })
}

// jumpsFromATopStone takes a stone's open side to be the way in which it stands on the third line.
func jumpsFromATopStone(s *Step, p board.Point) bool {
	return anyStone(s, func(q board.Point) bool {
		along, across := apart(p.X(), q.X()), apart(p.Y(), q.Y())
		lineAlong, lineAcross := line(s, p.X()), line(s, p.Y())
		if line(s, q.Y()) == 3 {
			along, across, lineAlong, lineAcross = across, along, lineAcross, lineAlong
		}
		return q.Y() < 4 && (along == 2 || along == 3) && across <= 1 && lineAlong > 4 && isThirdOrFourth(lineAcross)
	})
}

// takesMiddleOfSide keeps a line clear of the stones that already stand on that side.
func takesMiddleOfSide(s *Step, p board.Point) bool {
	along, across := board.Point.X, board.Point.Y
	if line(s, p.X()) < line(s, p.Y()) {
		along, across = across, along
	}
	return isThirdOrFourth(line(s, across(p))) && line(s, along(p)) > 4 &&
		!anyStone(s, func(q board.Point) bool { return apart(along(p), along(q)) <= 1 && apart(across(p), across(q)) <= 1 })
}
