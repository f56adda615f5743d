package api

import (
	"iter"

	"tengen/internal/app"
	"tengen/internal/play/table"
)

var watch = Parameter{Name: "watch", Type: "string", Doc: "The game's `links.watch` or `links.invite`, with which anyone may read it"}

func (c *Call) gameLink() app.GameLink { return app.GameLink{ID: c.Path("id"), Token: watch.of(c)} }

// Invitation asks for a game's open seat.
type Invitation struct {
	// Token is the game's `links.invite`.
	Token string `json:"token" jsonschema:"required"`
}

var games = []Operation{{
	Route:   "POST games",
	Summary: "Begin a game",
	Details: "Refusals are `bad_settings` and `too_many_games`.",
	Handler: Takes(func(c *Call, asked table.Request) (app.GameView, error) {
		return c.App.BeginGame(c.Context, c.Owner, asked)
	}),
}, {
	Route:   "GET games/{id}",
	Summary: "Show a game",
	Options: []Parameter{watch},
	Handler: Returns(func(c *Call) (app.GameView, error) { return c.App.Game(c.Context, c.Owner, c.gameLink()) }),
}, {
	Route:   "GET games/{id}/events",
	Summary: "Follow a game, with a view after each change",
	Options: []Parameter{watch},
	Handler: streams(func(c *Call) iter.Seq2[app.GameView, error] {
		return c.App.FollowGame(c.Context, c.Owner, c.gameLink())
	}),
}, {
	Route:   "POST games/{id}/commands",
	Summary: "Move, or give another command",
	Details: "The change is on the disk before the reply. Refusals are `stale`, `not_your_turn`, `wrong_phase`, " +
		"`nothing_to_undo`, `no_stone`, `no_passing`, `too_many_games` and those of an illegal move.",
	Handler: Takes(func(c *Call, command table.Command) (app.GameView, error) {
		return c.App.Command(c.Context, c.Owner, c.Path("id"), command)
	}),
}, {
	Route:   "GET games/{id}/positions/{number}",
	Summary: "Show the position after that many moves",
	Options: []Parameter{watch},
	Handler: Returns(func(c *Call) (app.Position, error) {
		return c.App.GamePosition(c.Context, c.Owner, c.gameLink(), number(c.Path("number")))
	}),
}, {
	Route:   "GET games/{id}/estimate",
	Summary: "Estimate the score; once stones are marked, count it",
	Details: "Atari Go, and a game without `help`, are refused with `wrong_phase`.",
	Options: []Parameter{watch},
	Handler: Returns(func(c *Call) (table.Estimate, error) { return c.App.Estimate(c.Context, c.Owner, c.gameLink()) }),
}, {
	Route:   "POST games/{id}/trial",
	Summary: "Try to save a group against the computer, once stones are marked",
	Details: "Nothing is stored. Refusals are `wrong_phase` (also without `help`), `no_stone` and those of an illegal move.",
	Handler: Takes(func(c *Call, rescue app.Rescue) (app.TrialView, error) {
		return c.App.TryGroup(c.Context, c.Owner, c.Path("id"), rescue)
	}),
}, {
	Route:   "GET games/{id}/sgf",
	Summary: "Download a game",
	Options: []Parameter{watch},
	Handler: downloads(SGF, func(c *Call) (app.File, error) { return c.App.GameRecord(c.Context, c.Owner, c.gameLink()) }),
}, {
	Route:   "POST games/{id}/join",
	Summary: "Take the open seat; for one who is seated, change nothing",
	Details: "Refusals are `seat_taken`, `wrong_phase` once the game is over, `too_many_games` and, for a wrong token, `not_found`.",
	Handler: Takes(func(c *Call, shown Invitation) (app.GameView, error) {
		return c.App.JoinGame(c.Context, c.Owner, app.GameLink{ID: c.Path("id"), Token: shown.Token})
	}),
}, {
	Route:   "GET defaults",
	Summary: "Show what a new game gets for what is left out",
	Handler: Returns(func(c *Call) (app.Defaults, error) { return c.App.Defaults(), nil }),
}, {
	Route:   "GET bots",
	Summary: "Name the bots in the folder of --bots; without it, none",
	Handler: Returns(func(c *Call) (app.BotList, error) { return c.App.Bots() }),
}}
