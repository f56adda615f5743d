package server

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"tengen/internal/record"
)

func (b *browser) visit(path string) {
	b.t.Helper()
	response, err := b.client.Get(b.url + path)
	if err != nil || response.StatusCode != http.StatusOK || response.Request.URL.RawQuery != "" {
		b.t.Fatal(response, err)
	}
	response.Body.Close()
}

func (b *browser) launch() {
	b.t.Helper()
	path, err := b.server.LaunchPath(b.t.Context())
	if err != nil {
		b.t.Fatal(err)
	}
	b.visit(path)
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
	first.launch()
	early.play("cc") // begun without the link, and still theirs
	second.launch()
	stranger.begin(friends5x5)
	stranger.begin(friends5x5)
	stranger.visit("/?key=" + strings.Repeat("A", keyLength))
	stranger.visit("/?key=" + site.browser().link()["key"]) // only the page may follow such a link, after asking
	if second.listed() != 1 || stranger.listed() != 2 {
		t.Errorf("the second browser has %d games, the stranger %d", second.listed(), stranger.listed())
	}
}

func (b *browser) link() (link map[string]string) {
	b.t.Helper()
	b.call("POST", "me/link", nil, &link)
	return link
}

func TestAPrivateLinkCarriesAnIdentity(t *testing.T) {
	site := newSite(t)
	laptop, phone := site.browser(), site.browser()
	laptop.begin(friends5x5)
	phone.begin(friends5x5)
	laptop.refused("PUT", "me", map[string]any{"name": strings.Repeat("碁", maxNameLength+1)}, 422, "bad_name")
	phone.refused("POST", "me/adopt", map[string]any{"key": strings.Repeat("A", keyLength)}, 404, "bad_link")
	phone.call("POST", "me/adopt", laptop.link(), nil)
	if laptop.listed() != 2 || phone.listed() != 2 {
		t.Errorf("they list %d and %d games", laptop.listed(), phone.listed())
	}
}

func TestASharedComputerTakesNoOnesGames(t *testing.T) {
	site := newSite(t)
	computer, ann, ben := site.browser(), site.browser(), site.browser()
	computer.launch()
	computer.begin(friends5x5)
	for _, pupil := range []*browser{ann, ben} {
		pupil.begin(friends5x5)
		computer.call("POST", "me/adopt", pupil.link(), nil)
	}
	computer.launch()
	if computer.listed() != 1 || ann.listed() != 1 || ben.listed() != 1 {
		t.Errorf("they list %d, %d and %d games", computer.listed(), ann.listed(), ben.listed())
	}
}

func TestAWithdrawnLinkShutsOutAllButTheCallerAndTheFirstBrowser(t *testing.T) {
	site := newSite(t)
	laptop, phone, other := site.browser(), site.browser(), site.browser()
	game, link := laptop.begin(friends5x5), laptop.link()
	for _, b := range []*browser{laptop, phone, other} {
		b.call("POST", "me/adopt", link, nil)
	}
	stream, err := other.client.Get(site.url + apiPrefix + game.path("/events"))
	if err != nil {
		t.Fatal(err)
	}
	defer stream.Body.Close()

	phone.call("DELETE", "me/link", nil, nil)
	game.play("cc")
	if seen, _ := io.ReadAll(stream.Body); strings.Contains(string(seen), `"cc"`) {
		t.Errorf("an open stream went on: %s", seen)
	}
	other.refused("GET", "games", nil, 401, "link_withdrawn")
	other.visit("/")
	other.refused("POST", "me/adopt", link, 404, "bad_link")
	if laptop.listed() != 1 || phone.listed() != 1 || other.listed() != 0 {
		t.Errorf("they list %d, %d and %d games", laptop.listed(), phone.listed(), other.listed())
	}

	laptop.call("DELETE", "me/link", nil, nil)
	phone.refused("GET", "games", nil, 401, "link_withdrawn")
	if other.call("POST", "me/adopt", laptop.link(), nil); other.listed() != 1 {
		t.Error("a new link does not work")
	}
}

func TestTheLaunchLinkCanBeWithdrawnToo(t *testing.T) {
	site := newSite(t)
	teacher, pupil := site.browser(), site.browser()
	printed, _ := site.server.LaunchPath(t.Context())
	teacher.visit(printed)
	teacher.begin(friends5x5)
	teacher.call("DELETE", "me/link", nil, nil)
	if pupil.visit(printed); pupil.listed() != 0 || teacher.listed() != 1 {
		t.Errorf("they list %d and %d games", pupil.listed(), teacher.listed())
	}
	if pupil.launch(); pupil.listed() != 1 {
		t.Error("the link that is printed next does not work")
	}
}
