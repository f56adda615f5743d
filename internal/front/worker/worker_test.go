package worker

import (
	"context"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"tengen/internal/app/access"
	"tengen/internal/app/apptest"
	"tengen/internal/front/api"
)

func request(line, body string) Request {
	method, path, _ := strings.Cut(line, " ")
	return Request{Method: method, Path: path, Language: "fr,ja;q=0.8", Body: []byte(body)}
}

func TestCalls(t *testing.T) {
	me := apptest.NewSite(t).As(access.LocalOwner)
	w, names := New(me.App), strings.NewReplacer("GAME", me.Begin(apptest.Friends5x5).ID, "STUDY", me.Open(apptest.KoRecord).Study.ID)
	for _, c := range []struct {
		line, body string
		status     int
		has        string
	}{
		{"POST games/GAME/commands", `{"expect": 0, "type": "move", "point": "cc"}`, 200, `"version":1`},
		{"POST games/GAME/commands", `{"expect": 0, "type": "move", "point": "cc"}`, 409, `{"error":{"code":"stale","params":{},"message":"the game has`},
		{"POST games/GAME/commands", `{"expect": 1, "type": "move", "point": "cc"}`, 422, `"occupied"`},
		{"POST games/GAME/commands", `{"extra": 1}`, 400, `"malformed"`},
		{"POST games/GAME/commands", strings.Repeat(" ", api.MaxBodyBytes+1), 413, `"limit":65536`},
		{"GET games/GAME/positions/0", "", 200, `"chains":[]`},
		{"GET games/GAME/positions/first", "", 404, `"not_found"`},
		{"GET games/GAME/sgf", "", 200, "B[cc]"},
		{"GET games?before=yesterday", "", 400, `"malformed"`},
		{"DELETE games/GAME?resign=no", "", 400, `"malformed"`},
		{"DELETE games/GAME?resign=false", "", 204, ""},
		{"GET games/GAME", "", 404, `"not_found"`},
		{"GET studies/STUDY/nodes/1?version=1", "", 409, `"stale"`},
		{"POST studies/STUDY/edits?nodes=changed", `{"expect": 0, "type": "comment", "text": "x"}`, 200, `"splice"`},
		{"POST studies/import?charset=gbk", "(;PB[\xc2\xed\xcf\xfe])", 200, "马晓"},
		{"GET lessons/%6Bo", "", 200, `"title":"コウ"`},
		{"GET me", "", 200, `{"name":"","lan":"","canGoBack":false,"notice":null`},
		{"GET bots", "", 200, `{"bots":[]}`},
		{"POST games", `{"settings": {"game": "atari"}, "seats": {"white": {"kind": "bot", "name": "x"}}}`, 400, `"bad_settings"`},
		{"POST me/link", "", 404, "no route"},
		{"PUT games", "", 404, "no route"},
		{"GET games/", "", 404, "no route"},
		{"GET games/events", "", 400, "followed"},
	} {
		reply := w.Call(t.Context(), request(names.Replace(c.line), c.body))
		if reply.Status != c.status || !strings.Contains(string(reply.Body), c.has) || (reply.FileName != "") != strings.HasSuffix(c.line, "/sgf") {
			t.Errorf("%s: got %d %q %.300s", c.line, reply.Status, reply.FileName, reply.Body)
		}
	}
}

func TestEveryOperationIsFound(t *testing.T) {
	for _, operation := range api.Operations {
		method, path, _ := strings.Cut(regexp.MustCompile(`{\w+}`).ReplaceAllString(operation.Route, "1"), " ")
		if found, err := route(&api.Call{}, method, path); err != nil || found.Route != operation.Route {
			t.Errorf("%s leads to %+v, %v", operation.Route, found, err)
		}
	}
}

func TestAStreamIsFollowedUntilWhatItShowsIsGone(t *testing.T) {
	s := apptest.NewSite(t).As(access.LocalOwner).Begin(apptest.Friends5x5)
	w, r := New(s.App), request("GET games/"+s.ID+"/events", "")
	var events []string
	steps := []func(){func() { s.Play("cc") }, s.Delete, func() {}}
	reply := w.Follow(t.Context(), r, func(event string, _ []byte) {
		steps[len(events)]()
		events = append(events, event)
	})
	if reply.Status != 204 || strings.Join(events, " ") != "message message deleted" {
		t.Errorf("status %d after %v", reply.Status, events)
	}
	if reply = w.Follow(t.Context(), r, func(string, []byte) { t.Error("a refused stream sends") }); reply.Status != 404 {
		t.Errorf("following it again gives %d", reply.Status)
	}
}

func TestCancellingEndsEveryStreamQuietly(t *testing.T) {
	d := apptest.NewSite(t).As(access.LocalOwner).Open(apptest.KoRecord)
	for _, path := range []string{"games/events", "games/" + d.Study.ID + "/review/events", "studies/" + d.Study.ID + "/nodes/0/analysis"} {
		ctx, cancel := context.WithCancel(t.Context())
		reply := New(d.App).Follow(ctx, request("GET "+path, ""), func(event string, data []byte) {
			if cancel(); event != api.Message || strings.Contains(string(data), `"error"`) {
				t.Errorf("%s sends %s %s", path, event, data)
			}
		})
		if reply.Status != 204 || ctx.Err() == nil {
			t.Errorf("%s: status %d", path, reply.Status)
		}
		cancel()
	}
}

func TestAReviewSaysWhyItStops(t *testing.T) {
	d := apptest.NewSite(t).As(access.LocalOwner).Open(apptest.KoRecord)
	var last []byte
	New(d.App).Follow(t.Context(), request("GET games/"+d.Study.ID+"/review/events", ""), func(_ string, data []byte) {
		if last == nil {
			d.Node = 1
			d.Edit(`"type": "remove"`)
		}
		last = data
	})
	if !strings.HasPrefix(string(last), `{"error":{"code":"unreviewable"`) {
		t.Errorf("it ends with %s", last)
	}
}

// Every package is part of what a newcomer downloads before the first lesson.
func TestABrowserLinksNothingOfAServer(t *testing.T) {
	list := exec.Command("go", "list", "-deps")
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
	unwanted := regexp.MustCompile(`(?m)^(net/http|os/exec|html/template|tengen/internal/contest|modernc\.org|rsc\.io|codeberg\.org|github\.com/getkin).*`)
	if found := unwanted.FindAll(apptest.Must(list.Output()), -1); found != nil {
		t.Errorf("it links %s", found)
	}
}
