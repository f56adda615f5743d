package tactics

import "testing"

func TestReadingPausesAllThroughItsBudget(t *testing.T) {
	p := pose(black, Kill, `
		......oX.
		......oX.
		.....ooX.
		.ooooXXX.
		XXXXXX...`)
	p.Budget = 100 * pauseEvery
	pauses := 0
	if outcome, err := Solve(func() { pauses++ }, p); err != nil || outcome != Unknown || pauses < 100 {
		t.Errorf("got %s, %v after %d pauses", outcome, err, pauses)
	}
}
