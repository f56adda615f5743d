package cause

import (
	"slices"

	"tengen/board"
	"tengen/internal/judge/tactics"
)

// This file holds the causes that reading proves: the better move wins a fight,
// and the move played loses it. Ownership only says where to read.

const (
	// chainsRead is how many chains of one group are read, the largest first.
	chainsRead = 3
	// shortestLadder is the fewest moves that are called a ladder.
	shortestLadder = 5
)

// solve reads within the budget. A move that is illegal has no outcome.
func (q *inquiry) solve(p tactics.Problem, moves ...board.Point) tactics.Outcome {
	p.Budget = q.budget.reading
	outcome, _ := tactics.Solve(q.pause, p, moves...)
	return outcome
}

// outcomes reads a problem after the move played and, unless that works, after the better one.
func (q *inquiry) outcomes(p tactics.Problem) (played, better tactics.Outcome) {
	if played = q.solve(p, q.played.move()); played != tactics.Fails && played != tactics.Ko {
		return played, tactics.Unknown
	}
	if better = q.solve(p, q.better.move()); better == tactics.Seki && p.Goal == tactics.Live {
		better = tactics.Works
	}
	return played, better
}

// reverses reports whether the better move solves a problem, and the move played fails.
func reverses(played, better tactics.Outcome) bool {
	return played == tactics.Fails && better == tactics.Works
}

// readFight returns the proven cause of a fight, if it has one.
func (q *inquiry) readFight(f fight) *Cause {
	goal := tactics.Capture
	if f.ours {
		goal = tactics.Escape
	}
	if both, ways := ataris(f.start, f.attacker, f.blow()); ways.Len() > 1 && q.isMostOf(f, both) {
		if p := tactics.Chase(q.before, q.us, goal, both.Intersect(q.before.Stones(f.attacker.Opponent()))); reverses(q.outcomes(p)) {
			return q.solved(f.pick(AllowedDoubleAtari, MissedDoubleAtari), p, q.playOut(f, p))
		}
	}
	var chains []board.Set
	for stones := range chainsIn(q.before, f.stones) {
		if q.fall(stones) >= turned && f.sign()*f.held.share(stones) > 0 {
			chains = append(chains, stones)
		}
	}
	slices.SortStableFunc(chains, func(a, b board.Set) int { return b.Len() - a.Len() })
	for _, chain := range chains[:min(len(chains), chainsRead)] {
		for _, p := range q.problems(chain, goal) {
			if !q.isMostOf(f, p.Target) {
				continue
			}
			played, better := q.outcomes(p)
			if reverses(played, better) {
				line := q.playOut(f, p)
				return q.solved(q.means(f, p, line[len(f.leadIn):]), p, line)
			}
			if c := q.readKo(p, played, better); c != nil {
				return c
			}
		}
	}
	return nil
}

// problems returns what can be asked about a chain, the plainest first.
func (q *inquiry) problems(chain board.Set, goal tactics.Goal) []tactics.Problem {
	problems := tactics.Pose(q.before, q.us, chain.First())
	hunt := tactics.Hunt(q.before, q.us, goal, chain)
	switch q.before.CountLiberties(chain.First(), 4) {
	case 1, 2:
		return slices.Insert(problems, 0, hunt)
	case 3:
		return append(problems, hunt)
	}
	return problems
}

// isMostOf reports whether some stones are enough of a fight to stand for it.
func (q *inquiry) isMostOf(f fight, stones board.Set) bool {
	return 3*q.cost(stones.Intersect(f.stones)) >= q.cost(f.stones)
}

func (q *inquiry) solved(code string, p tactics.Problem, line []board.Point) *Cause {
	c := q.proven(code, p.Target, line)
	c.Problem = &p
	return c
}

// playOut returns the reader's line: the refutation of the move played, or the better move carried through.
func (q *inquiry) playOut(f fight, p tactics.Problem) []board.Point {
	p.Budget = q.budget.reading
	if f.ours {
		verdict, _ := tactics.Answer(q.pause, p, q.played.move())
		if len(verdict.Line) == 0 {
			return f.line()
		}
		return slices.Concat(f.leadIn, verdict.Line)
	}
	line := []board.Point{q.better.move()}
	for len(line) < shortestLadder {
		verdict, _ := tactics.Answer(q.pause, p, line...)
		if !verdict.Right || len(verdict.Line) == 0 {
			break
		}
		next, _ := tactics.Suggest(q.pause, p, append(line, verdict.Line[0])...)
		if next == board.Pass {
			break
		}
		line = append(line, verdict.Line[0], next)
	}
	return line
}

// means names how a proven fight is won, given the attacker's line.
func (q *inquiry) means(f fight, p tactics.Problem, attack []board.Point) string {
	if p.Goal == tactics.Live || p.Goal == tactics.Kill {
		return f.pick(LetDie, MissedKill)
	}
	stone, blow := p.Target.First(), board.Pass
	if len(attack) > 0 {
		blow = attack[0]
	}
	_, had := q.before.Chain(stone)
	_, liberties := f.start.Chain(stone)
	// The move is blamed for the lost liberty only if a pass would have kept the stones.
	tightened := liberties.Len() < had.Len() && q.solve(p, board.Pass) == tactics.Works
	switch {
	case liberties.Len() == 1 && had.Len() == 1:
		return f.pick(LeftInAtari, MissedCapture)
	case tightened && liberties.Len() == 1:
		return SelfAtari
	case liberties.Len() == 2 && liberties.Has(blow) && snapsBack(f.start, f.attacker, blow):
		return f.pick(AllowedSnapback, MissedSnapback)
	case tightened:
		return ShortOfLiberties
	case q.isRace(p.Target, 1.5*turned):
		return LostRace
	case isLadder(f.start, f.attacker, stone, attack):
		return f.pick(AllowedLadder, MissedLadder)
	case liberties.Len() == 2 && !liberties.Has(blow) && reach(blow, p.Target) <= near && isInland(f.start, p.Target):
		return f.pick(AllowedNet, MissedNet)
	}
	return f.pick(AllowedCapture, MissedCapture)
}

// isInland reports whether all the stones are above the second line, so that the edge does not do the catching.
func isInland(b *board.Board, stones board.Set) bool {
	return where(stones, func(p board.Point) bool { return b.Line(p) <= 2 }).IsZero()
}

// isLadder reports whether a line begins with three ataris, the chain running from each of the first two, off the edge.
func isLadder(b *board.Board, chaser board.Color, stone board.Point, line []board.Point) bool {
	if len(line) < shortestLadder || b.Line(line[1]) <= 2 {
		return false
	}
	for i := range shortestLadder {
		if play(b, chaser, line[:i+1]...).CountLiberties(stone, 3) != 1+i%2 {
			return false
		}
	}
	return true
}
