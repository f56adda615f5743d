// Package tactics reads local fights exactly: capture and escape, ladders,
// life and death, connection and capturing races. It tells ko and seki from
// unconditional results, and answers Unknown rather than guess.
//
// Start with [Problem] and [Read]; [Answer] judges a player's move. Below
// them, outcome.go turns a goal into claims, and search.go proves a claim.
// Life and death goes from life.go to prover.go instead, on the board of arena.go.
//
// Reading can take long, so it calls a pause function every so often. Whatever
// shares the engine's threads passes the one that Engine.Think gives it.
package tactics

import (
	"errors"
	"fmt"

	"tengen/board"
)

// Goal is what the solver of a problem sets out to do.
type Goal string

// The goals, each followed by its opposite. A race is its own opposite.
const (
	Capture Goal = "capture" // take any one of the target stones
	Escape  Goal = "escape"
	Kill    Goal = "kill" // take all the target stones
	Live    Goal = "live"
	Connect Goal = "connect" // join the target stones in one chain that is not in atari
	Cut     Goal = "cut"
	Race    Goal = "race" // take a target stone of the opponent's before losing one's own
	Best    Goal = "best" // gain most on the whole board: the engine judges that, and the reader refuses it
)

// Outcome is how a fight ends for the solver, with best play.
type Outcome string

// The outcomes.
const (
	Works   Outcome = "works"   // even if the opponent has all the ko threats
	Seki    Outcome = "seki"    // neither side can capture
	Ko      Outcome = "ko"      // whoever has the ko threats prevails
	Fails   Outcome = "fails"   // even if the solver has all the ko threats
	Unknown Outcome = "unknown" // the budget ran out, or a race left its region
)

// DefaultBudget is the most positions that one call visits, unless the
// problem sets its own limit.
const DefaultBudget = 500_000

// maxEnclosure is the most points, stones included, that a life-and-death
// problem may span. The test for life keeps a bit for each chain in them.
const maxEnclosure = 63

// ladderLiberties is the number of liberties that ends a ladder.
const ladderLiberties = 3

// ErrNotEnclosed means that a group to kill or to keep alive has too much room to read.
var ErrNotEnclosed = errors.New("the target is not enclosed: close the wall around it, and give the wall a liberty outside")

// Problem is a position, a goal, and the limits within which it is read.
type Problem struct {
	Board board.Board
	// Color is the solver, who moves first.
	Color board.Color
	Goal  Goal
	// Target holds the stones that the goal is about.
	Target board.Set
	// Region holds the free points on which reading may play, besides those
	// that captures free. A chain with a liberty outside it cannot be captured.
	// Left empty, it is the target's [Enclosure] for Kill and Live, and
	// otherwise the whole board.
	Region board.Set
	// Fenced makes the free points outside the Region count as safe stones of the opponent's,
	// except to the chains that touch them from the start. The solver's stones are then safe
	// only by joining such a chain, so a move that works does not rest on an open wall.
	Fenced bool
	// Prior, if set, orders the moves of Kill and Live. It never changes an outcome.
	Prior *Prior
	// Depth is how many moves of both sides are read, afresh at each turn of
	// the solver. With 0, and always for Kill and Live, reading goes to the end.
	Depth int
	// Liberties, if not 0, is the number with which a chain has got away in
	// Capture and Escape. With 3 and no Depth the problem is a ladder, in which
	// the chaser plays only ataris beyond the move that is being judged.
	Liberties int
	// Quiet makes a ladder a [Hunt], with so many moves that are not ataris.
	Quiet int
	// Budget, if not 0, replaces DefaultBudget.
	Budget int
}

// Prior holds, by point, how likely a network thinks it that either side plays there.
type Prior [gridSize]float32

// owner returns whose the target stones are. In a race, each side has some.
func (p *Problem) owner() board.Color {
	if p.Goal == Capture || p.Goal == Kill || p.Goal == Cut {
		return p.Color.Opponent()
	}
	return p.Color
}

func (p *Problem) aboutCapture() bool { return p.Goal == Capture || p.Goal == Escape }
func (p *Problem) aboutLife() bool    { return p.Goal == Kill || p.Goal == Live }

// rank orders outcomes for the solver, from 0 for Fails. Seki keeps a group
// alive, so only to a killer is it worse than ko.
func (p *Problem) rank(o Outcome) int {
	switch {
	case o == Works:
		return 3
	case o != Seki && o != Ko:
		return 0
	case (o == Ko) == (p.Goal == Kill):
		return 2
	}
	return 1
}

// check reports what makes the problem meaningless, if anything does.
func (p *Problem) check() error {
	own := p.Target.Intersect(p.Board.Stones(p.owner()))
	switch p.Goal {
	case Capture, Escape, Kill, Live, Connect, Cut:
		if own.IsZero() || own != p.Target {
			return fmt.Errorf("the target of %q must be %s stones", p.Goal, p.owner())
		}
	case Race:
		theirs := p.Target.Intersect(p.Board.Stones(p.Color.Opponent()))
		if own.IsZero() || theirs.IsZero() || own.Union(theirs) != p.Target {
			return errors.New("the target of a race must be stones of both colours")
		}
	default:
		return fmt.Errorf("%q is not a goal: use capture, escape, kill, live, connect, cut or race", p.Goal)
	}
	if p.Color != board.Black && p.Color != board.White {
		return errors.New("the solver must be black or white")
	}
	if p.Depth < 0 || p.Depth >= unlimited || p.Liberties < 0 || p.Liberties > maxLiberties {
		return fmt.Errorf("the depth must be from 0 to %d, and the liberties from 0 to %d", unlimited-1, maxLiberties)
	}
	return nil
}

// region returns the free points on which reading may play.
func (p *Problem) region() board.Set {
	switch {
	case !p.Region.IsZero():
		return p.Region
	case p.aboutLife():
		return Enclosure(&p.Board, p.Target)
	}
	return p.Board.Stones(board.Empty)
}
