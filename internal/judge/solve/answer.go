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

// slack is the share of what is at stake that a judged move may lose, and still be right.
const slack = 0.15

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
	st, err := s.stage(ctx, g, append(slices.Clone(moves), answer)...)
	if err != nil {
		return Verdict{}, err
	}
	sc := scene{board: g.Board(), solver: mover}
	if sc.first, err = st.look(ctx, question{after: []board.Point{answer}, share: 2.0 / 3}); err != nil {
		return Verdict{}, err
	}
	if sc.second, err = st.look(ctx, passing); err != nil {
		return Verdict{}, err
	}
	played, err := st.look(ctx, question{after: moves, share: 1})
	if err != nil {
		return Verdict{}, err
	}
	// If the answer seems to gain nothing, the network has missed its point and cannot vouch for another move.
	stake := sc.first.gain - sc.second.gain
	verdict := Verdict{Right: stake > 4*asGood && sc.first.gain-played.gain <= max(asGood, slack*stake)}
	if len(played.options) > 0 {
		verdict.Line = shown(played.options[0].line, st.playground)
	}
	err = s.Engine.Think(ctx, s.Ticket, func(pause func()) {
		sc.proveVerdict(pause, &verdict, s.Budget.Positions, answer, moves, played.best(3))
	})
	verdict.Line = playable(after, verdict.Line)
	return verdict, err
}

// proveVerdict looks for the group that the answer provably settles, and reads what the moves do to it.
func (s *scene) proveVerdict(pause func(), v *Verdict, positions int, answer board.Point, moves, replies []board.Point) {
	p := s.prove(pause, positions, []board.Point{answer})
	if p.outcome != tactics.Works || !slices.Contains(p.moves, answer) {
		return
	}
	// Of a move outside the field, the reader can say only that it fails.
	r, within := reading{s, p.group, pause, positions}, true
	for i := 0; i < len(moves); i += 2 {
		within = within && p.field.Has(moves[i])
	}
	if outcome, _ := r.ask(s.solver, p.steps, moves, nil); outcome == tactics.Works && within {
		v.Right, v.Proven = true, true
	} else if outcome, refutations := r.ask(s.solver.Opponent(), p.steps, moves, replies); outcome != tactics.Works && len(refutations) > 0 {
		if v.Right, v.Proven = false, true; len(v.Line) == 0 || v.Line[0] != refutations[0] {
			v.Line = refutations[:1]
		}
		v.Line = shown(v.Line, p.field)
	}
}

// playable returns a line as far as it is legal. It plays it on g.
func playable(g *game.Game, line []board.Point) []board.Point {
	for i, p := range line {
		if g.Play(board.Move{Color: g.ToMove(), Point: p}) != nil {
			return line[:i]
		}
	}
	return line
}
