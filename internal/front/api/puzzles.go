package api

import (
	"tengen/internal/app"
	"tengen/internal/learn/puzzle"
)

// PuzzleChoice asks for the next puzzle.
type PuzzleChoice struct {
	// Theme is one of those of GET /puzzles. Without it, any will do.
	Theme puzzle.Theme `json:"theme"`
}

var puzzles = []Operation{{
	Route:   "GET puzzles",
	Summary: "Show the caller's standing, and the themes",
	Handler: Returns(func(c *Call) (app.PuzzlesView, error) { return c.App.Puzzles(c.Context, c.Owner) }),
}, {
	Route:   "POST puzzles/next",
	Summary: "Set a puzzle near the caller's rating, or one that is due again",
	Details: "The refusal is `no_puzzles`.",
	Handler: Takes(func(c *Call, asked PuzzleChoice) (app.PuzzleView, error) {
		return c.App.NextPuzzle(c.Context, c.Owner, asked.Theme)
	}),
}, {
	Route:   "POST puzzles/{puzzle}/answer",
	Summary: "Judge the last of the moves",
	Handler: Takes(func(c *Call, tried app.Line) (app.PuzzleReply, error) {
		return c.App.AnswerPuzzle(c.Context, c.Owner, c.Path("puzzle"), tried)
	}),
}, {
	Route:   "POST puzzles/{puzzle}/solution",
	Summary: "Show the rest of the answer, which fails the puzzle",
	Handler: Takes(func(c *Call, tried app.Line) (app.PuzzleReply, error) {
		return c.App.SolvePuzzle(c.Context, c.Owner, c.Path("puzzle"), tried)
	}),
}}
