package server

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"tengen/board"
	"tengen/internal/learn/study"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

// desk is a browser at one node of a study.
type desk struct {
	*browser
	Study study.View
	Node  int
	View  nodeView
}

type opened struct {
	Count, Duplicates, Skipped int
	Studies, Existing          []saved.Listing
	Reasons, Damaged           []apiError
}

func (b *browser) open(text string) *desk {
	b.t.Helper()
	var reply opened
	b.call("POST", "studies/import", text, &reply)
	d := &desk{browser: b}
	b.call("GET", "studies/"+reply.Studies[0].ID, nil, &d.Study)
	return d
}

func (d *desk) path(rest string) string { return "studies/" + d.Study.ID + rest }

func (d *desk) nodePath(rest string) string { return d.path(fmt.Sprintf("/nodes/%d%s", d.Node, rest)) }

func (d *desk) order(fields string) string {
	return fmt.Sprintf(`{"expect": %d, "node": %d, %s}`, d.Study.Version, d.Node, fields)
}

func (d *desk) edit(fields string) {
	d.t.Helper()
	order := d.order(fields)
	path := d.path("/edits")
	d.Study, d.View = study.View{}, nodeView{}
	d.call("POST", path, order, d)
}

// wantText compares the download, without its header and line breaks.
func (d *desk) wantText(want string) {
	d.t.Helper()
	_, text := d.send("GET", d.path("/sgf"), nil)
	if got := strings.NewReplacer("\n", "", "GM[1]FF[4]CA[UTF-8]", "").Replace(string(text)); got != want {
		d.t.Errorf("got  %s\nwant %s", got, want)
	}
}

// Black has just taken a ko at cb.
const koRecord = "(;SZ[5]KM[0.5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb])"

func TestEditsAreKeptWithAllThatTheFileHeld(t *testing.T) {
	site := newSite(t)
	d := site.browser().open(`(;SZ[9]ZZ[a\:b]PB[Heron];B[cc]TR[aa:ab];W[gg]C[<b>hi</b>])`)
	d.edit(`"type": "move", "point": "cc"`)
	d.edit(`"type": "move", "point": "ee"`)
	d.edit(`"type": "comment", "text": "a] b\\ 碁"`)
	d.edit(`"type": "mark", "mark": "label", "point": "aa"`)
	d.edit(`"type": "mark", "mark": "label", "point": "bb"`)
	d.edit(`"type": "mark", "mark": "square", "point": "aa"`)
	if marks := d.View.Marks; d.Node != 3 || d.View.Comment != `a] b\ 碁` || marks.Labels[board.At(1, 1)] != "B" || marks.Shapes[board.At(0, 0)] != "square" {
		t.Errorf("node %d shows %+v", d.Node, d.View)
	}
	d.edit(`"type": "promote"`)
	d.edit(`"type": "move", "point": "pass"`)
	d.edit(`"type": "info", "white": "Crane", "komi": 50, "scoring": "territory"`)
	site.stop()
	site.start()
	d.wantText(`(;SZ[9]ZZ[a\:b]PB[Heron]KM[50.00]RU[Japanese]PW[Crane];B[cc]TR[aa:ab](;W[ee]C[a\] b\\ 碁]LB[bb:B]SQ[aa];B[])(;W[gg]C[<b>hi</b>]))`)
	d.Node = 2
	if d.edit(`"type": "remove"`); d.Node != 1 || len(d.Study.Nodes) != 3 || d.Study.Title != "Heron – Crane" {
		t.Errorf("at node %d of %+v", d.Node, d.Study)
	}
}

func TestSetUpLeavesTheMovesAlone(t *testing.T) {
	d := newSite(t).browser().open("(;SZ[5])")
	for _, stone := range []string{"black aa", "white bb", "white aa", "black cc", "black cc"} {
		color, point, _ := strings.Cut(stone, " ")
		d.edit(fmt.Sprintf(`"type": "setup", "color": %q, "point": %q`, color, point))
	}
	d.edit(`"type": "turn", "color": "white"`)
	d.edit(`"type": "move", "point": "dd"`)
	d.edit(`"type": "setup", "point": "bb"`)
	d.edit(`"type": "setup", "color": "black", "point": "ee"`)
	d.wantText("(;SZ[5]AW[aa][bb]PL[W];W[dd];AE[bb]AB[ee])")
	if d.View.Position.Number != 1 || d.View.Position.ToMove != board.Black {
		t.Errorf("the position is %+v", d.View.Position)
	}
}

