// Package cause says why a move was a mistake, by comparing what follows it
// with what follows a better one.
//
// Start with [Explain]. inquiry.go gathers the evidence, and fight.go finds the
// stones that change hands. The rules are in read.go (fights that reading
// proves), judge.go (larger fights), cut.go, ko.go, waste.go (what the move itself did),
// contact.go (technique at close quarters) and size.go (territory and the sizes of moves).
package cause

import (
	"context"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/search"
	"tengen/internal/judge/tactics"
)

// A Mistake is a move that an engine has found to be worse than another.
type Mistake struct {
	// Game stands just before the move.
	Game           *game.Game
	Color          board.Color
	Played, Better Line
}

// A Line is what an engine expects of a move. Only the move is required:
// without Ownership, [Explain] looks for itself.
type Line struct {
	// Moves holds the move, and the play expected after it.
	Moves []board.Point
	// Lead is Black's.
	Lead float64
	// Ownership is by point index, from -1 to +1 for Black.
	Ownership []float32
}

// A Cause is why a move was bad. internals/causes.md has the codes.
type Cause struct {
	Code string `json:"code"`
	// Points holds the stones that it is about, or for a few codes free points.
	Points board.Set `json:"points"`
	// Also is a second group whose fate the engine sees change with it.
	Also *Clue `json:"also,omitempty"`
	// Lesson is the id of the lesson on it, or empty.
	Lesson string `json:"lesson"`
	// Theme names the puzzles that practise it.
	Theme string `json:"theme,omitempty"`
	// Proven says that the rules or reading establish it. Otherwise it is the engine's judgement.
	Proven bool `json:"proven"`
	// Line shows it in at most six moves, of which the first is the move played or the better one.
	Line []board.Move `json:"line,omitempty"`
	// Values is there for a cause that compares the sizes of the two moves.
	Values *Values `json:"values,omitempty"`
	// Problem, for a proven fight, is one that the better move solves and the move played does not. It is not stored.
	Problem *tactics.Problem `json:"-"`
}

// Marked returns all the points that the cause speaks of.
func (c Cause) Marked() board.Set {
	if c.Also == nil {
		return c.Points
	}
	return c.Points.Union(c.Also.Points)
}

// Values are about how many points two moves are worth.
type Values struct {
	Played int `json:"played"`
	Better int `json:"better"`
}

// An Engine looks at positions, and lends its threads to reading. [engine.Engine] is one.
type Engine interface {
	Search(ctx context.Context, ticket engine.Ticket, r engine.Request) (search.Snapshot, error)
	Think(ctx context.Context, ticket engine.Ticket, work func(pause func())) error
}

// Effort is how much work an explanation may take.
type Effort int

// The efforts.
const (
	Full  Effort = iota // for a review
	Quick               // for counting causes over many games
)

// Explain returns the cause of a mistake, or nil if none is clear. It is repeatable.
func Explain(ctx context.Context, e Engine, ticket engine.Ticket, m Mistake, effort Effort) (found *Cause, err error) {
	q, err := inquire(ctx, e, ticket, m, effort)
	if q == nil || q.loss() <= 0 {
		return nil, err
	}
	err = e.Think(ctx, ticket, func(pause func()) {
		q.pause = pause
		found = q.cause()
	})
	return found, err
}

const (
	// leastJudged is the smallest loss on which the engine's judgement is given. Engines differ over less.
	leastJudged = 2
	// leastOwned is how much of a loss in the engine's lead must show in its ownership too.
	leastOwned = 0.6
)

// cause tries the rules in the order in which a teacher would: stones before
// territory, territory before size, and what is proven before what is judged.
func (q *inquiry) cause() *Cause {
	fights := q.fights()
	inFights := func(rules ...func(fight) *Cause) func() *Cause {
		return func() *Cause {
			for _, f := range fights {
				for _, rule := range rules {
					if c := rule(f); c != nil {
						return c
					}
				}
			}
			return nil
		}
	}
	// Where a group is at stake, any talk of territory, size or shape would hide it.
	calm := !slices.ContainsFunc(fights, func(f fight) bool { return q.isGrave(f.stones) })
	rules := []func() *Cause{
		inFights(q.readFight), inFights(q.koFight), q.wrongAtari, inFights(q.cut, q.judgeFight),
		q.blunder, q.passedEarly, q.koLeft, q.cuttingPoint, q.missedCuttingPoint, inFights(q.weakGroup), q.wasted, q.helped,
		q.missedAtari, only(calm, q.border), q.block, q.rescue, q.extension,
		only(calm, q.tooLow), only(calm, q.tooSmall), q.wrongSide, only(calm, q.emptyTriangle), only(len(fights) == 0, q.openGround),
	}
	if q.didHarm() {
		rules = slices.Insert(rules, 1, q.blunder)
	}
	for _, rule := range rules {
		if c := rule(); c != nil && (c.Proven || q.isSound()) {
			c.Also = q.secondGroup(c)
			return c
		}
	}
	return nil
}

// only returns a rule that is silent unless it applies.
func only(applies bool, rule func() *Cause) func() *Cause {
	if applies {
		return rule
	}
	return func() *Cause { return nil }
}

// isSound reports whether the engine's loss is one to build a reason on. On a settled
// board some point must change hands: a little doubt over many is only its hope of a trick.
func (q *inquiry) isSound() bool {
	points := slices.Collect(q.before.Points())
	if q.loss() < leastJudged || q.cost(board.SetOf(points...)) < leastOwned*q.loss() {
		return false
	}
	return !q.isEndgame() || slices.ContainsFunc(points, func(p board.Point) bool { return q.better.at(p)-q.played.at(p) >= grave })
}
