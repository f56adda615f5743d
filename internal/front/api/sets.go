package api

import (
	"tengen/internal/app"
	"tengen/internal/learn/study"
)

// SetName renames a problem set.
type SetName struct {
	Name string `json:"name"`
}

var fileName = Parameter{Name: "name", Type: "string", Doc: "The file's name, which the set takes without its extension"}

func (c *Call) problem() app.ProblemName {
	return app.ProblemName{Set: c.Path("id"), Number: number(c.Path("number"))}
}

var sets = []Operation{{
	Route:   "GET sets",
	Summary: "List the caller's own problem sets",
	Handler: Returns(func(c *Call) (app.ProblemSetsView, error) { return c.App.ProblemSets(c.Context, c.Owner) }),
}, {
	Route:   "POST sets/import",
	Summary: "Make a problem set of a file, a collection or a zip archive",
	Details: "Refusals are `file_too_large`, `set_too_large`, `too_many_sets` and, if no problem can be read, " +
		"`no_problem`, `bad_answer`, `problem_too_large` and those of an unreadable record.",
	Options: []Parameter{fileName, charset},
	Handler: uploads(study.MaxFileBytes, func(c *Call, file []byte) (app.SetImportView, error) {
		return c.App.ImportSet(c.Context, c.Owner, fileName.of(c), file, charset.of(c))
	}),
}, {
	Route:   "GET sets/{id}",
	Summary: "Show how each problem of a set stands",
	Handler: Returns(func(c *Call) (app.SetContentsView, error) { return c.App.ProblemSet(c.Context, c.Owner, c.Path("id")) }),
}, {
	Route:   "PUT sets/{id}/name",
	Summary: "Rename a set",
	Details: "The refusal is `bad_set_name`.",
	Handler: accepts(func(c *Call, asked SetName) error {
		return c.App.RenameSet(c.Context, c.Owner, c.Path("id"), asked.Name)
	}),
}, {
	Route:   "DELETE sets/{id}/progress",
	Summary: "Make every problem of a set new again",
	Handler: Does(func(c *Call) error { return c.App.RestartSet(c.Context, c.Owner, c.Path("id")) }),
}, {
	Route:   "DELETE sets/{id}",
	Summary: "Delete a set and its progress",
	Handler: Does(func(c *Call) error { return c.App.DeleteSet(c.Context, c.Owner, c.Path("id")) }),
}, {
	Route:   "GET sets/{id}/problems/{number}",
	Summary: "Show a problem, counted from 1, without its answer",
	Handler: Returns(func(c *Call) (app.SetProblemView, error) { return c.App.Problem(c.Context, c.Owner, c.problem()) }),
}, {
	Route:   "POST sets/{id}/problems/{number}/answer",
	Summary: "Judge the last of the moves",
	Handler: Takes(func(c *Call, tried app.ProblemAttempt) (app.ProblemReply, error) {
		return c.App.AnswerProblem(c.Context, c.Owner, c.problem(), tried)
	}),
}, {
	Route:   "POST sets/{id}/problems/{number}/solution",
	Summary: "Show the rest of the answer, which fails the problem",
	Details: "The refusal is `unsolved`.",
	Handler: Takes(func(c *Call, tried app.ProblemAttempt) (app.ProblemReply, error) {
		return c.App.SolveProblem(c.Context, c.Owner, c.problem(), tried)
	}),
}, {
	Route:   "POST sets/{id}/problems/{number}/study",
	Summary: "Open a problem as a study, with all its variations",
	Details: "The refusal is `too_many_games`.",
	Handler: Returns(func(c *Call) (app.ImportView, error) { return c.App.StudyProblem(c.Context, c.Owner, c.problem()) }),
}}
