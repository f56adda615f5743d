package atarigo

import (
	"iter"
	"math"
)

// verdict is what the solver knows of a position, for the player to move.
//
// A proof has a zone: the cells that it depends on. It holds for every position
// that differs only by a rearrangement of the loser's stones outside the zone.
// So once one move outside its own refutation's zone has lost, all such moves have.
type verdict struct {
	zone cells // empty until there is a proof
	// value is positive for a win and negative for a loss, and nearer to 0 the
	// larger the proof. Without a proof it is a guess.
	value float32
	// win and lose are the proof numbers: guesses at the work left to prove each outcome.
	win, lose float32
}

// plainValue is the value of a win that needs no search.
const plainValue = 1.1

func won(zone cells) verdict  { return verdict{zone: zone, value: plainValue} }
func lost(zone cells) verdict { return verdict{zone: zone, value: -plainValue} }

func (v *verdict) proven() bool { return v.zone.any() }
func (v *verdict) isWon() bool  { return v.proven() && v.value > 0 }
func (v *verdict) isLost() bool { return v.proven() && v.value < 0 }

// unguessed reports whether the guide has yet to be asked. The value is then 1,
// or -1 if the position to ask about has the other side to move.
func (v *verdict) unguessed() bool { return !v.proven() && v.win == 0 }

// proofSize is the number of positions that a value stands for: value^-16.
func proofSize(value float32) float64 {
	x := float64(value)
	x *= x
	x *= x
	x *= x
	return 1 / (x * x)
}

// valueOf is the inverse of proofSize, for a win.
func valueOf(size float64) float32 {
	return float32(1 / math.Sqrt(math.Sqrt(math.Sqrt(math.Sqrt(size)))))
}

// branch is a move, and the verdict on the position after it.
type branch struct {
	verdict
	hash uint64
	move cell
}

// node is a position whose moves have been looked at.
type node struct {
	position
	branches []branch // the moves that are not yet refuted, and refuted ones that lie in their own zones
	mustPlay cells    // every move outside it is known to lose
	zone     cells    // what that knowledge depends on
	size     float64  // of the proofs behind that knowledge
	forced   bool     // the mover is in atari
}

// narrow rules out every move outside the zone of a refutation that did not
// depend on where the refuted stone stood.
func (n *node) narrow(b *branch) {
	if b.isWon() && !b.zone.has(b.move) && n.mustPlay.has(b.move) {
		n.mustPlay, n.zone = n.mustPlay.and(b.zone), n.zone.or(b.zone)
		n.size += proofSize(b.value)
	}
}

// open returns the moves that are not known to lose, less symmetric twins.
func (n *node) open() cells {
	open := n.mustPlay
	for i := range n.branches {
		if b := &n.branches[i]; b.isWon() {
			open = open.minus(b.move.set())
		}
	}
	return open
}

// openBranches yields the branches that are neither proven nor ruled out.
func (n *node) openBranches() iter.Seq[*branch] {
	return func(yield func(*branch) bool) {
		for i := range n.branches {
			if b := &n.branches[i]; !b.proven() && n.mustPlay.has(b.move) && !yield(b) {
				return
			}
		}
	}
}

// judge sums up the branches. It also returns the winning one or else the most
// promising, which is nil in a lost position.
func (n *node) judge() (v verdict, best *branch) {
	const mostWork = 1e30 // keeps sums finite
	zone, size, worst := n.zone, n.size, float32(math.MaxFloat32)
	for i := range n.branches {
		b := &n.branches[i]
		switch {
		case b.isLost():
			return verdict{zone: b.zone.or(b.move.set()), value: valueOf(1 + proofSize(b.value))}, b
		case !n.mustPlay.has(b.move):
			continue
		case b.isWon():
			zone = zone.or(b.zone)
		default:
			v.lose += b.win
			if best == nil || b.lose < best.lose {
				best = b
			}
		}
		size, worst = size+proofSize(b.value), min(worst, b.value)
	}
	v.value = -valueOf(size)
	if best == nil {
		return verdict{zone: secure(n.opp, n.empty, zone), value: v.value}, nil
	}
	if worst < 0 {
		v.value = valueOf(1 + proofSize(worst))
	}
	v.win, v.lose = best.lose, min(v.lose, mostWork)
	return v, best
}
