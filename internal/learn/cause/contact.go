package cause

import "tengen/board"

// This file holds the causes of technique, where stones are in contact but no group's fate changes.

// wrongAtari finds an atari on stones that the better move would have driven the other way.
func (q *inquiry) wrongAtari() *Cause {
	played, _ := ataris(q.before, q.us, q.played.move())
	better, _ := ataris(q.before, q.us, q.better.move())
	if both := played.Intersect(better); !both.IsZero() && q.played.share(both) < 0 {
		return q.because(WrongAtari, both, q.played.moves)
	}
	return nil
}

// helped finds a move against stones that are only the stronger for answering it.
func (q *inquiry) helped() *Cause {
	p, answer := q.played.move(), q.played.reply()
	if distance(p, answer) > near || q.loss() > ordinaryMove {
		return nil
	}
	// If the better move can still follow, the whole loss lies in the two moves before it.
	follows := q.played.playsNext(q.better.move())
	if q.better.playsNext(p) {
		return nil // only the order differs
	}
	for stones, liberties := range chainsIn(q.after, beside(q.after, p, q.them)) {
		if liberties.Has(answer) && q.played.share(stones) < -2*leaning && (follows || liberties.Len() == 1 && !q.playedAway()) {
			return q.because(HelpedOpponent, stones, q.played.moves)
		}
	}
	return nil
}

// isUrgent reports whether the better move is no sacrifice, and its place is where the mistake shows:
// the loss lies there, or both moves are there, or the opponent plays there next.
func (q *inquiry) isUrgent() bool {
	p := q.better.move()
	if p == board.Pass || q.better.at(p) <= leaning || q.played.playsNext(p) {
		return false
	}
	return q.cost(q.lostBy(p)) >= leastPart*q.loss() || distance(p, q.played.move()) <= near || distance(p, q.played.reply()) <= 1
}

// missedAtari finds one that the better move gives, where the move played gives none.
func (q *inquiry) missedAtari() *Cause {
	stones, _ := ataris(q.before, q.us, q.better.move())
	if given, _ := ataris(q.before, q.us, q.played.move()); stones.IsZero() || !given.IsZero() || !q.couldTake().IsZero() || !q.isUrgent() {
		return nil
	}
	return q.because(MissedAtari, stones, q.better.moves)
}

// extension finds stones in contact that the better move extends from, and that the opponent now bends round.
func (q *inquiry) extension() *Cause {
	p := q.better.move()
	if q.played.reply() != p || reach(p, q.before.Stones(q.them)) != 1 {
		return nil
	}
	for stones, liberties := range chainsIn(q.before, beside(q.before, p, q.us)) {
		if liberties.Len() <= 3 && q.better.share(stones) > 0 {
			return q.because(MissedExtension, stones, q.played.moves)
		}
	}
	return nil
}

// rescue finds stones with two liberties or one that the better move strengthens.
func (q *inquiry) rescue() *Cause {
	for stones, liberties := range chainsIn(q.before, beside(q.before, q.better.move(), q.us)) {
		if liberties.Len() <= 2 && q.fall(stones) >= shaken && q.better.share(stones) > 0 {
			return q.because(WeakGroup, stones, q.better.moves)
		}
	}
	return nil
}

// wrongSide finds opposing stones that both moves lean on, from different sides.
func (q *inquiry) wrongSide() *Cause {
	played, better := q.played.move(), q.better.move()
	for stones, liberties := range chainsIn(q.before, beside(q.before, played, q.them)) {
		if liberties.Has(better) && q.played.share(stones) < 0 && q.isUrgent() {
			return q.because(WrongSide, stones, q.better.moves)
		}
	}
	return nil
}

// block finds opposing stones that are left to push on, where the better move stands in their way.
func (q *inquiry) block() *Cause {
	p := q.better.move()
	if caught, _ := ataris(q.before, q.us, p); !caught.IsZero() || reach(p, q.before.Stones(q.us)) > 1 {
		return nil
	}
	facing := beside(q.before, p, q.them)
	for stones, ahead := range chainsIn(q.before, facing) {
		if q.played.share(stones) > -leaning || q.fall(ahead) < stirred {
			continue
		}
		switch {
		case distance(q.played.reply(), p) <= 1 && reach(q.played.reply(), stones) == 1 && (stones.Has(q.lastMove()) || facing.Len() == 1):
			return q.because(MissedBlock, stones, q.played.moves)
		case q.pass.reply() == p && stones.Has(q.lastMove()) && distance(p, q.played.move()) <= near:
			return q.because(MissedBlock, stones, q.better.moves)
		}
	}
	return nil
}

// emptyTriangle blames that shape only if it was not forced, and the better move is next to it and avoids it.
func (q *inquiry) emptyTriangle() *Cause {
	p, better := q.played.move(), q.better.move()
	if distance(p, better) > 1 || q.before.Line(p) == 1 || q.loss() > ordinaryMove/2 {
		return nil
	}
	if fewestLiberties(q.before, beside(q.before, p, q.us).Union(beside(q.before, p, q.them))) == 1 {
		return nil
	}
	if stones := emptyTriangle(q.after, q.us, p); !stones.IsZero() && emptyTriangle(play(q.before, q.us, better), q.us, better).IsZero() {
		return q.because(EmptyTriangle, stones, q.better.moves)
	}
	return nil
}
