package cause

import (
	"math"

	"tengen/board"
	"tengen/internal/judge/tactics"
)

// This file holds the causes in which a ko decides.

// inDoubt is the ownership below which, either way, stones may hang on a ko.
const inDoubt = 0.55

// readKo returns the proven cause where one of the two moves ends a fight in ko, and the other does not.
func (q *inquiry) readKo(p tactics.Problem, played, better tactics.Outcome) *Cause {
	switch {
	case played == tactics.Ko && better == tactics.Works:
		return q.proven(AllowedKo, p.Target, q.refutation(p))
	case played == tactics.Fails && better == tactics.Ko && p.Target.Len() > 1:
		return q.proven(MissedKo, p.Target, q.better.moves)
	}
	return nil
}

// koFight finds a group that hangs on a ko: one that is on the board, or that only one of the two lines starts.
func (q *inquiry) koFight(f fight) *Cause {
	if q.isKo(q.better.move()) && reach(q.better.move(), f.stones) <= near {
		return q.because(LostKo, f.stones, q.played.moves)
	}
	hangs := func(o *outlook) bool { return math.Abs(f.safety(o)) < inDoubt && q.fightsKo(o, f.stones) }
	switch played, better := hangs(q.played), hangs(q.better); {
	case !q.isGrave(f.stones) || played == better:
		return nil
	case played && f.sign()*f.safety(q.better) < 2*leaning:
		return nil // it was not won outright either
	case played:
		return q.because(AllowedKo, f.stones, q.played.moves)
	}
	return q.because(MissedKo, f.stones, q.better.moves)
}

// koLeft finds a ko that no group hangs on, but around which the loss lies.
func (q *inquiry) koLeft() *Cause {
	p := q.better.move()
	if !q.isKo(p) || q.cost(q.lostBy(p)) < leastPart*q.loss() {
		return nil
	}
	stone := where(tactics.Touching(q.before, board.SetOf(p)), func(s board.Point) bool {
		return q.before.At(s) != board.Empty && q.before.CountLiberties(s, 2) == 1
	})
	if q.fall(stone) < shaken {
		return nil
	}
	return q.because(LostKo, stone, q.played.moves)
}

// isKo reports whether a move would take a ko, or fill one.
func (q *inquiry) isKo(p board.Point) bool {
	return takesKo(q.before, q.us, p) || takesKo(q.before, q.them, p)
}

// fightsKo reports whether a ko beside the stones is taken early in a line, and is still open at its end.
func (q *inquiry) fightsKo(o *outlook, stones board.Set) bool {
	moves, color := o.moves, q.us
	end := play(q.before, q.us, moves...)
	for i, p := range moves[:min(len(moves), 4)] {
		if reach(p, stones) <= 1 && takesKo(play(q.before, q.us, moves[:i]...), color, p) && (end.At(p) != color || end.CountLiberties(p, 2) == 1) {
			return true
		}
		color = color.Opponent()
	}
	return false
}
