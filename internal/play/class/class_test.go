package class

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tengen/internal/store/saved"
)

var nine = saved.Settings{Game: saved.Go, Size: 9}

func classOf(t *testing.T, pupils int) *Class {
	c, _ := New("2B")
	for i := range pupils {
		if err := c.Enrol(fmt.Sprintf("P%02d", i)); err != nil {
			t.Fatal(err)
		}
	}
	return c
}

func TestAListAsItIsPasted(t *testing.T) {
	for list, want := range map[string]string{
		"Ann\r\n\r\n  Ben   Ito \r\n":                      "Ann|Ben Ito",
		"Ann, Ben; Cy":                                     "Ann|Ben|Cy",
		"Email;Name\na@b.c;Ann\nd@e.f;\"Ito; Ben\"":        "Ann|Ito; Ben",
		"太郎、花子":                                            "太郎|花子",
		"Chen, Mia\nO'Neil, Jo":                            "Chen, Mia|O'Neil, Jo",
		"\uFEFFName\nAnn\nann\nAnn":                        "Ann|ann 2|Ann 3",
		"\"Ann\n\"Ben\"\nCy":                               "Ann|Ben|Cy",
		"1\tAnn\tLee\tF\tSpain\t2017-03-01\n2\tBen\tb@c.d": "Ann Lee|Ben",
		"Class 2B\t\t\nNo.\tSurname\tFirst name\tHouse\n1\tLee\tAnn\tRed\n\t\t\t\n2\tIto\tBen\tBlue": "Lee Ann|Ito Ben",
	} {
		c, _ := New("2B")
		err := c.Enrol(list)
		if err == nil {
			err = c.Enrol(list) // which adds no one
		}
		var names []string
		for _, p := range c.Pupils {
			names = append(names, p.Name)
		}
		if got := strings.Join(names, "|"); got != want || err != nil {
			t.Errorf("%q gave %q, %v", list, got, err)
		}
	}
	for _, list := range []string{strings.Repeat("x", MaxNameLength+1), "a\x00b", strings.Repeat("Ann\n", MaxPupils+1)} {
		if c, _ := New("2B"); c.Enrol(list) == nil {
			t.Errorf("%.20q was taken", list)
		}
	}
}

// wantEachOnce fails unless everyone who is here has one unfinished match, and the computer one at most.
func wantEachOnce(t *testing.T, c *Class) {
	t.Helper()
	count := map[string]int{}
	for _, m := range c.Latest().Matches {
		count[m.Black]++
		count[m.White]++
	}
	for _, p := range c.Pupils {
		if (count[p.ID] == 0) != p.Absent || count[p.ID] > 1 {
			t.Errorf("%s has %d matches", p.Name, count[p.ID])
		}
	}
	if count[Computer] > 1 {
		t.Errorf("the computer has %d matches", count[Computer])
	}
}

func TestRoundsAvoidRepeatsAndFindTheStrong(t *testing.T) {
	for _, method := range []Method{AtRandom, ByStrength} {
		c, met, stones := classOf(t, 23), map[[2]string]bool{}, 0
		skill := func(id string) int { return slices.IndexFunc(c.Pupils, func(p Pupil) bool { return p.ID == id }) }
		for range 6 {
			if err := c.BeginRound(Round{Settings: nine, Method: method}); err != nil {
				t.Fatal(err)
			}
			wantEachOnce(t, c)
			strength := c.record().strength
			for i, m := range c.Latest().Matches {
				pair := [2]string{min(m.Black, m.White), max(m.Black, m.White)}
				if met[pair] || m.Black == Computer || m.Handicap > 0 && strength[m.Black] > strength[m.White] {
					t.Errorf("%s: %+v", method, m)
				}
				met[pair], stones = true, stones+m.Handicap
				if c.Latest().Matches[i].Result = WhiteWon; skill(m.Black) > skill(m.White) {
					c.Latest().Matches[i].Result = BlackWon
				}
			}
		}
		if best := c.StandingOf(c.Pupils[22].ID); best.Wins != 6 || c.Standings()[0].Wins != 6 || method == AtRandom && stones > 0 {
			t.Errorf("%s: the best has %+v, and %d stones were given", method, best, stones)
		}
	}
}

