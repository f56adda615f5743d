package search

import "math"

// selectMove returns the number of the move most worth a visit: the one with
// the highest sum of utility so far and a bonus for having had less than the
// policy's share of visits. It returns -1 if all are being evaluated.
func (t *Tree) selectMove(n *node) int {
	if n.eval.foreseen {
		return n.selectReply()
	}
	var weight, tried float64
	for i, child := range n.children {
		if child != nil && child.eval != nil {
			weight += child.total.weight
			tried += float64(n.moves[i].probability)
		}
	}
	explore := t.exploration(n, weight)
	untried := t.untriedUtility(n, tried)

	best, bestUrgency := -1, math.Inf(-1)
	// Moves are in the policy's order, so only the first untried one competes.
	sawUntried := false
	for i := range min(len(n.children)+1, len(n.moves)) {
		utility, weight, prior := untried, 0.0, float64(n.moves[i].probability)
		if i < len(n.children) && n.children[i] != nil {
			child := n.children[i]
			if child.isPending() {
				continue
			}
			// Walkers that are under way count as losses, which spreads them out.
			losses := t.values.WalkerLoss * float64(child.walkers)
			weight = child.total.weight + losses
			utility = n.mover.Sign() * child.total.utility
			utility -= (utility + maxUtility) * losses / weight
		} else if sawUntried {
			continue
		} else {
			sawUntried = true
		}
		if n == t.root && t.options.RootNoise > 0 {
			utility, prior = t.widen(utility, prior)
		}
		if urgency := utility + explore*prior/(1+weight); best < 0 || urgency > bestUrgency {
			best, bestUrgency = i, urgency
		}
	}
	return best
}

// exploration is the bonus of an untried move that has all the policy.
func (t *Tree) exploration(n *node, childWeight float64) float64 {
	explore := (t.values.Explore + exploreGrowth*math.Log1p(childWeight/exploreSpan)) * math.Sqrt(childWeight+0.01)
	if n == t.root {
		explore *= t.values.RootExplore
	}
	s := &n.total
	if t.options.Plain || s.weight <= 1 {
		return explore
	}
	variance := (usualSpread*usualSpread*usualSpreadWeight + s.utilityVariance()*s.weight) / (usualSpreadWeight + s.weight - 1)
	return explore * (1 + t.values.SpreadEffect*(math.Sqrt(variance)/usualSpread-1))
}

// untriedUtility guesses the mover's utility after a move not yet tried, given
// how much of the policy has been tried.
func (t *Tree) untriedUtility(n *node, tried float64) float64 {
	trust := min(1, tried*tried)
	utility := trust*n.total.utility + (1-trust)*n.own.utility
	penalty := t.values.UntriedPenalty
	if n == t.root {
		penalty /= 2
	}
	return n.mover.Sign()*utility - penalty*math.Sqrt(tried)
}
