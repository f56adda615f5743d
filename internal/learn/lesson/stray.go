package lesson

import (
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/tactics"
)

// This file answers a stone played in settled territory. White passes, or plays
// elsewhere, only if the stone threatens nothing and gives nothing away.

// lookBudget bounds each of the many readings that one reply takes.
const lookBudget = 10_000

func judgePass(s *Step, g *game.Game, move board.Point) Response {
	count := s.count()
	if move == board.Pass {
		_ = play(g, board.Pass)
		return Response{Verdict: Right, Marks: s.countMarks(count)}
	}
	if r, punished := punishSelfAtari(g, move); punished {
		return r
	}
	if r, answered := s.answerStray(g, count.White.Points); answered {
		return r
	}
	_ = play(g, board.Pass)
	r := Response{Verdict: Wrong, Note: Note{Code: "own_area"}, Marks: s.countMarks(count)}
	r.Marks.Black.Remove(move)
	switch {
	case count.White.Points.Has(move):
		r.Note.Code = "their_area"
		r.Marks.Dead.Add(move)
	case s.scoring == game.Territory:
		r.Note.Code = "own_territory"
	}
	return r
}

// answerStray plays White's answer to the learner's last move, if it calls for
// one: a defence within White's territory, and otherwise an attack.
func (s *Step) answerStray(g *game.Game, territory board.Set) (r Response, answered bool) {
	before, stray := g.BoardAfter(g.Len()-1), g.Move(g.Len()).Point
	r = Response{Verdict: Wrong, Note: Note{Code: "own_harm"}}
	reply := board.Pass
	if territory.Has(stray) {
		r.Note.Code, r.Marks.Dead = "their_area_answered", board.SetOf(stray)
		reply = s.defence(g, territory)
	} else if attack, found := s.opening(before, g.Board(), opponent); found {
		reply, _ = tactics.Suggest(s.pause, attack) // it has just been read without error
	}
	return r, reply != board.Pass && play(g, reply) == nil
}

// defence returns White's nearest move that leaves an intruder no threat, or Pass if none is needed.
func (s *Step) defence(g *game.Game, territory board.Set) board.Point {
	before, intruder := g.BoardAfter(g.Len()-1), g.Move(g.Len()).Point
	near := territory.Points()
	slices.SortStableFunc(near, func(a, b board.Point) int { return distance(a, intruder) - distance(b, intruder) })
	for _, p := range append([]board.Point{board.Pass}, near...) {
		if play(g, p) != nil {
			continue
		}
		_, threatened := s.opening(before, g.Board(), learner)
		exposed := p != board.Pass && g.Board().CountLiberties(p, 2) < 2
		if g.Undo(); !threatened && !exposed {
			return p
		}
	}
	return board.Pass
}

// opening returns a fight against living stones that the attacker, to move,
// gains by starting now and did not before.
func (s *Step) opening(before, now *board.Board, attacker board.Color) (tactics.Problem, bool) {
	for stones := range before.Chains() {
		first := stones.First()
		if before.At(first) == attacker || s.noted.Has(first) || now.At(first) == board.Empty {
			continue
		}
		fights := slices.DeleteFunc(tactics.Pose(before, attacker, first), func(p tactics.Problem) bool { return p.Goal != tactics.Kill })
		for _, was := range append(fights, tactics.Hunt(before, attacker, tactics.Capture, stones)) {
			was.Budget = lookBudget
			is := was
			is.Board = *now
			if outcome := s.outcome(is); outcome != tactics.Fails && outcome != tactics.Unknown && outcome != s.outcome(was) {
				return is, true
			}
		}
	}
	return tactics.Problem{}, false
}

// outcome gives Unknown for a problem that cannot be read.
func (s *Step) outcome(p tactics.Problem) tactics.Outcome {
	outcome, _ := tactics.Solve(s.pause, p)
	return outcome
}
