package server

import (
	"slices"
	"strings"
	"testing"

	"tengen/board"
	"tengen/internal/store/saved"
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
	if guest.do("accept", ""); guest.Phase != saved.Counting {
		t.Fatal("an acceptance outlived a change of the marks")
	}
	if host.act("accept", ""); host.Phase != saved.Finished {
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

func TestTheComputerHelpsNoOneUntilASharedGameIsOver(t *testing.T) {
	site := newSite(t)
	host, guest := twoDevices(site)
	refuseAll := func() {
		t.Helper()
		host.reload()
		host.refused("GET", host.path("/estimate"), nil, 422, "wrong_phase")
		host.refused("POST", host.path("/study"), nil, 422, "wrong_phase")
		host.refused("POST", host.path("/trial"), `{"group": "cc"}`, 422, "wrong_phase")
		host.refused("POST", host.path("/commands"), host.order("hint", ""), 422, "wrong_phase")
		host.refused("GET", host.path("/review"), nil, 422, "unfinished")
		site.browser().refused("GET", host.path("/estimate?watch="+host.Links.Watch), nil, 422, "wrong_phase")
		if host.Help {
			t.Errorf("help is offered in phase %s", host.Phase)
		}
	}
	refuseAll()
	host.act("move", "cc")
	guest.act("pass", "")
	host.act("pass", "")
	host.awaitComputer()
	refuseAll()
	if host.do("resign", ""); !host.Help {
		t.Error("no help is offered after the game")
	}
	host.call("GET", host.path("/estimate"), nil, nil)
	host.call("POST", host.path("/study"), nil, nil)
}

// top returns the first line of the caller's list.
func (b *browser) top() listingView {
	var list struct{ Games []listingView }
	b.call("GET", "games", nil, &list)
	return list.Games[0]
}

func TestTheListSaysWhoIsAwaited(t *testing.T) {
	site := newSite(t)
	if seats := site.browser().begin(invitation).top().Seats; !seats["black"].Mine || seats["white"].Mine || !seats["white"].Open {
		t.Errorf("an invitation has the seats %+v", seats)
	}
	host, guest := twoDevices(site)
	host.act("move", "cc")
	if top := guest.top(); top.ToMove != board.White || top.Seats["black"].Mine || !top.Seats["white"].Mine || top.Seats["white"].Open {
		t.Errorf("the guest sees %+v", top)
	}
}

func TestARematchNeedsBothAndChangesColours(t *testing.T) {
	site := newSite(t)
	host, guest := twoDevices(site)
	guest.refused("POST", guest.path("/commands"), guest.order("rematch", ""), 422, "wrong_phase")
	host.act("resign", "")
	host.do("rematch", "")
	host.refused("POST", host.path("/commands"), host.order("rematch", ""), 422, "wrong_phase")
	if guest.top().RematchOffer != board.Black || guest.listed() != 1 {
		t.Errorf("the guest sees %+v", guest.top())
	}
	if guest.act("play_on", ""); guest.RematchOffer != nil || guest.Phase != saved.Finished {
		t.Errorf("declining left the offer %v in phase %s", guest.RematchOffer, guest.Phase)
	}
	guest.do("rematch", "")
	host.act("rematch", "")

	site.stop()
	site.start()
	if guest.reload(); guest.Rematch == nil || len(guest.Can) != 0 || host.top().ID != *guest.Rematch || guest.listed() != 2 {
		t.Fatalf("rematch %v, and the old game allows %v", guest.Rematch, guest.Can)
	}
	settings := guest.Settings
	guest.ID = *guest.Rematch
	if guest.act("move", "cc"); guest.Settings != settings || guest.Seats["black"].Name != "<b>Heron</b>" || !host.top().Seats["white"].Mine {
		t.Errorf("settings %+v, seats %+v", guest.Settings, guest.Seats)
	}
}

func TestDeletingAGameEndsAnOfferOfARematch(t *testing.T) {
	host, guest := twoDevices(newSite(t))
	host.act("resign", "")
	host.do("rematch", "")
	host.call("DELETE", host.path(""), nil, nil)
	if guest.reload(); guest.RematchOffer != nil || len(guest.Can) != 0 {
		t.Errorf("the offer is %v, and the game allows %v", guest.RematchOffer, guest.Can)
	}
}
