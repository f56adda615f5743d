package tactics

import (
	"math"
	"slices"

	"tengen/board"
)

// This file chooses, among moves that the search finds equal, those that a
// teacher would show. One side makes its point; the other resists.

const (
	// shownMoves is the longest line shown where the problem sets no depth,
	// unless it is a chase, which is shown to its end.
	shownMoves = 7
	// glance is how deep to look for a quick finish among winning moves.
	glance = 2
)

// demonstrate plays out and returns a line in which the mover keeps the
// outcome against the best resistance. With toCapture, a doomed chain that
// cannot resist passes until it is taken.
func (r *reader) demonstrate(outcome Outcome, limit int, toCapture bool) (line []board.Point) {
	for {
		move := r.bestMove(outcome)
		if move == board.Pass {
			// A line ends with the move of the side that makes its point.
			return line[:max(0, len(line)-1)]
		}
		r.play(move)
		if line = append(line, move); len(line)+2 > limit {
			return line
		}
		reply, ok := r.resistance(outcome, toCapture)
		if !ok {
			return line
		}
		r.play(reply)
		line = append(line, reply)
	}
}

// lineLimit returns the most moves to show, or to ask of the solver.
func (r *reader) lineLimit() int {
	switch {
	case r.Goal == Capture && r.Depth != unlimited:
		return r.Depth + 4 // the solver may take a longer way than the shortest
	case r.Depth != unlimited:
		return r.Depth
	case r.aboutCapture() || r.Goal == Race:
		return maxMoves / 2
	}
	return shownMoves
}

// bestMove returns the clearest move that reaches the outcome, or Pass.
func (r *reader) bestMove(outcome Outcome) board.Point {
	mover := r.game.ToMove()
	if r.over() || outcome == Seki && r.valueAfter(board.Pass).outcome == Seki {
		return board.Pass
	}
	if r.aboutCapture() && mover == r.owner() {
		return r.roomiestFlight(outcome)
	}
	if p := r.tightestChase(); p != board.Pass && outcome == r.winFor(mover) {
		return p
	}
	var best choice
	for _, p := range r.legalMoves() {
		v := r.valueAfter(p)
		if v.outcome != outcome {
			continue
		}
		appeal := r.appeal(p)
		r.play(p)
		switch {
		case v.provenBy(mover):
			if length, ok := r.glance(mover); ok {
				v.length = length
			}
			best.consider(p, -v.length, appeal)
		default:
			best.consider(p, 0, appeal)
		}
		r.undo()
	}
	return best.point
}

// glance looks for a quick finish for the prover, who has just moved, where a proof need not be the shortest.
func (r *reader) glance(prover board.Color) (length int, ok bool) {
	switch {
	case r.Depth != unlimited || r.aboutCapture():
		return 0, false
	case r.aboutLife():
		return r.quickFinish()
	}
	feat := join
	if r.Goal == Race {
		feat = takeFirst
	}
	length = r.search(claim{feat, prover, prover.Opponent()}).solve(prover.Opponent(), glance)
	return length, length != refuted
}

// resistance returns the mover's most testing move that keeps the outcome,
// and false if there is none worth playing.
func (r *reader) resistance(outcome Outcome, mayPass bool) (board.Point, bool) {
	mover := r.game.ToMove()
	if r.over() || outcome == Ko && r.grid.ko != board.Pass {
		return board.Pass, false
	}
	if r.aboutCapture() && mover == r.owner() && outcome != Ko {
		p := r.longestFlight()
		return p, p != board.Pass || mayPass
	}
	// The most testing move leaves the fewest answers, and among equals has the most appeal.
	moves, best, fewest := r.legalMoves(), board.Pass, math.MaxInt
	slices.SortStableFunc(moves, func(a, b board.Point) int { return r.appeal(b) - r.appeal(a) })
	for _, p := range moves {
		if fewest == 1 || r.aboutCapture() && mover != r.owner() && !r.isAtari(p) || r.valueAfter(p).outcome != outcome {
			continue
		}
		r.play(p)
		if answers := r.answersToThreat(p, outcome, fewest); answers > 0 && answers < fewest {
			best, fewest = p, answers
		}
		r.undo()
	}
	if best == board.Pass && mayPass && r.Goal == Race && outcome == Fails {
		return r.raceOn(), true
	}
	return best, best != board.Pass
}

// raceOn returns the loser's next move in a race that is played to its end: on
// the liberty of the winner's that costs least, or Pass.
func (r *reader) raceOn() board.Point {
	mover := r.game.ToMove()
	liberties := r.targetLiberties(mover.Opponent())
	var best choice
	for _, p := range r.legalMoves() {
		if liberties.Has(p) && r.valueAfter(p).outcome == Fails {
			r.play(p)
			best.consider(p, r.grid.fewestLiberties(mover, 4), r.grid.countLiberties(p, 4))
			r.undo()
		}
	}
	return best.point
}

