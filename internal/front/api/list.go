package api

import (
	"iter"

	"tengen/internal/app"
)

var (
	before = Parameter{Name: "before", Type: "string", Doc: "The `next` of an earlier page"}
	resign = Parameter{Name: "resign", Type: "boolean", Doc: "With false, a game that a friend is playing is refused with `would_resign`"}
)

var list = []Operation{{
	Route:   "GET games",
	Summary: "List the caller's games and studies, 24 at a time, the latest change first",
	Options: []Parameter{before},
	Handler: Returns(func(c *Call) (app.ListView, error) { return c.App.List(c.Context, c.Owner, before.of(c)) }),
}, {
	Route:   "GET games/events",
	Summary: "Follow the caller's list, with the first page after each change to any page",
	Handler: streams(func(c *Call) iter.Seq2[app.ListView, error] { return c.App.FollowList(c.Context, c.Owner) }),
}, {
	Route:   "DELETE games/{id}",
	Summary: "Delete a game or a study, with its review, for good",
	Details: "An unfinished game against a friend elsewhere is resigned. The friend keeps it.",
	Options: []Parameter{resign},
	Handler: Does(func(c *Call) error {
		mayResign, err := resign.boolean(c, true)
		if err != nil {
			return err
		}
		return c.App.Delete(c.Context, c.Owner, c.Path("id"), mayResign)
	}),
}, {
	Route:   "GET collection",
	Summary: "Download all the caller's games and studies as one record",
	Handler: downloads(SGF, func(c *Call) (app.File, error) { return c.App.Collection(c.Context, c.Owner) }),
}}
