package puzzle

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// graded returns puzzles rated from 400 to 1800.
func graded() Collection {
	c := Collection{}
	for i := range 280 {
		c[fmt.Sprint(i)] = Listing{Rating: 400 + 5*i, Theme: Themes[i%len(Themes)]}
	}
	return c
}

func TestAFailedPuzzleComesBackAfterGrowingIntervals(t *testing.T) {
	p, puzzles, random, now := NewProgress(), graded(), rand.New(rand.NewPCG(1, 1)), noon
	failed := p.Next(puzzles, nil, now, random)
	if p.Next(puzzles, nil, now, random) != failed {
		t.Error("an open puzzle was replaced")
	}
	p.Record(failed, 500, false, now)
	p.Record(failed, 500, true, now) // the second try does not count
	for _, wait := range intervals {
		other := p.Next(puzzles, nil, now.Add(wait-time.Second), random)
		p.Record(other, 500, true, now)
		now = now.Add(wait)
		rating := p.Rating
		if other == failed || p.Next(puzzles, nil, now, random) != failed {
			t.Fatalf("it did not come back after just %v", wait)
		}
		if p.Record(failed, 500, true, now); p.Rating != rating {
			t.Error("a repeat moved the rating")
		}
	}
	if card := p.Cards[failed]; card != (Card{Solved: true}) {
		t.Errorf("it is still %+v", card)
	}
}

func TestEachThemeKeepsItsOpenPuzzle(t *testing.T) {
	p, random := NewProgress(), rand.New(rand.NewPCG(4, 4))
	nets, races := Collection{"net 1": {}, "net 2": {}}, Collection{"race 1": {}, "race 2": {}}
	net, race := p.Next(nets, nil, noon, random), p.Next(races, nil, noon, random)
	for range 10 {
		if p.Next(nets, nil, noon, random) != net || p.Next(races, nil, noon, random) != race || len(p.Open) != 2 {
			t.Fatalf("%q and %q were open, and now %q are", net, race, p.Open)
		}
	}
}

func TestAPuzzleLeftOpenInTheFirstReleaseStillCounts(t *testing.T) {
	p := NewProgress()
	if err := json.Unmarshal([]byte(`{"rating": 500, "cards": {}, "open": "7", "last": "6"}`), &p); err != nil {
		t.Fatal(err)
	}
	if p.Record("7", 500, true, noon) != 100 || !p.Cards["7"].Solved {
		t.Errorf("got %+v", p)
	}
}

func TestPuzzlesFindThePlayersLevel(t *testing.T) {
	for _, strength := range []int{600, 1500} {
		p, puzzles, random := NewProgress(), graded(), rand.New(rand.NewPCG(2, 2))
		for range 40 {
			id := p.Next(puzzles, nil, noon, random)
			chance := 1 / (1 + math.Pow(10, float64(puzzles[id].Rating-strength)/400))
			p.Record(id, puzzles[id].Rating, random.Float64() < chance, noon)
		}
		if len(p.Cards) != 40 || p.Rating < strength-250 || p.Rating > strength+250 {
			t.Errorf("a player of %d is rated %d after %d different puzzles", strength, p.Rating, len(p.Cards))
		}
	}
}

func TestOwnPuzzlesComeFirstAndTheSupplyNeverEnds(t *testing.T) {
	p, random := NewProgress(), rand.New(rand.NewPCG(3, 3))
	builtin, own := Collection{"easy": {Rating: 400}}, Collection{"mine": {Rating: 1800}}
	for _, want := range []string{"mine", "easy", "mine", "easy"} {
		if id := p.Next(builtin, own, noon, random); id != want {
			t.Fatalf("got %q, want %q", id, want)
		}
		p.Record(want, 400, true, noon)
	}
	if id := p.Next(nil, nil, noon, random); id != "" {
		t.Errorf("got %q from nothing", id)
	}
}

func TestANewcomerStartsWithTheFirstThemes(t *testing.T) {
	for seed := range uint64(20) {
		p, all := NewProgress(), Shipped("")
		if first := all[p.Next(all, nil, noon, rand.New(rand.NewPCG(seed, 5)))]; first.Theme != Capture && first.Theme != Escape {
			t.Errorf("the first puzzle is %+v", first)
		}
	}
}
