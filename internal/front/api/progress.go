package api

import (
	"cmp"
	"iter"
	"strconv"
	"time"

	"tengen/internal/app"
	"tengen/internal/fault"
)

var zone = Parameter{Name: "zone", Type: "integer", Doc: "How many minutes the caller's time is ahead of UTC"}

func (c *Call) zone() (time.Duration, error) {
	minutes, err := strconv.ParseInt(cmp.Or(zone.of(c), "0"), 10, 16)
	if err != nil {
		return 0, fault.New(fault.Malformed, "zone is a whole number of minutes ahead of UTC")
	}
	return time.Duration(minutes) * time.Minute, nil
}

var progress = []Operation{{
	Route:   "GET today",
	Summary: "Show the caller's plan and rank",
	Handler: Returns(func(c *Call) (app.TodayView, error) { return c.App.Today(c.Context, c.Owner) }),
}, {
	Route:   "GET today/events",
	Summary: "Judge the games that wait to count towards the rank, for as long as the stream is open",
	Details: "A view comes after each game, until none is waiting or an error takes its place.",
	Handler: streams(func(c *Call) iter.Seq2[app.TodayView, error] { return c.App.FollowToday(c.Context, c.Owner) }).failingAloud(),
}, {
	Route:   "GET habits",
	Summary: "Show which habits and phases cost the most in the caller's last games, beside players of their rank",
	Handler: Returns(func(c *Call) (app.HabitsView, error) { return c.App.Habits(c.Context, c.Owner) }),
}, {
	Route:   "POST habits/queue",
	Summary: "Have the games that the habits still lack looked at in the background, ahead of any reviews",
	Handler: Returns(func(c *Call) (app.QueueView, error) { return c.App.QueueHabits(c.Context, c.Owner, false) }),
}, {
	Route:   "POST habits/history/queue",
	Summary: "Do the same for the last 100 games, which the trends go back over",
	Handler: Returns(func(c *Call) (app.QueueView, error) { return c.App.QueueHabits(c.Context, c.Owner, true) }),
}, {
	Route:   "PUT me/rank",
	Summary: "Say that the caller already plays, which starts their rank afresh",
	Handler: Takes(func(c *Call, said app.Experience) (app.TodayView, error) {
		return c.App.StateRank(c.Context, c.Owner, said)
	}),
}, {
	Route:   "GET progress",
	Summary: "Show the caller's rank and puzzle rating over time, the days played, and what each recent game counts for",
	Options: []Parameter{zone},
	Handler: Returns(func(c *Call) (app.ProgressView, error) {
		ahead, err := c.zone()
		if err != nil {
			return app.ProgressView{}, err
		}
		return c.App.Progress(c.Context, c.Owner, ahead)
	}),
}}
