package lesson

import (
	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/tactics"
)

// This file judges a threat: a move after which a second would reach the goal.

var defences = map[tactics.Goal]tactics.Goal{tactics.Capture: tactics.Escape, tactics.Kill: tactics.Live, tactics.Cut: tactics.Connect}

// judgeThreat has White answer a threat and ignore anything else. The side
// that is then free to move takes the prize.
func judgeThreat(s *Step, g *game.Game, move board.Point) Response {
	attack := s.problem(s.Goal)
	switch outcome, _ := tactics.Solve(s.pause, attack, move, board.Pass); outcome {
	case tactics.Works, tactics.Ko:
	case tactics.Unknown:
		return Response{Verdict: Wrong, Note: Note{Code: "only_unknown"}}
	case tactics.Fails, tactics.Seki:
		_ = play(g, s.prize()) // it is left out where the wrong move prevents it
		return Response{Verdict: Wrong, Note: Note{Code: "no_threat"}}
	}
	defence := attack
	defence.Board, defence.Color, defence.Goal = *g.Board(), opponent, defences[s.Goal]
	if answer, _ := tactics.Suggest(s.pause, defence); answer != board.Pass && play(g, answer) == nil {
		_ = play(g, s.prize())
	}
	return Response{Verdict: Right}
}

// prize returns what a threat is played for: the ko that White has just taken, or else the teacher's reply.
func (s *Step) prize() board.Point {
	if s.replies.IsZero() {
		return openKo(s.start)
	}
	return s.replies.First()
}
