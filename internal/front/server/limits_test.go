package server

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"tengen/internal/app/apptest"
	"tengen/internal/learn/study"
	"tengen/internal/play/table"
)

func TestTheRateIsLimitedForEachOwner(t *testing.T) {
	l := newLimits()
	ask := func(owner string) error { return l.checkRate(owner, "192.0.2.1") }
	admitted := 0
	for admitted < 100*ownerRate && ask("greedy") == nil {
		admitted++
	}
	if admitted < ownerRate*burstSeconds || admitted == 100*ownerRate || ask("neighbour") != nil {
		t.Errorf("%d requests were admitted", admitted)
	}
}

func TestStreamsAreLimitedForEachOwner(t *testing.T) {
	host := newSite(t).browser().begin(apptest.Friends5x5)
	for range maxStreamsPerOwner {
		host.events(host.path("/events"))
	}
	host.refused("GET", host.path("/events"), nil, 429, "rate_limited")
	host.site.browser().events("games/events")
	if maxStreamsPerOwner >= table.MaxTablesPerOwner || maxStreams >= table.MaxTables {
		t.Error("more games can be followed than are kept in memory")
	}
}

// beginUpload announces a file of the largest size, and returns once the server reads it.
func (b *browser) beginUpload() (abandon func()) {
	body, sender := io.Pipe()
	request, _ := http.NewRequestWithContext(b.T.Context(), "POST", b.url+apiPrefix+"studies/import", body)
	request.ContentLength = study.MaxFileBytes
	b.listed() // for the cookie
	for _, cookie := range b.client.Jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	answered := make(chan struct{})
	go func() {
		defer close(answered)
		b.server.ServeHTTP(httptest.NewRecorder(), request)
		body.Close()
	}()
	if _, err := sender.Write([]byte("(")); err != nil {
		return nil
	}
	return func() {
		sender.CloseWithError(io.ErrUnexpectedEOF)
		<-answered
	}
}

func TestLargeUploadsLeaveRoomForSmallOnes(t *testing.T) {
	site := newSite(t)
	ann, ben, cat := site.browser(), site.browser(), site.browser()
	abandon := ann.beginUpload()
	if ann.beginUpload() != nil {
		t.Error("one browser sends two large files at once")
	}
	defer ben.beginUpload()()
	if cat.beginUpload() != nil {
		t.Error("three large files are sent at once")
	}
	cat.call("POST", "studies/import", "(;C["+strings.Repeat("x", 9999)+"])", nil)
	abandon()
	cat.beginUpload()()
}
