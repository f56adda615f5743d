package search

import (
	"cmp"
	"math"
	"slices"

	"tengen/board"
)

// A prior is a legal move and the policy's opinion of it.
type prior struct {
	point       board.Point
	probability float32
}

// priors lists the permitted moves of the last evaluation in the walker's
// scratch space. Their probabilities sum to 1.
func (w *Walker) priors(optimism, sharpness float64, limits []Restriction) []prior {
	if w.tree.options.Plain {
		optimism = 0
	}
	b := w.game.Board()
	moves := w.scratch[:0]
	var sum float32
	for i, probability := range w.output.Policy {
		if probability == 0 || len(limits) > 0 && !Permits(limits, b.Point(i)) {
			continue
		}
		if optimistic := w.output.Optimistic[i]; optimism == 1 {
			probability = optimistic
		} else {
			probability *= float32(math.Pow(float64(optimistic)/float64(probability), optimism))
		}
		if probability = max(probability, minPrior); sharpness != 1 {
			probability = float32(math.Exp(sharpness * math.Log(float64(probability))))
		}
		moves, sum = append(moves, prior{b.Point(i), probability}), sum+probability
	}
	for i := range moves {
		moves[i].probability /= sum
	}
	w.scratch = moves
	return moves
}

func (a prior) precedes(b prior) bool {
	return a.probability > b.probability || a.probability == b.probability && a.point < b.point
}

func byProbability(a, b prior) int {
	return cmp.Or(cmp.Compare(b.probability, a.probability), cmp.Compare(a.point, b.point))
}

// likeliest returns at most count of the moves in their own memory, best first.
// Sorting them all would cost more than the rest of a visit.
func likeliest(moves []prior, count int) []prior {
	best := moves[:0]
	for _, m := range moves {
		if len(best) < count {
			best = append(best, m)
		} else if !m.precedes(best[count-1]) {
			continue
		}
		i := len(best) - 1
		for ; i > 0 && m.precedes(best[i-1]); i-- {
			best[i] = best[i-1]
		}
		best[i] = m
	}
	return best
}

func legalPolicy(policy []float32) []float32 {
	policy = slices.Clone(policy)
	for i, probability := range policy {
		if probability == 0 {
			policy[i] = -1
		}
	}
	return policy
}
