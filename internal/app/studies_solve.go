package app

import (
	"context"
	"errors"
	"iter"
	"time"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/judge/solve"
	"tengen/internal/judge/tactics"
)

// solvingBudget is less than the command line's, to suit the time and memory of a slow phone.
var solvingBudget = solve.Budget{Visits: solve.Full.Visits, Searches: solve.Full.Searches, Positions: solve.Full.Positions / 2, Time: 6 * time.Second}

// Solution is the answer to a node of a study, taken as a problem.
type Solution struct {
	// Moves holds right first moves, the best first. It is empty if there is nothing to solve.
	Moves []board.Point `json:"moves"`
	// Goal is "best" if no stones are at stake.
	Goal    tactics.Goal    `json:"goal"`
	Stones  board.Set       `json:"stones"`
	Outcome tactics.Outcome `json:"outcome"`
	// Proven says that every answer nearby was read out. Otherwise the network judged.
	Proven bool `json:"proven"`
	// Line is the best move, and how play might go on.
	Line []board.Point `json:"line"`
}

// Solve yields one solution of a node. It is a stream so that leaving it stops the thinking.
func (a *App) Solve(ctx context.Context, owner string, name NodeName) iter.Seq2[Solution, error] {
	return func(yield func(Solution, error) bool) {
		g, err := a.gameAt(ctx, owner, name)
		if err != nil {
			yield(Solution{}, err)
			return
		}
		solver := solve.Solver{Engine: a.engine, Ticket: engine.Ticket{Owner: owner, Priority: engine.Analysis}, Budget: solvingBudget}
		s, err := solver.Solve(ctx, g)
		if errors.Is(err, solve.ErrNoProblem) {
			s, err = solve.Solution{Moves: []board.Point{}, Line: []board.Point{}, Goal: tactics.Best, Outcome: tactics.Unknown}, nil
		}
		yield(Solution{s.Moves, s.Goal, s.Target, s.Outcome, s.Proven, s.Line}, err)
	}
}
