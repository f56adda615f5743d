package server

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"tengen/internal/app/access"
	"tengen/internal/app/apptest"
	"tengen/internal/store/saved"
)

func (b *browser) visit(path string) {
	b.T.Helper()
	response, err := b.client.Get(b.url + path)
	if err != nil || response.StatusCode != http.StatusOK || response.Request.URL.RawQuery != "" {
		b.T.Fatal(response, err)
	}
	response.Body.Close()
}

func (b *browser) launch() {
	b.T.Helper()
	path, err := b.server.LaunchPath(b.T.Context())
	if err != nil {
		b.T.Fatal(err)
	}
	b.visit(path)
}

func (b *browser) listed() int {
	var list struct{ Games []saved.Listing }
	b.call("GET", "games", nil, &list)
	return len(list.Games)
}

func TestTheLaunchLinkCarriesTheLocalPlayer(t *testing.T) {
	site := newSite(t)
	first, second, stranger := site.browser(), site.browser(), site.browser()
	early := first.begin(apptest.Friends5x5)
	first.launch()
	early.playCentre() // begun without the link, and still theirs
	second.launch()
	stranger.begin(apptest.Friends5x5)
	stranger.begin(apptest.Friends5x5)
	stranger.visit("/?key=" + strings.Repeat("A", 26))
	stranger.visit("/?key=" + site.browser().link()["key"]) // only the page may follow such a link, after asking
	if second.listed() != 1 || stranger.listed() != 2 {
		t.Errorf("the second browser has %d games, the stranger %d", second.listed(), stranger.listed())
	}
}

func (b *browser) link() (link map[string]string) {
	b.T.Helper()
	b.call("POST", "me/link", nil, &link)
	return link
}

func TestAPrivateLinkCarriesAnIdentity(t *testing.T) {
	site := newSite(t)
	laptop, phone := site.browser(), site.browser()
	laptop.begin(apptest.Friends5x5)
	phone.begin(apptest.Friends5x5)
	phone.refused("POST", "me/adopt", map[string]any{"key": strings.Repeat("A", 26)}, 404, "bad_link")
	phone.call("POST", "me/adopt", laptop.link(), nil)
	if laptop.listed() != 2 || phone.listed() != 2 {
		t.Errorf("they list %d and %d games", laptop.listed(), phone.listed())
	}
}

