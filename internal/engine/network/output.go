package network

import (
	"math"
	"slices"

	"tengen/board"
	"tengen/internal/engine/human"
	"tengen/internal/engine/kernel"
)

// Output is the network's opinion, from the mover's view. Its slices are in
// [board.Board.Index] order, and an evaluation reuses them.
type Output struct {
	// Policy is the probability of each move, with the pass last. An illegal move
	// has 0, and a legal one more than 0.
	Policy []float32
	// Optimistic is a policy that favours the moves that may do better than
	// expected. In a network without one, it equals Policy.
	Optimistic []float32
	// Ownership is from -1 to +1, the mover's, for each point.
	Ownership []float32
	// Human tells how people of each rank would play. It is empty unless the query asks for it.
	Human human.Opinion

	// Win, Loss and NoResult are probabilities that sum to 1.
	Win, Loss, NoResult float32
	// Lead is how many points the mover is ahead: the komi that would make the game even.
	Lead float32
	// ScoreMean and ScoreDeviation describe the final score of play from here.
	ScoreMean, ScoreDeviation float32
	// TimeLeft is roughly how many moves it will take to know the winner.
	TimeLeft float32
	// ValueError and ScoreError are how far Win - Loss and the score may soon
	// move. They and TimeLeft are 0 unless [Network.HasErrorEstimates].
	ValueError, ScoreError float32
}

// multipliers turn the score outputs into points and moves.
type multipliers struct {
	mean, deviation, lead, timeLeft, valueError, scoreError float32
}

func (e *Evaluator) readPoints(out *Output, raw rawOutput) {
	area := e.points
	out.Policy = e.readPolicy(out.Policy, raw, 0)
	if channel := e.net.heads.optimistic; channel == 0 {
		out.Optimistic = append(out.Optimistic[:0], out.Policy...)
	} else {
		out.Optimistic = e.readPolicy(out.Optimistic, raw, channel)
	}
	out.Ownership = slices.Grow(out.Ownership[:0], area)
	for _, place := range e.place[:area] {
		out.Ownership = append(out.Ownership, 1-2/(1+exp(2*raw.ownership[place*kernel.Lanes]))) // tanh
	}
}

// readPolicy returns the softmax of one channel over the legal moves.
func (e *Evaluator) readPolicy(policy []float32, raw rawOutput, channel int) []float32 {
	const least = -60 // of a logit below the best, so that no legal move has 0
	policy = slices.Grow(policy[:0], e.points+1)[:e.points+1]
	clear(policy)
	index := func(p board.Point) int {
		if p == board.Pass {
			return e.points
		}
		return p.Y()*e.question.width + p.X()
	}
	best, sum := float32(-math.MaxFloat32), float32(0)
	for p := range e.question.Legal.All() {
		i := index(p)
		if policy[i] = raw.pass[channel]; p != board.Pass {
			policy[i] = raw.policy[e.place[i]*kernel.Lanes+channel]
		}
		best = max(best, policy[i])
	}
	for p := range e.question.Legal.All() {
		i := index(p)
		policy[i] = exp(max(policy[i]-best, least))
		sum += policy[i]
	}
	for i := range policy {
		policy[i] /= max(sum, 1) // the best has 1, if any move is legal
	}
	return policy
}

func (n *Network) readValues(out *Output, raw rawOutput, mayHaveNoResult bool) {
	win, loss, noResult := raw.value[0], raw.value[1], raw.value[2]
	if !mayHaveNoResult {
		noResult = -math.MaxFloat32
	}
	best := max(win, loss, noResult)
	win, loss, noResult = exp(win-best), exp(loss-best), exp(noResult-best)
	sum := win + loss + noResult
	out.Win, out.Loss, out.NoResult = win/sum, loss/sum, noResult/sum

	s, m := raw.score, &n.multipliers
	out.ScoreMean = s[0] * m.mean * (1 - out.NoResult)
	out.ScoreDeviation = softplus(s[1]) * m.deviation
	out.Lead = s[2] * m.lead * (1 - out.NoResult)
	out.TimeLeft = softplus(s[3]) * m.timeLeft
	switch {
	case n.version >= 14:
		out.ValueError, out.ScoreError = softplus(s[4]/2)*sqrt(m.valueError), softplus(s[5]/2)*sqrt(m.scoreError)
	case n.version >= 10:
		out.ValueError, out.ScoreError = sqrt(softplus(s[4])*m.valueError), sqrt(softplus(s[5])*m.scoreError)
	case n.version == 9:
		out.ValueError, out.ScoreError = softplus(s[4]), softplus(s[5])*10
	default:
		out.TimeLeft, out.ValueError, out.ScoreError = 0, 0, 0
	}
}

func exp(x float32) float32  { return float32(math.Exp(float64(x))) }
func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func softplus(x float32) float32 {
	return max(x, 0) + float32(math.Log1p(math.Exp(-math.Abs(float64(x)))))
}
