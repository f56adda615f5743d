package server

import (
	"bufio"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/contest/pybot"
	"tengen/internal/play/table"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

const friends5x5 = `{"settings": {"size": 5}, "seats": {"white": {"kind": "human"}}}`

// wall divides a 5×5 board, and leaves a white stone inside Black's three columns.
const wall = "ca da cb db cc dc cd dd ce de ac ae ad pass"

// seat is a browser at one game, with the last view that it saw.
type seat struct {
	*browser
	gameView
}

func (b *browser) begin(settings string) *seat {
	b.t.Helper()
	s := &seat{browser: b}
	b.call("POST", "games", settings, &s.gameView)
	return s
}

func (s *seat) path(rest string) string { return "games/" + s.ID + rest }

func (s *seat) order(kind, point string) map[string]any {
	command := map[string]any{"expect": s.Version, "type": kind}
	if point != "" {
		command["point"] = point
	}
	return command
}

func (s *seat) do(kind, point string) {
	s.t.Helper()
	var view gameView
	s.call("POST", s.path("/commands"), s.order(kind, point), &view)
	s.gameView = view
}

func (s *seat) play(points string) {
	s.t.Helper()
	for point := range strings.FieldsSeq(points) {
		if point == "pass" {
			s.do("pass", "")
		} else {
			s.do("move", point)
		}
	}
}

func (s *seat) reload() {
	s.t.Helper()
	var view gameView
	s.call("GET", s.path(""), nil, &view)
	s.gameView = view
}

// events opens a stream, and returns a function that waits for its next message.
func (b *browser) events(path string) (next func() (name string, data []byte)) {
	b.t.Helper()
	request, _ := http.NewRequestWithContext(b.t.Context(), "GET", b.url+apiPrefix+path, nil)
	response, err := b.client.Do(request) //nolint:bodyclose // the test's context closes it
	if err != nil || response.StatusCode != http.StatusOK {
		b.t.Fatal(response, err)
	}
	lines := bufio.NewReader(response.Body)
	return func() (name string, data []byte) {
		for {
			line, err := lines.ReadString('\n')
			if err != nil {
				b.t.Fatal("the stream ended: ", err)
			}
			if rest, ok := strings.CutPrefix(line, "event: "); ok {
				name = strings.TrimSpace(rest)
			} else if rest, ok := strings.CutPrefix(line, "data: "); ok {
				if name == "" {
					b.checkExchange(response, nil, []byte(rest))
				}
				return name, []byte(rest)
			}
		}
	}
}

// until follows the game until a view meets the condition.
func (s *seat) until(condition func(gameView) bool) {
	s.t.Helper()
	for next := s.events(s.path("/events")); ; {
		var view gameView
		if name, data := next(); name == "" && json.Unmarshal(data, &view) == nil && condition(view) {
			s.gameView = view
			return
		}
	}
}

func (s *seat) awaitComputer() { s.until(func(v gameView) bool { return !v.Thinking }) }

func points(text string) (set board.Set) {
	for word := range strings.FieldsSeq(text) {
		set.Add(board.At(int(word[0]-'a'), int(word[1]-'a')))
	}
	return set
}

func TestAGameIsPlayedCountedAndKept(t *testing.T) {
	site := newSite(t)
	s := site.browser().begin(friends5x5)
	s.play(wall + " pass")
	s.awaitComputer()
	if s.Phase != saved.Counting || s.Count.Dead != points("ae") || s.Count.Black.Total != 15 || s.Count.White.Total != 17.5 {
		t.Fatalf("phase %s, count %+v", s.Phase, s.Count)
	}
	if s.do("mark", "ae"); !s.Count.Dead.IsZero() {
		t.Errorf("a tap left %v dead", s.Count.Dead)
	}
	if s.do("resume", ""); s.Phase != saved.Playing || s.Count != nil {
		t.Errorf("after resuming: phase %s, count %+v", s.Phase, s.Count)
	}
	if s.play("pass"); s.Phase != saved.Playing {
		t.Error("one pass ended resumed play")
	}
	s.play("pass")
	s.awaitComputer()
	var estimate table.Estimate
	if s.call("GET", s.path("/estimate"), nil, &estimate); estimate.Lead != -2.5 {
		t.Errorf("the estimate %v differs from the count", estimate.Lead)
	}
	s.do("accept", "")
	if s.Result == nil || *s.Result != (game.Result{Winner: board.White, Reason: game.ByScore, Margin: 2.5}) {
		t.Fatalf("result %v", s.Result)
	}

	before := s.gameView
	site.stop()
	site.start()
	if s.reload(); !reflect.DeepEqual(s.gameView, before) {
		t.Errorf("a restart changed\n%+v to\n%+v", before, s.gameView)
	}
	_, text := s.send("GET", s.path("/sgf"), nil)
	if records, err := sgf.Parse(text, ""); err != nil || records[0].Root.Get("RE") != "W+2.5" || records[0].End().Points("TB").Len() != 8 {
		t.Errorf("%v in %s", err, text)
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	s := newSite(t).browser().begin(friends5x5)
	s.play("cd ad de bd be ea ae ce")
	before, commands := s.gameView, s.path("/commands")
	if refusal := s.refused("POST", commands, s.order("move", "be"), 422, "superko"); refusal.Params["move"] != 6.0 {
		t.Errorf("the repeated position is %v", refusal.Params)
	}
	s.refused("POST", commands, s.order("move", "cd"), 422, "occupied")
	s.refused("POST", commands, s.order("move", "ff"), 422, "off_board")
	s.refused("POST", commands, s.order("mark", "cd"), 422, "wrong_phase")
	s.refused("POST", commands, s.order("accept_resignation", ""), 422, "wrong_phase")
	s.refused("POST", commands, `{"expect": 7, "type": "pass"}`, 409, "stale")
	s.refused("POST", commands, `{"expect": 8, "type": "`+strings.Repeat("x", maxBodyBytes)+`"}`, 413, "too_large")
	for _, body := range []any{
		"", "{", "[]", `{"type": "pass"}`, `{"expect": 8, "type": "pass"} {}`, `{"expect": 8, "type": "pass", "extra": 1}`,
		s.order("move", ""), s.order("move", "pass"), s.order("move", "D4"), s.order("jump", ""), s.order("coach", ""),
	} {
		s.refused("POST", commands, body, 400, "malformed")
	}
	s.refused("GET", s.path("/positions/9"), nil, 404, "not_found")
	if s.reload(); !reflect.DeepEqual(s.gameView, before) {
		t.Errorf("the game changed to %+v", s.gameView)
	}
}

func TestSettings(t *testing.T) {
	b := newSite(t).browser()
	for asked, want := range map[string]saved.Settings{
		``:                                       {Game: "go", Size: 9, Komi: 7.5, Start: "empty"},
		`{"settings": {"komi": 0}}`:              {Game: "go", Size: 9, Start: "empty"},
		`{"settings": {"scoring": "territory"}}`: {Game: "go", Size: 9, Komi: 6.5, Scoring: game.Territory, Start: "empty"},
		`{"settings": {"game": "atari"}}`:        {Game: "atari", Size: 7, CaptureGoal: 1, Start: "empty"},
		`{"settings": {"handicap": 3}, "seats": {"white": {"kind": "human"}}}`: {Game: "go", Size: 9, Komi: 0.5, Handicap: 3, Start: "empty"},
	} {
		got := b.begin(asked).Settings
		if got.Stones = nil; got != want {
			t.Errorf("%s gave %+v", asked, got)
		}
	}
	for _, asked := range []string{
		`{"settings": {"size": 20}}`, `{"settings": {"size": -9}}`, `{"settings": {"handicap": 1}}`, `{"settings": {"komi": 1e9}}`,
		`{"settings": {"game": "chess"}}`, `{"settings": {"game": "atari", "captureGoal": 2}}`, `{"seats": {"white": {"level": 6}}}`,
		`{"seats": {"black": {"kind": "cat"}}}`, `{"settings": {"game": "atari"}, "seats": {"white": {"kind": "bot", "name": "../x"}}}`,
		`{"seats": {"black": {"kind": "invited"}}}`,
	} {
		b.refused("POST", "games", asked, 400, "bad_settings")
	}
}

func TestADoubledCommandCountsOnce(t *testing.T) {
	s := newSite(t).browser().begin(friends5x5)
	statuses := make([]int, 6)
	var senders sync.WaitGroup
	for i := range statuses {
		senders.Go(func() { statuses[i], _ = s.send("POST", s.path("/commands"), s.order("pass", "")) })
	}
	senders.Wait()
	slices.Sort(statuses)
	if s.reload(); !slices.Equal(statuses, []int{200, 409, 409, 409, 409, 409}) || len(s.Moves) != 1 {
		t.Errorf("statuses %v, moves %v", statuses, s.Moves)
	}
}

func TestPlayingTheComputer(t *testing.T) {
	s := newSite(t).browser().begin(`{"seats": {"black": {"kind": "computer"}, "white": {"kind": "human"}}}`)
	s.awaitComputer()
	s.refused("POST", s.path("/commands"), s.order("undo", ""), 422, "nothing_to_undo")
	s.do("hint", "")
	s.play(s.Hint.String())
	if s.awaitComputer(); len(s.Moves) != 3 || s.Hint != nil {
		t.Fatalf("moves %v, hint %v", s.Moves, s.Hint)
	}
	if s.do("undo", ""); len(s.Moves) != 1 {
		t.Errorf("undo left %v", s.Moves)
	}
	s.play("pass")
	if s.awaitComputer(); s.Phase != saved.Playing || len(s.Notes) != 1 {
		t.Errorf("after an early pass: phase %s, notes %v", s.Phase, s.Notes)
	}
	if s.do("resign", ""); s.Result.String() != "B+R" || s.Suggestion == nil {
		t.Errorf("result %v, suggestion %v", s.Result, s.Suggestion)
	}
}

func TestTheComputerMovesAfterARestart(t *testing.T) {
	site := newSite(t)
	s := site.browser().begin(`{"settings": {"size": 5}}`)
	site.server.hall.Close() // as if killed before the computer could answer
	move := saved.Event{Type: saved.Move, Color: board.Black, Point: board.At(2, 2)}
	if err := site.server.store.AppendEvent(t.Context(), 1, move, saved.Listing{ID: s.ID}); err != nil {
		t.Fatal(err)
	}
	site.stop()
	site.start()
	if s.awaitComputer(); len(s.Moves) != 2 {
		t.Errorf("moves %v", s.Moves)
	}
}

func TestATrialLeavesTheCountAlone(t *testing.T) {
	s := newSite(t).browser().begin(friends5x5)
	s.play(wall + " pass")
	s.awaitComputer()
	var trial struct {
		Moves         []board.Point
		Color, Status string
	}
	s.call("POST", s.path("/trial"), `{"group": "ae", "moves": ["be"]}`, &trial)
	if trial.Color != "white" || len(trial.Moves) != 2 || trial.Status != "captured" {
		t.Errorf("trial %+v", trial)
	}
	s.refused("POST", s.path("/trial"), `{"group": "aa"}`, 422, "no_stone")
	before := s.Version
	if s.reload(); s.Version != before {
		t.Error("the trial was stored")
	}
}

func TestAtariGoEndsWithTheCaptureWhichCanBeUndone(t *testing.T) {
	s := newSite(t).browser().begin(`{"settings": {"game": "atari"}, "seats": {"white": {"kind": "human"}}}`)
	s.refused("POST", s.path("/commands"), s.order("pass", ""), 422, "no_passing")
	s.play("ba aa ab")
	if s.Result == nil || s.Result.Reason != game.ByCapture || s.Position.Last.Captured != points("aa") {
		t.Fatalf("result %v, last %+v", s.Result, s.Position.Last)
	}
	if s.until(func(v gameView) bool { return len(v.Notes) > 0 }); s.Notes[0].Params["move"] != 2.0 {
		t.Errorf("the losing move is %v", s.Notes)
	}
	if s.do("undo", ""); s.Phase != saved.Playing || len(s.Moves) != 2 {
		t.Errorf("phase %s, moves %v", s.Phase, s.Moves)
	}
}

// offerBots restarts the site with its data folder as the folder of bots.
func (s *site) offerBots() {
	python, err := pybot.FindPython(s.t.Context())
	if err != nil {
		s.t.Skip(err)
	}
	s.bots = table.NewBots(s.dir, python)
	s.stop()
	s.start()
}

func (s *site) writeBot(name, answer string) {
	source := "def place_stone(colour, black, white):\n    return " + answer + "\n"
	if err := os.WriteFile(filepath.Join(s.dir, name+".py"), []byte(source), 0o600); err != nil {
		s.t.Fatal(err)
	}
}

func TestBotsAreReadAfreshForEachGame(t *testing.T) {
	site := newSite(t)
	site.offerBots()
	against := func(answer string) *seat {
		site.writeBot("mine", answer)
		s := site.browser().begin(`{"settings": {"game": "atari"}, "seats": {"white": {"kind": "bot", "name": "mine"}}}`)
		s.play("ba")
		s.awaitComputer()
		return s
	}
	s := against("(6, 6) if not white else (0, 0)")
	s.play("ab")
	if s.awaitComputer(); s.Moves[1].Point != board.At(6, 6) || s.Result.Reason != game.ByCapture || s.Notes[0].Code != "bot_self_capture" {
		t.Errorf("moves %v, result %v, notes %v", s.Moves, s.Result, s.Notes)
	}
	if s = against("1 / 0"); s.Result.String() != "B+F" || s.Notes[0].Params["kind"] != "crash" {
		t.Errorf("result %v, notes %v", s.Result, s.Notes)
	}
}

func TestListAndDelete(t *testing.T) {
	b := newSite(t).browser()
	var seats []*seat
	for range listPageSize + 2 {
		seats = append(seats, b.begin(friends5x5))
	}
	seats[0].play("cc")
	next := b.events(seats[1].path("/events"))
	next()
	b.call("DELETE", seats[1].path(""), nil, nil)
	if name, _ := next(); name != "deleted" {
		t.Errorf("another tab was told %q", name)
	}
	b.refused("GET", seats[1].path(""), nil, 404, "not_found")

	var first, second struct {
		Games []saved.Listing
		Next  *string
	}
	b.call("GET", "games", nil, &first)
	b.call("GET", "games?before="+*first.Next, nil, &second)
	if top := first.Games[0]; top.ID != seats[0].ID || top.Black != points("cc") || len(second.Games) != 1 || second.Next != nil {
		t.Errorf("first %+v, then %+v", top, second)
	}
}

func TestTheCoachSpeaksOnlyWhenOn(t *testing.T) {
	s := newSite(t).browser().begin(friends5x5)
	if s.play("cc cb aa bc ee dc"); len(s.Notes) != 0 {
		t.Errorf("unasked: %v", s.Notes)
	}
	s.call("POST", s.path("/commands"), `{"expect": 6, "type": "coach", "on": true}`, &s.gameView)
	if len(s.Notes) != 1 || !strings.HasPrefix(s.Notes[0].Code, "atari_") || s.Notes[0].Points != points("cc") {
		t.Errorf("in atari: %v", s.Notes)
	}
}
