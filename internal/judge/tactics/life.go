package tactics

import (
	"fmt"
	"slices"

	"tengen/board"
)

const (
	// firstTurn is how many positions a side's claim is given at first. It grows by half with each turn.
	firstTurn = 16
	// favour is how many times as many go to the side that won the last reading, since most moves change nothing.
	favour = 5
)

// decideLife reads a fight for life. Only one side can prove its claim against
// all the ko threats, and that is far less work than to refute the other's. So they take turns.
func (r *reader) decideLife(mover board.Color) value {
	if r.escaped() {
		return value{outcome: r.winFor(r.owner()), prover: r.owner()}
	}
	p := r.life.position(r.grid, mover)
	colors := [2]board.Color{attacker: r.owner().Opponent(), defender: r.owner()}
	var refuted [2]bool
	for turn, s := firstTurn, r.favourite; !refuted[attacker] || !refuted[defender]; s = s.other() {
		if r.budget.overdrawn() {
			return value{outcome: Unknown}
		}
		if refuted[s] {
			continue
		}
		share := turn
		if s == r.favourite {
			share *= favour
		}
		n := r.life.work(&p, brief{s, s.other()}, share)
		if n.winner() == s {
			r.favourite = s
			return value{outcome: r.winFor(colors[s]), prover: colors[s], length: int(n.length)}
		}
		refuted[s], turn = n.done(), turn+turn/2
	}
	if r.life.work(&p, brief{attacker, attacker}, r.budget.left+1).winner() == attacker {
		return value{outcome: Ko}
	}
	return value{outcome: Seki}
}

// escaped reports whether a target chain has a liberty outside the region.
func (r *reader) escaped() bool {
	for _, p := range r.grid.targets[r.owner()] {
		if r.grid.cells[p]&(marked|anchored) == marked|anchored {
			return true
		}
	}
	return false
}

// lifeOver reports whether the target is off the board, or safe for good.
func (r *reader) lifeOver() bool {
	p := r.life.position(r.grid, r.game.ToMove())
	return r.escaped() || p.marked == 0 || r.life.alive(&p) != 0
}

// quickFinish returns 0 if the side that has just moved has plainly won, and 2 if its next move will show that.
func (r *reader) quickFinish() (length int, ok bool) {
	p := r.life.position(r.grid, r.game.ToMove())
	for _, length := range []int{0, glance} {
		if r.life.winsWithin(&p, p.mover.other(), length) {
			return length, true
		}
	}
	return 0, false
}

// winsWithin reports whether a side plainly wins within so many moves, against all the ko threats.
func (a *arena) winsWithin(p *position, s side, depth int) bool {
	if winner, _ := a.judge(p); winner != nobody || depth == 0 {
		return winner == s
	}
	ours, moves := p.mover == s, a.free(p)
	if ours {
		moves &^= 1 << p.ko
	} else if next := *p; a.play(&next, pass) && !a.winsWithin(&next, s, depth-1) {
		return false
	}
	for ; moves != 0; moves = moves.rest() {
		if next := *p; a.play(&next, uint8(moves.first())) && a.winsWithin(&next, s, depth-1) == ours {
			return ours
		}
	}
	return !ours
}

// Winners is [Solve] for Kill and Live that also finds moves by which the side to move gets
// that outcome, unless it is that side's worst. Unlike [Survey] it need not refute the rest, so it
// reads much larger fights. It gives its budget to the preferred moves in turn, and may miss others.
func Winners(pause func(), p Problem, moves []board.Point, preferred ...board.Point) (Outcome, []board.Point, error) {
	if !p.aboutLife() {
		return Unknown, nil, fmt.Errorf("the goal is kill or live, not %q", p.Goal)
	}
	r, err := newReader(pause, p, moves)
	if err != nil {
		return Unknown, nil, err
	}
	defer r.close()
	mover := r.game.ToMove()
	outcome := r.value(mover).outcome
	if outcome == r.winFor(mover.Opponent()) || outcome == Unknown {
		return outcome, nil, nil
	}
	var winners []board.Point
	left, legal := r.budget.left, r.legalMoves()
	try := func(move board.Point, share int) {
		// What the reading above has settled takes a turn or two to look up.
		given := left/share + 2*favour*firstTurn
		if r.budget.left = given; r.valueAfter(move).outcome == outcome {
			winners = append(winners, move)
		}
		left = max(0, left-given+r.budget.left)
	}
	for _, move := range preferred {
		if slices.Contains(legal, move) {
			try(move, 2)
		}
	}
	for _, move := range legal {
		if !slices.Contains(preferred, move) {
			try(move, 2*len(legal))
		}
	}
	return outcome, winners, nil
}
