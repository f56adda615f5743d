package main

import (
	"math"
	"math/rand/v2"

	"tengen/internal/engine/search"
)

// A fit is simultaneous perturbation (SPSA): in each pair of games every value is a
// step higher for one player and a step lower for the other, and moves towards the winner's.
type fit struct{ values search.Values }

// rate is how many steps a value moves for a pair won twice. Chance alone then
// moves it by about a third of a step in 500 pairs.
const rate = 0.025

// A knob is a value, and a step that is large enough to show in the results.
type knob struct {
	value      *float64
	step, most float64
}

func knobs(v *search.Values) []knob {
	free := math.Inf(1)
	return []knob{
		{&v.Explore, 0.35, free},
		{&v.RootExplore, 0.35, free},
		{&v.SpreadEffect, 0.3, 1},
		{&v.UntriedPenalty, 0.12, free},
		{&v.Sharpness, 0.2, free},
		{&v.RootSharpness, 0.2, free},
		{&v.RootOptimism, 0.4, 1},
		{&v.Score, 0.2, free},
		{&v.BiasCorrection, 0.25, 1},
		{&v.BoundErrors, 3, free},
		{&v.WalkerLoss, 0.5, free},
	}
}

// moved returns v after so many steps, in the directions that belong to the pair.
func moved(v search.Values, pair int, steps float64) search.Values {
	random := rand.New(rand.NewPCG(uint64(pair), 1))
	for _, k := range knobs(&v) {
		direction := float64(2*random.IntN(2) - 1)
		*k.value = min(max(*k.value+steps*direction*k.step, 0), k.most)
	}
	return v
}

func (f *fit) rivals(pair int) [2]search.Values {
	return [2]search.Values{moved(f.values, pair, 1), moved(f.values, pair, -1)}
}

func (f *fit) learn(pair int, o outcome) { f.values = moved(f.values, pair, rate*float64(o.Wins-1)) }