// answersToThreat counts the moves that keep the outcome after the move just played on p,
// up to a limit. It returns 0 if that move threatens nothing, or only gives a stone away.
func (r *reader) answersToThreat(p board.Point, outcome Outcome, limit int) (answers int) {
	mover := r.game.ToMove()
	if r.worth(r.valueAfter(board.Pass).outcome, mover) >= r.worth(outcome, mover) {
		return 0
	}
	if r.grid.countLiberties(p, 2) == 1 && r.game.Captured(r.game.Len()).IsZero() {
		take := r.grid.found[0]
		if r.game.Legal(board.Move{Color: mover, Point: take}) && r.valueAfter(take).outcome == outcome {
			return 0
		}
	}
	for _, answer := range r.legalMoves() {
		if answers < limit && r.valueAfter(answer).outcome == outcome {
			answers++
		}
	}
	return answers
}

// roomiestFlight returns the move that keeps the outcome with the most liberties, or Pass.
func (r *reader) roomiestFlight(outcome Outcome) board.Point {
	mover := r.game.ToMove()
	var flights []choice
	for _, p := range r.legalMoves() {
		appeal := r.appeal(p)
		r.play(p)
		flights = append(flights, choice{p, []int{r.grid.fewestLiberties(mover, 4), -r.distance(p), appeal}})
		r.undo()
	}
	slices.SortStableFunc(flights, func(a, b choice) int { return slices.Compare(b.merits, a.merits) })
	for _, flight := range flights {
		if r.valueAfter(flight.point).outcome == outcome {
			return flight.point
		}
	}
	return board.Pass
}

// longestFlight returns the move that most delays a certain capture. It is
// Pass if no move delays it and none adds to the chain or captures.
func (r *reader) longestFlight() board.Point {
	mover, idle := r.game.ToMove(), r.valueAfter(board.Pass).length
	liberties := r.targetLiberties(mover)
	var best choice
	for _, p := range r.legalMoves() {
		r.play(p)
		captures := !r.game.Captured(r.game.Len()).IsZero()
		room := r.grid.fewestLiberties(mover, 4)
		r.undo()
		if !liberties.Has(p) && !captures && r.Depth == unlimited {
			continue
		}
		v := r.valueAfter(p)
		delay := v.length
		if r.Quiet > 0 {
			delay = room // a hunt's proof need not be the shortest
		}
		switch {
		case !v.provenBy(mover.Opponent()):
		case liberties.Has(p):
			best.consider(p, delay, 1, v.length, room, r.appeal(p))
		case v.length > idle:
			best.consider(p, delay, 0, v.length, room, r.appeal(p))
		}
	}
	return best.point
}

// targetLiberties returns the liberties of the colour's standing target chains.
func (r *reader) targetLiberties(c board.Color) (liberties board.Set) {
	for _, p := range r.grid.targets[c] {
		if r.grid.cells[p]&marked != 0 {
			_, free := r.game.Board().Chain(p)
			liberties = liberties.Union(free)
		}
	}
	return liberties
}

// distance returns how many steps lie between p and the nearest target stone.
func (r *reader) distance(p board.Point) int {
	nearest := 2 * board.MaxSize
	for stone := range r.Target.All() {
		dx, dy := p.X()-stone.X(), p.Y()-stone.Y()
		nearest = min(nearest, max(dx, -dx)+max(dy, -dy))
	}
	return nearest
}

// isAtari reports whether a move on p leaves a target chain with one liberty.
func (r *reader) isAtari(p board.Point) bool {
	before := r.grid.checkpoint()
	defer r.grid.restore(before)
	return r.grid.play(p, r.game.ToMove()) && r.grid.fewestLiberties(r.owner(), 2) == 1
}

// over reports whether the board already shows the result.
func (r *reader) over() bool {
	owner := r.owner()
	switch r.Goal {
	case Kill, Live:
		return r.lifeOver()
	case Connect, Cut:
		liberties := r.grid.fewestLiberties(owner, 2)
		return liberties == 0 || liberties == 2 && r.grid.linked(owner, false)
	}
	return r.grid.fewestLiberties(owner, 1) == 0 || r.grid.fewestLiberties(owner.Opponent(), 1) == 0
}

// appeal is a first impression of a move. In life and death, it likes those next to room for an eye.
func (r *reader) appeal(p board.Point) int {
	score := r.grid.appeal(p, r.game.ToMove(), !r.aboutLife())
	if r.aboutLife() {
		for _, n := range p.Neighbors() {
			if r.grid.cells[n] == free && r.grid.inner(n, r.owner().Opponent()) {
				score += 6
			}
		}
	}
	return int(score)
}

// choice keeps the point with the greatest merits, compared in order.
type choice struct {
	point  board.Point
	merits []int
}

func (c *choice) consider(p board.Point, merits ...int) {
	if c.point == board.Pass || slices.Compare(merits, c.merits) > 0 {
		c.point, c.merits = p, merits
	}
}
