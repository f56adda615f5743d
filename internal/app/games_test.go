package app_test

import (
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"tengen/internal/app"
	. "tengen/internal/app/apptest"

	"tengen/board"
	"tengen/game"
	"tengen/internal/contest/pybot"
	"tengen/internal/play/bots"
	"tengen/internal/play/table"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

func TestAGameIsPlayedCountedAndKept(t *testing.T) {
	site := NewSite(t)
	s := site.Person().Begin(Friends5x5)
	s.Play(Wall + " pass")
	s.AwaitComputer()
	if s.Phase != saved.Counting || s.Count.Dead != Points("ae") || s.Count.Black.Total != 15 || s.Count.White.Total != 17.5 {
		t.Fatalf("phase %s, count %+v", s.Phase, s.Count)
	}
	if s.Do("mark ae"); !s.Count.Dead.IsZero() {
		t.Errorf("a tap left %v dead", s.Count.Dead)
	}
	if s.Do("resume"); s.Phase != saved.Playing || s.Count != nil {
		t.Errorf("after resuming: phase %s, count %+v", s.Phase, s.Count)
	}
	if s.Play("pass"); s.Phase != saved.Playing {
		t.Error("one pass ended resumed play")
	}
	s.Play("pass")
	s.AwaitComputer()
	if estimate := Must(s.App.Estimate(s.Ctx, s.Owner, s.Link())); estimate.Lead != -2.5 {
		t.Errorf("the estimate %v differs from the count", estimate.Lead)
	}
	s.Do("accept")
	if s.Result == nil || *s.Result != (game.Result{Winner: board.White, Reason: game.ByScore, Margin: 2.5}) {
		t.Fatalf("result %v", s.Result)
	}

	before := s.GameView
	site.Restart()
	if s.Reload(); !reflect.DeepEqual(s.GameView, before) {
		t.Errorf("a restart changed\n%+v to\n%+v", before, s.GameView)
	}
	text := Content(s.App.GameRecord(s.Ctx, s.Owner, s.Link()))
	if records, err := sgf.Parse([]byte(text), ""); err != nil || records[0].Root.Get("RE") != "W+2.5" || records[0].End().Points("TB").Len() != 8 {
		t.Errorf("%v in %s", err, text)
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	s := NewSite(t).Person().Begin(Friends5x5)
	s.Play("cd ad de bd be ea ae ce")
	before := s.GameView
	if refusal := s.Refused("superko", s.Try("move be")); refusal.Params["move"] != 6 {
		t.Errorf("the repeated position is %v", refusal.Params)
	}
	s.Refused("occupied", s.Try("move cd"))
	s.Refused("off_board", s.Try("move ff"))
	s.Refused("wrong_phase", s.Try("mark cd"))
	s.Refused("wrong_phase", s.Try("accept_resignation"))
	s.Refused("stale", s.Send(table.Command{Expect: new(7), Type: table.Pass}))
	s.Refused("malformed", s.Send(table.Command{Type: table.Pass}))
	for _, command := range []string{"move", "move pass", "jump", "coach"} {
		s.Refused("malformed", s.Try(command))
	}
	s.Refused("not_found", Err(s.App.GamePosition(s.Ctx, s.Owner, s.Link(), 9)))
	if s.Reload(); !reflect.DeepEqual(s.GameView, before) {
		t.Errorf("the game changed to %+v", s.GameView)
	}
}

func TestSettings(t *testing.T) {
	b := NewSite(t).Person()
	for asked, want := range map[string]saved.Settings{
		``:                                       {Game: "go", Size: 9, Komi: 7.5, Start: "empty"},
		`{"settings": {"komi": 0}}`:              {Game: "go", Size: 9, Start: "empty"},
		`{"settings": {"scoring": "territory"}}`: {Game: "go", Size: 9, Komi: 6.5, Scoring: game.Territory, Start: "empty"},
		`{"settings": {"game": "atari"}}`:        {Game: "atari", Size: 7, CaptureGoal: 1, Start: "empty"},
		`{"settings": {"handicap": 3}, "seats": {"white": {"kind": "human"}}}`: {Game: "go", Size: 9, Komi: 0.5, Handicap: 3, Start: "empty"},
	} {
		got := b.Begin(asked).Settings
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
		b.Refused("bad_settings", Err(b.App.BeginGame(b.Ctx, b.Owner, Decode[table.Request](asked))))
	}
}

func TestADoubledCommandCountsOnce(t *testing.T) {
	s := NewSite(t).Person().Begin(Friends5x5)
	done := onlyOne(s.Site, func(int) error { return s.Try("pass") })
	if s.Reload(); len(s.Moves) != 1 {
		t.Errorf("command %d left the moves %v", done, s.Moves)
	}
}

// onlyOne makes several attempts at once, expects all but one to be stale, and returns which.
func onlyOne(site *Site, attempt func(int) error) int {
	site.T.Helper()
	errs := make([]error, 6)
	var rivals sync.WaitGroup
	for i := range errs {
		rivals.Go(func() { errs[i] = attempt(i) })
	}
	rivals.Wait()
	done := slices.Index(errs, nil)
	for _, err := range slices.Delete(errs, done, done+1) {
		site.Refused("stale", err)
	}
	return done
}

func TestTheUsualKomiIsTheOneThatAGameGets(t *testing.T) {
	p := NewSite(t).Person()
	usual := p.App.Defaults().Komi
	for scoring, komi := range map[string][]float64{"area": usual.Area, "territory": usual.Territory} {
		for _, handicap := range []int{0, 2, 9} {
			s := p.Begin(fmt.Sprintf(`{"settings": {"scoring": %q, "handicap": %d}, "seats": {"white": {"kind": "human"}}}`, scoring, handicap))
			if s.Settings.Komi != komi[handicap] {
				t.Errorf("%+v, and not a komi of %v", s.Settings, komi[handicap])
			}
		}
	}
}

func TestPlayingTheComputer(t *testing.T) {
	s := NewSite(t).Person().Begin(`{"seats": {"black": {"kind": "computer"}, "white": {"kind": "human"}}}`)
	s.AwaitComputer()
	s.Refused("nothing_to_undo", s.Try("undo"))
	s.Do("hint")
	s.Play(s.Hint.String())
	if s.AwaitComputer(); len(s.Moves) != 3 || s.Hint != nil {
		t.Fatalf("moves %v, hint %v", s.Moves, s.Hint)
	}
	if s.Do("undo"); len(s.Moves) != 1 {
		t.Errorf("undo left %v", s.Moves)
	}
	s.Play("pass")
	if s.AwaitComputer(); s.Phase != saved.Playing || len(s.Notes) != 1 {
		t.Errorf("after an early pass: phase %s, notes %v", s.Phase, s.Notes)
	}
	if s.Do("resign"); s.Result.String() != "B+R" || s.Suggestion == nil {
		t.Errorf("result %v, suggestion %v", s.Result, s.Suggestion)
	}
}

func TestTheComputerMovesAfterARestart(t *testing.T) {
	site := NewSite(t)
	s := site.Person().Begin(`{"settings": {"size": 5}}`)
	site.App.Close() // as if killed before the computer could answer
	move := saved.Event{Type: saved.Move, Color: board.Black, Point: board.At(2, 2)}
	if err := site.Store.AppendEvent(t.Context(), 1, move, saved.Listing{ID: s.ID}); err != nil {
		t.Fatal(err)
	}
	site.Restart()
	if s.AwaitComputer(); len(s.Moves) != 2 {
		t.Errorf("moves %v", s.Moves)
	}
}

func TestATrialLeavesTheCountAlone(t *testing.T) {
	s := NewSite(t).Person().Begin(Friends5x5)
	s.Play(Wall + " pass")
	s.AwaitComputer()
	trial := Must(s.App.TryGroup(s.Ctx, s.Owner, s.ID, app.Rescue{Group: Point("ae"), Moves: Line("be")}))
	if trial.Color != board.White || len(trial.Moves) != 2 || trial.Status != "captured" {
		t.Errorf("trial %+v", trial)
	}
	s.Refused("no_stone", Err(s.App.TryGroup(s.Ctx, s.Owner, s.ID, app.Rescue{Group: Point("aa")})))
	before := s.Version
	if s.Reload(); s.Version != before {
		t.Error("the trial was stored")
	}
}

func TestAtariGoEndsWithTheCaptureWhichCanBeUndone(t *testing.T) {
	s := NewSite(t).Person().Begin(`{"settings": {"game": "atari"}, "seats": {"white": {"kind": "human"}}}`)
	s.Refused("no_passing", s.Try("pass"))
	s.Play("ba aa ab")
	if s.Result == nil || s.Result.Reason != game.ByCapture || s.Position.Last.Captured != Points("aa") {
		t.Fatalf("result %v, last %+v", s.Result, s.Position.Last)
	}
	if s.Until(HasNotes); s.Notes[0].Params["move"] != 2 {
		t.Errorf("the losing move is %v", s.Notes)
	}
	if s.Do("undo"); s.Phase != saved.Playing || len(s.Moves) != 2 {
		t.Errorf("phase %s, moves %v", s.Phase, s.Moves)
	}
}

// offerBots restarts the site with its data folder as the folder of bots.
func offerBots(s *Site) {
	python, err := pybot.FindPython(s.T.Context())
	if err != nil {
		s.T.Skip(err)
	}
	s.Bots = bots.Folder{Class: pybot.NewClass(s.Dir), Python: python}
	s.Restart()
}

func writeBot(s *Site, name, answer string) {
	source := "def place_stone(colour, black, white):\n    return " + answer + "\n"
	if err := os.WriteFile(filepath.Join(s.Dir, name+".py"), []byte(source), 0o600); err != nil {
		s.T.Fatal(err)
	}
}

func TestBotsAreReadAfreshForEachGame(t *testing.T) {
	site := NewSite(t)
	offerBots(site)
	against := func(answer string) *Seat {
		writeBot(site, "mine", answer)
		s := site.Person().Begin(`{"settings": {"game": "atari"}, "seats": {"white": {"kind": "bot", "name": "mine"}}}`)
		s.Play("ba")
		s.AwaitComputer()
		return s
	}
	s := against("(6, 6) if not white else (0, 0)")
	s.Play("ab")
	if s.AwaitComputer(); s.Moves[1].Point != board.At(6, 6) || s.Result.Reason != game.ByCapture || s.Notes[0].Code != "bot_self_capture" {
		t.Errorf("moves %v, result %v, notes %v", s.Moves, s.Result, s.Notes)
	}
	if s = against("1 / 0"); s.Result.String() != "B+F" || s.Notes[0].Params["kind"] != pybot.Crash {
		t.Errorf("result %v, notes %v", s.Result, s.Notes)
	}
}

func TestListAndDelete(t *testing.T) {
	b := NewSite(t).Person()
	var seats []*Seat
	for range app.ListPageSize + 2 {
		seats = append(seats, b.Begin(Friends5x5))
	}
	seats[0].Play("cc")
	next, stop := iter.Pull2(b.App.FollowGame(b.Ctx, b.Owner, seats[1].Link()))
	defer stop()
	_, _, _ = next()
	seats[1].Delete()
	_, err, _ := next()
	b.Refused("not_found", err)
	b.Refused("malformed", Err(b.App.List(b.Ctx, b.Owner, "yesterday")))

	first := Must(b.App.List(b.Ctx, b.Owner, ""))
	second := Must(b.App.List(b.Ctx, b.Owner, *first.Next))
	if top := first.Games[0]; top.ID != seats[0].ID || top.Black != Points("cc") || len(second.Games) != 1 || second.Next != nil {
		t.Errorf("first %+v, then %+v", top, second)
	}
}

func TestTheCoachSpeaksOnlyWhenOn(t *testing.T) {
	s := NewSite(t).Person().Begin(Friends5x5)
	if s.Play("cc cb aa bc ee dc"); len(s.Notes) != 0 {
		t.Errorf("unasked: %v", s.Notes)
	}
	s.Check(s.Send(table.Command{Expect: new(6), Type: table.Coach, On: new(true)}))
	s.Reload()
	if len(s.Notes) != 1 || !strings.HasPrefix(s.Notes[0].Code, "atari_") || s.Notes[0].Points != Points("cc") {
		t.Errorf("in atari: %v", s.Notes)
	}
}
