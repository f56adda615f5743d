// Package cause says why a move was a mistake, by comparing what follows it
// with what follows a better one.
//
// Start with [Explain].
package cause

import (
	"context"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/search"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/coach"
)

// A Mistake is a move that an engine has found to be worse than another.
type Mistake struct {
	// Game stands just before the move.
	Game           *game.Game
	Color          board.Color
	Played, Better Line
}

// A Line is what an engine expects of a move. Only the move is required:
// without Ownership, [Explain] looks for itself.
type Line struct {
	// Moves holds the move, and the play expected after it.
	Moves []board.Point
	// Lead is Black's.
	Lead float64
	// Ownership is by point index, from -1 to +1 for Black.
	Ownership []float32
}

// A Cause is why a move was bad. internals/causes.md has the codes.
type Cause struct {
	Code string `json:"code"`
	// Points holds the stones that it is about, or for a few codes free points.
	Points board.Set `json:"points"`
	// Lesson is the id of the lesson on it, or empty.
	Lesson string `json:"lesson"`
	// Theme names the puzzles that practise it.
	Theme string `json:"theme,omitempty"`
	// Proven says that the rules or reading establish it. Otherwise it is the engine's judgement.
	Proven bool `json:"proven"`
	// Line shows it in at most six moves, of which the first is the move played or the better one.
	Line []board.Move `json:"line,omitempty"`
	// Values is there for a cause that compares the sizes of the two moves.
	Values *Values `json:"values,omitempty"`
	// Problem, for a proven fight, is one that the better move solves and the move played does not. It is not stored.
	Problem *tactics.Problem `json:"-"`
}

// Values are about how many points two moves are worth.
type Values struct {
	Played int `json:"played"`
	Better int `json:"better"`
}

// An Engine looks at positions, and lends its threads to reading. [engine.Engine] is one.
type Engine interface {
	Search(ctx context.Context, ticket engine.Ticket, r engine.Request) (search.Snapshot, error)
	Think(ctx context.Context, ticket engine.Ticket, work func(pause func())) error
}

// Effort is how much work an explanation may take.
type Effort int

// The efforts.
const (
	Full  Effort = iota // for a review
	Quick               // for counting causes over many games
)

// Explain returns the cause of a mistake, or nil if none is clear. It is repeatable.
func Explain(ctx context.Context, e Engine, ticket engine.Ticket, m Mistake, _ Effort) (found *Cause, err error) {
	if !m.Game.Legal(board.Move{Color: m.Color, Point: m.Played.Moves[0]}) {
		return nil, nil
	}
	for _, line := range []*Line{&m.Played, &m.Better} {
		if line.Ownership != nil {
			continue
		}
		g := m.Game.Clone()
		if g.Play(board.Move{Color: m.Color, Point: line.Moves[0]}) != nil {
			return nil, nil
		}
		seen, err := e.Search(ctx, ticket, engine.Request{Game: g, Visits: 8, Threads: 1, Detail: search.Detail{Ownership: true}})
		if err != nil {
			return nil, err
		}
		for _, owner := range seen.Ownership {
			line.Ownership = append(line.Ownership, float32(seen.Mover.Sign())*owner)
		}
	}
	err = e.Think(ctx, ticket, func(pause func()) {
		c, ok := coach.Explain(pause, coach.Mistake{
			Game: m.Game, Move: board.Move{Color: m.Color, Point: m.Played.Moves[0]}, Better: m.Better.Moves[0],
			Before: m.Better.Ownership, After: m.Played.Ownership,
		})
		if ok {
			found = &Cause{Code: c.Code, Points: c.Points, Proven: true, Problem: c.Problem}
			found.Lesson, found.Theme = Practice(c.Code)
		}
	})
	return found, err
}
