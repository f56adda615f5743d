package api

import (
	"encoding/json"
	"iter"

	"tengen/internal/app"
	"tengen/internal/learn/study"
	"tengen/internal/store/saved"
)

const maxEditBytes = 1 << 20 // room for a long comment

var (
	charset = Parameter{Name: "charset", Type: "string", Doc: "Overrides the record's own, as in `gbk`"}
	version = Parameter{Name: "version", Type: "integer", Doc: "The study's version that the number is from; any other is `stale`"}
	nodes   = Parameter{
		Name: "nodes", Type: "string", Values: []string{"changed"},
		Doc: "Asks for a splice in place of all the nodes, so that the reply's cost does not grow with the study",
	}
	problems = Parameter{
		Name: "problems", Type: "string", Values: []string{"refuse"},
		Doc: "Asks for the refusal `looks_like_problems` where the file seems to be for POST sets/import",
	}
)

func (c *Call) node() app.NodeName {
	name := app.NodeName{Study: c.Path("id"), Number: number(c.Path("number"))}
	if given := version.of(c); given != "" {
		name.Version = new(number(given))
	}
	return name
}

// NewStudy asks for an empty board.
type NewStudy struct {
	// Size is usually 19.
	Size int `json:"size"`
}

// Continuation asks for a game from a node.
type Continuation struct {
	Seats saved.Seats `json:"seats"`
}

var studies = []Operation{{
	Route:   "POST studies",
	Summary: "Begin a study on an empty board",
	Details: "Refusals are `bad_settings` and `too_many_games`.",
	Handler: Takes(func(c *Call, asked NewStudy) (study.View, error) {
		return c.App.BeginStudy(c.Context, c.Owner, asked.Size)
	}),
}, {
	Route:   "POST studies/import",
	Summary: "Make a study of each new game in a file, all of them or none",
	Details: "Refusals are `file_too_large`, `study_too_large`, `too_many_games`, those of an unreadable record, " +
		"and `rate_limited` while other large files are being opened.",
	Options: []Parameter{charset, problems},
	Handler: uploads(study.MaxFileBytes, func(c *Call, file []byte) (app.ImportView, error) {
		if problems.of(c) == "refuse" {
			return c.App.ImportUnlessProblems(c.Context, c.Owner, file, charset.of(c))
		}
		return c.App.Import(c.Context, c.Owner, file, charset.of(c))
	}),
}, {
	Route:   "POST games/{id}/study",
	Summary: "Copy a game into a new study",
	Details: "Refusals are `too_many_games` and, for a game without `help`, `wrong_phase`.",
	Handler: Returns(func(c *Call) (study.View, error) { return c.App.StudyGame(c.Context, c.Owner, c.Path("id")) }),
}, {
	Route:   "GET studies/{id}",
	Summary: "Show a study's facts and the shape of its tree",
	Handler: returnsEncoded[study.View](func(c *Call) (json.RawMessage, error) {
		return c.App.Study(c.Context, c.Owner, c.Path("id"))
	}),
}, {
	Route:   "GET studies/{id}/sgf",
	Summary: "Download a study",
	Handler: downloads(SGF, func(c *Call) (app.File, error) { return c.App.StudyRecord(c.Context, c.Owner, c.Path("id")) }),
}, {
	Route:   "POST studies/{id}/edits",
	Summary: "Change a study at one node",
	Details: "Refusals are `stale`, `study_too_large` and those of an illegal move.",
	Options: []Parameter{nodes},
	Handler: Takes(func(c *Call, edit study.Edit) (app.EditedView, error) {
		return c.App.EditStudy(c.Context, c.Owner, c.Path("id"), edit, nodes.of(c) == "changed")
	}).upTo(maxEditBytes),
}, {
	Route:   "GET studies/{id}/nodes/{number}",
	Summary: "Show a node",
	Options: []Parameter{version},
	Handler: Returns(func(c *Call) (app.NodeView, error) { return c.App.Node(c.Context, c.Owner, c.node()) }),
}, {
	Route:   "GET studies/{id}/nodes/{number}/analysis",
	Summary: "Analyse a node, for as long as the stream is open or until a report is done",
	Details: "The refusal is `not_analysable`.",
	Options: []Parameter{version},
	Handler: streams(func(c *Call) iter.Seq2[study.Analysis, error] { return c.App.Analyse(c.Context, c.Owner, c.node()) }),
}, {
	Route:   "GET studies/{id}/nodes/{number}/solution",
	Summary: "Solve a node as a problem, in one event; closing the stream stops the thinking",
	Details: "The refusal is `not_analysable`.",
	Options: []Parameter{version},
	Handler: streams(func(c *Call) iter.Seq2[app.Solution, error] { return c.App.Solve(c.Context, c.Owner, c.node()) }),
}, {
	Route:   "POST studies/{id}/nodes/{number}/game",
	Summary: "Begin a game from a node",
	Details: "Refusals are `unplayable`, `bad_settings` and `too_many_games`.",
	Options: []Parameter{version},
	Handler: Takes(func(c *Call, asked Continuation) (app.GameView, error) {
		return c.App.PlayOn(c.Context, c.Owner, c.node(), asked.Seats)
	}),
}}
