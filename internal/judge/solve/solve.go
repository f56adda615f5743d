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
	// Visits are those of a search, of which it takes two or three.
	Visits int
	// Searches is how many of them vote on a move that has no proof. Each sees the
	// board turned in other ways. One long search would dig further into its first mistake.
	Searches int
	// Positions bounds each of the reader's questions.
	Positions int
	// Time, if set, cuts a search short on a slow machine, which then has no vote.
	Time time.Duration
}

// Full is for solving, and Quick for a player who waits for a reply.
var (
	Full  = Budget{Visits: 200, Searches: 5, Positions: 1_000_000}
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
	// Proven says that the reader has tried every answer to the Moves near the
	// Target, taking the stones around for safe. Otherwise the network judged.
	Proven bool
	// Line is the first of the Moves, and how the network expects play to go on.
	Line []board.Point
}

// ErrNoProblem refuses a position in which there is nothing to solve.
var ErrNoProblem = errors.New("there is nothing to solve: a problem needs stones of both colours, each with a liberty, and a move to play")

// asGood is how many points a move may lose against the best, and still be right.
const asGood = 1.5

// passing asks what would happen if the opponent moved first.
var passing = question{after: []board.Point{board.Pass}, share: 1.0 / 3}

// Solve finds the first moves for the side to move in g.
func (s Solver) Solve(ctx context.Context, g *game.Game) (Solution, error) {
	st, err := s.stage(ctx, g)
	if err != nil {
		return Solution{}, err
	}
	sc := scene{board: g.Board(), solver: g.ToMove()}
	if sc.first, err = st.look(ctx, question{only: st.legal, share: 1}); err != nil {
		return Solution{}, err
	}
	if sc.second, err = st.look(ctx, passing); err != nil {
		return Solution{}, err
	}
	var p proof
	err = s.Engine.Think(ctx, s.Ticket, func(pause func()) { p = sc.prove(pause, s.Budget.Positions, sc.first.best(3)) })
	if err != nil {
		return Solution{}, err
	}
	// The reader knows nothing of a ko that has just been taken.
	if moves := board.SetOf(p.moves...).Intersect(st.legal); !moves.IsZero() {
		return st.proven(ctx, &sc, p, moves)
	}
	for seed := 1; seed < s.Budget.Searches && sc.first.visits >= seed*s.Budget.Visits; seed++ {
		another, err := st.look(ctx, question{only: st.legal, share: 1, seed: uint64(seed)})
		if err != nil {
			return Solution{}, err
		}
		sc.first.join(another)
	}
	return sc.judged(st.playground), nil
}

// proven makes a solution of a proof. Of several moves that work, it keeps those that give nothing away.
func (s *stage) proven(ctx context.Context, sc *scene, p proof, moves board.Set) (Solution, error) {
	found := sc.first
	if moves.Len() > 1 || !moves.Has(found.options[0].point) {
		var err error
		if found, err = s.look(ctx, question{only: moves, share: 1}); err != nil {
			return Solution{}, err
		}
	}
	best := found.options[0]
	solution := Solution{Goal: sc.goal(p.group), Target: p.stones, Outcome: p.outcome, Proven: !p.rivalled, Line: shown(best.line, p.field)}
	for _, o := range found.options {
		if moves.Has(o.point) && o.gain >= best.gain-asGood && 3*o.visits >= best.visits {
			solution.Moves = append(solution.Moves, o.point)
		}
	}
	return solution, nil
}

// judged returns the network's own solution. Its goal is the largest group at stake near the move.
func (s *scene) judged(playground board.Set) Solution {
	best := s.first.options[0]
	solution := Solution{Moves: []board.Point{best.point}, Goal: tactics.Best, Outcome: tactics.Works, Line: shown(best.line, playground)}
	near := board.SetOf(best.point)
	for range 3 {
		near = near.Union(tactics.Touching(s.board, near))
	}
	for _, g := range s.groups() {
		if g.atStake && !near.Intersect(g.stones).IsZero() {
			solution.Goal, solution.Target = s.goal(g), g.stones
			break
		}
	}
	return solution
}

// shownMoves is the longest line that is shown. Further on, a search has hardly looked.
const shownMoves = 5

// shown returns the start of a line, for as long as it keeps to some points.
func shown(line []board.Point, points board.Set) []board.Point {
	if i := slices.IndexFunc(line, func(p board.Point) bool { return !points.Has(p) }); i >= 0 {
		line = line[:i]
	}
	return line[:min(len(line), shownMoves)]
}
