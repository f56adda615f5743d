package player

import (
	"testing"
	"time"

	"tengen/game"
)

// A long game in which the board never fills, and every move comes late.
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
			spent := clock.Budget(g) + late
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
