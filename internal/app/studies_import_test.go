package app_test

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"tengen/internal/app"
	"tengen/internal/app/access"
	. "tengen/internal/app/apptest"

	"tengen/internal/store"
)

// wantImport checks how many of a file's games are added, and how many were there.
func wantImport(b *Person, text string, added, duplicates int) (reply app.ImportView) {
	b.T.Helper()
	if reply = Must(b.Import(text)); reply.Count != added || reply.Duplicates != duplicates {
		b.T.Errorf("%.80s: %d were added and %d were there, not %d and %d", text, reply.Count, reply.Duplicates, added, duplicates)
	}
	return reply
}

func TestAGameIsAddedOnce(t *testing.T) {
	site := NewSite(t)
	b := site.Person()
	const one, two = "(;SZ[9]PB[Heron];B[cc];W[gg])", "(;SZ[9];B[ee]C[two])"
	first := wantImport(b, one+two+one, 2, 1)
	again := wantImport(b, "(;FF[3]SZ[9]\r\nPB[Heron];B[cc]\r\n(;W[gg]))(;GN[three])", 1, 1)
	if id := first.Studies[0].ID; again.Existing[0].ID != id || again.Studies[0].ID != id || len(b.List()) != 3 {
		t.Errorf("%+v, and %d are listed", again, len(b.List()))
	}
	wantImport(site.Person(), one, 1, 0)
	wantImport(b, strings.Replace(one, "[gg]", "[gg]C[A teacher's word.]", 1), 1, 0)

	d := b.Open(two)
	d.Node = 1
	d.Edit(`"type": "move", "point": "aa"`)
	d.Edit(`"type": "comment", "text": "Mine."`)
	wantImport(b, two, 0, 1)
	d.Node = 1
	d.Edit(`"type": "comment", "text": ""`)
	wantImport(b, two, 1, 0) // it brings back what was taken out
}

func TestImportsAtOnceAddAFileOnce(t *testing.T) {
	b := NewSite(t).Person()
	var tabs sync.WaitGroup
	for range 4 {
		tabs.Go(func() { Must(b.Import("(;GN[one])(;GN[two])")) })
	}
	if tabs.Wait(); len(b.List()) != 2 {
		t.Errorf("%d are listed", len(b.List()))
	}
}

func TestWhatTheFirstReleaseStoredIsNotAddedAgain(t *testing.T) {
	site := NewSite(t)
	site.Load(Must(os.ReadFile(released(1, "db"))))
	b := site.As(access.LocalOwner)
	wantImport(b, "(;SZ[9]KM[0.5]AB[bb:hb][bd:hd][bf:hf][bh:hh]PL[W])", 0, 1)
	commented := wantImport(b, "(;SZ[9]KM[750]GN[天元]PB[Heron];B[ee]TR[ee](;W[cc])(;W[gg]))", 0, 1)
	wantImport(b, Content(b.App.Collection(b.Ctx, b.Owner)), 0, len(b.List()))

	d := b.Desk(commented.Studies[0].ID)
	if d.Edit(`"type": "move", "point": "aa"`); d.Study.Version != 2 {
		t.Errorf("an edit made version %d", d.Study.Version)
	}
}

func TestAPlayedGameAloneGoesToTheStudyBoard(t *testing.T) {
	b := NewSite(t).Person()
	s := b.Begin(Friends5x5)
	s.Play("cc")
	text := Content(s.App.GameRecord(s.Ctx, s.Owner, s.Link()))
	wantImport(b, text, 1, 0)
}

func TestAFileOfTooManyGamesAddsNone(t *testing.T) {
	b := NewSite(t).Person()
	var text strings.Builder
	for i := range store.MaxListed + 1 {
		fmt.Fprintf(&text, "(;GN[%d])", i)
	}
	if refusal := b.Refused("too_many_games", Err(b.Import(text.String()))); refusal.Params["limit"] != 20000 || len(b.List()) != 0 {
		t.Errorf("%+v, and %d are listed", refusal, len(b.List()))
	}
}

func TestEveryDamagedGameIsNamed(t *testing.T) {
	b := NewSite(t).Person()
	unusable := strings.Repeat("(;GM[2])", 12)
	reply := wantImport(b, "(;GN[sound])"+unusable+"(;GN[cut];B[aa];W[", 2, 0)
	if reply.Skipped != 12 || len(reply.Reasons) != 12 || reply.Reasons[11].Params["game"] != 13 ||
		len(reply.Damaged) != 1 || reply.Damaged[0].Params["game"] != 14 || reply.Damaged[0].Params["title"] != "cut" {
		t.Errorf("%+v", reply)
	}
	if refusal := b.Refused("not_go", Err(b.Import(unusable))); len(refusal.Reasons) != 12 || refusal.Params["skipped"] != 12 {
		t.Errorf("%+v", refusal)
	}
}
