package lesson

import (
	"fmt"

	"tengen/internal/judge/tactics"
)

// This file reads each fight again without the limits that keep a reply quick.

// deeperBudget bounds each such reading. One that runs out has no opinion.
const deeperBudget = 150_000

func checkDeeper(tr trial) error {
	goal, moves := tactics.Goal(tr.Task), tr.Attempt.Moves
	switch {
	case tr.Task == "outcome" && tr.Verdict == Right:
		goal = tr.Goal
	case !isFight(tr.Step):
		return nil
	}
	p := tr.problem(goal)
	ours, _ := tactics.Solve(tactics.NoPause, p, moves...)
	// A distant move is as good as a pass, so the corners stand for all of them.
	if len(moves) > 0 && !isNear(tr) {
		return nil
	}
	for _, deeper := range deepen(p, ours) {
		deeper.Budget = deeperBudget
		theirs, err := tactics.Solve(tactics.NoPause, deeper, moves...)
		// Within its limits, a chase proves a capture but never an escape.
		caught := (theirs == tactics.Works) == (goal == tactics.Capture) || theirs == tactics.Ko
		if err == nil && theirs != ours && theirs != tactics.Unknown && (caught || !isChase(goal)) {
			return fmt.Errorf("the outcome is %q, but %q with %d quiet moves, depth %d and %d points", ours, theirs, deeper.Quiet, deeper.Depth, deeper.Region.Len())
		}
	}
	return checkCuttingStones(tr, goal, ours)
}

func isChase(goal tactics.Goal) bool { return goal == tactics.Capture || goal == tactics.Escape }

func isNear(tr trial) bool {
	b := tr.before.Board()
	fight := tr.target().Union(tr.region)
	for _, chain := range chainsOf(b, tr.target()) {
		fight = fight.Union(chain)
	}
	i := b.Index(tr.last())
	return i == 0 || i == b.Area()-1 || tactics.Around(b, fight, 3).Has(tr.last())
}

// deepen returns wider readings of a problem.
func deepen(p tactics.Problem, ours tactics.Outcome) []tactics.Problem {
	switch {
	case !isChase(p.Goal):
		region := p.Region
		if region.IsZero() {
			region = tactics.Enclosure(&p.Board, p.Target)
		}
		p.Region = tactics.Around(&p.Board, region, 1)
		return []tactics.Problem{p}
	case ours != tactics.Ko && (ours == tactics.Works) == (p.Goal == tactics.Capture):
		return nil // the capture is proved against every move on the board
	}
	looser, exhaustive := p, p
	looser.Quiet += 3
	exhaustive.Quiet, exhaustive.Liberties, exhaustive.Depth = 0, 5, 9
	if p.Goal == tactics.Escape {
		exhaustive.Depth++
	}
	return []tactics.Problem{looser, exhaustive}
}

// checkCuttingStones hunts, over the whole board, each chain that is said to keep the marked stones apart.
func checkCuttingStones(tr trial, goal tactics.Goal, ours tactics.Outcome) error {
	if apart := goal == tactics.Connect && ours == tactics.Fails || goal == tactics.Cut && tr.Verdict == Right; !apart {
		return nil
	}
	b, owner := tr.end.Board(), tr.start.Board().At(tr.target().First())
	for _, cutter := range tr.cutters() {
		if tr.end.ToMove() == owner && solve(tactics.Hunt(b, owner, tactics.Capture, cutter)) == tactics.Works {
			return fmt.Errorf("the cutting stones %s can be captured", names(tr.Step, cutter))
		}
	}
	return nil
}
