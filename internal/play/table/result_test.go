package table

import (
	"encoding/json"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/store/saved"
)

// replayed returns the state of a game from the JSON of its settings and events.
func replayed(t *testing.T, settings, events string) *State {
	t.Helper()
	var stored saved.Game
	if err := json.Unmarshal([]byte(`{"Settings":`+settings+`,"Events":[`+events+`]}`), &stored); err != nil {
		t.Fatal(err)
	}
	s, err := Replay(stored)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAGameThatWasStoredWithoutItsStonesKeepsThem(t *testing.T) {
	for settings, want := range map[string]string{
		`{"game":"go","size":12,"handicap":4}`:                         "[dd id di ii] [] white",
		`{"game":"go","size":11,"handicap":3}`:                         "[cc ic ci] [] white",
		`{"game":"go","size":9,"handicap":7}`:                          "[cc gc ce ee ge cg gg] [] white",
		`{"game":"go","size":19,"handicap":9}`:                         "[dd jd pd dj jj pj dp jp pp] [] white",
		`{"game":"go","size":19}`:                                      "[] [] black",
		`{"game":"atari","size":7,"start":"crosscut","captureGoal":1}`: "[dc cd] [cc dd] black",
	} {
		g := replayed(t, settings, "").Game
		if got := g.Board().Stones(board.Black).String() + " " + g.Board().Stones(board.White).String() + " " + g.ToMove().String(); got != want {
			t.Errorf("%s begins with %s, want %s", settings, got, want)
		}
	}
}

func TestANewGameStoresItsStones(t *testing.T) {
	r := newRoom(t)
	r.begin(`{"settings":{"size":12,"handicap":2,"stones":{"black":["aa"]}},"seats":{"white":{"kind":"human"}}}`)
	if stones := r.stored().Settings.Stones; stones.Black.String() != "[jc cj]" || r.Game.Board().Stones(board.Black) != stones.Black {
		t.Errorf("stored %+v, and began with\n%v", stones, r.Game.Board())
	}
}

func (r *room) stored() saved.Game {
	r.t.Helper()
	stored, err := r.hall.config.Store.Game(r.t.Context(), r.ID)
	if err != nil {
		r.t.Fatal(err)
	}
	return stored
}

// Black will have to connect at ba, which the count of an older game does not know.
const needsProtection = `{"game":"go","size":5,"komi":0.5,"scoring":"territory","from":{"toMove":"black",
	"black":["ca","ab","bb","bc","bd","be"],"white":["cb","db","eb","cc","cd","ce"]}}`

func TestAGameThatWasStoredWithoutItsResultKeepsIt(t *testing.T) {
	s := replayed(t, needsProtection, `{"type":"pass","color":"black"},{"type":"pass","color":"white"},
		{"type":"mark","marks":{"dead":[],"seki":[]}},{"type":"accept"}`)
	if s.Result.String() != "W+1.5" || s.Count().Black.Territory != 5 {
		t.Errorf("the result is %v, by %+v", s.Result, s.Count())
	}
}

func TestAnEndedGameKeepsItsResultThoughTheCountChanges(t *testing.T) {
	r := newRoom(t)
	r.begin(`{"settings":`+needsProtection+`,"seats":{"white":{"kind":"human"}}}`, twoPasses...)
	r.until(atRest)
	r.do(ann, "accept")

	stored := r.stored()
	stored.Settings.Komi = 100 // stands in for a corrected count
	again, err := Replay(stored)
	if err != nil || *again.Result != *r.Result || again.Count() != r.Count() || again.Result.Reason != game.ByScore {
		t.Errorf("ended with %v, and opens with %v by %+v: %v", r.Result, again.Result, again.Count(), err)
	}
}

func TestEveryEndingIsStoredAndAnUndoneOneIsForgotten(t *testing.T) {
	r := newRoom(t)
	r.begin(`{"settings":{"game":"atari"},"seats":{"white":{"kind":"human"}}}`)
	for _, c := range [][]string{{"B+", "1,0", "0,0", "0,1"}, {"W+R", "undo", "resign"}} {
		for _, command := range c[1:] {
			r.until(func(s *State) bool { return s.Result == nil || s.remarked })
			r.do(ann, command)
		}
		if result := r.stored().Events[r.Version-1].Result; result == nil || result.String() != c[0] {
			t.Errorf("after %v, the stored result is %v", c[1:], result)
		}
	}
}
