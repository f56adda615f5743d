package search

import (
	"cmp"
	"math"
	"slices"
)

// widen applies [Options.RootNoise] to a move of the root: it flattens the
// prior, and half the time overrates the move.
func (t *Tree) widen(utility, prior float64) (float64, float64) {
	noise := t.options.RootNoise
	if t.random.IntN(2) == 0 {
		utility += noise * math.Abs(t.random.NormFloat64())
	}
	return utility, math.Pow(prior, 1/(1+noiseFlattening*noise))
}

// discountWidening cuts each of the root's moves back to the weight that it
// would have had without noise, lest bad moves drag down the position's value.
func (t *Tree) discountWidening(shares []share) {
	var weight float64
	for _, s := range shares {
		weight += s.weight
	}
	explore := t.exploration(t.root, weight)
	main := slices.MaxFunc(shares, func(a, b share) int { return cmp.Compare(a.weight, b.weight) })
	// Without noise, a move is visited until it is no more urgent than the main one.
	urgency := main.utility + explore*main.prior/(1+main.weight)
	for i := range shares {
		if s := &shares[i]; s.utility < urgency && s.stats != main.stats {
			s.weight = min(s.weight, max(explore*s.prior/(urgency-s.utility)-1, minPrior))
		}
	}
}
