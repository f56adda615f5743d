package server

import (
	"slices"
	"strings"
	"testing"

	"tengen/internal/record"
)

const invitation = `{"settings": {"size": 5}, "seats": {"white": {"kind": "invited"}}}`

func twoDevices(site *site) (host, guest *seat) {
	host, guest = site.browser().begin(invitation), &seat{browser: site.browser()}
	guest.call("PUT", "me", `{"name": " <b>Heron</b> "}`, nil)
	guest.call("POST", host.path("/join"), map[string]any{"token": host.Links.Invite}, &guest.gameView)
	return host, guest
}

// act looks at the game before giving a command, as the other device may have changed it.
func (s *seat) act(kind, point string) {
	s.t.Helper()
	s.reload()
	s.do(kind, point)
}

func TestTwoDevicesMustAgree(t *testing.T) {
	site := newSite(t)
	host, guest := twoDevices(site)
	site.browser().refused("POST", host.path("/join"), map[string]any{"token": host.Links.Invite}, 409, "seat_taken")
	guest.refused("POST", guest.path("/commands"), guest.order("move", "cc"), 422, "not_your_turn")
	host.act("move", "cc")
	if host.Seats["white"].Name != "<b>Heron</b>" || host.Links.Invite != "" || guest.listed() != 1 {
		t.Errorf("seats %v, links %v", host.Seats, host.Links)
	}
	if host.do("undo", ""); len(host.Moves) != 1 || slices.Contains(host.Can, "undo") {
		t.Errorf("asking alone left %v, and allows %v", host.Moves, host.Can)
	}
	if guest.act("play_on", ""); len(guest.Moves) != 1 || guest.UndoRequest != nil {
		t.Errorf("a refusal left %v", guest.Moves)
	}
	host.act("undo", "")
	if guest.act("undo", ""); len(guest.Moves) != 0 {
		t.Errorf("agreeing left %v", guest.Moves)
	}

	site.stop()
	site.start()
	for i, point := range strings.Fields(wall + " pass") {
		mover := []*seat{host, guest}[i%2]
		mover.reload()
		mover.play(point)
	}
	host.awaitComputer()
	host.do("accept", "")
	guest.act("mark", "ae")
	if guest.do("accept", ""); guest.Phase != record.Counting {
		t.Fatal("an acceptance outlived a change of the marks")
	}
	if host.act("accept", ""); host.Phase != record.Finished {
		t.Errorf("both accepted, and the phase is %s", host.Phase)
	}
}

func TestDeletingASharedGameResignsIt(t *testing.T) {
	host, guest := twoDevices(newSite(t))
	host.call("DELETE", host.path(""), nil, nil)
	if guest.reload(); guest.Result.String() != "W+R" || host.listed() != 0 || guest.listed() != 1 {
		t.Errorf("result %v", guest.Result)
	}
	host.refused("GET", host.path(""), nil, 404, "not_found")
	guest.call("DELETE", guest.path(""), nil, nil)
	guest.refused("GET", guest.path("?watch="+guest.Links.Watch), nil, 404, "not_found")
}

// Every route that names a game is tried by a stranger, and then by a watcher.
func TestNoRouteGivesAGameAway(t *testing.T) {
	site := newSite(t)
	host, stranger := site.browser().begin(invitation), site.browser()
	other := stranger.begin(invitation)
	bodies := map[string]any{
		"POST games/{id}/commands": host.order("resign", ""),
		"POST games/{id}/join":     map[string]any{"token": host.Links.Watch},
	}
	for _, route := range site.server.routes {
		method, path, _ := strings.Cut(route, " ")
		if !strings.HasPrefix(path, "games/{id}") {
			continue
		}
		path = strings.NewReplacer("{id}", host.ID, "{number}", "0").Replace(path)
		stranger.refused(method, path, bodies[route], 404, "not_found")
		stranger.refused(method, path+"?watch="+other.Links.Watch, bodies[route], 404, "not_found")
		if method != "GET" {
			stranger.refused(method, path+"?watch="+host.Links.Watch, bodies[route], 404, "not_found")
		}
	}
	var watched gameView
	stranger.call("GET", host.path("?watch="+host.Links.Watch), nil, &watched)
	if watched.Version != 0 || len(watched.Can) != 0 || watched.Links != nil || stranger.listed() != 1 || host.listed() != 1 {
		t.Errorf("a watcher sees %+v", watched)
	}
}

func TestAPrivateLinkCarriesAnIdentity(t *testing.T) {
	site := newSite(t)
	laptop, phone := site.browser(), site.browser()
	laptop.begin(friends5x5)
	phone.begin(friends5x5)
	laptop.refused("PUT", "me", map[string]any{"name": strings.Repeat("碁", maxNameLength+1)}, 422, "bad_name")
	phone.refused("POST", "me/adopt", map[string]any{"key": strings.Repeat("A", keyLength)}, 404, "bad_link")
	var link map[string]any
	laptop.call("POST", "me/link", nil, &link)
	phone.call("POST", "me/adopt", link, nil)
	if laptop.listed() != 2 || phone.listed() != 2 {
		t.Errorf("they list %d and %d games", laptop.listed(), phone.listed())
	}
}

func TestASharedComputerTakesNoOnesGames(t *testing.T) {
	site := newSite(t)
	computer, ann, ben := site.browser(), site.browser(), site.browser()
	computer.visit(site.server.LaunchPath())
	computer.begin(friends5x5)
	for _, pupil := range []*browser{ann, ben} {
		var link map[string]any
		pupil.begin(friends5x5)
		pupil.call("POST", "me/link", nil, &link)
		computer.call("POST", "me/adopt", link, nil)
	}
	computer.visit(site.server.LaunchPath())
	if computer.listed() != 1 || ann.listed() != 1 || ben.listed() != 1 {
		t.Errorf("they list %d, %d and %d games", computer.listed(), ann.listed(), ben.listed())
	}
}
