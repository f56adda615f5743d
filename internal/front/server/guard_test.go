package server

import (
	"net/http/httptest"
	"testing"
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

func TestAnUnknownRouteIsRefusedInJSON(t *testing.T) {
	b := newSite(t).browser()
	for _, method := range []string{"GET", "POST", "DELETE"} {
		b.refused(method, "nowhere", nil, 404, "not_found")
	}
	b.refused("PUT", "games", nil, 404, "not_found")
}
