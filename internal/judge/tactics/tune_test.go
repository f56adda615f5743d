package tactics

import (
	"flag"
	"math"
	"testing"
)

var tuningRounds = flag.Int("tune", 0, "fit the guide's weights in so many rounds, and print them")

// effort sums a power of the positions read, so that neither the hardest problem nor the easy ones rule.
func effort(problems []Problem) (sum float64, positions int) {
	for _, p := range problems {
		p.Budget = 20_000
		r, _ := newReader(NoPause, p, nil)
		r.read()
		r.close()
		spent := p.Budget - max(r.budget.left, 0)
		sum, positions = sum+math.Pow(float64(spent), 0.6), positions+spent
	}
	return sum, positions
}

// TestTune changes one weight at a time, for as long as that saves positions.
func TestTune(t *testing.T) {
	if *tuningRounds == 0 {
		t.Skip("-tune is not given")
	}
	tuning, heldOut := shapes(t)
	least, _ := effort(tuning)
	// improves keeps a step if it saves more than chance would.
	improves := func(weight *int32, step int32) bool {
		*weight += step
		sum, _ := effort(tuning)
		if sum > 0.995*least {
			*weight -= step
			return false
		}
		least = sum
		return true
	}
	for range *tuningRounds {
		for trait := range policy { // the shapes come without a policy
			for s := range weights[trait] {
				for _, step := range []int32{6, -6} {
					for improves(&weights[trait][s], step) {
					}
				}
			}
		}
		sum, positions := effort(heldOut)
		t.Logf("effort %.0f, and %.0f in %d positions held out, with %v", least, sum, positions, weights)
	}
}