func TestTheWeakerTakesBlackAndStones(t *testing.T) {
	r := record{strength: map[string]float64{"a": 200, "b": -120, "c": 2000}}
	for _, c := range []struct {
		a, b string
		want Match
	}{
		{"a", "b", Match{Black: "b", White: "a", Handicap: 3, Result: Unplayed}},
		{"b", "c", Match{Black: "b", White: "c", Handicap: 5, Result: Unplayed}},
		{Computer, "c", Match{Black: "c", White: Computer, Result: Unplayed}},
	} {
		if got := r.match(Round{Settings: nine, Method: ByStrength}, c.a, c.b); got != c.want {
			t.Errorf("got %+v, want %+v", got, c.want)
		}
	}
}

func TestLatecomersAndLeavers(t *testing.T) {
	c := classOf(t, 6)
	late := &c.Pupils[5]
	c.Attend(late, false)
	if err := c.BeginRound(Round{Settings: nine, Method: AtRandom}); err != nil {
		t.Fatal(err)
	}
	c.Attend(late, true)
	wantEachOnce(t, c)
	if c.MatchOf(Computer) != nil {
		t.Error("the latecomer did not take the computer's place")
	}
	left := c.MatchOf(late.ID).Opponent(late.ID)
	c.Attend(late, false)
	wantEachOnce(t, c)
	if !c.MatchOf(left).Has(Computer) {
		t.Errorf("the one who was left has %+v", c.MatchOf(left))
	}
	if err := c.Pair(late.ID, c.Pupils[0].ID, 2); err != nil || c.MatchOf(late.ID).Handicap != 2 {
		t.Fatal(err)
	}
	wantEachOnce(t, c)

	c.Set(Activity{Kind: Free})
	if err := c.Enrol("Newcomer"); err != nil {
		t.Fatal(err)
	}
	c.Set(Activity{Kind: Games})
	wantEachOnce(t, c)

	late = &c.Pupils[5]
	finished := c.MatchOf(late.ID)
	finished.Game, finished.Result = "game", WhiteWon
	winner := finished.White
	if c.Remove(late); len(c.GameIDs()) > 0 || c.StandingOf(winner).Wins != 1 || len(c.Standings()) != 6 {
		t.Errorf("removing a pupil left %v and %+v", c.GameIDs(), c.Standings())
	}
}

func TestAClassFromAFileIsChecked(t *testing.T) {
	c := classOf(t, 3)
	if err := errors.Join(c.BeginRound(Round{Settings: nine, Method: AtRandom}), c.Copy().Check()); err != nil {
		t.Fatal(err)
	}
	for i, spoil := range []func(*Class){
		func(c *Class) { c.ID = "A_B" },
		func(c *Class) { c.Pupils[1].ID = c.Pupils[0].ID },
		func(c *Class) { c.Pupils[0].Code = "" },
		func(c *Class) { c.Pupils[0].Name = "" },
		func(c *Class) { c.Rounds[0].Matches[0].Handicap = 99 },
		func(c *Class) { c.Rounds[0].Matches[0].Result = "won" },
	} {
		spoilt := c.Copy()
		if spoil(spoilt); spoilt.Check() == nil {
			t.Errorf("fault %d passed", i)
		}
	}
}

func TestNoTwoPupilsHaveOneCode(t *testing.T) {
	codes := map[string]bool{}
	for _, p := range classOf(t, MaxPupils).Pupils {
		codes[p.Code] = true
	}
	if len(codes) != MaxPupils {
		t.Errorf("%d pupils have %d codes", MaxPupils, len(codes))
	}
}
