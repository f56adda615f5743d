package server

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"sync"
	"testing"
	"testing/fstest"

	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/play/table"
	"tengen/internal/store"
)

var testEngine = sync.OnceValue(func() *engine.Engine { return engine.New(network.Embedded(), engine.Config{}) })

// site is a running server on a data folder of its own.
type site struct {
	t      testing.TB
	dir    string
	bots   *table.Bots
	server *Server
	url    string
	stop   func()
}

func newSite(t testing.TB) *site {
	s := &site{t: t, dir: t.TempDir()}
	s.start()
	t.Cleanup(func() { s.stop() })
	return s
}

func (s *site) start() {
	data, err := store.Open(s.t.Context(), s.dir)
	if err != nil {
		s.t.Fatal(err)
	}
	s.server = New(Config{Config: table.Config{Store: data, Engine: testEngine(), Bots: s.bots}, Page: fstest.MapFS{"index.html": {Data: []byte("<title>Tengen</title>")}}})
	listener := httptest.NewServer(s.server)
	s.url = listener.URL
	s.stop = func() {
		listener.CloseClientConnections()
		listener.Close()
		s.server.Close()
		if err := data.Close(); err != nil {
			s.t.Error(err)
		}
	}
}

// browser is a client with its own cookies, and so its own identity.
type browser struct {
	*site
	client *http.Client
}

func (s *site) browser() *browser {
	jar, _ := cookiejar.New(nil)
	return &browser{s, &http.Client{Jar: jar}}
}

// send calls a path below api/v1. A string is sent as it is, any other body as JSON.
func (b *browser) send(method, path string, body any) (status int, reply []byte) {
	b.t.Helper()
	var content []byte
	if text, ok := body.(string); ok {
		content = []byte(text)
	} else if body != nil {
		content, _ = json.Marshal(body)
	}
	request, _ := http.NewRequestWithContext(b.t.Context(), method, b.url+apiPrefix+path, bytes.NewReader(content))
	response, err := b.client.Do(request)
	if err != nil {
		b.t.Fatal(err)
	}
	defer response.Body.Close()
	if reply, err = io.ReadAll(response.Body); err != nil {
		b.t.Fatal(err)
	}
	b.checkExchange(response, content, reply)
	return response.StatusCode, reply
}

// call expects success, and decodes the reply into a pointer unless that is nil.
func (b *browser) call(method, path string, body, into any) {
	b.t.Helper()
	status, reply := b.send(method, path, body)
	if status >= 300 {
		b.t.Fatalf("%s %s: %d %s", method, path, status, reply)
	}
	if into != nil {
		if err := json.Unmarshal(reply, into); err != nil {
			b.t.Fatalf("%s %s: %v in %s", method, path, err, reply)
		}
	}
}

// refused expects an error of that status and code, and returns it.
func (b *browser) refused(method, path string, body any, status int, code string) apiError {
	b.t.Helper()
	got, reply := b.send(method, path, body)
	var wrapped struct{ Error apiError }
	if err := json.Unmarshal(reply, &wrapped); err != nil || got != status || wrapped.Error.Code != code {
		b.t.Errorf("%s %s %v: got %d %s, want %d %s", method, path, body, got, reply, status, code)
	}
	return wrapped.Error
}
