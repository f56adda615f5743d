package server

import (
	"strings"
	"testing"

	"tengen/internal/app/access"
	"tengen/internal/app/apptest"
	"tengen/internal/front/api"
)

// Between them these tests try every route that the server has, so a new one is tried too.

// Every route that names a game is tried by a stranger, and then by a watcher.
func TestNoRouteGivesAGameAway(t *testing.T) {
	site := newSite(t)
	host, stranger := site.browser().begin(apptest.Invitation), site.browser()
	other := stranger.begin(apptest.Invitation)
	bodies := map[string]any{
		"POST games/{id}/commands": `{"expect": 0, "type": "resign"}`,
		"POST games/{id}/join":     map[string]any{"token": host.Links.Watch},
	}
	for _, operation := range Operations {
		method, path, _ := strings.Cut(operation.Route, " ")
		if !strings.HasPrefix(path, "games/{id}") {
			continue
		}
		path, body := strings.NewReplacer("{id}", host.ID, "{number}", "0").Replace(path), bodies[operation.Route]
		stranger.refused(method, path, body, 404, "not_found")
		stranger.refused(method, path+"?watch="+other.Links.Watch, body, 404, "not_found")
		if method != "GET" {
			stranger.refused(method, path+"?watch="+host.Links.Watch, body, 404, "not_found")
		}
	}
	stranger.call("GET", host.path("?watch="+host.Links.Watch), nil, nil)
	host.playCentre() // on the version that it began with
}

// A study is reviewed and deleted by the routes of games.
func TestNoRouteGivesAStudyAway(t *testing.T) {
	site := newSite(t)
	d, stranger := site.Person().Open(apptest.KoRecord), site.browser()
	for _, operation := range Operations {
		if method, path, _ := strings.Cut(operation.Route, " "); strings.Contains(path, "{id}") {
			stranger.refused(method, strings.NewReplacer("{id}", d.Study.ID, "{number}", "0").Replace(path), nil, 404, "not_found")
		}
	}
	d.WantText(apptest.KoRecord)
}

func TestNoRouteGivesAProblemSetAway(t *testing.T) {
	site := newSite(t)
	id, stranger := site.Person().ImportSet("eyes.sgf", apptest.TwoProblems).Set.ID, site.browser()
	for _, operation := range Operations {
		if method, path, _ := strings.Cut(operation.Route, " "); strings.HasPrefix(path, "sets/{id}") {
			stranger.refused(method, strings.NewReplacer("{id}", id, "{number}", "1").Replace(path), nil, 404, "not_found")
		}
	}
}

// The routes that name no game or study act on the caller's own things.
func TestNoOtherRouteShowsOrChangesAnothersThings(t *testing.T) {
	site := newSite(t)
	stranger, helper := site.browser(), site.Person()
	puzzle := helper.NextPuzzle("capture").ID
	fill := strings.NewReplacer("{lesson}", "board", "{step}", "first-stone", "{puzzle}", puzzle)
	bodies := map[string]any{
		"PUT me":                              `{"name": "Stork"}`,
		"POST me/adopt":                       site.browser().link(),
		"POST me/adopt/preview":               site.browser().link(),
		"POST backup/restore":                 apptest.Content(site.App.BackUp(t.Context(), helper.Owner)),
		"POST qr":                             `{"text": "x"}`,
		"POST studies/import":                 apptest.KoRecord,
		"POST sets/import":                    apptest.TwoProblems,
		"PUT learner/place":                   `{"lesson": "eyes", "step": "one-eye"}`,
		"POST lessons/{lesson}/{step}/answer": `{"moves": ["ee"]}`,
		"POST puzzles/{puzzle}/answer":        map[string]any{"moves": apptest.Must(helper.Solution(puzzle)).Moves[:1]},
	}
	callAll := func(reading bool) map[string]string {
		replies := map[string]string{}
		for _, operation := range Operations {
			route := operation.Route
			switch method, path, _ := strings.Cut(route, " "); {
			case strings.Contains(path, "{id}") || (method == "GET") != reading || isOfClasses(operation):
			case operation.Out.MediaType == api.EventStream:
				_, first := stranger.events(path)()
				replies[route] = string(first)
			default:
				status, reply := stranger.send(method, fill.Replace(path), bodies[route])
				if replies[route] = string(reply); status >= 300 {
					t.Errorf("%s needs a body that it accepts: %d %s", route, status, reply)
				}
			}
		}
		return replies
	}

	alone := callAll(true)
	me := site.As(access.LocalOwner)
	me.Rename("Heron")
	me.PlayTogether(site.As(access.Hash(apptest.FriendKey)))
	me.Learn()
	me.ImportSet("eyes.sgf", apptest.TwoProblems)
	for route, reply := range callAll(true) {
		if reply != alone[route] {
			t.Errorf("%s gave %s, and since others came gives %s", route, alone[route], reply)
		}
	}

	before := site.Account()
	callAll(false)
	if after := site.Account(); after != before {
		t.Errorf("the others had\n%s\nand now have\n%s", before, after)
	}
}
