package server

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"tengen/internal/store/saved"
)

// counting plays a game on two devices up to its count, which both have seen.
func counting(site *site) (host, guest *seat) {
	host, guest = twoDevices(site)
	for i, point := range strings.Fields(wall + " pass") {
		mover := []*seat{host, guest}[i%2]
		mover.reload()
		mover.play(point)
	}
	host.awaitComputer()
	guest.reload()
	return host, guest
}

func TestCommandsThatCrossAtTheCount(t *testing.T) {
	site := newSite(t)
	for _, c := range []struct {
		first, second string // the guest gives the second without having seen the first
		status        int
		phase         saved.Phase
		dead          string
	}{
		{"accept", "accept", 200, saved.Finished, "ae"},
		{"mark ae", "accept", 409, saved.Counting, ""},
		{"mark ae,accept", "accept", 409, saved.Counting, ""},
		{"resume", "accept", 409, saved.Playing, ""},
		{"accept", "mark ae", 200, saved.Counting, ""},
		{"mark ae", "mark da", 200, saved.Counting, "da db dc dd de"},
		{"mark da", "mark de", 409, saved.Counting, "ae da db dc dd de"},
		{"mark ae,accept", "resume", 200, saved.Playing, ""},
		{"resume", "resume", 200, saved.Playing, ""},
		{"resign", "resume", 409, saved.Finished, ""},
		{"resign", "resign", 409, saved.Finished, ""},
		{"accept", "resign", 200, saved.Finished, ""},
		{"undo", "undo", 409, saved.Counting, "ae"},
	} {
		host, guest := counting(site)
		for command := range strings.SplitSeq(c.first, ",") {
			kind, point, _ := strings.Cut(command, " ")
			host.do(kind, point)
		}
		kind, point, _ := strings.Cut(c.second, " ")
		status, _ := guest.send("POST", guest.path("/commands"), guest.order(kind, point))
		if host.reload(); status != c.status || host.Phase != c.phase || host.Count != nil && host.Count.Dead != points(c.dead) {
			t.Errorf("%s across %s: status %d, phase %s, count %+v", c.second, c.first, status, host.Phase, host.Count)
		}
	}
}

func TestTwoWhoAskForARematchTogetherGetOne(t *testing.T) {
	host, guest := twoDevices(newSite(t))
	host.act("resign", "")
	guest.reload()
	again := host.order("rematch", "")
	host.do("rematch", "")
	host.refused("POST", host.path("/commands"), again, http.StatusConflict, "stale")
	if guest.do("rematch", ""); guest.Rematch == nil {
		t.Errorf("the offer is %v", guest.RematchOffer)
	}
}

func TestAMoveCrossesWithAHintOrAFriendWhoJoins(t *testing.T) {
	site := newSite(t)
	s := site.browser().begin(friends5x5)
	s.call("POST", s.path("/commands"), s.order("hint", ""), nil)
	site.stop() // what crossed is known from the log
	site.start()
	s.play("cc")
	for _, expect := range []int{-1, 0, s.Version + 1} {
		s.refused("POST", s.path("/commands"), map[string]any{"expect": expect, "type": "resign"}, http.StatusConflict, "stale")
	}

	host, _ := twoDevices(site)
	if host.play("cc"); host.Seats["white"].Open {
		t.Errorf("the seats are %v", host.Seats)
	}
}

func TestUndoAndCoachCrossWithTheComputersMove(t *testing.T) {
	s := newSite(t).browser().begin(`{"settings": {"size": 5}}`)
	s.play("cc")
	undo, coach := s.order("undo", ""), s.order("coach", "")
	coach["on"] = true
	s.awaitComputer()
	s.call("POST", s.path("/commands"), coach, nil)
	s.call("POST", s.path("/commands"), undo, nil)
	s.refused("POST", s.path("/commands"), undo, http.StatusConflict, "stale")
	if s.reload(); len(s.Moves) != 0 || !s.Coach {
		t.Errorf("moves %v, coach %v", s.Moves, s.Coach)
	}
}

