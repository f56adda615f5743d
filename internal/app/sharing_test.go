package app_test

import (
	"slices"
	"strings"
	"testing"

	"tengen/internal/app"
	"tengen/internal/app/access"
	. "tengen/internal/app/apptest"

	"tengen/board"
	"tengen/internal/store/saved"
)

func twoDevices(site *Site) (host, guest *Seat) {
	friend := site.Person()
	friend.Rename(" <b>Heron</b> ")
	return site.Person().Invite(friend)
}

func TestTwoDevicesMustAgree(t *testing.T) {
	site := NewSite(t)
	host, guest := twoDevices(site)
	host.Refused("seat_taken", Err(site.Person().Join(host, host.Links.Invite)))
	guest.Refused("not_your_turn", guest.Try("move cc"))
	host.Act("move cc")
	if host.Seats.White.Name != "<b>Heron</b>" || host.Links.Invite != "" || len(guest.List()) != 1 {
		t.Errorf("seats %v, links %v", host.Seats, host.Links)
	}
	if host.Do("undo"); len(host.Moves) != 1 || slices.Contains(host.Can, "undo") {
		t.Errorf("asking alone left %v, and allows %v", host.Moves, host.Can)
	}
	if guest.Act("play_on"); len(guest.Moves) != 1 || guest.UndoRequest != nil {
		t.Errorf("a refusal left %v", guest.Moves)
	}
	host.Act("undo")
	if guest.Act("undo"); len(guest.Moves) != 0 {
		t.Errorf("agreeing left %v", guest.Moves)
	}

	site.Restart()
	for i, point := range strings.Fields(Wall + " pass") {
		mover := []*Seat{host, guest}[i%2]
		mover.Reload()
		mover.Play(point)
	}
	host.AwaitComputer()
	host.Do("accept")
	guest.Act("mark ae")
	if guest.Do("accept"); guest.Phase != saved.Counting {
		t.Fatal("an acceptance outlived a change of the marks")
	}
	if host.Act("accept"); host.Phase != saved.Finished {
		t.Errorf("both accepted, and the phase is %s", host.Phase)
	}
}

func TestDeletingASharedGameResignsIt(t *testing.T) {
	host, guest := twoDevices(NewSite(t))
	host.Delete()
	if guest.Reload(); guest.Result.String() != "W+R" || len(host.List()) != 0 || len(guest.List()) != 1 {
		t.Errorf("result %v", guest.Result)
	}
	host.Refused("not_found", Err(host.App.Game(host.Ctx, host.Owner, host.Link())))
	guest.Delete()
	guest.Refused("not_found", Err(guest.App.Game(guest.Ctx, guest.Owner, app.GameLink{ID: guest.ID, Token: guest.Links.Watch})))
}

func TestTheComputerHelpsNoOneUntilASharedGameIsOver(t *testing.T) {
	site := NewSite(t)
	host, guest := twoDevices(site)
	a, ctx := site.App, t.Context()
	refuseAll := func() {
		t.Helper()
		host.Reload()
		host.Refused("wrong_phase", Err(a.Estimate(ctx, host.Owner, host.Link())))
		host.Refused("wrong_phase", Err(a.StudyGame(ctx, host.Owner, host.ID)))
		host.Refused("wrong_phase", Err(a.TryGroup(ctx, host.Owner, host.ID, app.Rescue{Group: Point("cc")})))
		host.Refused("wrong_phase", host.Try("hint"))
		host.Refused("unfinished", Err(a.Review(ctx, host.Owner, host.ID)))
		host.Refused("wrong_phase", Err(a.Estimate(ctx, "a watcher", app.GameLink{ID: host.ID, Token: host.Links.Watch})))
		if host.Help {
			t.Errorf("help is offered in phase %s", host.Phase)
		}
	}
	refuseAll()
	host.Act("move cc")
	guest.Act("pass")
	host.Act("pass")
	host.AwaitComputer()
	refuseAll()
	if host.Do("resign"); !host.Help {
		t.Error("no help is offered after the game")
	}
	Must(a.Estimate(ctx, host.Owner, host.Link()))
	Must(a.StudyGame(ctx, host.Owner, host.ID))
}

