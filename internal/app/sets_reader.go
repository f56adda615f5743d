package app

import (
	"context"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/judge/solve"
)

// bareTime bounds the main search of a position without an answer.
const bareTime = 3 * time.Second

// problemReader reads for one problem of a set, while its player waits.
type problemReader struct {
	app     *App
	owner   string
	problem setProblem
}

func (r problemReader) solver(budget solve.Budget) solve.Solver {
	return solve.Solver{Engine: r.app.engine, Ticket: engine.Ticket{Owner: r.owner, Priority: engine.Reply}, Budget: budget}
}

func (r problemReader) Answer(ctx context.Context, g *game.Game, answer board.Point, moves []board.Point) (solve.Verdict, error) {
	return r.solver(solve.Quick).Answer(ctx, g, answer, moves)
}

// reading is what Tengen found in a position without an answer. It is kept, so that every try meets the same one.
type reading struct {
	Moves  []board.Point `json:"moves"`
	Line   []board.Point `json:"line"`
	Proven bool          `json:"proven"`
}

func (r problemReader) Solve(ctx context.Context, g *game.Game) (solve.Solution, error) {
	var kept reading
	key := sourceKey(r.problem.set.ID, r.problem.id())
	if err := r.app.document(ctx, r.owner, setReadings, key, &kept); err != nil || len(kept.Moves) > 0 {
		return solve.Solution{Moves: kept.Moves, Line: kept.Line, Proven: kept.Proven}, err
	}
	budget := solvingBudget
	budget.Time = bareTime
	solution, err := r.solver(budget).Solve(ctx, g)
	if err != nil {
		return solution, err
	}
	return solution, r.app.store.PutDocument(ctx, r.owner, setReadings, key, reading{solution.Moves, solution.Line, solution.Proven})
}
