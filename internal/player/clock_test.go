package player

import (
	"testing"
	"time"

	"tengen/game"
)

// A long game in which the board never fills, and every move is sharp and comes late.
func TestClocksNeverRunOut(t *testing.T) {
	const late = 40 * time.Millisecond
	setup, _ := game.Standard(9, 0, game.Chinese())
	g, _ := game.New(setup)
	for name, start := range map[string]Clock{
		"absolute": {Main: time.Minute},
		"Fischer":  {Main: 5 * time.Second, Increment: 10 * time.Second},
		"Canadian": {Main: 10 * time.Second, Period: 30 * time.Second, Stones: 25},
		"byo-yomi": {Period: time.Second, Stones: 1},
	} {
		clock, used := start, time.Duration(0)
		for move := range 150 {
			spent := clock.longest(g) + late
			used += spent
			if clock.Main -= spent; clock.Main < 0 {
				clock.Main, clock.Period, clock.Stones = 0, clock.Period+clock.Main, clock.Stones-1
			}
			if clock.Period < 0 {
				t.Fatalf("%s: lost on time at move %d", name, move)
			}
			if clock.Main += clock.Increment; clock.Stones == 0 {
				clock.Period, clock.Stones = start.Period, start.Stones
			}
		}
		granted := start.Main + 150*(start.Increment+start.Period/time.Duration(max(start.Stones, 1)))
		if used < granted*2/3 {
			t.Errorf("%s: used only %v of %v", name, used, granted)
		}
	}
	if budget := (Clock{}).Budget(g); budget != 0 {
		t.Errorf("no clock allows %v", budget)
	}
}

func TestOnlySpareTimeIsLentToASharpPosition(t *testing.T) {
	setup, _ := game.Standard(9, 0, game.Chinese())
	g, _ := game.New(setup)
	ample := Clock{Main: 5 * time.Minute}
	for name, c := range map[string]struct {
		turn          Turn
		config        Config
		atLeast, most time.Duration // or 0 for no loan
	}{
		"ample":         {Turn{Clock: ample}, Config{}, 2 * ample.Budget(g), 3 * ample.Main / 27},
		"capped":        {Turn{Clock: Clock{Main: ample.Main, Most: 12 * time.Second}}, Config{}, 12 * time.Second, 12 * time.Second},
		"a long flag":   {Turn{Clock: ample}, Config{Time: 13 * time.Second}, 13 * time.Second, 13 * time.Second},
		"a flag":        {turn: Turn{Clock: ample}, config: Config{Time: time.Second}},
		"brisk":         {Turn{Clock: ample, Brisk: true}, Config{}, longestWait, longestWait},
		"brisk, short":  {turn: Turn{Clock: Clock{Main: 10 * time.Second}, Brisk: true}},
		"usual":         {Turn{}, Config{UsualTime: time.Second}, 3 * time.Second, 3 * time.Second},
		"usual, capped": {Turn{Clock: ample}, Config{UsualTime: time.Second, Time: 2 * time.Second}, 2 * time.Second, 2 * time.Second},
		"usual, short":  {turn: Turn{Clock: Clock{Main: 10 * time.Second}}, config: Config{UsualTime: time.Second}},
		"visits":        {config: Config{Visits: 100}},
		"short":         {turn: Turn{Clock: Clock{Main: 10 * time.Second}}},
		"byo-yomi":      {turn: Turn{Clock: Clock{Period: time.Minute, Stones: 1}}},
		"no clock":      {Turn{}, Config{}, longestWait, longestWait},
	} {
		r := (&turn{Turn: c.turn, player: &Player{config: c.config}, game: g}).timed()
		if lent := c.most > 0; lent != (r.Usual > 0) || lent && (r.Time < c.atLeast || r.Time > c.most) {
			t.Errorf("%s: usually %v, and at most %v", name, r.Usual, r.Time)
		}
	}
}

func TestABriskPlayerThinksNoLongerForHavingAClock(t *testing.T) {
	setup, _ := game.Standard(9, 0, game.Chinese())
	g, _ := game.New(setup)
	limit := func(wishes Turn) time.Duration {
		limit, _ := (&turn{Turn: wishes, player: &Player{}, game: g}).timeLimit()
		return limit
	}
	usual, ample, short := limit(Turn{}), Clock{Main: time.Hour}, Clock{Main: 5 * time.Second}
	if got := limit(Turn{Clock: ample, Brisk: true}); got != usual {
		t.Errorf("with an hour it takes %v, and usually %v", got, usual)
	}
	if got := limit(Turn{Clock: short, Brisk: true}); got != short.Budget(g) || got >= usual {
		t.Errorf("with five seconds it takes %v", got)
	}
}
