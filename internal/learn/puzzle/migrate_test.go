package puzzle

import (
	"maps"
	"slices"
	"strconv"
	"testing"
)

func TestProgressFollowsAChangedPuzzle(t *testing.T) {
	failed, solved := Card{Due: noon, Step: 2}, Card{Solved: true, Due: noon}
	p := Progress{
		Rating: 900, Open: IDs{"dropped", "kept"},
		Cards: Cards{"changed": failed, "dropped": solved, "twin": failed, "kept": solved},
	}
	want := Cards{"new": failed, "dropped": {Solved: true}, "twin": {}, "kept": solved}
	for range 2 {
		p.migrate(map[string]string{"changed": "new", "dropped": "", "twin": "kept", "untried": "other"})
		if !maps.Equal(p.Cards, want) || !slices.Equal(p.Open, IDs{"kept"}) || p.Rating != 900 {
			t.Errorf("got %+v", p)
		}
	}
}

func TestEveryReleasedPuzzleShipsOrIsRetired(t *testing.T) {
	listed := Shipped("")
	for id := range table(t, "released.txt") {
		_, ships := listed[id]
		if _, isRetired := retired()[id]; ships == isRetired {
			t.Errorf("%s ships: %v, and is retired: %v", id, ships, isRetired)
		}
	}
	for id, heir := range retired() {
		if _, ships := listed[heir]; heir != "" && !ships {
			t.Errorf("%s passes to %s, which does not ship", id, heir)
		}
	}
}

// A player's rating was earned against the released puzzles, so it holds only while they are rated as hard on the whole.
func TestTheScaleHasNotMoved(t *testing.T) {
	listed, drift, count := Shipped(""), 0, 0
	for id, text := range table(t, "released.txt") {
		was, _ := strconv.Atoi(text)
		if listing, ships := listed[id]; ships {
			drift, count = drift+listing.Rating-was, count+1
		}
	}
	if count == 0 || max(drift, -drift) > perRank*count {
		t.Errorf("%d puzzles have moved by %d in all, which is more than a rank each", count, drift)
	}
}