func TestARefusedEditChangesNothing(t *testing.T) {
	d := newSite(t).browser().open(koRecord)
	d.refused("POST", d.path("/edits"), d.order(`"type": "remove"`), 400, "malformed")
	d.Node = 1
	for fields, code := range map[string]string{
		`"type": "move", "point": "bb"`:                   "ko",
		`"type": "move", "point": "cb"`:                   "occupied",
		`"type": "move", "point": "aa"`:                   "suicide",
		`"type": "move", "point": "ff"`:                   "off_board",
		`"type": "setup", "color": "black"`:               "off_board",
		`"type": "mark", "mark": "circle", "point": "ff"`: "off_board",
	} {
		d.refused("POST", d.path("/edits"), d.order(fields), 422, code)
	}
	for _, fields := range []string{`"type": "paint"`, `"type": "turn"`, `"type": "mark", "point": "aa"`, `"type": "info", "komi": 1e9`} {
		d.refused("POST", d.path("/edits"), d.order(fields), 400, "malformed")
	}
	d.refused("POST", d.path("/edits"), `{"type": "promote"}`, 400, "malformed")
	d.refused("POST", d.path("/edits"), `{"expect": 0, "node": 2, "type": "promote"}`, 404, "not_found")
	d.refused("GET", d.path("/nodes/-1"), nil, 404, "not_found")
	d.refused("GET", d.path("/nodes/1?version=1"), nil, 409, "stale")
	d.refused("POST", "studies", `{"size": 99}`, 400, "bad_settings")
	d.wantText(koRecord)
}

func TestOfRivalEditsOneIsKept(t *testing.T) {
	d := newSite(t).browser().open("(;SZ[9])")
	statuses := make([]int, 6)
	var tabs sync.WaitGroup
	for i := range statuses {
		tabs.Go(func() {
			statuses[i], _ = d.send("POST", d.path("/edits"), d.order(fmt.Sprintf(`"type": "comment", "text": "%d"`, i)))
		})
	}
	tabs.Wait()
	d.wantText(fmt.Sprintf("(;SZ[9]C[%d])", slices.Index(statuses, 200)))
	if slices.Sort(statuses); !slices.Equal(statuses, []int{200, 409, 409, 409, 409, 409}) {
		t.Errorf("statuses %v", statuses)
	}
}

func TestFilesJoinTheList(t *testing.T) {
	b := newSite(t).browser()
	var reply opened
	b.call("POST", "studies/import", "(;GN[one]SZ[9:5]KM[750])(;GM[2])(;GN[two];B[aa])", &reply)
	var list struct{ Games []saved.Listing }
	b.call("GET", "games", nil, &list)
	if reply.Count != 2 || reply.Skipped != 1 || reply.Reasons[0].Code != "not_go" ||
		list.Games[0].Title != "one" || list.Games[0].Height != 5 || list.Games[1].Moves != 1 {
		t.Errorf("%+v\n%+v", reply, list)
	}
	var mended study.View
	if b.call("GET", "studies/"+list.Games[0].ID, nil, &mended); len(mended.Repairs) != 1 || mended.Info.Komi != 7.5 {
		t.Errorf("%+v", mended)
	}

	const gbk = "(;GN[plain])(;PB[\xc2\xed\xcf\xfe])"
	if refusal := b.refused("POST", "studies/import", gbk, 422, "charset"); refusal.Params["charset"] != "UTF-8" || b.listed() != 2 {
		t.Errorf("%+v, and %d are listed", refusal, b.listed())
	}
	if b.call("POST", "studies/import?charset=gbk", gbk, &reply); reply.Studies[1].Title != "马晓" {
		t.Errorf("%+v", reply)
	}
	b.refused("POST", "studies/import?charset=morse", gbk, 422, "unknown_charset")
	b.refused("POST", "studies/import", "", 422, "no_record")
	b.refused("POST", "studies/import", "(;"+strings.Repeat(";", study.MaxNodes)+")", 422, "study_too_large")
}