func TestASharedComputerTakesNoOnesGames(t *testing.T) {
	site := newSite(t)
	computer, ann, ben := site.browser(), site.browser(), site.browser()
	computer.launch()
	computer.begin(apptest.Friends5x5)
	for _, pupil := range []*browser{ann, ben} {
		pupil.begin(apptest.Friends5x5)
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
	game, link := laptop.begin(apptest.Friends5x5), laptop.link()
	for _, b := range []*browser{laptop, phone, other} {
		b.call("POST", "me/adopt", link, nil)
	}
	stream, err := other.client.Get(site.url + apiPrefix + game.path("/events"))
	if err != nil {
		t.Fatal(err)
	}
	defer stream.Body.Close()

	phone.call("DELETE", "me/link", nil, nil)
	game.playCentre()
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
	teacher.begin(apptest.Friends5x5)
	teacher.call("DELETE", "me/link", nil, nil)
	if pupil.visit(printed); pupil.listed() != 0 || teacher.listed() != 1 {
		t.Errorf("they list %d and %d games", pupil.listed(), teacher.listed())
	}
	if pupil.launch(); pupil.listed() != 1 {
		t.Error("the link that is printed next does not work")
	}
}

type profileSeen struct {
	CanGoBack bool
	Notice    access.Notice
}

func (b *browser) me() (p profileSeen) {
	b.T.Helper()
	b.call("GET", "me", nil, &p)
	return p
}

// follow opens a private link, after checking what the person would be told first.
func (b *browser) follow(link map[string]string, want access.Outcome) {
	b.T.Helper()
	var preview struct{ Outcome access.Outcome }
	before := b.listed()
	if b.call("POST", "me/adopt/preview", link, &preview); preview.Outcome != want || b.listed() != before {
		b.T.Errorf("the preview says %s, not %s, and took %d games to %d", preview.Outcome, want, before, b.listed())
	}
	b.call("POST", "me/adopt", link, nil)
}

// with begins so many games, by which a test can tell whose list it sees.
func (b *browser) with(games int) *browser {
	for range games {
		b.begin(apptest.Friends5x5)
	}
	return b
}

func TestThereIsAWayBackFromAnothersLink(t *testing.T) {
	site := newSite(t)
	ann, ben, first, launched := site.browser().with(2), site.browser().with(3), site.browser(), site.browser()
	launched.launch()
	first.link()
	for _, me := range []*browser{first.with(1), launched.with(1)} {
		me.follow(ann.link(), access.Leave)
		me.follow(ben.link(), access.Drop)
		if me.visit("/"); me.listed() != 3 || !me.me().CanGoBack {
			t.Errorf("away: %d games, %+v", me.listed(), me.me())
		}
		me.call("POST", "me/back", nil, nil)
		if me.call("POST", "me/back", nil, nil); me.listed() != 1 || me.me().CanGoBack {
			t.Errorf("back: %d games, %+v", me.listed(), me.me())
		}
	}

	phone := site.browser()
	phone.follow(first.link(), access.Merge)
	phone.follow(first.link(), access.Same)
	phone.follow(ann.link(), access.Leave)
	if first.call("DELETE", "me/link", nil, nil); phone.me().CanGoBack {
		t.Error("a withdrawn link still leads back")
	}
}

func TestABrowserNeverLosesItsOwnKey(t *testing.T) {
	site := newSite(t)
	me, other := site.browser().with(1), site.browser().with(2)
	mine := me.link()
	me.launch()
	me.follow(other.link(), access.Drop)
	me.follow(mine, access.Leave)
	me.call("POST", "me/back", nil, nil)
	phone := site.browser()
	phone.follow(mine, access.Merge)
	phone.call("DELETE", "me/link", nil, nil)

	other.call("DELETE", "me/link", nil, nil)
	if me.visit("/"); me.listed() != 1 || me.me() != (profileSeen{Notice: access.Withdrawn}) {
		t.Errorf("%d games, %+v", me.listed(), me.me())
	}
}

func TestASecondDeviceCannotShutOutThePrintedLink(t *testing.T) {
	site := newSite(t)
	laptop, phone, other := site.browser(), site.browser(), site.browser()
	printed, _ := site.server.LaunchPath(t.Context())
	laptop.visit(printed)
	link := laptop.with(1).link()
	phone.follow(link, access.Merge)
	other.visit("/?key=" + link["key"]) // as the first release printed it
	if other.listed() != 1 {
		t.Error("a link that was printed earlier no longer works")
	}
	phone.call("DELETE", "me/link", nil, nil)
	if laptop.listed() != 1 || phone.listed() != 1 || laptop.me().Notice != "" {
		t.Errorf("they list %d and %d games", laptop.listed(), phone.listed())
	}

	other.visit("/")
	if other.visit("/"); other.listed() != 0 || other.me().Notice != access.Withdrawn {
		t.Errorf("the one shut out has %d games, and %+v", other.listed(), other.me())
	}
	if other.call("DELETE", "me/notice", nil, nil); other.me().Notice != "" {
		t.Error("the notice stays")
	}
	if other.visit("/?key=" + link["key"]); other.me().Notice != access.BadLink {
		t.Errorf("a dead link gives %+v", other.me())
	}
	if other.visit(printed); other.listed() != 1 || other.me().Notice != "" {
		t.Errorf("the printed link gives %d games, and %+v", other.listed(), other.me())
	}

	laptop.call("DELETE", "me/link", nil, nil)
	phone.refused("GET", "games", nil, 401, "link_withdrawn")
	other.refused("GET", "games", nil, 401, "link_withdrawn")
}

func TestACookieFromAnEarlierPrintedLinkIsReplacedAtTheNextStart(t *testing.T) {
	site := newSite(t)
	key, err := site.App.Gate.PrivateKey(t.Context(), access.LocalOwner)
	if err != nil {
		t.Fatal(err)
	}
	laptop, phone := site.browserWith(key).with(1), site.browserWith(key)
	laptop.launch()
	if phone.call("DELETE", "me/link", nil, nil); laptop.listed() != 1 || laptop.me().CanGoBack {
		t.Errorf("%d games, %+v", laptop.listed(), laptop.me())
	}
}
