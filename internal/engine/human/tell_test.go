package human

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"
)

func TestRanksAreToldAsTheScriptTellsThem(t *testing.T) {
	var example struct {
		Games []struct {
			Area  int
			Signs []Signs
			Want  [2]float64
		}
		Told [3]int
	}
	text, err := os.ReadFile("testdata/told.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(text, &example); err != nil {
		t.Fatal(err)
	}
	var games []Evidence
	for _, g := range example.Games {
		got, _ := Weigh(g.Signs, g.Area)
		if games = append(games, got); !(math.Abs(got.Rank-g.Want[0])+math.Abs(got.Variance-g.Want[1]) < 1e-3) {
			t.Errorf("on %d points: %+v, but the script has %v", g.Area, got, g.Want)
		}
		if _, ok := Weigh(g.Signs[:MinMoves-1], g.Area); ok {
			t.Errorf("%d moves are enough", MinMoves-1)
		}
	}
	if got := Tell(games...); [3]int{int(got.Rank), int(got.Strongest), int(got.Weakest)} != example.Told {
		t.Errorf("told %+v, but the script has %v", got, example.Told)
	}
}

func TestMoreGamesMakeARankFirmer(t *testing.T) {
	game := Evidence{Rank: float64(Kyu(20)), Variance: 30}
	one, many := Tell(game), Tell(slices.Repeat([]Evidence{game}, 20)...)
	if many.Strongest-many.Weakest >= one.Strongest-one.Weakest || many.Rank >= one.Rank || many.Rank < Kyu(20) {
		t.Errorf("one game tells %+v, and twenty %+v", one, many)
	}
	for _, rank := range []float64{-500, 500} {
		got := Tell(Evidence{Rank: rank, Variance: 30})
		if got.Weakest < Weakest || got.Strongest > Strongest || got.Weakest >= got.Strongest || got.Rank < got.Weakest || got.Rank > got.Strongest {
			t.Errorf("evidence of %g tells %+v", rank, got)
		}
	}
}
