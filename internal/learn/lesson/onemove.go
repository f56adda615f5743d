package lesson

import (
	"errors"
	"fmt"
	"slices"

	"tengen/board"
	"tengen/game"
)

// This file judges the tasks that one move settles, by the rules alone.

var errOneMove = fmt.Errorf("%w: it takes one move", ErrAttempt)

// oneMove plays the learner's move, and lets judge play White's answer to it.
func oneMove(judge func(s *Step, g *game.Game, move board.Point) Response) func(*Step, Attempt) (Response, error) {
	return func(s *Step, a Attempt) (Response, error) {
		if len(a.Moves) != 1 {
			return Response{}, errOneMove
		}
		g := s.Start()
		if err := play(g, a.last()); err != nil {
			return Response{}, err
		}
		r := judge(s, g, a.last())
		r.Line = s.lineOf(g)
		return r, nil
	}
}

func judgePlace(s *Step, g *game.Game, move board.Point) Response {
	if !s.answers.Has(move) && !s.answers.IsZero() {
		if !s.replies.IsZero() {
			// The farthest reply is the one that the wrong move has not spoilt.
			reply := slices.MaxFunc(s.replies.Points(), func(a, b board.Point) int { return distance(a, move) - distance(b, move) })
			_ = play(g, reply) // it is left out where the wrong move prevents it
		}
		return Response{Verdict: Wrong}
	}
	r := Response{Verdict: Right}
	if s.Territory {
		r.Marks.Black = g.Count(game.Marks{}).Black.Points
	}
	return r
}

func judgeTake(s *Step, g *game.Game, _ board.Point) Response {
	if s.target().Minus(g.Captured(g.Len())).IsZero() {
		return Response{Verdict: Right}
	}
	tookOther := !g.Captured(g.Len()).IsZero()
	r := s.missedTarget(g, "not_taken")
	if tookOther {
		r.Note = Note{Code: "took_other"}
	}
	return r
}

func judgeAtari(s *Step, g *game.Game, move board.Point) Response {
	if r, punished := punishSelfAtari(g, move); punished {
		return r
	}
	if libertiesOf(g.Board(), s.target()).Len() > 1 {
		return s.missedTarget(g, "not_atari")
	}
	if s.Answered {
		s.run(g)
	}
	return Response{Verdict: Right, Marks: Marks{Liberties: libertiesOf(g.Board(), s.target())}}
}

var refusals = map[string]error{"suicide": game.ErrSuicide, "ko": game.ErrKo, "superko": game.ErrSuperko}

func judgeTry(s *Step, a Attempt) (Response, error) {
	if err := play(s.Start(), a.Moves[0]); err != nil && errors.Is(err, refusals[s.Refusal]) {
		return Response{Verdict: Right, Marks: Marks{Refused: board.SetOf(a.Moves[0])}}, nil
	}
	return oneMove(func(*Step, *game.Game, board.Point) Response {
		return Response{Verdict: Wrong, Note: Note{Code: "legal"}}
	})(s, a)
}

// punishSelfAtari captures the learner's stone, if White can.
func punishSelfAtari(g *game.Game, move board.Point) (r Response, punished bool) {
	stones, liberties := g.Board().Chain(move)
	if liberties.Len() != 1 || play(g, liberties.First()) != nil {
		return r, false
	}
	return Response{Verdict: Wrong, Note: counted("self_atari", stones.Len())}, true
}

// missedTarget lets the target run if it can, and shows its liberties.
func (s *Step) missedTarget(g *game.Game, code string) Response {
	if s.run(g) {
		code += "_runs"
	}
	liberties := libertiesOf(g.Board(), s.target())
	return Response{Verdict: Wrong, Note: counted(code, liberties.Len()), Marks: Marks{Liberties: liberties}}
}

// run plays the move that gains the target the most liberties, if any does.
func (s *Step) run(g *game.Game) (ran bool) {
	best, most := board.Pass, libertiesOf(g.Board(), s.target()).Len()
	for p := range escapeRoutes(g.Board(), s.target()).All() {
		if play(g, p) != nil {
			continue
		}
		if count := libertiesOf(g.Board(), s.target()).Len(); count > most {
			best, most = p, count
		}
		g.Undo()
	}
	return best != board.Pass && play(g, best) == nil
}

// escapeRoutes returns the points that extend the stones, or capture something.
func escapeRoutes(b *board.Board, stones board.Set) board.Set {
	routes := libertiesOf(b, stones)
	for _, liberties := range b.Chains() {
		if liberties.Len() == 1 {
			routes = routes.Union(liberties)
		}
	}
	return routes
}

// libertiesOf returns the liberties of every chain that has one of the stones.
func libertiesOf(b *board.Board, stones board.Set) (all board.Set) {
	for p := range stones.All() {
		_, liberties := b.Chain(p)
		all = all.Union(liberties)
	}
	return all
}

func distance(a, b board.Point) int {
	dx, dy := a.X()-b.X(), a.Y()-b.Y()
	return max(dx, -dx) + max(dy, -dy)
}
