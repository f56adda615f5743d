package app_test

import (
	"iter"
	"strings"
	"testing"

	"tengen/internal/app"
	. "tengen/internal/app/apptest"
	"tengen/internal/fault"
	"tengen/internal/play/table"

	"tengen/internal/store/saved"
)

// counting plays a game on two devices up to its count, which both have seen.
func counting(site *Site) (host, guest *Seat) {
	host, guest = twoDevices(site)
	for i, point := range strings.Fields(Wall + " pass") {
		mover := []*Seat{host, guest}[i%2]
		mover.Reload()
		mover.Play(point)
	}
	host.AwaitComputer()
	guest.Reload()
	return host, guest
}

func TestCommandsThatCrossAtTheCount(t *testing.T) {
	site := NewSite(t)
	for _, c := range []struct {
		first, second string // the guest gives the second without having seen the first
		refusal       fault.Code
		phase         saved.Phase
		dead          string
	}{
		{"accept", "accept", "", saved.Finished, "ae"},
		{"mark ae", "accept", "stale", saved.Counting, ""},
		{"mark ae,accept", "accept", "stale", saved.Counting, ""},
		{"resume", "accept", "stale", saved.Playing, ""},
		{"accept", "mark ae", "", saved.Counting, ""},
		{"mark ae", "mark da", "", saved.Counting, "da db dc dd de"},
		{"mark da", "mark de", "stale", saved.Counting, "ae da db dc dd de"},
		{"mark ae,accept", "resume", "", saved.Playing, ""},
		{"resume", "resume", "", saved.Playing, ""},
		{"resign", "resume", "stale", saved.Finished, ""},
		{"resign", "resign", "stale", saved.Finished, ""},
		{"accept", "resign", "", saved.Finished, ""},
		{"undo", "undo", "stale", saved.Counting, "ae"},
	} {
		host, guest := counting(site)
		for command := range strings.SplitSeq(c.first, ",") {
			host.Do(command)
		}
		var refusal fault.Code
		if err := guest.Try(c.second); err != nil {
			refusal = app.Describe(err).Code
		}
		if host.Reload(); refusal != c.refusal || host.Phase != c.phase || host.Count != nil && host.Count.Dead != Points(c.dead) {
			t.Errorf("%s across %s: refusal %q, phase %s, count %+v", c.second, c.first, refusal, host.Phase, host.Count)
		}
	}
}

func TestTwoWhoAskForARematchTogetherGetOne(t *testing.T) {
	host, guest := twoDevices(NewSite(t))
	host.Act("resign")
	guest.Reload()
	again := host.Order("rematch")
	host.Do("rematch")
	host.Refused("stale", host.Send(again))
	if guest.Do("rematch"); guest.Rematch == nil {
		t.Errorf("the offer is %v", guest.RematchOffer)
	}
}

func TestAMoveCrossesWithAHintOrAFriendWhoJoins(t *testing.T) {
	site := NewSite(t)
	s := site.Person().Begin(Friends5x5)
	s.Check(s.Try("hint"))
	site.Restart() // what crossed is known from the log
	s.Play("cc")
	for _, expect := range []int{-1, 0, s.Version + 1} {
		s.Refused("stale", s.Send(table.Command{Expect: &expect, Type: table.Resign}))
	}

	host, _ := twoDevices(site)
	if host.Play("cc"); host.Seats.White.Open {
		t.Errorf("the seats are %v", host.Seats)
	}
}

func TestUndoAndCoachCrossWithTheComputersMove(t *testing.T) {
	s := NewSite(t).Person().Begin(`{"settings": {"size": 5}}`)
	s.Play("cc")
	undo, coach := s.Order("undo"), s.Order("coach")
	coach.On = new(true)
	s.AwaitComputer()
	s.Check(s.Send(coach))
	s.Check(s.Send(undo))
	s.Refused("stale", s.Send(undo))
	if s.Reload(); len(s.Moves) != 0 || !s.Coach {
		t.Errorf("moves %v, coach %v", s.Moves, s.Coach)
	}
}