func TestPlayGoesOnFromANode(t *testing.T) {
	b := newSite(t).browser()
	d, friends := b.open(koRecord), `{"seats": {"white": {"kind": "human"}}}`
	d.Node = 1
	s := &seat{browser: b}
	b.call("POST", d.nodePath("/game"), friends, &s.gameView)
	b.refused("POST", s.path("/commands"), s.order("move", "bb"), 422, "ko")
	b.stop()
	b.start()
	if s.reload(); s.Settings.Komi != 0.5 || s.Position.Prisoners.Black != 1 || s.Position.ToMove != board.White {
		t.Errorf("%+v", s.gameView)
	}
	b.call("POST", d.nodePath("/game"), nil, &s.gameView)
	if s.awaitComputer(); len(s.Moves) != 2 {
		t.Errorf("the computer left %v", s.Moves)
	}

	suicide := b.open("(;SZ[5]RU[koSIMPLEscoreAREAtaxNONEsui1whbN]AB[aa]AW[ca][ab][bb];B[ba];W[dd])")
	suicide.Node = 2
	if b.call("POST", suicide.nodePath("/game"), friends, &s.gameView); len(s.Moves) != 1 || !s.Settings.From.Black.IsZero() {
		t.Errorf("%+v", s.gameView)
	}
	suicide = b.open("(;SZ[5]RU[NZ]AB[aa]AW[ca][ab][bb];B[ba];W[dd])")
	suicide.Node = 2
	if b.call("POST", suicide.nodePath("/game"), friends, &s.gameView); len(s.Moves) != 2 || s.Settings.AreaRules != "NZ" {
		t.Errorf("%+v", s.gameView)
	}
	for _, text := range []string{"(;SZ[9:7])", "(;SZ[3])", "(;SZ[5]AB[aa]AW[ab][ba])"} {
		b.refused("POST", b.open(text).nodePath("/game"), friends, 422, "unplayable")
	}
}

func TestTheRecordsMovesAreNotThePlayers(t *testing.T) {
	b := newSite(t).browser()
	// Black's last move misses a capture.
	d, s := b.open("(;SZ[7];B[cc];W[dc];B[db];W[dd];B[cd];W[ee];B[ec];W[fd];B[ed];W[fc];B[aa])"), &seat{browser: b}
	d.Node = 11
	b.call("POST", d.nodePath("/game"), nil, &s.gameView)
	s.awaitComputer()
	b.refused("POST", s.path("/commands"), s.order("undo", ""), 422, "nothing_to_undo")
	s.play("pass")
	s.awaitComputer()
	s.do("undo", "")
	b.stop()
	b.start()
	if s.reload(); len(s.Moves) != 12 || slices.Contains(s.Can, "undo") {
		t.Errorf("after %d moves, the player can %v", len(s.Moves), s.Can)
	}
	s.do("resign", "")
	views := b.reviewViews(s.ID)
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

func (d *desk) firstAnalysis() (report study.Analysis) {
	d.t.Helper()
	request, _ := http.NewRequestWithContext(d.t.Context(), "GET", d.url+apiPrefix+d.nodePath("/analysis"), nil)
	response, err := d.client.Do(request)
	if err != nil {
		d.t.Fatal(err)
	}
	defer response.Body.Close()
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok && json.Unmarshal([]byte(data), &report) == nil {
			d.checkExchange(response, nil, []byte(data))
			break
		}
	}
	return report
}

// Closing the site waits for every request, so this also shows that the search stops with its stream.
func TestAnalysisIsFromBlacksView(t *testing.T) {
	b := newSite(t).browser()
	for _, turn := range []string{"B", "W"} {
		a := b.open("(;SZ[7]KM[0]AB[bb][bd][bf][db][dd][df][fb][fd][ff]PL[" + turn + "])").firstAnalysis()
		if a.Lead < 10 || a.Winrate < 0.8 || len(a.Ownership) != 49 || a.Ownership[24] < 0.5 || a.Candidates[0].Line[0] != a.Candidates[0].Point {
			t.Errorf("%s to move: %+v", turn, a)
		}
	}
	if a := b.open("(;SZ[3:2]AB[aa]AW[ab][ba])").firstAnalysis(); len(a.Ownership) != 6 {
		t.Errorf("an odd position gave %+v", a)
	}
	b.refused("GET", b.open("(;SZ[7]RU[Atari Go])").nodePath("/analysis"), nil, 422, "not_analysable")
}

func TestTheCollectionHoldsGamesAndStudies(t *testing.T) {
	site := newSite(t)
	b := site.browser()
	site.browser().open("(;GN[another's])")
	s := b.begin(friends5x5)
	s.play("cc")
	var copied study.View
	b.call("POST", s.path("/study"), nil, &copied)
	b.open("(;GN[mine])")
	_, text := b.send("GET", "collection", nil)
	records, err := sgf.Parse(text, "")
	if err != nil || len(records) != 3 || records[0].Info().Title != "mine" || records[1].String() != records[2].String() || len(copied.Nodes) != 2 {
		t.Errorf("%v: %s", err, text)
	}
}

func TestAStudyComesAlongToAnotherIdentity(t *testing.T) {
	site := newSite(t)
	d, laptop := site.browser().open(koRecord), site.browser()
	d.call("POST", "me/adopt", laptop.link(), nil)
	d.browser = laptop
	d.wantText(koRecord)
	d.call("DELETE", "games/"+d.Study.ID, nil, nil)
	d.refused("GET", d.path(""), nil, 404, "not_found")
}
