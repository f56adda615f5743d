package main

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/engine/network"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/puzzle"
)

const (
	usualKomi = 7.5
	// settled is the ownership at which a target clearly belongs to one side.
	settled = 0.5
)

var errUnclear = errors.New("the network finds it unclear")

// mind is the built-in network, with the model of human play.
type mind struct {
	evaluator *network.Evaluator
	engine    *engine.Engine
}

// An opinion is one evaluation of a framed problem.
type opinion struct {
	network.Output
	frame frame
	mover board.Color
	// choices are the legal moves that someone who has been told the goal would look at.
	choices []board.Point
}

// glance evaluates a problem after some moves, the solver's first.
func (m *mind) glance(p tactics.Problem, moves ...board.Point) (*opinion, error) {
	o := &opinion{frame: frameOf(p)}
	g, err := o.frame.game(p, usualKomi, moves...)
	if err != nil {
		return nil, err
	}
	o.mover = g.ToMove()
	m.evaluator.Evaluate(g, network.Query{Human: true, HideHistory: slices.Contains(moves, board.Pass)}, &o.Output)
	for point := range field(p, moves).All() {
		if o.frame.has(point) && o.Policy[o.frame.index(point)] > 0 {
			o.choices = append(o.choices, point)
		}
	}
	slices.SortStableFunc(o.choices, func(a, b board.Point) int { return cmp.Compare(o.policy(b), o.policy(a)) })
	return o, nil
}

// field returns the points, free or not, that a problem is played on.
func field(p tactics.Problem, moves []board.Point) board.Set {
	switch {
	case !slices.Contains(puzzle.Goals, p.Goal):
		return stonesOn(&p.Board).Union(p.Board.Stones(board.Empty))
	case isAboutLife(p.Goal):
		return insideOf(p)
	case len(moves) == 0 && !isOneChain(&p.Board, p.Target):
		return grow(&p.Board, p.Target, 1) // whoever is told to take one of two chains tries the ataris
	}
	fight := p.Target.Union(board.SetOf(moves...))
	fight.Remove(board.Pass)
	for point := range tactics.Touching(&p.Board, p.Target).All() {
		if stones, liberties := p.Board.Chain(point); liberties.Len() <= 2 {
			fight = fight.Union(stones)
		}
	}
	return grow(&p.Board, fight, 2)
}

func grow(b *board.Board, points board.Set, steps int) board.Set {
	for range steps {
		points = points.Union(tactics.Touching(b, points))
	}
	return points
}

func (o *opinion) policy(p board.Point) float32 { return o.Policy[o.frame.index(p)] }

// share returns Black's mean ownership of some points.
func (o *opinion) share(points board.Set) float64 {
	return o.mover.Sign() * o.frame.share(o.Ownership, points)
}

// chances returns how often people of a rank play each of the choices.
func (o *opinion) chances(rank human.Rank) map[board.Point]float64 {
	policy, chances, sum := o.Human.Policy(nil, rank), map[board.Point]float64{}, 0.0
	for _, p := range o.choices {
		sum += float64(policy[o.frame.index(p)])
	}
	for _, p := range o.choices {
		chances[p] = float64(policy[o.frame.index(p)]) / sum
	}
	return chances
}

// popular returns the choices, the one that people of a rank play most first.
func (o *opinion) popular(rank human.Rank) []board.Point {
	chances := o.chances(rank)
	return slices.SortedStableFunc(slices.Values(o.choices), func(a, b board.Point) int { return cmp.Compare(chances[b], chances[a]) })
}

// finds returns how often people of a rank play one of the points.
func (o *opinion) finds(rank human.Rank, points board.Set) (sum float64) {
	chances := o.chances(rank)
	for p := range points.All() {
		sum += chances[p]
	}
	return sum
}

// closeKomi returns the komi with which the solver just wins, so that every point counts.
func (m *mind) closeKomi(p tactics.Problem) float64 {
	o, _ := m.glance(p) // no move is played that could be refused
	return math.Round(usualKomi+p.Color.Sign()*float64(o.Lead)) - p.Color.Sign()/2
}

// isClear reports whether the network sees the target go to the solver after each right move, and to the opponent
// after a pass. A proof holds only within its depth or its wall: stones that "escape" must not be dead anyway.
func (m *mind) isClear(p puzzle.Puzzle) bool {
	for _, try := range append(p.Right.Points(), board.Pass) {
		verdict, err := tactics.Answer(tactics.NoPause, p.Problem, try)
		if err != nil || !verdict.Right && len(verdict.Line) == 0 || !m.bearsOut(p, verdict.Right, withReply(try, verdict)) {
			return false
		}
	}
	return true
}

// bearsOut asks more than KataGo will, whose time is dearer.
func (m *mind) bearsOut(p puzzle.Puzzle, right bool, moves []board.Point) bool {
	const caution = 0.15
	after, err := m.glance(p.Problem, moves...)
	return err == nil && agrees(p, right, after.share(p.Target)-caution) && agrees(p, right, after.share(p.Target)+caution)
}

// withReply returns a try and, if there is one, the opponent's reply.
func withReply(try board.Point, verdict tactics.Verdict) []board.Point {
	return append([]board.Point{try}, verdict.Line[:min(1, len(verdict.Line))]...)
}

// agrees reports whether the solver's share of the target bears out a verdict.
func agrees(p puzzle.Puzzle, right bool, share float64) bool {
	switch {
	case !right:
		return share <= -settled/2
	case p.Theme == puzzle.DoubleAtari:
		return share > -settled // only one of the two chains is taken
	}
	return share >= settled
}
