package api

import (
	"iter"

	"tengen/internal/app"
)

// ChosenMistake names a move by its number.
type ChosenMistake struct {
	Number int `json:"number" jsonschema:"required"`
}

// The id is a finished game's or a study's.
var reviews = []Operation{{
	Route:   "GET games/{id}/review",
	Summary: "Show the review of a finished game or a study, as far as it has come",
	Details: "Refusals are `unfinished` and `unreviewable`, here and on the routes below this one.",
	Handler: Returns(func(c *Call) (app.ReviewView, error) { return c.App.Review(c.Context, c.Owner, c.Path("id")) }),
}, {
	Route:   "GET games/{id}/review/events",
	Summary: "Work on the review, for as long as the stream is open",
	Details: "A view comes after each step, until the stage is `done` or an error takes its place.",
	Handler: streams(func(c *Call) iter.Seq2[app.ReviewView, error] {
		return c.App.FollowReview(c.Context, c.Owner, c.Path("id"))
	}).failingAloud(),
}, {
	Route:   "GET games/{id}/review/positions/{number}",
	Summary: "Show the reviewed position after that many moves",
	Handler: Returns(func(c *Call) (app.Position, error) {
		return c.App.ReviewPosition(c.Context, c.Owner, c.Path("id"), number(c.Path("number")))
	}),
}, {
	Route:   "POST games/{id}/review/examine",
	Summary: "Explain any one move, however far the review has come",
	Details: "If it is a mistake, it can then be tried again and kept as a puzzle.",
	Handler: Takes(func(c *Call, chosen ChosenMistake) (app.ExaminedView, error) {
		return c.App.Examine(c.Context, c.Owner, c.Path("id"), chosen.Number)
	}),
}, {
	Route:   "POST games/{id}/review/try",
	Summary: "Try another move in the place of a mistake",
	Details: "Refusals are `no_mistake` and those of an illegal move.",
	Handler: Takes(func(c *Call, try app.SecondTry) (app.RetryView, error) {
		return c.App.Retry(c.Context, c.Owner, c.Path("id"), try)
	}),
}, {
	Route:   "POST games/{id}/review/puzzle",
	Summary: "Add a mistake to the caller's puzzles; their own clear ones join by themselves",
	Details: "Refusals are `no_mistake`, and `no_puzzles` for one that is not clear.",
	Handler: Takes(func(c *Call, chosen ChosenMistake) (app.ReviewView, error) {
		return c.App.KeepMistake(c.Context, c.Owner, c.Path("id"), chosen.Number)
	}),
}, {
	Route:   "GET games/{id}/review/sgf",
	Summary: "Download the game or study, with its finished review as comments and variations",
	Handler: downloads(SGF, func(c *Call) (app.File, error) { return c.App.ReviewRecord(c.Context, c.Owner, c.Path("id")) }),
}}
