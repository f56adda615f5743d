package server

import (
	"slices"
	"strings"
	"testing"

	"tengen/internal/app"
	"tengen/internal/app/apptest"
	"tengen/internal/front/api"
)

func isOfClasses(operation api.Operation) bool {
	return slices.ContainsFunc(api.Classes, func(o api.Operation) bool { return o.Route == operation.Route })
}

func (s *site) teacher() *browser {
	return s.browserWith(apptest.Must(s.App.Gate.PrintedKey(s.T.Context())))
}

func (s *site) pupil(class app.ClassView, number int) *browser {
	b := s.browser()
	b.call("POST", "door/"+class.ID, app.Knock{Pupil: class.Pupils[number].ID, Code: class.Pupils[number].Code}, nil)
	return b
}

func TestEveryRouteOfAClassForEachRole(t *testing.T) {
	site := newSite(t)
	teacher := site.teacher()
	var class, other app.ClassView
	teacher.call("POST", "classes", `{"name": "2B", "names": "Ann, Ben, Cy, Di"}`, &class)
	teacher.call("POST", "classes", `{"name": "3A", "names": "Eve"}`, &other)
	teacher.call("POST", "classes/"+class.ID+"/commands", `{"type": "round"}`, nil)
	ann, outsider, stranger := site.pupil(class, 0), site.pupil(other, 0), site.browser()
	var own app.PupilView
	ann.call("POST", "class/game", nil, &own)
	study := site.As("local").Open(apptest.KoRecord).Study.ID
	bodies := map[string]any{
		"POST classes":                  `{"name": "4C"}`,
		"POST classes/{class}/commands": `{"type": "enrol", "names": "Fay"}`,
		"PUT classes/{class}/board":     app.Showing{Study: study, Asking: true},
		"POST classes/{class}/studies":  app.ClassGame{Game: own.Match.Game},
		"PUT class/vote":                `{"point": "ee"}`,
	}
	// What takes something away goes last.
	operations := slices.Clone(api.Classes)
	slices.Reverse(operations)
	slices.SortStableFunc(operations, func(a, b api.Operation) int {
		return strings.Count(a.Route, "DELETE") - strings.Count(b.Route, "DELETE")
	})
	teacher.call("PUT", "classes/"+class.ID+"/board", bodies["PUT classes/{class}/board"], nil)
	for _, operation := range operations {
		method, path, _ := strings.Cut(operation.Route, " ")
		if strings.HasPrefix(path, "door/") || operation.Route == "DELETE class" {
			continue // open to all
		}
		path, body := strings.Replace(path, "{class}", class.ID, 1), bodies[operation.Route]
		allowed, refused := ann, []*browser{teacher, stranger}
		if strings.HasPrefix(path, "classes") {
			allowed, refused = teacher, []*browser{ann, outsider, stranger}
		}
		for _, b := range refused {
			b.refused(method, path, body, 403, "forbidden")
		}
		if operation.Out.Type != nil && !allowed.wantAsDescribed(operation, path, body) {
			t.Errorf("%s is refused", operation.Route)
		}
		response := allowed.open(method, path, body)
		if response.Body.Close(); response.StatusCode >= 300 {
			t.Errorf("%s: %s", operation.Route, response.Status)
		}
	}
}

func TestAPupilIsToldNothingOfTheOthers(t *testing.T) {
	site := newSite(t)
	var class app.ClassView
	site.teacher().call("POST", "classes", `{"name": "2B", "names": "Ann, Ben, Cyril"}`, &class)
	ann, ben := site.pupil(class, 0), site.pupil(class, 1)
	game := ben.begin(apptest.Invitation)
	ann.refused("GET", game.path(""), nil, 404, "not_found")
	site.teacher().refused("GET", game.path(""), nil, 404, "not_found")
	ann.refused("POST", "me/link", nil, 403, "forbidden")
	ann.refused("PUT", "me", `{"name": "Ben"}`, 403, "forbidden")
	if _, reply := ann.send("GET", "class", nil); strings.Contains(string(reply), "Ben") || strings.Contains(string(reply), `"code"`) {
		t.Errorf("a pupil is shown %s", reply)
	}
	if _, reply := site.browser().send("GET", "door/"+strings.ToLower(class.ID), nil); !strings.Contains(string(reply), "Cyril") || strings.Contains(string(reply), "code") {
		t.Errorf("the door shows %s", reply)
	}
}

func TestATabletChangesPupilAndKeepsItsOwnGames(t *testing.T) {
	site := newSite(t)
	teacher, tablet := site.teacher(), site.browser()
	var class app.ClassView
	teacher.call("POST", "classes", `{"name": "2B", "names": "Ann"}`, &class)
	knock := app.Knock{Pupil: class.Pupils[0].ID, Code: class.Pupils[0].Code}
	own := tablet.begin("")
	tablet.call("POST", "door/"+class.ID, knock, nil)
	tablet.refused("GET", own.path(""), nil, 404, "not_found")
	anns := tablet.begin("")
	tablet.call("DELETE", "class", nil, nil)
	tablet.refused("GET", anns.path(""), nil, 404, "not_found")
	tablet.call("GET", own.path(""), nil, nil)
	site.pupil(class, 0).call("GET", anns.path(""), nil, nil) // on another tablet, or at another address

	tablet.call("POST", "door/"+class.ID, knock, nil)
	teacher.call("POST", "classes/"+class.ID+"/commands", map[string]any{"type": "free", "pupil": knock.Pupil}, nil)
	tablet.refused("GET", anns.path(""), nil, 401, "link_withdrawn")
	page, err := tablet.client.Get(site.url)
	site.Check(err)
	page.Body.Close()
	tablet.call("GET", own.path(""), nil, nil)
}
