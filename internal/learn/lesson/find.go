package lesson

import (
	"slices"

	"tengen/board"
)

// This file judges the tasks in which the learner taps things until all are found.

// finding makes a task from a function that lists the things, each a set of
// points of which any one may be tapped, and one that explains a miss.
func finding(list func(*Step) []board.Set, miss func(*Step, board.Point) Response) task {
	return task{
		input: Select,
		judge: func(s *Step, a Attempt) (Response, error) {
			things := list(s)
			found, left := sortOut(things, a.Moves)
			r := Response{Verdict: More, Note: counted("left", len(left))}
			switch {
			case !found.Has(a.last()):
				r = miss(s, a.last())
				r.Verdict, r.Marks.Mistaken = Wrong, board.SetOf(a.last())
			case len(left) == 0:
				r = Response{Verdict: Right}
			}
			if r.Verdict != Wrong && slices.Contains(a.Moves[:len(a.Moves)-1], a.last()) {
				r.Moves = a.Moves[:len(a.Moves)-1] // tapping again must not lengthen the attempt
			}
			s.markFound(&r, found)
			return r, nil
		},
		suggest: func(s *Step, a Attempt) (Attempt, error) {
			if _, left := sortOut(list(s), a.Moves); len(left) > 0 {
				return a.then(left[0].First()), nil
			}
			return a, errLost
		},
	}
}

func sortOut(things []board.Set, taps []board.Point) (found board.Set, left []board.Set) {
	for _, thing := range things {
		if slices.ContainsFunc(taps, thing.Has) {
			found = found.Union(thing)
		} else {
			left = append(left, thing)
		}
	}
	return found, left
}

// markFound draws dead stones and territory as a game's count does.
func (s *Step) markFound(r *Response, found board.Set) {
	switch {
	case s.Task == "find-dead" && r.Verdict == Right:
		r.Marks = s.countMarks(s.count())
	case s.Task == "find-dead":
		r.Marks.Dead = found
	case s.Task == "find-territory":
		r.Marks.Black = found
	default:
		r.Marks.Found = found
	}
}

// pointsWhere makes a thing of each point that passes a test.
func (s *Step) pointsWhere(test func(board.Point) bool) (things []board.Set) {
	for p := range s.stones.Points() {
		if test(p) {
			things = append(things, board.SetOf(p))
		}
	}
	return things
}

func (s *Step) isEmpty(p board.Point) bool { return s.start.Board().At(p) == board.Empty }

func noted(code string) Response { return Response{Note: Note{Code: code}} }

func libertiesOfTarget(s *Step) []board.Set {
	return s.pointsWhere(libertiesOf(s.start.Board(), s.target()).Has)
}

func missLiberty(s *Step, p board.Point) Response {
	diagonals := p.Diagonals()
	switch {
	case !s.isEmpty(p):
		return noted("not_empty")
	case slices.ContainsFunc(diagonals[:], s.target().Has):
		return noted("diagonal")
	}
	return noted("too_far")
}

func chainsInAtari(s *Step) (chains []board.Set) {
	for stones, liberties := range s.start.Board().Chains() {
		if liberties.Len() == 1 {
			chains = append(chains, stones)
		}
	}
	return chains
}

func missAtari(s *Step, p board.Point) Response {
	if s.isEmpty(p) {
		return noted("no_stone")
	}
	_, liberties := s.start.Board().Chain(p)
	return Response{Note: counted("has_liberties", liberties.Len()), Marks: Marks{Liberties: liberties}}
}

// libertiesAfter returns those of a black stone on p: none if it may not be played.
func (s *Step) libertiesAfter(p board.Point) board.Set {
	g := s.Start()
	if play(g, p) != nil {
		return board.Set{}
	}
	return libertiesOf(g.Board(), board.SetOf(p))
}

func selfAtariPoints(s *Step) []board.Set {
	return s.pointsWhere(func(p board.Point) bool { return s.libertiesAfter(p).Len() == 1 })
}

func missSelfAtari(s *Step, p board.Point) Response {
	if !s.isEmpty(p) {
		return noted("not_empty")
	}
	liberties := s.libertiesAfter(p)
	return Response{Note: counted("would_have", liberties.Len()), Marks: Marks{Liberties: liberties}}
}

func forbiddenPoints(s *Step) []board.Set {
	return s.pointsWhere(func(p board.Point) bool {
		return s.isEmpty(p) && !s.start.Legal(board.Move{Color: learner, Point: p})
	})
}

func missForbidden(s *Step, p board.Point) Response {
	if g := s.Start(); play(g, p) == nil && !g.Captured(g.Len()).IsZero() {
		return Response{Note: Note{Code: "would_capture"}, Marks: Marks{Dead: g.Captured(g.Len())}}
	}
	return missSelfAtari(s, p)
}

// looksLikeEye reports whether p is empty, and has only black stones beside it.
func (s *Step) looksLikeEye(p board.Point) bool {
	space, border := s.start.Board().Region(p)
	return s.isEmpty(p) && space.Len() == 1 && border.Minus(s.start.Board().Stones(learner)).IsZero()
}

// falseEyes lists the eyes with two white stones on their diagonals, or one and the edge.
func falseEyes(s *Step) []board.Set {
	b := s.start.Board()
	return s.pointsWhere(func(p board.Point) bool {
		enemies, edge := 0, 0
		for _, d := range p.Diagonals() {
			if b.At(d) == opponent {
				enemies++
			} else if !b.Contains(d) {
				edge = 1
			}
		}
		return s.looksLikeEye(p) && enemies+edge >= 2
	})
}

func missFalseEye(s *Step, p board.Point) Response {
	if s.looksLikeEye(p) {
		return noted("real_eye")
	}
	return noted("no_eye")
}

func neutralPoints(s *Step) []board.Set { return s.pointsWhere(s.count().Neutral.Has) }

func missArea(s *Step, p board.Point) Response {
	switch count := s.count(); {
	case count.Black.Points.Has(p):
		return Response{Note: Note{Code: "is_black"}, Marks: Marks{Black: count.Black.Points}}
	case count.White.Points.Has(p):
		return Response{Note: Note{Code: "is_white"}, Marks: Marks{White: count.White.Points}}
	case count.Neutral.Has(p):
		return noted("is_neutral")
	}
	return noted("not_empty")
}

func territories(s *Step) (areas []board.Set) {
	for left := s.count().Black.Points; !left.IsZero(); {
		area, _ := s.start.Board().Region(left.First())
		areas, left = append(areas, area), left.Minus(area)
	}
	return areas
}

func deadGroups(s *Step) (groups []board.Set) {
	for stones := range s.start.Board().Chains() {
		if s.noted.Has(stones.First()) {
			groups = append(groups, stones)
		}
	}
	return groups
}

func missDead(s *Step, p board.Point) Response {
	if s.isEmpty(p) {
		return noted("no_stone")
	}
	return noted("is_alive")
}
