package api

import "tengen/internal/app"

var profile = []Operation{{
	Route:   "GET me",
	Summary: "Show the caller's profile",
	Handler: Returns(func(c *Call) (app.ProfileView, error) { return c.App.Profile(c.Context, c.Owner, c.Keys) }),
}, {
	Route:   "PUT me",
	Summary: "Set the nickname that later games show",
	Details: "The refusal is `bad_name`.",
	Handler: Takes(func(c *Call, asked app.Nickname) (app.ProfileView, error) {
		return c.App.Rename(c.Context, c.Owner, c.Keys, asked)
	}),
}}