func TestOnlyAPassThatStandsCanBeAnswered(t *testing.T) {
	s := newSite(t).browser().begin(friends5x5)
	for _, step := range []struct {
		command  string
		passEnds bool
	}{{"pass", true}, {"pass", false}, {"resume", false}, {"pass", true}, {"undo", false}} {
		s.awaitComputer()
		if s.do(step.command, ""); s.PassEnds != step.passEnds {
			t.Errorf("after %s at version %d: passEnds is %v", step.command, s.Version, s.PassEnds)
		}
	}
}

func TestNoOneIsAskedOrInvitedInVain(t *testing.T) {
	site := newSite(t)
	host := site.browser().begin(invitation)
	token := host.Links.Invite
	host.play("cc")
	if host.do("undo", ""); len(host.Moves) != 0 {
		t.Errorf("an empty seat was asked to allow an undo: %v", host.UndoRequest)
	}
	if host.do("resign", ""); host.Links.Invite != "" {
		t.Error("a finished game still invites")
	}
	site.browser().refused("POST", host.path("/join"), map[string]any{"token": token}, 422, "wrong_phase")
}

// sequel returns the game to which a watcher of s is led, or nil.
func (s *seat) sequel() *gameView {
	s.t.Helper()
	var old, next gameView
	watcher := s.site.browser()
	if watcher.call("GET", s.path("?watch="+s.Links.Watch), nil, &old); old.Rematch == nil {
		return nil
	}
	watcher.call("GET", "games/"+*old.Rematch+"?watch="+old.RematchWatch, nil, &next)
	return &next
}

func TestAWatcherIsLedToTheNextGame(t *testing.T) {
	site := newSite(t)
	following := func(s *seat) string { return `{"coach": true, "follows": "` + s.ID + `"}` }
	host, guest := twoDevices(site)
	host.act("resign", "")
	if host.begin(following(host)); host.sequel() != nil {
		t.Error("one player alone led a shared game on")
	}
	host.do("rematch", "")
	guest.act("rematch", "")
	if next := host.sequel(); next == nil || next.Links != nil {
		t.Errorf("after a rematch on two devices: %+v", next)
	}

	s := site.browser().begin(friends5x5)
	s.begin(following(s))
	s.do("resign", "")
	if site.browser().begin(following(s)); s.sequel() != nil {
		t.Error("a game was led on before its end, or by a stranger")
	}
	again := s.begin(following(s))
	if next := s.sequel(); next == nil || next.ID != again.ID || !next.Coach || s.top().ID != again.ID {
		t.Errorf("after a rematch on one device: %+v", next)
	}
}

func TestTheListIsFollowedAndAStaleOneResignsNothing(t *testing.T) {
	site := newSite(t)
	host, guest := site.browser().begin(invitation), site.browser()
	next := host.events("games/events")
	seen := func() (list struct{ Games []listingView }) {
		_, data := next()
		if err := json.Unmarshal(data, &list); err != nil {
			t.Fatal(err)
		}
		return list
	}
	before := seen()
	guest.call("POST", host.path("/join"), map[string]any{"token": host.Links.Invite}, nil)
	if after := seen(); !before.Games[0].Seats["white"].Open || after.Games[0].Seats["white"].Open {
		t.Errorf("the list went from %+v to %+v", before, after)
	}
	host.refused("DELETE", host.path("?resign=false"), nil, http.StatusConflict, "would_resign")
	host.refused("DELETE", host.path("?resign=no"), nil, http.StatusBadRequest, "malformed")
	if host.reload(); host.Result != nil {
		t.Errorf("a refusal left the result %v", host.Result)
	}
	host.do("resign", "")
	host.call("DELETE", host.path("?resign=false"), nil, nil)
	for len(seen().Games) > 0 { // ends once the deletion is seen
	}
	host.call("DELETE", host.begin(invitation).path("?resign=false"), nil, nil)
}
