package cause

import (
	"math"

	"tengen/board"
)

// This file holds the causes in which no stones change hands: territory, and the sizes of moves.

// leastArea is the fewest free points that are called an area.
const leastArea = 3

// lostGround returns the free points around the better move where most of the loss lies, unless that move is about a group.
func (q *inquiry) lostGround() board.Set {
	p := q.better.move()
	lost := q.lostBy(p)
	if q.cost(lost) < leastPart*q.loss() || !q.atStake().IsZero() {
		return board.Set{}
	}
	return where(lost.Intersect(q.after.Stones(board.Empty)), func(s board.Point) bool {
		return s != p && q.better.at(s)-q.played.at(s) >= shaken // marking the better move would give it away
	})
}

// openGround finds an area that was neither side's yet.
func (q *inquiry) openGround() *Cause {
	if free := q.lostGround(); free.Len() > leastArea {
		return q.because(OpenGround, free, q.better.moves)
	}
	return nil
}

// border finds territory that the better move keeps, or takes from the opponent.
func (q *inquiry) border() *Cause {
	p, free := q.better.move(), q.lostGround()
	ours := where(free, func(s board.Point) bool { return q.better.at(s) > 2*leaning && beside(q.before, s, q.them).IsZero() })
	theirs := where(free, func(s board.Point) bool {
		return max(q.played.at(s), q.pass.at(s)) < -sure && beside(q.before, s, q.us).IsZero()
	})
	if 3*max(ours.Len(), theirs.Len()) < free.Len() {
		return nil // most of it was nobody's area
	}
	entered := reach(q.played.reply(), ours) <= near && distance(q.played.reply(), p) <= near+1
	switch {
	case ours.Len() >= max(leastArea, theirs.Len()) && entered && q.ignoredLastMove():
		return q.because(IgnoredThreat, ours, q.played.moves)
	case ours.Len() >= max(leastArea, theirs.Len()) && entered && !q.isOpening():
		return q.because(OpenBorder, ours, q.played.moves)
	case theirs.Len() > max(leastArea, 2*ours.Len()) && !q.isOpening():
		return q.because(MissedPush, theirs, q.better.moves)
	}
	return nil
}

// tooLow finds a move on the first or second line in the opening, where the better one is higher.
func (q *inquiry) tooLow() *Cause {
	played, better := q.played.move(), q.better.move()
	if played == board.Pass || better == board.Pass || !q.isOpening() || q.before.Line(played) > 2 || q.before.Line(better) <= 2 {
		return nil
	}
	if q.chainsNear(played, q.us).Len() > 1 || q.before.Line(played) == 2 && reach(played, q.before.Stones(q.them)) == 1 {
		return nil // in contact, or for a group's eyes, a low point is often the only place
	}
	return q.because(LowOpening, board.Set{}, q.better.moves)
}

// tooSmall compares two moves in different parts of the board by what each gains over a pass.
func (q *inquiry) tooSmall() *Cause {
	played, better := q.played.move(), q.better.move()
	if played == board.Pass || better == board.Pass || !q.areSeparate() || q.didHarm() {
		return nil
	}
	open := reach(better, q.before.Stones(q.us)) > near && reach(better, q.before.Stones(q.them)) >= near
	code := LargerMove
	switch {
	case q.answeredInVain():
		code = AnsweredSmallThreat
	case q.isEndgame():
		code = SmallEndgame
	case q.isOpening() && open && q.before.Line(better) >= 3 && q.before.Line(better) <= 4:
		code = SmallOpening
	case !q.playedAway() || !q.atStake().IsZero() || q.onlyForces():
		return nil // it is more than size that makes the better move better
	}
	c := q.because(code, board.Set{}, q.better.moves)
	worth := int(math.Round(max(0, q.worth(q.played))))
	c.Values = &Values{Played: worth, Better: worth + int(math.Round(q.loss()))}
	return c
}

// areSeparate reports whether the two moves are about different things, so that their sizes can be compared.
func (q *inquiry) areSeparate() bool {
	played, better := q.played.move(), q.better.move()
	if q.better.comesBackTo(played) || q.played.comesBackTo(better) && !q.isEndgame() {
		return false // it is the order that differs
	}
	if max(distance(played, q.lastMove()), distance(better, q.lastMove())) <= near {
		return false // both answer the same move
	}
	return q.playedAway() || distance(played, better) > near && reach(played, q.lostBy(better)) > 1
}

// onlyForces reports whether the better move is an exchange by the edge, after which play goes on elsewhere.
func (q *inquiry) onlyForces() bool {
	moves := q.better.moves
	return len(moves) > 2 && q.before.Line(moves[0]) <= 2 && distance(moves[0], moves[1]) <= 1 && distance(moves[0], moves[2]) >= far(q.before)
}

// answeredInVain reports whether the move defends against the last one, while the better line leaves that alone and loses no stones by it.
func (q *inquiry) answeredInVain() bool {
	played, last := q.played.move(), q.lastMove()
	if q.isOpening() || distance(played, last) > near || reach(played, q.before.Stones(q.us)) > 1 {
		return false
	}
	for i := 0; i < min(len(q.better.moves), 3); i += 2 {
		if distance(q.better.moves[i], last) <= near+1 {
			return false
		}
	}
	return where(q.before.Stones(q.us), func(p board.Point) bool { return q.played.at(p)-q.better.at(p) >= turned }).Len() <= fewStones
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