func TestALinkShowsItsOwnGameAndGivesNoMore(t *testing.T) {
	site := NewSite(t)
	host, stranger := site.Person().Begin(Invitation), site.Person()
	other := stranger.Begin(Invitation)
	for _, token := range []string{"", other.Links.Watch, other.Links.Invite} {
		site.Refused("not_found", Err(site.App.Game(t.Context(), stranger.Owner, app.GameLink{ID: host.ID, Token: token})))
		site.Refused("not_found", Err(stranger.Join(host, token)))
	}
	site.Refused("not_found", Err(stranger.Join(host, host.Links.Watch)))
	for _, token := range []string{host.Links.Watch, host.Links.Invite} {
		watched := Must(site.App.Game(t.Context(), stranger.Owner, app.GameLink{ID: host.ID, Token: token}))
		if watched.Version != 0 || len(watched.Can) != 0 || watched.Links != nil || len(stranger.List()) != 1 || len(host.List()) != 1 {
			t.Errorf("a watcher sees %+v", watched)
		}
	}
}

func TestANicknameIsShortAndPrintable(t *testing.T) {
	p := NewSite(t).Person()
	for _, name := range []string{strings.Repeat("碁", app.MaxNameLength+1), "a\x00b"} {
		p.Refused("bad_name", Err(p.App.Rename(p.Ctx, p.Owner, access.Keyring{}, app.Nickname{Name: name})))
	}
}

func TestTheListSaysWhoIsAwaited(t *testing.T) {
	site := NewSite(t)
	if seats := site.Person().Begin(Invitation).List()[0].Seats; !seats.Black.Mine || seats.White.Mine || !seats.White.Open {
		t.Errorf("an invitation has the seats %+v", seats)
	}
	host, guest := twoDevices(site)
	host.Act("move cc")
	if top := guest.List()[0]; top.ToMove != board.White || top.Seats.Black.Mine || !top.Seats.White.Mine || top.Seats.White.Open {
		t.Errorf("the guest sees %+v", top)
	}
}

func TestARematchNeedsBothAndChangesColours(t *testing.T) {
	site := NewSite(t)
	host, guest := twoDevices(site)
	guest.Refused("wrong_phase", guest.Try("rematch"))
	host.Act("resign")
	host.Do("rematch")
	host.Refused("wrong_phase", host.Try("rematch"))
	if guest.List()[0].RematchOffer != board.Black || len(guest.List()) != 1 {
		t.Errorf("the guest sees %+v", guest.List()[0])
	}
	if guest.Act("play_on"); guest.RematchOffer != nil || guest.Phase != saved.Finished {
		t.Errorf("declining left the offer %v in phase %s", guest.RematchOffer, guest.Phase)
	}
	guest.Do("rematch")
	host.Act("rematch")

	site.Restart()
	if guest.Reload(); guest.Rematch == nil || len(guest.Can) != 0 || host.List()[0].ID != *guest.Rematch || len(guest.List()) != 2 {
		t.Fatalf("rematch %v, and the old game allows %v", guest.Rematch, guest.Can)
	}
	settings := guest.Settings
	guest.ID = *guest.Rematch
	if guest.Act("move cc"); guest.Settings != settings || guest.Seats.Black.Name != "<b>Heron</b>" || !host.List()[0].Seats.White.Mine {
		t.Errorf("settings %+v, seats %+v", guest.Settings, guest.Seats)
	}
}

func TestDeletingAGameEndsAnOfferOfARematch(t *testing.T) {
	host, guest := twoDevices(NewSite(t))
	host.Act("resign")
	host.Do("rematch")
	host.Delete()
	if guest.Reload(); guest.RematchOffer != nil || len(guest.Can) != 0 {
		t.Errorf("the offer is %v, and the game allows %v", guest.RematchOffer, guest.Can)
	}
}
