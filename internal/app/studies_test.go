package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tengen/internal/app"
	. "tengen/internal/app/apptest"
	"tengen/internal/fault"

	"tengen/board"
	"tengen/internal/learn/study"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

func TestEditsAreKeptWithAllThatTheFileHeld(t *testing.T) {
	site := NewSite(t)
	d := site.Person().Open(`(;SZ[9]ZZ[a\:b]PB[Heron];B[cc]TR[aa:ab];W[gg]C[<b>hi</b>])`)
	d.Edit(`"type": "move", "point": "cc"`)
	d.Edit(`"type": "move", "point": "ee"`)
	d.Edit(`"type": "comment", "text": "a] b\\ 碁"`)
	d.Edit(`"type": "mark", "mark": "label", "point": "aa"`)
	d.Edit(`"type": "mark", "mark": "label", "point": "bb"`)
	d.Edit(`"type": "mark", "mark": "square", "point": "aa"`)
	if marks := d.View.Marks; d.Node != 3 || d.View.Comment != `a] b\ 碁` || marks.Labels[board.At(1, 1)] != "B" || marks.Shapes[board.At(0, 0)] != "square" {
		t.Errorf("node %d shows %+v", d.Node, d.View)
	}
	d.Edit(`"type": "promote"`)
	d.Edit(`"type": "move", "point": "pass"`)
	d.Edit(`"type": "info", "white": "Crane", "komi": 50, "scoring": "territory"`)
	site.Restart()
	d.WantText(`(;SZ[9]ZZ[a\:b]PB[Heron]KM[50.00]RU[Japanese]PW[Crane];B[cc]TR[aa:ab](;W[ee]C[a\] b\\ 碁]LB[bb:B]SQ[aa];B[])(;W[gg]C[<b>hi</b>]))`)
	d.Node = 2
	if d.Edit(`"type": "remove"`); d.Node != 1 || len(d.Study.Nodes) != 3 || d.Study.Title != "Heron – Crane" {
		t.Errorf("at node %d of %+v", d.Node, d.Study)
	}
}

func TestSetUpLeavesTheMovesAlone(t *testing.T) {
	d := NewSite(t).Person().Open("(;SZ[5])")
	for _, stone := range []string{"black aa", "white bb", "white aa", "black cc", "black cc"} {
		color, point, _ := strings.Cut(stone, " ")
		d.Edit(fmt.Sprintf(`"type": "setup", "color": %q, "point": %q`, color, point))
	}
	d.Edit(`"type": "turn", "color": "white"`)
	d.Edit(`"type": "move", "point": "dd"`)
	d.Edit(`"type": "setup", "point": "bb"`)
	d.Edit(`"type": "setup", "color": "black", "point": "ee"`)
	d.WantText("(;SZ[5]AW[aa][bb]PL[W];W[dd];AE[bb]AB[ee])")
	if d.View.Position.Number != 1 || d.View.Position.ToMove != board.Black {
		t.Errorf("the position is %+v", d.View.Position)
	}
}

func TestARefusedEditChangesNothing(t *testing.T) {
	d := NewSite(t).Person().Open(KoRecord)
	d.Refused("malformed", Err(d.Try(`"type": "remove"`)))
	d.Node = 1
	for fields, code := range map[string]fault.Code{
		`"type": "move", "point": "bb"`:                   "ko",
		`"type": "move", "point": "cb"`:                   "occupied",
		`"type": "move", "point": "aa"`:                   "suicide",
		`"type": "move", "point": "ff"`:                   "off_board",
		`"type": "setup", "color": "black"`:               "off_board",
		`"type": "mark", "mark": "circle", "point": "ff"`: "off_board",
	} {
		d.Refused(code, Err(d.Try(fields)))
	}
	for _, fields := range []string{`"type": "paint"`, `"type": "turn"`, `"type": "mark", "point": "aa"`, `"type": "info", "komi": 1e9`} {
		d.Refused("malformed", Err(d.Try(fields)))
	}
	d.Refused("malformed", Err(d.Try(`"type": "promote", "expect": null`)))
	d.Refused("not_found", Err(d.Try(`"type": "promote", "node": 2`)))
	d.Refused("not_found", Err(d.App.Node(d.Ctx, d.Owner, app.NodeName{Study: d.Study.ID, Number: -1})))
	d.Refused("stale", Err(d.App.Node(d.Ctx, d.Owner, app.NodeName{Study: d.Study.ID, Number: 1, Version: new(1)})))
	d.Refused("bad_settings", Err(d.App.BeginStudy(d.Ctx, d.Owner, 99)))
	d.WantText(KoRecord)
}

