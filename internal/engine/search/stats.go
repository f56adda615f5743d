package search

import "math"

// stats is a weighted average of evaluations, from Black's view.
type stats struct {
	visits           int
	weight, weightSq float64 // sums over the visits
	winLoss          float64 // the chance of winning less that of losing
	score, scoreSq   float64 // the final score as the network would play for it
	lead             float64 // how many points would make the game even
	utility          float64
	utilitySq        float64
}

func (t *Tree) statsOf(e *evaluation) stats {
	s := stats{visits: 1, weight: 1, winLoss: e.winLoss, lead: e.lead, score: e.score}
	s.scoreSq = e.score*e.score + e.scoreDeviation*e.scoreDeviation
	s.rescale(t.scale)
	if !t.options.Plain && e.winLossError > 0 {
		expectedError := e.winLossError + t.scale.slope(e.score)*e.scoreError
		s.weight = unitError / (expectedError + unitError/maxWeight)
	}
	s.weightSq = s.weight * s.weight
	return s
}

func (s *stats) scoreDeviation() float64  { return math.Sqrt(max(0, s.scoreSq-s.score*s.score)) }
func (s *stats) utilityVariance() float64 { return max(0, s.utilitySq-s.utility*s.utility) }

// rescale works out the utility on a new scale.
func (s *stats) rescale(scale scoreScale) {
	s.setUtility(s.winLoss + scale.expectedUtility(s.score, s.scoreDeviation()))
}

// setUtility moves the mean and keeps the variance.
func (s *stats) setUtility(utility float64) {
	s.utility, s.utilitySq = utility, utility*utility+s.utilityVariance()
}

// repeat counts one more visit with the same outcome.
func (s *stats) repeat() {
	growth := 1 + 1/float64(s.visits)
	s.visits, s.weight, s.weightSq = s.visits+1, s.weight*growth, s.weightSq*growth
}

// include averages other into s, giving it the stated weight.
func (s *stats) include(other *stats, weight float64) {
	s.visits += other.visits
	s.weight += weight
	s.weightSq += other.weightSq * (weight / other.weight) * (weight / other.weight)
	part := weight / s.weight
	s.winLoss += part * (other.winLoss - s.winLoss)
	s.score += part * (other.score - s.score)
	s.scoreSq += part * (other.scoreSq - s.scoreSq)
	s.lead += part * (other.lead - s.lead)
	s.utility += part * (other.utility - s.utility)
	s.utilitySq += part * (other.utilitySq - s.utilitySq)
}

// utilityError is the standard error of the utility. A few visits that happen
// to agree prove little, so a trace of the widest variance is mixed in.
func (s *stats) utilityError() float64 {
	samples := s.weight * s.weight / s.weightSq
	doubt := 1 / (1 + samples*samples*samples)
	return math.Sqrt((s.utilityVariance() + doubt*maxUtility*maxUtility) / samples)
}

// A share is a child's part in its parent's average.
type share struct {
	stats   *stats
	prior   float64
	utility float64 // for the parent's mover
	weight  float64
}

// average sets n.total from n's own evaluation and its children's totals.
func (t *Tree) average(n *node) {
	shares := t.shares[:0]
	for i, child := range n.children {
		if child != nil && child.eval != nil {
			s := &child.total
			shares = append(shares, share{s, float64(n.moves[i].probability), n.mover.Sign() * s.utility, s.weight})
		}
	}
	t.shares = shares
	if n == t.root && t.options.RootNoise > 0 && len(shares) > 1 {
		t.discountWidening(shares)
	}
	if n.eval.foreseen {
		weighByChance(shares)
	} else if !t.options.Plain && len(shares) > 1 {
		discountNoise(shares)
		favorBetter(shares)
	}
	var total stats
	for _, s := range shares {
		total.include(s.stats, s.weight)
	}
	own := n.own
	own.setUtility(own.utility + n.shape.correction(total.utility-own.utility, total.weight, t.values.BiasCorrection))
	total.include(&own, own.weight)
	n.total = total
}

// discountNoise takes weight from moves that got more visits than the policy
// asked for and are no better for it: exploration, which best play would skip.
func discountNoise(shares []share) {
	var weight, utility, prior float64 // sums over the moves that the policy prefers
	for i := range shares {
		s := &shares[i]
		if prior > 0 {
			shortfall := utility/weight - s.utility
			excess := s.weight - noiseAllowance*weight*s.prior/prior
			if shortfall > 0 && excess > 0 {
				s.weight -= excess * (1 - math.Exp(-shortfall/noiseScale))
			}
		}
		weight, utility, prior = weight+s.weight, utility+s.utility*s.weight, prior+s.prior
	}
}

// favorBetter shifts weight to the moves most likely to be above the average,
// which brings the average nearer to the value of best play.
func favorBetter(shares []share) {
	var before, after, mean float64
	for _, s := range shares {
		before, mean = before+s.weight, mean+s.utility*s.weight
	}
	mean /= before
	for i := range shares {
		s := &shares[i]
		errors := (s.utility - mean) * math.Sqrt(1.5*math.Sqrt(s.weight))
		s.weight *= math.Sqrt(math.Sqrt(studentCDF(errors) + 1e-4))
		after += s.weight
	}
	for i := range shares {
		shares[i].weight *= before / after
	}
}

// studentCDF is Student's t distribution with three degrees of freedom.
func studentCDF(x float64) float64 {
	x /= math.Sqrt(3)
	return 0.5 + (math.Atan(x)+x/(1+x*x))/math.Pi
}

// A scoreScale turns points into utility. The zero value ignores them.
type scoreScale struct {
	width  float64 // of a square board with the same area
	center float64
	moving float64 // [Values.Score]
}

func (t *Tree) newScoreScale(expectedScore float64) scoreScale {
	if t.options.Plain {
		return scoreScale{}
	}
	width := math.Sqrt(float64(t.game.Board().Area()))
	reach := width * movingScoreScale
	return scoreScale{width, min(max(expectedScore*centerShrink, expectedScore-reach), expectedScore+reach), t.values.Score}
}

func (s scoreScale) utility(score float64) float64 {
	if s.width == 0 {
		return 0
	}
	fixed := fixedScoreUtility * math.Atan(score/(fixedScoreScale*s.width))
	moving := s.moving * math.Atan((score-s.center)/(movingScoreScale*s.width))
	return (fixed + moving) * 2 / math.Pi
}

// slope is the utility of one more point.
func (s scoreScale) slope(score float64) float64 {
	return s.utility(score+0.5) - s.utility(score-0.5)
}

// expectedUtility averages over a normal distribution of scores, by five-point
// Gauss-Hermite quadrature.
func (s scoreScale) expectedUtility(mean, deviation float64) float64 {
	pair := func(deviations float64) float64 {
		return s.utility(mean-deviations*deviation) + s.utility(mean+deviations*deviation)
	}
	return 0.533334*s.utility(mean) + 0.222076*pair(1.355626) + 0.011257*pair(2.856970)
}
