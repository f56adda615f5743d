package solve

import (
	"context"
	"math"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/network"
)

const (
	// flattening is the power to which the policy is raised, since a problem's answer is seldom the first that comes to mind.
	flattening = 0.7
	// passShare is the policy's share for playing elsewhere.
	passShare = 0.05
	// decisive is the gain, in points, that the search takes for a clear win.
	decisive = 12.0
	// stoneWeight is what a stone's point counts, beside a free one's 1.
	stoneWeight = 1.5
)

// local is the network with eyes for the stage alone. A move elsewhere becomes a
// pass, and the game's score becomes the ownership of the stage's points. Left
// to itself, the network would rather take a big point on the empty board.
type local struct {
	*stage
	ctx context.Context
	err error
}

// Evaluate makes local a [search.Evaluator].
func (l *local) Evaluate(g *game.Game, query network.Query, out *network.Output) {
	b := g.Board()
	query.HideHistory = g.Passes() > 0
	whole, err := l.Engine.Evaluate(l.ctx, l.Ticket, g, query)
	if l.err = err; err != nil {
		// The search has to be given something, and is then dropped.
		whole = &network.Output{Policy: make([]float32, b.Area()+1), Ownership: make([]float32, b.Area())}
		whole.Optimistic = whole.Policy
	}
	policy, sum := whole.Policy, float32(0)
	for i := range b.Area() {
		if !l.playground.Has(b.Point(i)) {
			policy[i] = 0
		} else if policy[i] > 0 {
			policy[i] = float32(math.Pow(float64(policy[i]+whole.Optimistic[i]), flattening))
			sum += policy[i]
		}
	}
	for i := range b.Area() {
		if policy[i] > 0 {
			policy[i] = policy[i] / sum * (1 - passShare)
		}
	}
	policy[b.Area()] = passShare

	gain := l.worth(whole.Ownership) - query.Mover.Sign()*l.setup.First.Sign()*l.par
	win := float32(1+math.Tanh(gain/decisive)) / 2
	*out = network.Output{
		Policy: policy, Optimistic: policy, Ownership: whole.Ownership,
		Win: win, Loss: 1 - win, Lead: float32(gain), ScoreMean: float32(gain), ScoreDeviation: decisive,
	}
}

// worth adds up the ownership of the points that count.
func (s *stage) worth(ownership []float32) (points float64) {
	b := &s.setup.Board
	for p := range s.counted.All() {
		owned := float64(ownership[b.Index(p)])
		if b.At(p) != board.Empty {
			owned *= stoneWeight
		}
		points += owned
	}
	return points
}