func TestOfRivalEditsOneIsKept(t *testing.T) {
	d := NewSite(t).Person().Open("(;SZ[9])")
	kept := onlyOne(d.Site, func(i int) error { return Err(d.Try(fmt.Sprintf(`"type": "comment", "text": "%d"`, i))) })
	d.WantText(fmt.Sprintf("(;SZ[9]C[%d])", kept))
}

func TestFilesJoinTheList(t *testing.T) {
	b := NewSite(t).Person()
	reply := Must(b.Import("(;GN[one]SZ[9:5]KM[750])(;GM[2])(;GN[two];B[aa])"))
	list := b.List()
	if reply.Count != 2 || reply.Skipped != 1 || reply.Reasons[0].Code != "not_go" ||
		list[0].Title != "one" || list[0].Height != 5 || list[1].Moves != 1 {
		t.Errorf("%+v\n%+v", reply, list)
	}
	if mended := b.Desk(list[0].ID).Study; len(mended.Repairs) != 1 || mended.Info.Komi != 7.5 {
		t.Errorf("%+v", mended)
	}

	const gbk = "(;GN[plain])(;PB[\xc2\xed\xcf\xfe])"
	if refusal := b.Refused("charset", Err(b.Import(gbk))); refusal.Params["charset"] != "UTF-8" || len(b.List()) != 2 {
		t.Errorf("%+v, and %d are listed", refusal, len(b.List()))
	}
	if reply = Must(b.App.Import(b.Ctx, b.Owner, []byte(gbk), "gbk")); reply.Studies[1].Title != "马晓" {
		t.Errorf("%+v", reply)
	}
	b.Refused("unknown_charset", Err(b.App.Import(b.Ctx, b.Owner, []byte(gbk), "morse")))
	b.Refused("no_record", Err(b.Import("")))
	b.Refused("study_too_large", Err(b.Import("(;"+strings.Repeat(";", study.MaxNodes)+")")))
}

// playOn begins a game from the desk's node, with a White of that kind.
func playOn(d *Desk, white saved.SeatKind) (*Seat, error) {
	view, err := d.App.PlayOn(d.Ctx, d.Owner, d.Here(), saved.Seats{White: saved.Seat{Kind: white}})
	return &Seat{Person: d.Person, GameView: view}, err
}

func TestPlayGoesOnFromANode(t *testing.T) {
	b := NewSite(t).Person()
	d := b.Open(KoRecord)
	d.Node = 1
	s := Must(playOn(d, saved.Human))
	s.Refused("ko", s.Try("move bb"))
	b.Restart()
	if s.Reload(); s.Settings.Komi != 0.5 || s.Position.Prisoners.Black != 1 || s.Position.ToMove != board.White {
		t.Errorf("%+v", s.GameView)
	}
	s = Must(playOn(d, saved.Computer))
	if s.AwaitComputer(); len(s.Moves) != 2 {
		t.Errorf("the computer left %v", s.Moves)
	}

	suicide := b.Open("(;SZ[5]RU[koSIMPLEscoreAREAtaxNONEsui1whbN]AB[aa]AW[ca][ab][bb];B[ba];W[dd])")
	suicide.Node = 2
	if s = Must(playOn(suicide, saved.Human)); len(s.Moves) != 1 || !s.Settings.From.Black.IsZero() {
		t.Errorf("%+v", s.GameView)
	}
	suicide = b.Open("(;SZ[5]RU[NZ]AB[aa]AW[ca][ab][bb];B[ba];W[dd])")
	suicide.Node = 2
	if s = Must(playOn(suicide, saved.Human)); len(s.Moves) != 2 || s.Settings.AreaRules != "NZ" {
		t.Errorf("%+v", s.GameView)
	}
	for _, text := range []string{"(;SZ[9:7])", "(;SZ[3])", "(;SZ[5]AB[aa]AW[ab][ba])"} {
		b.Refused("unplayable", Err(playOn(b.Open(text), saved.Human)))
	}
}

