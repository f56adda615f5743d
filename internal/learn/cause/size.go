package cause

import (
	"math"

	"tengen/board"
)

// This file holds the causes in which no stones change hands: territory, and the sizes of moves.

// leastArea is the fewest free points that are called an area.
const leastArea = 3

// border finds territory that the better move keeps, or takes from the opponent.
func (q *inquiry) border() *Cause {
	p := q.better.move()
	if p == board.Pass {
		return nil
	}
	lost := q.lostAround(board.SetOf(p))
	if q.cost(lost) < leastPart*q.loss() {
		return nil
	}
	free := where(lost.Intersect(q.after.Stones(board.Empty)), func(s board.Point) bool {
		return s != p && q.better.at(s)-q.played.at(s) >= shaken // marking the better move would give it away
	})
	ours := where(free, func(s board.Point) bool { return q.better.at(s) > 2*leaning })
	theirs := where(free, func(s board.Point) bool { return q.played.at(s) < -2*leaning })
	entered := reach(q.played.reply(), ours) <= near
	switch {
	case ours.Len() >= max(leastArea, theirs.Len()) && entered && q.ignoredLastMove():
		return q.because(IgnoredThreat, ours, q.played.moves)
	case ours.Len() >= max(leastArea, theirs.Len()) && entered && !q.isOpening():
		return q.because(OpenBorder, ours, q.played.moves)
	case theirs.Len() >= max(leastArea, 2*ours.Len()) && !q.isOpening():
		return q.because(MissedPush, theirs, q.better.moves)
	}
	return nil
}

// tooSmall compares two moves in different parts of the board by what each gains over a pass.
func (q *inquiry) tooSmall() *Cause {
	played, better := q.played.move(), q.better.move()
	if played == board.Pass || better == board.Pass || !q.playedAway() || q.didHarm() {
		return nil
	}
	stones := q.before.Stones(q.us).Union(q.before.Stones(q.them))
	code := LargerMove
	switch {
	case distance(played, q.lastMove()) <= near && distance(better, q.lastMove()) > near+1 && !q.isOpening():
		code = AnsweredSmallThreat
	case q.isEndgame():
		code = SmallEndgame
	case q.isOpening() && reach(better, stones) >= near && q.before.Line(better) >= 3 && q.before.Line(better) <= 4:
		code = SmallOpening
	}
	c := q.because(code, board.Set{}, q.better.moves)
	worth := int(math.Round(max(0, q.worth(q.played))))
	c.Values = &Values{Played: worth, Better: worth + int(math.Round(q.loss()))}
	return c
}

// isOpening reports whether stones cover less than a seventh of the board.
func (q *inquiry) isOpening() bool {
	return 7*(q.before.Area()-q.before.Stones(board.Empty).Len()) < q.before.Area()
}

// isEndgame reports whether three quarters of the board are settled.
func (q *inquiry) isEndgame() bool {
	settled := 0
	for p := range q.before.Points() {
		if was, is := q.better.at(p), q.pass.at(p); min(was, is) > 2*leaning || max(was, is) < -2*leaning {
			settled++
		}
	}
	return 4*settled >= 3*q.before.Area()
}
