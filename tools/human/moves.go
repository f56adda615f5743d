package main

import (
	"fmt"
	"math"
	"slices"

	"tengen/internal/engine/network"
)

// lastMeasured is the last move of a game that the figures take in.
const lastMeasured = 200

// measureMoves prints how well the policy and the model foresee held-out players' moves.
func measureMoves(size, count int) {
	choices := shuffledChoices(readSides(size), func(c choice) bool { return c.isHeldOut() && c.n < lastMeasured })
	evaluator := network.Embedded().NewEvaluator(network.Auto)
	var out network.Output
	var hits, losses [2]mean
	for _, c := range choices[:min(count, len(choices))] {
		g := c.before(c.n)
		evaluator.Evaluate(g, network.Query{Mover: c.color, Human: true}, &out)
		played := g.Board().Index(c.moves[c.n].Point)
		if out.Policy[played] == 0 {
			continue // the rules forbid it
		}
		for i, policy := range [][]float32{out.Policy, out.Human.Policy(nil, c.rank)} {
			hits[i].add(100 * is(policy[played] == slices.Max(policy)))
			losses[i].add(-math.Log(float64(policy[played])))
		}
	}
	for i, name := range []string{"policy", "model"} {
		fmt.Printf("%-6s the likeliest was played in %v%% of %d moves; log loss %v\n", name, hits[i], hits[i].count, losses[i])
	}
}

func is(fact bool) float64 {
	if fact {
		return 1
	}
	return 0
}

// A mean prints with its standard error.
type mean struct {
	count        int
	sum, squares float64
}

func (m *mean) add(x float64) { m.count, m.sum, m.squares = m.count+1, m.sum+x, m.squares+x*x }

func (m mean) value() float64 { return m.sum / float64(m.count) }

func (m mean) String() string {
	n := float64(m.count)
	return fmt.Sprintf("%.2f ± %.2f", m.value(), math.Sqrt((m.squares/n-m.value()*m.value())/n))
}
