package cause

import (
	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/ending"
	"tengen/internal/judge/tactics"
)

// This file holds the causes that lie in the move played: it did harm, or nothing, or too little.

const (
	// sure is the ownership beyond which points are taken to be settled.
	sure = 0.75
	// safe is the ownership of stones that no attack can trouble.
	safe = 0.9
	// ordinaryMove is about the most that a move is worth when nothing is at stake.
	ordinaryMove = 18
	// fewStones is the most that are called small.
	fewStones = 4
)

// didHarm reports whether much of the loss is one that a pass would have been spared.
func (q *inquiry) didHarm() bool { return -q.worth(q.played) >= leastPart*q.loss() }

// blunder finds a self-atari or a ladder that fails. If a pass would have lost
// as much, and that is more than a move's worth, the cause is the move that was not played.
func (q *inquiry) blunder() *Cause {
	p := q.played.move()
	if p == board.Pass || !q.didHarm() && (q.loss() > mostForOne || distance(p, q.better.move()) <= near) {
		return nil
	}
	stones, liberties := q.after.Chain(p)
	captures := q.after.Stones(q.them) != q.before.Stones(q.them)
	lostAnyway := stones.Len() > 1 && !q.didHarm() && q.better.share(stones.Minus(board.SetOf(p))) < -sure
	if q.played.share(stones) < 0 && !captures {
		switch had := fewestLiberties(q.before, stones); {
		case liberties.Len() == 1 && !snapsBack(q.before, q.us, p) && !lostAnyway:
			return q.proven(SelfAtari, stones, []board.Point{p, liberties.First()})
		case liberties.Len() == 2 && had == 1:
			if line := q.refutation(tactics.Ladder(q.before, q.us, stones.Minus(board.SetOf(p)).First())); isLadder(q.after, q.them, p, line[1:]) {
				return q.proven(RanLadder, stones, line)
			}
		}
	}
	chased, _ := ataris(q.before, q.us, p)
	for stones := range chainsIn(q.after, chased) {
		if q.played.share(stones) < 0 {
			if line := q.refutation(tactics.Ladder(q.before, q.us, stones.First())); isLadder(q.before, q.us, stones.First(), line) {
				return q.proven(ChasedLadder, stones, line)
			}
		}
	}
	return nil
}

// refutation returns the move played, followed by its refutation if it fails.
func (q *inquiry) refutation(p tactics.Problem) []board.Point {
	p.Budget = q.budget.reading
	line := []board.Point{q.played.move()}
	if verdict, _ := tactics.Answer(q.pause, p, line...); verdict.Outcome == tactics.Fails || verdict.Outcome == tactics.Ko {
		return append(line, verdict.Line...)
	}
	return line
}

func (q *inquiry) passedEarly() *Cause {
	if q.played.move() != board.Pass {
		return nil
	}
	var dead board.Set
	for stones := range q.before.Chains() {
		if (q.better.share(stones) < 0) == (q.before.At(stones.First()) == q.us) {
			dead = dead.Union(stones)
		}
	}
	if q.game.Count(game.Marks{Dead: dead}).Neutral.Len() > q.before.Area()/2 {
		return q.proven(PassedOpenBoard, board.Set{}, q.played.moves)
	}
	if open := ending.OpenBorders(q.before, dead); !open.IsZero() {
		return q.proven(PassedOpenBorder, open, q.played.moves)
	}
	return nil
}

// wasted finds a move spent where little or nothing was at stake.
func (q *inquiry) wasted() *Cause {
	p := q.played.move()
	if p == board.Pass || distance(p, q.better.move()) <= near {
		return nil
	}
	because := func(code string, points board.Set) *Cause { return q.because(code, points, q.played.moves) }
	// What holds with the better move, and with a pass too, needed no move.
	least := func(points board.Set) float64 { return min(q.better.share(points), q.pass.share(points)) }
	idle, slow := q.worth(q.played) < q.worth(q.better)/3, q.worth(q.played) < 0.6*q.worth(q.better)
	space, border := q.before.Region(p)
	own, hunted := q.chainsNear(p, q.us), q.chainsNear(p, q.them)
	taken, _ := ataris(q.before, q.us, p)
	taken = taken.Union(q.before.Stones(q.them).Minus(q.after.Stones(q.them)))
	joined, _ := q.after.Chain(p)
	joined.Remove(p)
	saved := where(own, func(s board.Point) bool { return q.played.at(s) > leaning && q.played.at(s)-q.better.at(s) >= turned })
	switch {
	case takesKo(q.before, q.them, p):
		return because(FilledKo, board.Set{})
	case idle && border.Minus(q.before.Stones(q.us)).IsZero() && least(space) > sure && least(border) > sure:
		return because(FilledTerritory, board.SetOf(p))
	case idle && !joined.IsZero() && max(q.played.share(joined), q.better.share(joined)) < -2*leaning:
		return because(AddedToDead, joined)
	case !saved.IsZero() && saved.Len() <= fewStones:
		return because(SavedSmall, saved)
	case !taken.IsZero() && slow && least(taken) > sure:
		return because(CapturedDead, taken)
	case !hunted.IsZero() && idle && least(hunted) > sure:
		return because(CapturedDead, hunted)
	case !taken.IsZero() && taken.Len() <= fewStones && q.played.share(taken) > leaning && -q.fall(taken) >= shaken:
		return because(CapturedSmall, taken)
	case idle && own.Len() >= 3 && beside(q.before, p, q.them).IsZero() && least(own) > sure && least(board.SetOf(p)) > leaning:
		return because(AddedToLiving, own)
	case idle && !own.IsZero() && max(q.played.share(own), q.better.share(own), q.played.at(p)) < -2*leaning:
		return because(AddedToDead, own)
	case idle && hunted.IsZero() && least(board.SetOf(p)) > sure:
		return because(FilledTerritory, board.SetOf(p))
	case idle && joined.IsZero() && q.played.at(p) < -2*leaning:
		return because(DoomedStone, board.SetOf(p))
	}
	return nil
}

// chainsNear returns the chains of a colour that have a stone next to p, or diagonal to it.
func (q *inquiry) chainsNear(p board.Point, c board.Color) (all board.Set) {
	for stones := range chainsIn(q.before, where(q.before.Stones(c), func(s board.Point) bool { return distance(p, s) == 1 })) {
		all = all.Union(stones)
	}
	return all
}
