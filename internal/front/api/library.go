package api

import (
	"cmp"
	"errors"
	"iter"
	"strconv"

	"tengen/internal/app"
	"tengen/internal/fault"
)

// maxSelectionBytes has room for the id of everything in a list.
const maxSelectionBytes = 1 << 20

var (
	searchText   = Parameter{Name: "text", Type: "string", Doc: "Words, each of which is part of a player's name, the title or the event: 100 characters at most"}
	searchFrom   = Parameter{Name: "from", Type: "string", Doc: "The first day of play, as 2006-01-31. A record without a date goes by its last change"}
	searchTo     = Parameter{Name: "to", Type: "string", Doc: "The last day of play"}
	searchSize   = Parameter{Name: "size", Type: "integer", Doc: "The board's width"}
	searchResult = Parameter{Name: "result", Type: "string", Values: app.Results(), Doc: "Whether the caller won or lost, or else the winner, or that the game goes on"}
	searchMine   = Parameter{Name: "mine", Type: "boolean", Doc: "With true, only the games in which the caller played a side"}
	filters      = []Parameter{searchText, searchFrom, searchTo, zone, searchSize, searchResult, searchMine}
)

func (c *Call) filter() (app.Filter, error) {
	ahead, zoneErr := c.zone()
	mine, mineErr := searchMine.boolean(c, false)
	size, err := strconv.ParseUint(cmp.Or(searchSize.of(c), "0"), 10, 8)
	if err != nil {
		err = fault.New(fault.Malformed, "size is a number of lines")
	}
	return app.Filter{
		Text: searchText.of(c), From: searchFrom.of(c), To: searchTo.of(c), Ahead: ahead, Size: int(size), Result: searchResult.of(c), Mine: mine,
	}, errors.Join(zoneErr, mineErr, err)
}

var library = []Operation{{
	Route:   "GET library/search",
	Summary: "Search the caller's games and studies, 24 at a time, the latest played first",
	Options: append([]Parameter{before}, filters...),
	Handler: Returns(func(c *Call) (app.ListView, error) {
		filter, err := c.filter()
		if err != nil {
			return app.ListView{}, err
		}
		return c.App.Search(c.Context, c.Owner, filter, before.of(c))
	}),
}, {
	Route:   "GET library/ids",
	Summary: "Name all that a search finds",
	Options: filters,
	Handler: Returns(func(c *Call) (app.FoundView, error) {
		filter, err := c.filter()
		if err != nil {
			return app.FoundView{}, err
		}
		return c.App.SearchAll(c.Context, c.Owner, filter)
	}),
}, {
	Route:   "POST library/delete",
	Summary: "Delete some games and studies, in a way that can be undone",
	Details: "An unfinished game against a friend elsewhere is resigned, and stays so.",
	Options: []Parameter{resign},
	Handler: Takes(func(c *Call, chosen app.Selection) (app.DeletionView, error) {
		mayResign, err := resign.boolean(c, true)
		if err != nil {
			return app.DeletionView{}, err
		}
		return c.App.DeleteSome(c.Context, c.Owner, chosen, mayResign)
	}).upTo(maxSelectionBytes),
}, {
	Route:   "POST library/undo/{id}",
	Summary: "Undo a deletion",
	Details: "The id is the deletion's `undo`.",
	Handler: Does(func(c *Call) error { return c.App.Undelete(c.Context, c.Owner, c.Path("id")) }),
}, {
	Route:   "GET me/names",
	Summary: "Show the caller's names in records, and the commonest names in their list",
	Handler: Returns(func(c *Call) (app.NamesView, error) { return c.App.Names(c.Context, c.Owner) }),
}, {
	Route:   "PUT me/names",
	Summary: "Say which names in records are the caller's",
	Handler: Takes(func(c *Call, names app.OwnNames) (app.NamesView, error) {
		return c.App.SetNames(c.Context, c.Owner, names)
	}),
}, {
	Route:   "GET library/queue",
	Summary: "Show how far the reviews in the background have come",
	Handler: Returns(func(c *Call) (app.QueueView, error) { return c.App.Queue(c.Context, c.Owner) }),
}, {
	Route:   "POST library/queue",
	Summary: "Review some games and studies in the background, the latest played first",
	Details: "What cannot be reviewed is passed over.",
	Handler: Takes(func(c *Call, chosen app.Selection) (app.QueueView, error) {
		return c.App.QueueReviews(c.Context, c.Owner, chosen)
	}).upTo(maxSelectionBytes),
}, {
	Route:   "GET library/queue/events",
	Summary: "Follow the reviews in the background, until none is waiting or an error takes the view's place",
	Details: "This takes them up again after a restart. The static site works on them only while the stream is open.",
	Handler: streams(func(c *Call) iter.Seq2[app.QueueView, error] { return c.App.FollowQueue(c.Context, c.Owner) }).failingAloud(),
}, {
	Route:   "DELETE library/queue",
	Summary: "Stop the reviews in the background",
	Handler: Does(func(c *Call) error { return c.App.StopQueue(c.Context, c.Owner) }),
}}
