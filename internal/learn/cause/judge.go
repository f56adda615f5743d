package cause

import (
	"slices"

	"tengen/board"
	"tengen/internal/judge/tactics"
)

// This file holds the causes of fights that are too large to read. The engine
// says whose stones suffer, and the shape of its line says by what means.

const (
	// leaning is the ownership from which stones are expected to live, or below whose negative to die.
	leaning = 0.3
	// doomed is the ownership below whose negative they are said to die.
	doomed = 0.45
	// mostForOne is the largest loss that one stone's fate is given as the reason for.
	mostForOne = 12
	// manyStones make a group whose ownership changes less for the same loss.
	manyStones = 8
	// cramped is the most free points that a group has when it is shut in.
	cramped = 16
	// raceLiberties is the most that either side of a capturing race has.
	raceLiberties = 5
)

// judgeFight returns the cause of a fight as the engine sees it, if that is plain.
func (q *inquiry) judgeFight(f fight) *Cause {
	if !q.isAbout(f) {
		return nil
	}
	room, shutIn := q.room(f, f.start)
	dies := f.safety(f.lost) <= -doomed && f.safety(f.held) > leaning
	because := func(code string) *Cause { return q.because(code, f.stones, f.line()) }
	switch {
	case !f.ours && f.stones.Minus(q.couldTake()).IsZero():
		return because(MissedCapture)
	case f.safety(f.held) < -leaning || q.isLight(f):
		return nil
	case dies && q.isRace(f.stones, 1.5*turned) || shutIn && q.loss() > q.cost(f.stones) && q.isRace(f.stones, grave):
		return because(LostRace)
	case dies && f.showsCapture():
		return because(f.pick(AllowedCapture, MissedCapture))
	case shutIn && q.strikesAtEyes(f, room):
		return because(f.pick(GaveUpEyes, MissedVitalPoint))
	case f.ours && !dies && q.ignoredLastMove() && reach(q.lastMove(), f.stones) <= near:
		return because(IgnoredThreat)
	case !shutIn && q.getsShutIn(f):
		return because(f.pick(ShutIn, MissedSeal))
	case dies:
		return because(f.pick(LetDie, MissedKill))
	}
	return nil
}

// strikesAtEyes reports whether the blow falls in the room where a group could have lived, and is no mere atari.
func (q *inquiry) strikesAtEyes(f fight, room board.Set) bool {
	caught, _ := ataris(f.start, f.attacker, f.blow())
	couldLive := f.safety(f.held) > leaning && f.stones.Len() >= 4 && room.Len() >= 4
	return couldLive && room.Has(f.blow()) && caught.IsZero() && reach(q.better.move(), f.stones) <= near
}

// weakGroup finds stones that come under attack, by no means in particular.
func (q *inquiry) weakGroup(f fight) *Cause {
	fall, held := q.fall(f.stones), f.safety(f.held)
	plain := held > leaning && (fall >= weakened || f.stones.Len() >= manyStones) || held >= -leaning && fall >= turned
	if !plain || q.isLight(f) || !q.isAbout(f) {
		return nil
	}
	return q.because(f.pick(WeakGroup, MissedAttack), f.stones, f.line())
}

// isLight reports whether the fight is over one stone that can be treated lightly, or cannot be all that was at stake.
func (q *inquiry) isLight(f fight) bool {
	return f.stones.Len() == 1 && (q.fall(f.stones) < turned || q.loss() > mostForOne)
}

// isAbout reports whether the difference between the two moves lies in a fight, and the line of attack would show it.
func (q *inquiry) isAbout(f fight) bool {
	comesNear := func(moves []board.Point) bool {
		return slices.ContainsFunc(moves[:min(len(moves), 3)], func(p board.Point) bool { return reach(p, f.stones) <= near+1 })
	}
	selfInflicted := f.ours && q.didHarm()
	if !comesNear(f.attack) || !comesNear(q.better.moves[:1]) && !selfInflicted {
		return false
	}
	if p := q.better.move(); reach(p, q.lostAround(f.stones)) <= 1 && reach(p, f.stones) <= near+1 {
		return true
	}
	// The better move may prepare from a distance, unless the same blow falls after it.
	return q.fall(f.stones) >= turned && f.blow() != q.better.reply()
}

// showsCapture reports whether stones short of liberties are taken, or left in atari, by the moves that are shown.
func (f fight) showsCapture() bool {
	end := play(f.start, f.attacker, f.attack[:min(len(f.attack), longestLine-len(f.leadIn))]...)
	left := where(f.stones.Intersect(end.Stones(f.attacker.Opponent())), func(p board.Point) bool { return end.CountLiberties(p, 2) > 1 })
	return fewestLiberties(f.start, f.stones) <= 2 && 2*left.Len() < f.stones.Len()
}

// ignoredLastMove reports whether the better move answers the opponent's last, and the one played is away from both.
func (q *inquiry) ignoredLastMove() bool {
	return distance(q.better.move(), q.lastMove()) <= near && distance(q.played.move(), q.lastMove()) > near && q.playedAway()
}

// playedAway reports whether the two moves are in different parts of the board.
func (q *inquiry) playedAway() bool {
	return distance(q.played.move(), q.better.move()) >= far(q.before)
}

// isRace reports whether the stones touch others, of their attacker's, that
// gain so much as these lose, and both are short of liberties.
func (q *inquiry) isRace(stones board.Set, swing float64) bool {
	if stones.Len() < 3 || fewestLiberties(q.before, stones) > raceLiberties {
		return false
	}
	for rival, liberties := range chainsIn(q.before, tactics.Touching(q.before, stones)) {
		if rival.Len() >= 3 && liberties.Len() <= raceLiberties && q.fall(rival) >= swing {
			return true
		}
	}
	return false
}

func fewestLiberties(b *board.Board, stones board.Set) int {
	fewest := nowhere
	for _, liberties := range chainsIn(b, stones) {
		fewest = min(fewest, liberties.Len())
	}
	return fewest
}

// wall returns the attacker's stones that live if the attack succeeds.
func (f fight) wall(b *board.Board) board.Set {
	return where(b.Stones(f.attacker), func(p board.Point) bool { return f.sign()*f.lost.at(p) < 0 })
}

// room returns the free points that a group can reach without squeezing past a
// living attacker, and whether that shuts it in: with few of them, and no safe friend.
func (q *inquiry) room(f fight, b *board.Board) (free board.Set, shutIn bool) {
	wall := f.wall(b)
	guarded := tactics.Touching(b, wall).Intersect(b.Stones(board.Empty))
	inside := spread(b, f.stones, func(p board.Point) bool { return !wall.Has(p) && !guarded.Has(p) })
	free = inside.Union(tactics.Touching(b, inside)).Intersect(b.Stones(board.Empty))
	// One move is enough to join a friend, even beside the wall.
	reached := inside.Union(tactics.Touching(b, tactics.Touching(b, f.stones).Intersect(free)))
	friends := where(reached.Intersect(b.Stones(f.attacker.Opponent())).Minus(f.stones), func(p board.Point) bool {
		return f.sign()*f.lost.at(p) > 2*leaning
	})
	return free, friends.IsZero() && free.Len() <= cramped+f.stones.Len()/2
}

// getsShutIn reports whether the attacker's first move closes the way out.
func (q *inquiry) getsShutIn(f fight) bool {
	_, shutIn := q.room(f, play(f.start, f.attacker, f.blow()))
	return shutIn && f.stones.Len() > 1 && f.start.Line(f.blow()) > 2
}
