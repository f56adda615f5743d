//go:build !js

package api

import (
	"iter"

	"tengen/internal/app"
	"tengen/internal/learn/study"
)

// Classes are the operations of a teacher, of the door, and of a pupil. Only a server has them,
// and the build tag keeps all that they call out of the site's download.
var Classes = []Operation{{
	Route:   "GET classes",
	Summary: "List the classes",
	Details: "For the data folder's own player alone; anyone else gets `forbidden`. So are all routes below this one.",
	Handler: Returns(func(c *Call) (app.ClassList, error) { return c.App.Classes(c.Context, c.Owner) }),
}, {
	Route:   "POST classes",
	Summary: "Make a class",
	Details: "Refusals are `bad_pupil_name`, `class_full` and `too_many_classes`.",
	Handler: Takes(func(c *Call, asked app.NewClass) (app.ClassView, error) {
		return c.App.MakeClass(c.Context, c.Owner, asked)
	}),
}, {
	Route:   "GET classes/{class}",
	Summary: "Show a class",
	Handler: Returns(func(c *Call) (app.ClassView, error) { return c.App.Class(c.Context, c.Owner, c.Path("class")) }),
}, {
	Route:   "GET classes/{class}/events",
	Summary: "Follow a class, with all its boards",
	Handler: streams(func(c *Call) iter.Seq2[app.ClassView, error] {
		return c.App.FollowClass(c.Context, c.Owner, c.Path("class"))
	}),
}, {
	Route:   "POST classes/{class}/commands",
	Summary: "Change a class's pupils, what it does, or its round",
	Details: "The change is on the disk before the reply. Refusals are `bad_pupil_name`, `name_taken`, `class_full`, `bad_settings`, `wrong_phase` and `stale`.",
	Handler: Takes(func(c *Call, command app.ClassCommand) (app.ClassView, error) {
		return c.App.CommandClass(c.Context, c.Owner, c.Path("class"), command)
	}),
}, {
	Route:   "DELETE classes/{class}",
	Summary: "Erase a class, with its pupils' progress and games",
	Handler: Does(func(c *Call) error { return c.App.DeleteClass(c.Context, c.Owner, c.Path("class")) }),
}, {
	Route:   "PUT classes/{class}/board",
	Summary: "Show a node of a study on every pupil's device, and perhaps ask for a move",
	Handler: accepts(func(c *Call, showing app.Showing) error {
		return c.App.ShowClass(c.Context, c.Owner, c.Path("class"), &showing)
	}),
}, {
	Route:   "DELETE classes/{class}/board",
	Summary: "Stop showing it",
	Handler: Does(func(c *Call) error { return c.App.ShowClass(c.Context, c.Owner, c.Path("class"), nil) }),
}, {
	Route:   "POST classes/{class}/studies",
	Summary: "Copy a game of the class to a study, without its players' names",
	Handler: Takes(func(c *Call, asked app.ClassGame) (study.View, error) {
		return c.App.StudyClassGame(c.Context, c.Owner, c.Path("class"), asked)
	}),
}, {
	Route:   "GET classes/{class}/progress",
	Summary: "Download a row for each pupil",
	Handler: downloads(CSV, func(c *Call) (app.File, error) { return c.App.ClassProgress(c.Context, c.Owner, c.Path("class")) }),
}, {
	Route:   "GET classes/{class}/results",
	Summary: "Download a row for each match",
	Handler: downloads(CSV, func(c *Call) (app.File, error) { return c.App.ClassResults(c.Context, c.Owner, c.Path("class")) }),
}, {
	Route:   "GET door/{class}",
	Summary: "List a class's names, for a pupil to pick",
	Handler: Returns(func(c *Call) (app.DoorView, error) { return c.App.ClassDoor(c.Context, c.Path("class")) }),
}, {
	Route:   "POST door/{class}",
	Summary: "Become a pupil, on every route, until leaving the class",
	Details: "Refusals are `wrong_code` and `code_paused`. Once the teacher frees the name, every route gives `link_withdrawn`, until the page is loaded.",
	Handler: accepts(func(c *Call, knock app.Knock) error {
		return c.App.EnterClass(c.Context, &c.Keys, c.Path("class"), knock)
	}),
}, {
	Route:   "DELETE class",
	Summary: "Stop being a pupil on this browser",
	Handler: Does(func(c *Call) error {
		c.Keys.Pupil = ""
		return nil
	}),
}, {
	Route:   "GET class",
	Summary: "Show the caller's class",
	Details: "For a pupil alone; anyone else gets `forbidden`. So are all routes below this one.",
	Handler: Returns(func(c *Call) (app.PupilView, error) { return c.App.OwnClass(c.Context, c.Owner) }),
}, {
	Route:   "GET class/events",
	Summary: "Follow the caller's class",
	Handler: streams(func(c *Call) iter.Seq2[app.PupilView, error] { return c.App.FollowOwnClass(c.Context, c.Owner) }),
}, {
	Route:   "POST class/game",
	Summary: "Begin the caller's game of the round",
	Details: "Until both have moved, it can be begun again the other way. Refusals are `wrong_phase`, `wrong_code` and `code_paused`.",
	Handler: Takes(func(c *Call, sitting app.Sitting) (app.PupilView, error) {
		return c.App.BeginMatch(c.Context, c.Owner, sitting)
	}),
}, {
	Route:   "PUT class/vote",
	Summary: "Answer the teacher's question with a move",
	Handler: accepts(func(c *Call, vote app.Vote) error { return c.App.VoteInClass(c.Context, c.Owner, vote) }),
}}
