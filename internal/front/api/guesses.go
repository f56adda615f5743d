package api

import "tengen/internal/app"

// The id is a finished game's or a study's.
var guesses = []Operation{{
	Route:   "GET games/{id}/guesses",
	Summary: "Show how far the caller has come in guessing the moves of a finished game or a study",
	Details: "Refusals are `unfinished` and `unreviewable`, here and on the routes below this one. Games with the same moves share a sheet.",
	Handler: Returns(func(c *Call) (app.GuessingView, error) { return c.App.Guessing(c.Context, c.Owner, c.Path("id")) }),
}, {
	Route:   "PUT games/{id}/guesses",
	Summary: "Begin to guess one side's moves, in the place of any earlier guesses",
	Details: "A refusal is `nothing_to_guess`.",
	Handler: Takes(func(c *Call, start app.GuessStart) (app.GuessingView, error) {
		return c.App.BeginGuessing(c.Context, c.Owner, c.Path("id"), start)
	}),
}, {
	Route:   "POST games/{id}/guesses",
	Summary: "Guess the next move, or skip it",
	Details: "Refusals are `stale`, for any other move, and those of an illegal move.",
	Handler: Takes(func(c *Call, try app.GuessTry) (app.GuessReply, error) {
		return c.App.Guess(c.Context, c.Owner, c.Path("id"), try)
	}),
}, {
	Route:   "POST games/{id}/guesses/prepare",
	Summary: "Look at the position while the player thinks, so that their guess is judged sooner",
	Handler: Does(func(c *Call) error { return c.App.PrepareGuess(c.Context, c.Owner, c.Path("id")) }),
}}
