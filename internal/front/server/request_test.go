package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tengen/internal/app/apptest"
	"tengen/internal/front/api"
)

func TestABodyIsOneValueWithKnownFields(t *testing.T) {
	s := newSite(t).browser().begin(apptest.Friends5x5)
	commands := s.path("/commands")
	s.refused("POST", commands, `{"expect": 0, "type": "`+strings.Repeat("x", api.MaxBodyBytes)+`"}`, 413, "too_large")
	for _, body := range []string{
		"", "{", "[]", `{"expect": 0, "type": "pass"} {}`, `{"expect": 0, "type": "pass", "extra": 1}`, `{"expect": 0, "type": "move", "point": "D4"}`,
	} {
		s.refused("POST", commands, body, 400, "malformed")
	}
	s.playCentre()
}

func TestAStreamEndsWithWhatIsGone(t *testing.T) {
	s := newSite(t).browser().begin(apptest.Friends5x5)
	next := s.events(s.path("/events"))
	next()
	s.playCentre()
	if name, data := next(); name != "" || !strings.Contains(string(data), `"cc"`) {
		t.Errorf("after a move: %q, %s", name, data)
	}
	s.call("DELETE", s.path(""), nil, nil)
	if name, _ := next(); name != "deleted" {
		t.Errorf("another tab was told %q", name)
	}
}

func TestAQuietStreamHasAHeartbeat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reply := httptest.NewRecorder()
		sender := eventSender{request: request{Call: &api.Call{Context: t.Context()}, writer: reply}}
		sender.send(api.Event{Name: api.Message, Data: []byte("1")})
		time.Sleep(2*heartbeat + time.Second)
		sender.close()
		time.Sleep(time.Hour)
		if want := "retry: 1000\ndata: 1\n\n" + strings.Repeat("event: heartbeat\ndata: {}\n\n", 2); reply.Body.String() != want {
			t.Errorf("got %q", reply.Body)
		}
	})
}

func TestHeadersAreReadAndWritten(t *testing.T) {
	b := newSite(t).browser()
	var opened struct{ Studies []struct{ ID string } }
	b.call("POST", "studies/import", "(;GN[My game])", &opened)
	response, err := b.client.Get(b.url + apiPrefix + "studies/" + opened.Studies[0].ID + "/sgf")
	b.Check(err)
	response.Body.Close()
	if h := response.Header; h.Get("Content-Disposition") != "attachment; filename=My-game.sgf" || h.Get("Content-Type") != api.SGF {
		t.Errorf("a download has the headers %v", h)
	}

	request, reply := httptest.NewRequest(http.MethodGet, "http://localhost"+apiPrefix+"lessons/ko", nil), httptest.NewRecorder()
	request.Header.Set("Accept-Language", "fr,ja;q=0.8")
	if b.server.ServeHTTP(reply, request); !strings.Contains(reply.Body.String(), `"title":"コウ"`) {
		t.Errorf("got %.100s", reply.Body)
	}
}
