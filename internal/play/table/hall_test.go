package table

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/store"
	"tengen/internal/store/saved"
)

// Whole games are tested through the API, in package server. Here is what is hard to reach from there.

var (
	ann, ben   = Person{Owner: "ann"}, Person{Owner: "ben"}
	testEngine = sync.OnceValue(func() *engine.Engine { return engine.New(network.Embedded(), engine.Config{}) })
)

// room is a hall with one game, and the last state of it that was seen.
type room struct {
	t    *testing.T
	hall *Hall
	*State
}

func newRoom(t *testing.T) *room {
	data, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	hall := NewHall(Config{Store: data, Engine: testEngine()})
	t.Cleanup(func() {
		hall.Close()
		data.Close()
	})
	return &room{t: t, hall: hall}
}

func (r *room) see(state *State, err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
	r.State = state
}

func (r *room) begin(request string, moves ...board.Move) {
	r.t.Helper()
	var asked Request
	if err := json.Unmarshal([]byte(request), &asked); err != nil {
		r.t.Fatal(err)
	}
	r.see(r.hall.create(r.t.Context(), ann, asked, moves))
}

func (r *room) do(who Person, command string) {
	r.t.Helper()
	c := Command{Expect: &r.Version, Type: CommandType(command)}
	if x, y, ok := strings.Cut(command, ","); ok {
		c.Type, c.Point = "move", new(board.At(int(x[0]-'0'), int(y[0]-'0')))
	}
	r.see(r.hall.Do(r.t.Context(), who.Owner, r.ID, c))
}

func (r *room) until(condition func(*State) bool) {
	r.t.Helper()
	for {
		state, changed, err := r.hall.Watch(r.t.Context(), ann.Owner, r.ID)
		if r.see(state, err); condition(state) {
			return
		}
		<-changed
	}
}

func atRest(s *State) bool { return !s.Thinking() }

var twoPasses = []board.Move{{Color: board.Black}, {Color: board.White}}

func TestAGameWithNoPersonGetsItsResult(t *testing.T) {
	r := newRoom(t)
	r.begin(`{"settings": {"size": 5}, "seats": {"black": {"kind": "computer"}}}`, twoPasses...)
	if r.until(atRest); r.Phase != saved.Finished || r.Result.String() != "W+7.5" {
		t.Errorf("phase %s, result %v", r.Phase, r.Result)
	}
}

func TestAGameCannotBeginDecided(t *testing.T) {
	b := board.MustParse(".XXX.\nXXXXX\nXXXXX\nXXXXX\nXXXXX")
	var asked Request
	asked.Settings.Settings = saved.Settings{
		Game: saved.AtariGo, Size: 5, From: &saved.Position{Black: b.Stones(board.Black), ToMove: board.White},
	}
	if _, err := newRoom(t).hall.Create(t.Context(), ann, asked); !errors.Is(err, ErrBadSettings) {
		t.Errorf("got %v", err)
	}
}

func TestUnloadingMakesNoCommandStale(t *testing.T) {
	r := newRoom(t)
	r.begin(`{"settings": {"size": 5}, "seats": {"white": {"kind": "human"}}}`)
	attempts := 0
	r.see(r.hall.change(t.Context(), ann.Owner, r.ID, anyone, func(loaded *table) (*State, error) {
		state, _ := loaded.snapshot()
		if attempts++; attempts == 1 { // as the idle timer does
			r.hall.unloadIf(r.ID, anyone)
		}
		return loaded.append(t.Context(), state, saved.Event{Type: saved.Pass, Color: board.Black})
	}))
	if stored, _ := r.hall.config.Store.Game(t.Context(), r.ID); attempts != 2 || len(stored.Events) != 1 {
		t.Errorf("%d attempts stored %v", attempts, stored.Events)
	}
}

