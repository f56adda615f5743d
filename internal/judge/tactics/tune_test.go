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
	var all []*int32
	for s := range weights {
		for trait := range policy {
			all = append(all, &weights[s][trait])
		}
	}
	for i := range K {
		all = append(all, &K[i])
	}
	for round := range *tuningRounds {
		for i, weight := range all {
			size := max(2, 8-3*int32(round))
			if i%int(policy) < int(inRoom) && i < 2*int(policy) {
				size = (size + 1) / 2
			}
			for _, step := range []int32{size, -size} {
				start := *weight
				for {
					*weight += step
					if i >= 2*int(policy) && *weight < 0 || K[2] == 0 {
						*weight -= step
						break
					}
					sum, _ := effort(tuning)
					if sum > 0.998*least {
						*weight -= step
						break
					}
					least = sum
				}
				if *weight != start {
					break
				}
			}
		}
		sum, positions := effort(heldOut)
		t.Log(least, sum, positions, weights, K)
	}
}
