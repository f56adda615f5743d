package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"tengen/internal/record"
)

func TestOtherSitesAreKeptOut(t *testing.T) {
	server := newSite(t).server
	for _, c := range []struct {
		method, url, header, value string
		want                       int
	}{
		{"POST", "http://127.0.0.1:1919/api/v1/games", "Sec-Fetch-Site", "same-origin", 200},
		{"POST", "http://localhost:1919/api/v1/games", "Origin", "http://localhost:1919", 200},
		{"POST", "http://localhost:1919/api/v1/games", "Origin", "http://localhost:3000", 403},
		{"POST", "http://127.0.0.1:1919/api/v1/games", "Sec-Fetch-Site", "cross-site", 403},
		{"GET", "http://127.0.0.1:1919/api/v1/games", "Sec-Fetch-Site", "same-site", 403},
		{"GET", "http://[::1]:1919/", "Sec-Fetch-Site", "cross-site", 200},
		{"GET", "http://rebound.example:1919/api/v1/games", "Sec-Fetch-Site", "same-origin", 421},
	} {
		request, reply := httptest.NewRequest(c.method, c.url, nil), httptest.NewRecorder()
		request.Header.Set(c.header, c.value)
		if server.ServeHTTP(reply, request); reply.Code != c.want {
			t.Errorf("%+v: got %d", c, reply.Code)
		}
	}
}

func (b *browser) visit(path string) {
	b.t.Helper()
	response, err := b.client.Get(b.url + path)
	if err != nil || response.StatusCode != http.StatusOK || response.Request.URL.RawQuery != "" {
		b.t.Fatal(response, err)
	}
	response.Body.Close()
}

func (b *browser) listed() int {
	var list struct{ Games []record.Listing }
	b.call("GET", "games", nil, &list)
	return len(list.Games)
}

func TestTheLaunchLinkCarriesTheLocalPlayer(t *testing.T) {
	site := newSite(t)
	first, second, stranger := site.browser(), site.browser(), site.browser()
	early := first.begin(friends5x5)
	first.visit(site.server.LaunchPath())
	early.play("cc") // begun without the link, and still theirs
	second.visit(site.server.LaunchPath())
	stranger.begin(friends5x5)
	stranger.begin(friends5x5)
	stranger.visit("/?key=" + strings.Repeat("A", keyLength))
	if second.listed() != 1 || stranger.listed() != 2 {
		t.Errorf("the second browser has %d games, the stranger %d", second.listed(), stranger.listed())
	}
}

func TestTheRateIsLimitedForEachOwner(t *testing.T) {
	l := newLimits()
	ask := func(owner string) error {
		return l.admit(&request{Request: httptest.NewRequest("GET", "/", nil), owner: owner})
	}
	admitted := 0
	for admitted < 100*ownerRate && ask("greedy") == nil {
		admitted++
	}
	if admitted < ownerRate*burstSeconds || admitted == 100*ownerRate || ask("neighbour") != nil {
		t.Errorf("%d requests were admitted", admitted)
	}
}

func TestAnUnknownRouteIsRefusedInJSON(t *testing.T) {
	b := newSite(t).browser()
	for _, method := range []string{"GET", "POST", "DELETE"} {
		b.refused(method, "nowhere", nil, 404, "not_found")
	}
	b.refused("PUT", "games", nil, 404, "not_found")
}