func TestAnEndlessGameCanOnlyBeEnded(t *testing.T) {
	stored := saved.Game{
		Settings: saved.Settings{Size: 5}, Seats: saved.Seats{Black: saved.Seat{Kind: saved.Human, Owner: ann.Owner}},
		Events: slices.Repeat([]saved.Event{{Type: saved.Coach}}, maxEvents),
	}
	s, err := Replay(stored)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := s.decide(ann.Owner, Command{Expect: &s.Version, Type: "pass"}); !errors.Is(err, ErrWrongPhase) || !slices.Equal(s.Can(ann.Owner), []CommandType{"resign"}) {
		t.Errorf("passing gave %v, and the game allows %v", err, s.Can(ann.Owner))
	}
}

// Some records give the handicap as a run of Black's moves.
func TestUndoNeedsAMoveOfOnesOwn(t *testing.T) {
	r := newRoom(t)
	g, _ := saved.Settings{Size: 5}.NewGame()
	err := errors.Join(g.Play(board.Move{Color: board.Black, Point: board.At(1, 1)}), g.Play(board.Move{Color: board.Black, Point: board.At(3, 3)}))
	if err != nil {
		t.Fatal(err)
	}
	r.see(r.hall.Continue(t.Context(), ann, g, saved.Seats{Black: saved.Seat{Kind: saved.Computer}, White: saved.Seat{Kind: saved.Human}}))
	if r.Game.Len() != 2 || slices.Contains(r.Can(ann.Owner), "undo") {
		t.Errorf("after %v the game allows %v", r.Game.Moves(), r.Can(ann.Owner))
	}
}

func TestNoUndoRevivesAGameThatTheFriendHasDeleted(t *testing.T) {
	r := newRoom(t)
	r.begin(`{"settings": {"game": "atari", "size": 5}, "seats": {"white": {"kind": "invited"}}}`)
	r.see(r.hall.Join(t.Context(), ben, r.ID))
	r.do(ann, "1,0")
	r.do(ben, "0,0")
	r.do(ann, "0,1")
	r.until(func(s *State) bool { return s.remarked })
	r.do(ben, "undo")
	if err := r.hall.Delete(t.Context(), ben.Owner, r.ID, true); err != nil {
		t.Fatal(err)
	}
	if r.until(atRest); r.Result.Reason != game.ByCapture || slices.Contains(r.Can(ann.Owner), "undo") || r.HeldBy(ben.Owner) {
		t.Errorf("result %v, seats %v, and the game allows %v", r.Result, r.Seats, r.Can(ann.Owner))
	}
}

func TestTwoDevicesThatBecomeOneCanFinishTheCount(t *testing.T) {
	r := newRoom(t)
	r.begin(`{"settings": {"size": 5}, "seats": {"white": {"kind": "invited"}}}`, twoPasses...)
	r.see(r.hall.Join(t.Context(), ben, r.ID))
	r.until(atRest)
	r.do(ann, "accept")
	if err := r.hall.Transfer(t.Context(), ben.Owner, ann.Owner); err != nil {
		t.Fatal(err)
	}
	if r.do(ann, "accept"); r.Phase != saved.Finished {
		t.Errorf("phase %s", r.Phase)
	}
}

func TestARematchKeepsTheHandicapWithItsPlayer(t *testing.T) {
	r := newRoom(t)
	r.begin(`{"settings": {"handicap": 2}, "seats": {"white": {"kind": "invited"}}}`)
	r.see(r.hall.Join(t.Context(), ben, r.ID))
	r.do(ben, "resign")
	r.do(ben, "rematch")
	r.do(ann, "rematch")
	r.ID = r.Rematch
	if r.until(atRest); !r.Seated(ann.Owner, board.Black) || r.Settings.Handicap != 2 {
		t.Errorf("seats %v, settings %v", r.Seats, r.Settings)
	}
}

func TestAHintEndsWithItsPosition(t *testing.T) {
	r := newRoom(t)
	r.begin(`{"seats": {"white": {"kind": "human"}}}`)
	asked, current := r.hall.loaded(r.ID).snapshot()
	r.do(ann, "2,2")
	if _, err := r.hall.hint(t.Context(), current, ann.Owner, asked); !errors.Is(err, errSuperseded) {
		t.Errorf("got %v", err)
	}
}
