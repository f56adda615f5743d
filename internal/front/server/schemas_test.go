package server

import (
	"bufio"
	"bytes"
	"encoding/json"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"tengen/internal/app/access"
	"tengen/internal/app/apptest"
	"tengen/internal/front/api"
)

// A Go type cannot promise that a slice is not nil, nor that a string is one of its constants.
// So every route is tried on games and studies in many states, and held to the generated file.
func TestRepliesAreWhatTheirTypesSay(t *testing.T) {
	site := newSite(t)
	me, b := site.As(access.Hash(apptest.FriendKey)), site.browserWith(apptest.FriendKey)
	me.PlayTogether(site.Person())
	me.Learn()
	counted := me.Begin(apptest.Friends5x5)
	counted.Play(apptest.Wall + " pass")
	counted.AwaitComputer()
	puzzle := me.NextPuzzle("").ID
	bodies := map[string]any{
		"POST games/{id}/commands":                map[string]any{"expect": counted.Version, "type": "mark", "point": "da"},
		"POST games/{id}/trial":                   `{"group": "ae"}`,
		"POST games/{id}/join":                    map[string]any{"token": me.Begin(apptest.Invitation).Links.Invite},
		"POST games/{id}/review/try":              `{"number": 11, "point": "gg"}`,
		"POST games/{id}/review/puzzle":           `{"number": 11}`,
		"PUT games/{id}/guesses":                  `{"side": "black"}`,
		"POST games/{id}/guesses":                 `{"number": 1, "skip": true}`,
		"POST studies/import":                     "(;GM[2])(;B[aa];W[",
		"POST studies/{id}/edits":                 `{"expect": 0, "type": "mark", "mark": "circle", "point": "aa"}`,
		"POST lessons/{lesson}/{step}/answer":     `{"moves": ["aa"]}`,
		"POST puzzles/{puzzle}/answer":            `{"moves": ["pass"]}`,
		"POST sets/import":                        apptest.TwoProblems,
		"POST sets/{id}/problems/{number}/answer": `{"moves": ["aa"]}`,
		"POST me/adopt":                           b.link(),
		"POST me/adopt/preview":                   b.link(),
		"POST backup/restore":                     apptest.Content(site.App.BackUp(t.Context(), me.Owner)),
		"POST qr":                                 `{"text": "x"}`,
	}
	me.Open(apptest.KoRecord)
	entries := me.List()
	inSet := strings.NewReplacer("sets/{id}", "sets/"+me.ImportSet("", apptest.TwoProblems).Set.ID, "problems/{number}", "problems/1")
	for _, operation := range Operations {
		if operation.Out.Type == nil || isOfClasses(operation) {
			continue
		}
		_, route, _ := strings.Cut(operation.Route, " ")
		answered := false
		for _, entry := range entries {
			path := strings.NewReplacer("{id}", entry.ID, "{number}", "0", "{lesson}", "atari", "{step}", "extend", "{puzzle}", puzzle).Replace(inSet.Replace(route))
			answered = b.wantAsDescribed(operation, path, bodies[operation.Route]) || answered
			if !strings.Contains(route, "{id}") {
				break
			}
		}
		if !answered {
			t.Errorf("%s needs a body that it accepts", operation.Route)
		}
	}
}

var description = sync.OnceValue(func() *openapi3.T {
	return apptest.Must(openapi3.NewLoader().LoadFromFile("../../../docs/openapi.yaml"))
})

// wantAsDescribed holds a reply or a refusal to the generated file, and reports whether it was a reply.
func (b *browser) wantAsDescribed(operation api.Operation, path string, body any) (answered bool) {
	method, route, _ := strings.Cut(operation.Route, " ")
	responses := description().Paths.Value("/" + route).GetOperation(method).Responses
	status, reply := b.firstReply(method, path, body)
	schema := responses.Default().Value.Content[api.JSON].Schema
	if status == 200 {
		schema = responses.Status(200).Value.Content[operation.Out.MediaType].Schema
	}
	var value any
	b.Check(json.Unmarshal(reply, &value))
	if err := schema.Value.VisitJSON(value); err != nil {
		b.T.Errorf("%s: %.300v", operation.Route, err)
	}
	return status == 200
}

// firstReply is send, but of a stream it reads only the first message.
func (b *browser) firstReply(method, path string, body any) (status int, reply []byte) {
	response := b.open(method, path, body)
	defer response.Body.Close()
	for lines := bufio.NewReader(response.Body); !json.Valid(reply); {
		reply = bytes.TrimPrefix(apptest.Must(lines.ReadBytes('\n')), []byte("data: "))
	}
	return response.StatusCode, reply
}
