package solve

import (
	"context"
	"errors"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/tactics"
)

// Verdict is the judgement of a player's move.
type Verdict struct {
	// Right says that the move does as well as the answer.
	Right bool
	// Proven is as in a [Solution].
	Proven bool
	// Line starts with the opponent's best reply. It is empty if there is none worth playing.
	Line []board.Point
}

const (
	// slack is the share of what is at stake that a judged move may lose, and still be right.
	slack = 0.15
	// shownMoves is the longest line of a verdict. Further on, a search has hardly looked.
	shownMoves = 3
)

// Answer judges the last of the moves, which are played in turn from g and end with the
// solver's. The problem's answer, a right first move, shows what there is to gain.
// For an illegal move it returns package game's error.
func (s Solver) Answer(ctx context.Context, g *game.Game, answer board.Point, moves []board.Point) (Verdict, error) {
	if len(moves)%2 != 1 {
		return Verdict{}, errors.New("the last move must be the solver's")
	}
	after, mover := g.Clone(), g.ToMove()
	if err := g.Check(board.Move{Color: mover, Point: answer}); err != nil {
		return Verdict{}, err
	}
	for _, p := range moves {
		if err := after.Play(board.Move{Color: after.ToMove(), Point: p}); err != nil {
			return Verdict{}, err
		}
	}
	st, err := s.stage(ctx, g, append(moves[:len(moves):len(moves)], answer)...)
	if err != nil {
		return Verdict{}, err
	}
	sc := scene{board: g.Board(), solver: mover}
	if sc.first, err = st.look(ctx, []board.Point{answer}, s.Budget.Visits*2/3, board.Set{}); err != nil {
		return Verdict{}, err
	}
	if sc.second, err = st.look(ctx, []board.Point{board.Pass}, s.Budget.Visits/3, board.Set{}); err != nil {
		return Verdict{}, err
	}
	played, err := st.look(ctx, moves, s.Budget.Visits, board.Set{})
	if err != nil {
		return Verdict{}, err
	}
	// A move is never right that does no better than a pass, as it would if the network missed the answer's point.
	stake := sc.first.lead - sc.second.lead
	verdict := Verdict{Right: stake > 4*asGood && sc.first.lead-played.lead <= max(asGood, slack*stake)}
	if len(played.options) > 0 {
		verdict.Line = played.options[0].line
	}
	err = s.Engine.Think(ctx, s.Ticket, func(pause func()) {
		sc.proveVerdict(pause, &verdict, s.Budget.Positions, answer, moves, played.best(3))
	})
	verdict.Line = playable(after, verdict.Line[:min(len(verdict.Line), shownMoves)])
	return verdict, err
}

// proveVerdict looks for the group that the answer provably settles, and reads what the moves do to it.
func (s *scene) proveVerdict(pause func(), v *Verdict, positions int, answer board.Point, moves, replies []board.Point) {
	groups := s.groups()
	for _, g := range groups[:min(len(groups), 2)] {
		p, ok := s.prove(pause, g, positions, []board.Point{answer})
		if !ok || p.outcome != tactics.Works || !slices.Contains(p.moves, answer) {
			continue
		}
		ours, theirs := s.problem(s.solver, g, p.steps), s.problem(s.solver.Opponent(), g, p.steps)
		ours.Budget, theirs.Budget = positions, positions
		if outcome, _ := tactics.Solve(pause, ours, moves...); outcome == tactics.Works {
			v.Right, v.Proven = true, true
			return
		}
		outcome, refutations, _ := tactics.Winners(pause, theirs, append([]board.Point{board.Pass}, moves...), replies...)
		if outcome != tactics.Fails && len(refutations) > 0 {
			if v.Right, v.Proven = false, true; len(v.Line) == 0 || v.Line[0] != refutations[0] {
				v.Line = refutations[:1]
			}
		}
		return
	}
}

// playable returns a line as far as its first pass or illegal move. It plays them on g.
func playable(g *game.Game, line []board.Point) []board.Point {
	for i, p := range line {
		if p == board.Pass || g.Play(board.Move{Color: g.ToMove(), Point: p}) != nil {
			return line[:i]
		}
	}
	return line
}
