package lesson

import (
	"slices"
	"testing"
)

func TestContinuePassesOverGamesThatWereDeclined(t *testing.T) {
	course := builtin(t)
	var places []Place
	var tasks []string
	for _, l := range course {
		for _, s := range l.Steps() {
			place := Place{l.ID, s.ID, s.Path}
			if places = append(places, place); s.Input() != StartGame {
				tasks = append(tasks, place.Key())
			}
		}
	}
	among := func(keys []string) func(string) bool {
		return func(key string) bool { return slices.Contains(keys, key) }
	}
	for _, last := range append(places, Place{}) {
		if got, found := course.Continue(last, among(tasks)); found {
			t.Errorf("from %v, with every task done: got %v", last, got)
		}
	}

	offer := slices.IndexFunc(places, func(p Place) bool { return p.Key() == "atari/atari-go" })
	if got, _ := course.Continue(places[0], among(tasks[:offer])); got.Key() != places[offer].Key() {
		t.Errorf("before the game: got %v", got)
	}
	if got, _ := course.Continue(Place{"board", "first-stone", false}, among(tasks[:offer+1])); got.Key() != tasks[offer+1] {
		t.Errorf("beyond the game: got %v", got)
	}
}