func TestOnlyAPassThatStandsCanBeAnswered(t *testing.T) {
	s := NewSite(t).Person().Begin(Friends5x5)
	for _, step := range []struct {
		command  string
		passEnds bool
	}{{"pass", true}, {"pass", false}, {"resume", false}, {"pass", true}, {"undo", false}} {
		s.AwaitComputer()
		if s.Do(step.command); s.PassEnds != step.passEnds {
			t.Errorf("after %s at version %d: passEnds is %v", step.command, s.Version, s.PassEnds)
		}
	}
}

func TestNoOneIsAskedOrInvitedInVain(t *testing.T) {
	site := NewSite(t)
	host := site.Person().Begin(Invitation)
	token := host.Links.Invite
	host.Play("cc")
	if host.Do("undo"); len(host.Moves) != 0 {
		t.Errorf("an empty seat was asked to allow an undo: %v", host.UndoRequest)
	}
	if host.Do("resign"); host.Links.Invite != "" {
		t.Error("a finished game still invites")
	}
	host.Refused("wrong_phase", Err(site.Person().Join(host, token)))
}

// sequel returns the game to which a watcher of s is led, or nil.
func sequel(s *Seat) *app.GameView {
	watcher := s.Site.Person()
	old := Must(s.App.Game(s.Ctx, watcher.Owner, app.GameLink{ID: s.ID, Token: s.Links.Watch}))
	if old.Rematch == nil {
		return nil
	}
	return new(Must(s.App.Game(s.Ctx, watcher.Owner, app.GameLink{ID: *old.Rematch, Token: old.RematchWatch})))
}

func TestAWatcherIsLedToTheNextGame(t *testing.T) {
	site := NewSite(t)
	following := func(s *Seat) string { return `{"coach": true, "follows": "` + s.ID + `"}` }
	host, guest := twoDevices(site)
	host.Act("resign")
	if host.Begin(following(host)); sequel(host) != nil {
		t.Error("one player alone led a shared game on")
	}
	host.Do("rematch")
	guest.Act("rematch")
	if next := sequel(host); next == nil || next.Links != nil {
		t.Errorf("after a rematch on two devices: %+v", next)
	}

	s := site.Person().Begin(Friends5x5)
	s.Begin(following(s))
	s.Do("resign")
	if site.Person().Begin(following(s)); sequel(s) != nil {
		t.Error("a game was led on before its end, or by a stranger")
	}
	again := s.Begin(following(s))
	if next := sequel(s); next == nil || next.ID != again.ID || !next.Coach || s.List()[0].ID != again.ID {
		t.Errorf("after a rematch on one device: %+v", next)
	}
}

func TestTheListIsFollowedAndAStaleOneResignsNothing(t *testing.T) {
	site := NewSite(t)
	host, guest := site.Person().Begin(Invitation), site.Person()
	next, stop := iter.Pull2(host.App.FollowList(host.Ctx, host.Owner))
	defer stop()
	seen := func() app.ListView {
		list, err, _ := next()
		return Must(list, err)
	}
	spare := func(s *Seat) error { return s.App.Delete(s.Ctx, s.Owner, s.ID, false) }
	before := seen()
	Must(guest.Join(host, host.Links.Invite))
	if after := seen(); !before.Games[0].Seats.White.Open || after.Games[0].Seats.White.Open {
		t.Errorf("the list went from %+v to %+v", before, after)
	}
	host.Refused("would_resign", spare(host))
	if host.Reload(); host.Result != nil {
		t.Errorf("a refusal left the result %v", host.Result)
	}
	host.Do("resign")
	host.Check(spare(host))
	for len(seen().Games) > 0 { // ends once the deletion is seen
	}
	host.Check(spare(host.Begin(Invitation)))
}
