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
	// cramped is the most free points that a group has when it is shut in.
	cramped = 16
	// raceLiberties is the most that either side of a capturing race has.
	raceLiberties = 5
)

// judgeFight returns the cause of a fight as the engine sees it, if that is plain.
func (q *inquiry) judgeFight(f fight) *Cause {
	if c := q.cut(f); c != nil {
		return c
	}
	if reach(q.better.move(), q.lostAround(f.stones)) > 1 || reach(q.better.move(), f.stones) > near+1 {
		return nil // the better move is about something else
	}
	if !slices.ContainsFunc(f.attack[:min(len(f.attack), 3)], func(p board.Point) bool { return reach(p, f.stones) <= near+1 }) {
		return nil // no line would show it
	}
	dies := f.safety(f.lost) <= -leaning && f.safety(f.held) > 0
	room, shutIn := q.room(f, f.start)
	because := func(code string) *Cause { return q.because(code, f.stones, f.line()) }
	switch {
	case f.safety(f.held) < -leaning || f.stones.Len() == 1 && !dies:
		return nil // they were as good as lost, or one stone that can be treated lightly
	case dies && q.isRace(f.stones):
		return because(LostRace)
	case shutIn && f.safety(f.held) > leaning && f.stones.Len() >= 4 && room.Len() >= 4 && room.Has(f.blow()):
		return because(f.pick(GaveUpEyes, MissedVitalPoint))
	case dies && f.stones.Len() < 4 && fewestLiberties(f.start, f.stones) <= 2 && reach(f.blow(), f.stones) <= 1:
		return because(f.pick(AllowedCapture, MissedCapture))
	case f.ours && q.ignoredLastMove() && reach(q.lastMove(), f.stones) <= near:
		return because(IgnoredThreat)
	case f.ours && !shutIn && q.getsShutIn(f):
		return because(ShutIn)
	case dies:
		return because(f.pick(LetDie, MissedKill))
	}
	return because(f.pick(WeakGroup, MissedAttack))
}

// cut finds a cutting point of the group that the attacker takes, and that the other line denies.
func (q *inquiry) cut(f fight) *Cause {
	for i := 0; i < min(len(f.attack), 3); i += 2 {
		p := f.attack[i]
		one, other, ok := parted(play(f.start, f.attacker, f.attack[:i]...), f.attacker, p)
		if !ok || distance(p, q.better.move()) > near || f.sign()*f.lost.at(p) > 0 || q.fall(board.SetOf(p)) < turned {
			continue
		}
		// Each side must have been there to be cut off, and alive but for the cut.
		there := f.start.Stones(f.attacker.Opponent())
		one, other = one.Intersect(there), other.Intersect(there)
		if min(f.sign()*f.held.share(one), f.sign()*f.held.share(other)) > 0 && q.isMostOf(f, one.Union(other)) {
			return q.because(f.pick(AllowedCut, MissedCut), f.stones, f.line())
		}
	}
	return nil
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
// live only if these die, and both are short of liberties.
func (q *inquiry) isRace(stones board.Set) bool {
	if stones.Len() < 3 || fewestLiberties(q.before, stones) > raceLiberties {
		return false
	}
	for rival, liberties := range chainsIn(q.before, tactics.Touching(q.before, stones)) {
		if rival.Len() >= 3 && liberties.Len() <= raceLiberties && q.fall(rival) >= 1.5*turned {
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

// room returns the free points that a group can reach without squeezing past a
// living attacker, and whether that shuts it in: with few of them, and no safe friend.
func (q *inquiry) room(f fight, b *board.Board) (free board.Set, shutIn bool) {
	wall := where(b.Stones(f.attacker), func(p board.Point) bool { return f.sign()*f.lost.at(p) < 0 })
	guarded := tactics.Touching(b, wall).Intersect(b.Stones(board.Empty))
	inside := spread(b, f.stones, func(p board.Point) bool { return !wall.Has(p) && !guarded.Has(p) })
	friends := where(inside.Intersect(b.Stones(f.attacker.Opponent())).Minus(f.stones), func(p board.Point) bool {
		return f.sign()*f.lost.at(p) > 2*leaning
	})
	free = inside.Union(tactics.Touching(b, inside)).Intersect(b.Stones(board.Empty))
	return free, friends.IsZero() && free.Len() <= cramped+f.stones.Len()/2
}

// getsShutIn reports whether the attacker's first move closes the way out.
func (q *inquiry) getsShutIn(f fight) bool {
	_, shutIn := q.room(f, play(f.start, f.attacker, f.blow()))
	return shutIn && f.stones.Len() > 1 && f.start.Line(f.blow()) > 2
}

// ko finds a ko that the better move takes or ends, or that the opponent is left to.
func (q *inquiry) ko(f fight) *Cause {
	p := q.better.move()
	if reach(p, f.stones) <= near && (takesKo(q.before, q.us, p) || takesKo(q.before, q.them, p)) {
		return q.because(LostKo, f.stones, q.played.moves)
	}
	return nil
}
