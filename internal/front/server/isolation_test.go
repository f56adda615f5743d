package server

import (
	"strings"
	"testing"
)

// Between them these tests try every route that the server has, so a new one is tried too.

// Every route that names a game is tried by a stranger, and then by a watcher.
func TestNoRouteGivesAGameAway(t *testing.T) {
	site := newSite(t)
	host, stranger := site.browser().begin(invitation), site.browser()
	other := stranger.begin(invitation)
	bodies := map[string]any{
		"POST games/{id}/commands": host.order("resign", ""),
		"POST games/{id}/join":     map[string]any{"token": host.Links.Watch},
	}
	for _, route := range site.server.routes {
		method, path, _ := strings.Cut(route, " ")
		if !strings.HasPrefix(path, "games/{id}") {
			continue
		}
		path = strings.NewReplacer("{id}", host.ID, "{number}", "0").Replace(path)
		stranger.refused(method, path, bodies[route], 404, "not_found")
		stranger.refused(method, path+"?watch="+other.Links.Watch, bodies[route], 404, "not_found")
		if method != "GET" {
			stranger.refused(method, path+"?watch="+host.Links.Watch, bodies[route], 404, "not_found")
		}
	}
	for _, token := range []string{host.Links.Watch, host.Links.Invite} {
		var watched gameView
		stranger.call("GET", host.path("?watch="+token), nil, &watched)
		if watched.Version != 0 || len(watched.Can) != 0 || watched.Links != nil || stranger.listed() != 1 || host.listed() != 1 {
			t.Errorf("a watcher sees %+v", watched)
		}
	}
}

// A study is reviewed and deleted by the routes of games.
func TestNoRouteGivesAStudyAway(t *testing.T) {
	site := newSite(t)
	d, stranger := site.browser().open(koRecord), site.browser()
	for _, route := range site.server.routes {
		if method, path, _ := strings.Cut(route, " "); strings.Contains(path, "{id}") {
			stranger.refused(method, strings.NewReplacer("{id}", d.Study.ID, "{number}", "0").Replace(path), nil, 404, "not_found")
		}
	}
	d.wantText(koRecord)
}

// The routes that name no game or study act on the caller's own things.
func TestNoOtherRouteShowsOrChangesAnothersThings(t *testing.T) {
	site := newSite(t)
	stranger := site.browser()
	puzzle := stranger.nextPuzzle("capture").ID
	fill := strings.NewReplacer("{lesson}", "board", "{step}", "first-stone", "{puzzle}", puzzle)
	bodies := map[string]any{
		"PUT me":                              `{"name": "Stork"}`,
		"POST me/adopt":                       site.browser().link(),
		"POST me/adopt/preview":               site.browser().link(),
		"POST qr":                             `{"text": "x"}`,
		"POST studies/import":                 koRecord,
		"PUT learner/place":                   `{"lesson": "eyes", "step": "one-eye"}`,
		"POST lessons/{lesson}/{step}/answer": `{"moves": ["ee"]}`,
		"POST puzzles/{puzzle}/answer":        map[string]any{"moves": site.browser().tryPuzzle(puzzle, "solution").Moves[:1]},
	}
	callAll := func(reading bool) map[string]string {
		replies := map[string]string{}
		for _, route := range site.server.routes {
			switch method, path, _ := strings.Cut(route, " "); {
			case strings.Contains(path, "{id}") || (method == "GET") != reading:
			case strings.HasSuffix(path, "/events"):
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
	me := site.browser()
	me.launch()
	me.call("PUT", "me", `{"name": "Heron"}`, nil)
	playTogether(me, site.browserWith(friendKey))
	learn(me)
	for route, reply := range callAll(true) {
		if reply != alone[route] {
			t.Errorf("%s gave %s, and since others came gives %s", route, alone[route], reply)
		}
	}

	before := site.account()
	callAll(false)
	if after := site.account(); after != before {
		t.Errorf("the others had\n%s\nand now have\n%s", before, after)
	}
}
