package server

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/fstest"

	"tengen/internal/app"
	"tengen/internal/app/apptest"
	"tengen/internal/fault"
	"tengen/internal/front/api"
)

// site is a running server on a data folder of its own.
type site struct {
	*apptest.Site
	server *Server
	url    string
}

func newSite(t testing.TB) *site {
	s := &site{Site: apptest.NewSite(t)}
	s.server = New(Config{App: s.App, Page: fstest.MapFS{"index.html": {Data: []byte("<title>Tengen</title>")}}})
	listener := httptest.NewServer(s.server)
	s.url = listener.URL
	t.Cleanup(listener.Close) // it waits for every request, so streams must end with the test's context
	return s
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

func (s *site) browserWith(key string) *browser {
	b := s.browser()
	address, _ := url.Parse(s.url)
	b.client.Jar.SetCookies(address, []*http.Cookie{{Name: s.server.cookieName, Value: key}})
	return b
}

// open calls a path below api/v1. A string is sent as it is, any other body as JSON.
func (b *browser) open(method, path string, body any) *http.Response {
	b.T.Helper()
	var content []byte
	if text, ok := body.(string); ok {
		content = []byte(text)
	} else if body != nil {
		content, _ = json.Marshal(body)
	}
	request, _ := http.NewRequestWithContext(b.T.Context(), method, b.url+apiPrefix+path, bytes.NewReader(content))
	response, err := b.client.Do(request)
	b.Check(err)
	return response
}

// send is open, with the whole reply.
func (b *browser) send(method, path string, body any) (status int, reply []byte) {
	b.T.Helper()
	response := b.open(method, path, body)
	defer response.Body.Close()
	return response.StatusCode, apptest.Must(io.ReadAll(response.Body))
}

// call expects success, and decodes the reply into a pointer unless that is nil.
func (b *browser) call(method, path string, body, into any) {
	b.T.Helper()
	status, reply := b.send(method, path, body)
	if status >= 300 {
		b.T.Fatalf("%s %s: %d %s", method, path, status, reply)
	}
	if into != nil {
		b.Check(json.Unmarshal(reply, into))
	}
}

// refused expects an error of that status and code.
func (b *browser) refused(method, path string, body any, status int, code fault.Code) {
	b.T.Helper()
	got, reply := b.send(method, path, body)
	var failure api.Failure
	if err := json.Unmarshal(reply, &failure); err != nil || got != status || failure.Error.Code != code {
		b.T.Errorf("%s %s %.80v: got %d %s, want %d %s", method, path, body, got, reply, status, code)
	}
}

// events opens a stream, and returns a function that waits for its next event.
func (b *browser) events(path string) (next func() (name string, data []byte)) {
	b.T.Helper()
	response := b.open("GET", path, nil) //nolint:bodyclose // the test's context closes it
	if response.StatusCode != http.StatusOK {
		b.T.Fatal(response)
	}
	lines := bufio.NewReader(response.Body)
	return func() (name string, data []byte) {
		for {
			line, err := lines.ReadString('\n')
			b.Check(err)
			if rest, ok := strings.CutPrefix(line, "event: "); ok {
				name = strings.TrimSpace(rest)
			} else if rest, ok := strings.CutPrefix(line, "data: "); ok {
				return name, []byte(rest)
			}
		}
	}
}

// seat is a browser at one game.
type seat struct {
	*browser
	app.GameView
}

func (b *browser) begin(settings string) *seat {
	b.T.Helper()
	s := &seat{browser: b}
	b.call("POST", "games", settings, &s.GameView)
	return s
}

func (s *seat) path(rest string) string { return "games/" + s.ID + rest }

func (s *seat) playCentre() {
	s.T.Helper()
	s.call("POST", s.path("/commands"), map[string]any{"expect": s.Version, "type": "move", "point": "cc"}, &s.GameView)
}
