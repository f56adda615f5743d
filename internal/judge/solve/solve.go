// Package solve takes a bare position, works out the fight and the goal, and finds the first moves.
//
// Start with [Solver.Solve]. The network searches a stage cut from the board, once
// with each side to move. The stones whose fate differs are the fight, and
// package tactics tries to prove it. [Solver.Answer] judges a player's move likewise.
package solve

import (
	"context"
	"errors"
	"slices"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/judge/tactics"
)

// Budget bounds the work on one position. Without Time, the result is repeatable.
type Budget struct {
	// Visits are those of the main search. The others take as many again at most.
	Visits int
	// Positions bounds each of the reader's questions.
	Positions int
	// Time, if set, cuts the main search short on a slow machine, and the others in proportion.
	Time time.Duration
}

// Full is for solving, and Quick for a player who waits for a reply.
var (
	Full  = Budget{Visits: 600, Positions: 400_000}
	Quick = Budget{Visits: 100, Positions: 60_000, Time: time.Second}
)

// Solver says on whose behalf, and how hard, to think.
type Solver struct {
	Engine *engine.Engine
	Ticket engine.Ticket
	Budget Budget
}

// Solution is the answer to a position.
type Solution struct {
	// Moves holds the right first moves, the best first. There may be others.
	Moves []board.Point
	// Goal is Best, and Target empty, if no stones are at stake.
	Goal   tactics.Goal
	Target board.Set
	// Outcome is Works, unless a proof shows Ko or Seki to be the best there is.
	Outcome tactics.Outcome
	// Proven says that the reader has tried every answer to the Moves within the
	// Region, taking the stones around it for safe. Otherwise the network judged.
	Proven bool
	Region board.Set
	// Line is the first of the Moves, and how the network expects play to go on.
	Line []board.Point
}

// ErrNoProblem refuses a position in which there is nothing to solve.
var ErrNoProblem = errors.New("there is nothing to solve: a problem needs stones of both colours, each with a liberty, and a move to play")

// Solve finds the first moves for the side to move in g.
func (s Solver) Solve(ctx context.Context, g *game.Game) (Solution, error) {
	st, err := s.stage(ctx, g)
	if err != nil {
		return Solution{}, err
	}
	sc := scene{board: g.Board(), solver: g.ToMove()}
	if sc.first, err = st.look(ctx, nil, s.Budget.Visits, st.legal); err != nil {
		return Solution{}, err
	}
	if sc.second, err = st.look(ctx, []board.Point{board.Pass}, s.Budget.Visits/4, board.Set{}); err != nil {
		return Solution{}, err
	}
	groups := sc.groups()
	judged := sc.judge(groups)

	var proofs []proof
	preferred := sc.first.best(3)
	err = s.Engine.Think(ctx, s.Ticket, func(pause func()) {
		for _, g := range groups[:min(len(groups), mostGroups)] {
			if p, ok := sc.prove(pause, g, s.Budget.Positions, preferred); ok {
				p.moves = slices.DeleteFunc(p.moves, func(m board.Point) bool { return !st.legal.Has(m) })
				proofs = append(proofs, p)
			}
		}
	})
	if err != nil {
		return Solution{}, err
	}
	for _, p := range proofs {
		if solution, ok, err := s.weigh(ctx, st, &sc, p, judged); ok || err != nil {
			return solution, err
		}
	}
	return judged, nil
}

// judge returns the network's own solution.
func (s *scene) judge(groups []group) Solution {
	best := s.first.options[0]
	solution := Solution{Moves: []board.Point{best.point}, Goal: tactics.Best, Outcome: tactics.Works, Line: best.line}
	near := tactics.Around(s.board, board.SetOf(best.point), 3).Union(board.SetOf(best.point))
	for _, g := range groups {
		if g.fate == atStake && !tactics.Touching(s.board, near).Intersect(g.stones).IsZero() {
			solution.Goal, solution.Target = s.goal(g), g.stones
			break
		}
	}
	return solution
}

// asGood is how many points a move may lose against the best, and still be right.
const asGood = 1.0

// weigh makes a solution of a proof, unless that is beside the point: the network's move gains more.
func (s Solver) weigh(ctx context.Context, st *stage, sc *scene, p proof, judged Solution) (Solution, bool, error) {
	if len(p.moves) == 0 {
		return Solution{}, false, nil
	}
	found := sc.first
	if !slices.Contains(p.moves, judged.Moves[0]) {
		var err error
		if found, err = st.look(ctx, nil, s.Budget.Visits/3, board.SetOf(p.moves...)); err != nil {
			return Solution{}, false, err
		}
		// The network may be blind to a proof. That counts only for stones that it has given up.
		overlooked := p.stones.Len() >= judged.Target.Len() && p.stones.Len() >= 3 && (p.fate != atStake || !p.stones.Intersect(judged.Target).IsZero())
		if !overlooked && found.options[0].lead < sc.first.options[0].lead-asGood {
			return Solution{}, false, nil
		}
	}
	best := found.options[0]
	solution := Solution{Goal: sc.goal(p.group), Target: p.stones, Outcome: p.outcome, Proven: true, Line: best.line}
	solution.Region, _ = sc.region(p.stones, p.steps)
	for _, o := range found.options {
		if slices.Contains(p.moves, o.point) && o.lead >= best.lead-asGood && 10*o.visits >= best.visits {
			solution.Moves = append(solution.Moves, o.point)
		}
	}
	return solution, true, nil
}
