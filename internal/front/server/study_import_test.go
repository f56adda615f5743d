package server

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"tengen/internal/store"
)

// wantImport checks how many of a file's games are added, and how many were there.
func (b *browser) wantImport(text string, added, duplicates int) (reply opened) {
	b.t.Helper()
	if b.call("POST", "studies/import", text, &reply); reply.Count != added || reply.Duplicates != duplicates {
		b.t.Errorf("%.80s: %d were added and %d were there, not %d and %d", text, reply.Count, reply.Duplicates, added, duplicates)
	}
	return reply
}

func TestAGameIsAddedOnce(t *testing.T) {
	site := newSite(t)
	b := site.browser()
	const one, two = "(;SZ[9]PB[Heron];B[cc];W[gg])", "(;SZ[9];B[ee]C[two])"
	first := b.wantImport(one+two+one, 2, 1)
	again := b.wantImport("(;FF[3]SZ[9]\r\nPB[Heron];B[cc]\r\n(;W[gg]))(;GN[three])", 1, 1)
	if id := first.Studies[0].ID; again.Existing[0].ID != id || again.Studies[0].ID != id || b.listed() != 3 {
		t.Errorf("%+v, and %d are listed", again, b.listed())
	}
	site.browser().wantImport(one, 1, 0)
	b.wantImport(strings.Replace(one, "[gg]", "[gg]C[A teacher's word.]", 1), 1, 0)

	d := b.open(two)
	d.Node = 1
	d.edit(`"type": "move", "point": "aa"`)
	d.edit(`"type": "comment", "text": "Mine."`)
	b.wantImport(two, 0, 1)
	d.Node = 1
	d.edit(`"type": "comment", "text": ""`)
	b.wantImport(two, 1, 0) // it brings back what was taken out
}

func TestImportsAtOnceAddAFileOnce(t *testing.T) {
	b := newSite(t).browser()
	b.listed() // for the cookie
	var tabs sync.WaitGroup
	for range 4 {
		tabs.Go(func() { b.send("POST", "studies/import", "(;GN[one])(;GN[two])") })
	}
	if tabs.Wait(); b.listed() != 2 {
		t.Errorf("%d are listed", b.listed())
	}
}

func TestWhatTheFirstReleaseStoredIsNotAddedAgain(t *testing.T) {
	site := newSite(t)
	site.stop()
	content, _ := os.ReadFile(released(1, "db"))
	if err := os.WriteFile(filepath.Join(site.dir, store.FileName), content, 0o600); err != nil {
		t.Fatal(err)
	}
	site.start()
	b := site.browser()
	b.launch()
	b.wantImport("(;SZ[9]KM[0.5]AB[bb:hb][bd:hd][bf:hf][bh:hh]PL[W])", 0, 1)
	commented := b.wantImport("(;SZ[9]KM[750]GN[天元]PB[Heron];B[ee]TR[ee](;W[cc])(;W[gg]))", 0, 1)
	_, backup := b.send("GET", "collection", nil)
	b.wantImport(string(backup), 0, b.listed())

	d := &desk{browser: b}
	b.call("GET", "studies/"+commented.Studies[0].ID, nil, &d.Study)
	if d.edit(`"type": "move", "point": "aa"`); d.Study.Version != 2 {
		t.Errorf("an edit made version %d", d.Study.Version)
	}
}

func TestAPlayedGameAloneGoesToTheStudyBoard(t *testing.T) {
	b := newSite(t).browser()
	s := b.begin(friends5x5)
	s.play("cc")
	_, text := b.send("GET", s.path("/sgf"), nil)
	b.wantImport(string(text), 1, 0)
}

func TestAFileOfTooManyGamesAddsNone(t *testing.T) {
	b := newSite(t).browser()
	var text strings.Builder
	for i := range store.MaxListed + 1 {
		fmt.Fprintf(&text, "(;GN[%d])", i)
	}
	if refusal := b.refused("POST", "studies/import", text.String(), 422, "too_many_games"); refusal.Params["limit"] != 20000.0 || b.listed() != 0 {
		t.Errorf("%+v, and %d are listed", refusal, b.listed())
	}
}

func TestEveryDamagedGameIsNamed(t *testing.T) {
	b := newSite(t).browser()
	unusable := strings.Repeat("(;GM[2])", 12)
	reply := b.wantImport("(;GN[sound])"+unusable+"(;GN[cut];B[aa];W[", 2, 0)
	if reply.Skipped != 12 || len(reply.Reasons) != 12 || reply.Reasons[11].Params["game"] != 13.0 ||
		len(reply.Damaged) != 1 || reply.Damaged[0].Params["game"] != 14.0 || reply.Damaged[0].Params["title"] != "cut" {
		t.Errorf("%+v", reply)
	}
	if refusal := b.refused("POST", "studies/import", unusable, 422, "not_go"); len(refusal.Reasons) != 12 || refusal.Params["skipped"] != 12.0 {
		t.Errorf("%+v", refusal)
	}
}
