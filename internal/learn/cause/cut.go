package cause

import "tengen/board"

// This file holds the causes that are cuts: those that cost a group, and those that only start a fight.

// cut finds a cutting point of the group that the attacker takes, with their first move or their second.
func (q *inquiry) cut(f fight) *Cause {
	for i := 0; i < min(len(f.attack), 3); i += 2 {
		one, other, ok := parted(play(f.start, f.attacker, f.attack[:i]...), f.attacker, f.attack[i])
		// Each side must have been there to be cut off.
		there := f.start.Stones(f.attacker.Opponent())
		one, other = one.Intersect(there), other.Intersect(there)
		if !ok || !q.onlyOneLineCuts(f, i) || !q.cutDecides(f, i, one, other) {
			continue
		}
		if f.stones.Len() == 1 { // it is the cut that matters, more than the stone
			return q.because(f.pick(CuttingPoint, MissedCuttingPoint), one.Union(other), f.line())
		}
		return q.because(f.pick(AllowedCut, MissedCut), f.stones, f.line())
	}
	return nil
}

// onlyOneLineCuts reports whether the attacker's stone of that index stands, and the other line denies it.
func (q *inquiry) onlyOneLineCuts(f fight, i int) bool {
	p, better := f.attack[i], q.better.move()
	denied := distance(p, better) <= near || i == 0 && q.isAbout(f)
	return denied && p != q.played.move() && f.sign()*f.lost.at(p) <= 0 && (p == better || q.fall(board.SetOf(p)) >= grave)
}

// cutDecides reports whether two chains would live but for the cut between them, and stand for the fight.
func (q *inquiry) cutDecides(f fight, i int, one, other board.Set) bool {
	p, sides := f.attack[i], one.Union(other)
	if min(f.sign()*f.held.share(one), f.sign()*f.held.share(other)) <= 0 || join(f.start, f.attacker, f.attack, one, other) {
		return false
	}
	if i > 0 && beside(f.start, f.blow(), f.attacker.Opponent()).Intersect(sides).IsZero() {
		return false // the first move does not prepare it
	}
	// In a group that is shut in, only a cut from the wall that spares one side counts: any other is a blow at its life.
	if _, shutIn := q.room(f, f.start); shutIn {
		fromWall := i == 0 && f.start.Line(p) > 1 && reach(p, f.wall(f.start)) <= 1
		if !fromWall || max(f.sign()*f.lost.share(one), f.sign()*f.lost.share(other)) < -leaning {
			return false
		}
	}
	// Where the better move is on the cutting point itself, a few stones there may stand for the group.
	return q.isMostOf(f, sides) || p == q.better.move() && !sides.Intersect(f.stones).IsZero()
}

// cuttingPoint finds one that the better move protects and the opponent now takes, though no stones need die of it.
func (q *inquiry) cuttingPoint() *Cause {
	p := q.better.move()
	if q.played.reply() != p || reach(p, q.before.Stones(q.them)) > 1 || q.fall(board.SetOf(p)) < grave {
		return nil
	}
	one, other, ok := parted(q.before, q.them, p)
	if !ok || min(q.better.share(one), q.better.share(other)) <= 0 || join(q.before, q.us, q.played.moves, one, other) {
		return nil
	}
	return q.because(CuttingPoint, one.Union(other), q.played.moves)
}

// missedCuttingPoint finds one of the opponent's that the better move takes.
func (q *inquiry) missedCuttingPoint() *Cause {
	p := q.better.move()
	one, other, ok := parted(q.before, q.us, p)
	if !ok || !q.isUrgent() || max(q.played.share(one), q.played.share(other)) >= 0 || join(q.before, q.us, q.better.moves, one, other) {
		return nil
	}
	if max(q.better.share(one), q.better.share(other)) < -safe {
		return nil // neither side minds
	}
	return q.because(MissedCuttingPoint, one.Union(other), q.better.moves)
}