func TestTheRecordsMovesAreNotThePlayers(t *testing.T) {
	b := NewSite(t).Person()
	// Black's last move misses a capture.
	d := b.Open("(;SZ[7];B[cc];W[dc];B[db];W[dd];B[cd];W[ee];B[ec];W[fd];B[ed];W[fc];B[aa])")
	d.Node = 11
	s := Must(playOn(d, saved.Computer))
	s.AwaitComputer()
	s.Refused("nothing_to_undo", s.Try("undo"))
	s.Play("pass")
	s.AwaitComputer()
	s.Do("undo")
	b.Restart()
	if s.Reload(); len(s.Moves) != 12 || slices.Contains(s.Can, "undo") {
		t.Errorf("after %d moves, the player can %v", len(s.Moves), s.Can)
	}
	s.Do("resign")
	views := b.Review(s.ID)
	reviewed := views[len(views)-1]
	for i, m := range reviewed.Moves {
		if m.Given != (i < 11) || m.Given && m.Loss > 0 {
			t.Errorf("%+v", m)
		}
	}
	for _, m := range reviewed.Mistakes {
		if m.Number <= 11 {
			t.Errorf("the player is blamed for move %d", m.Number)
		}
	}
}

// firstAnalysis returns only once the search has stopped with its stream.
func firstAnalysis(d *Desk) (study.Analysis, error) {
	return First(d.App.Analyse(d.Ctx, d.Owner, d.Here()))
}

func TestAnalysisIsFromBlacksView(t *testing.T) {
	b := NewSite(t).Person()
	for _, turn := range []string{"B", "W"} {
		a := Must(firstAnalysis(b.Open("(;SZ[7]KM[0]AB[bb][bd][bf][db][dd][df][fb][fd][ff]PL[" + turn + "])")))
		if a.Lead < 10 || a.Winrate < 0.8 || len(a.Ownership) != 49 || a.Ownership[24] < 0.5 || a.Candidates[0].Line[0] != a.Candidates[0].Point {
			t.Errorf("%s to move: %+v", turn, a)
		}
	}
	if a := Must(firstAnalysis(b.Open("(;SZ[3:2]AB[aa]AW[ab][ba])"))); len(a.Ownership) != 6 {
		t.Errorf("an odd position gave %+v", a)
	}
	b.Refused("not_analysable", Err(firstAnalysis(b.Open("(;SZ[7]RU[Atari Go])"))))
}

func TestTheCollectionHoldsGamesAndStudies(t *testing.T) {
	site := NewSite(t)
	b := site.Person()
	site.Person().Open("(;GN[another's])")
	s := b.Begin(Friends5x5)
	s.Play("cc")
	copied := Must(b.App.StudyGame(b.Ctx, b.Owner, s.ID))
	b.Open("(;GN[mine])")
	text := Content(b.App.Collection(b.Ctx, b.Owner))
	records, err := sgf.Parse([]byte(text), "")
	if err != nil || len(records) != 3 || records[0].Info().Title != "mine" || records[1].String() != records[2].String() || len(copied.Nodes) != 2 {
		t.Errorf("%v: %s", err, text)
	}
}

func TestAStudyComesAlongToAnotherIdentity(t *testing.T) {
	site := NewSite(t)
	d, laptop := site.Person().Open(KoRecord), site.Person()
	site.Check(site.App.Gate.Transfer(t.Context(), d.Owner, laptop.Owner))
	d.Person = laptop
	d.WantText(KoRecord)
	site.Check(d.App.Delete(d.Ctx, d.Owner, d.Study.ID, true))
	d.Refused("not_found", Err(d.App.Study(d.Ctx, d.Owner, d.Study.ID)))
}
