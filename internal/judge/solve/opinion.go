package solve

import (
	"context"
	"slices"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/search"
)

// opinion is what a search expects, for the solver.
type opinion struct {
	visits int
	gain   float64 // in points of the stage, against its par
	// owned is from -1 to +1.
	owned, policy map[board.Point]float32
	// options holds the mover's moves, the best first.
	options []option
}

type option struct {
	point  board.Point
	gain   float64
	visits int
	line   []board.Point
}

// best returns so many of the moves.
func (o *opinion) best(count int) (moves []board.Point) {
	for _, option := range o.options[:min(count, len(o.options))] {
		moves = append(moves, option.point)
	}
	return moves
}

// join takes in another search's opinion of the same position, and ranks the moves by their visits in both.
func (o *opinion) join(other opinion) {
	share := float32(other.visits) / float32(o.visits+other.visits)
	for p, owned := range other.owned {
		o.owned[p] += share * (owned - o.owned[p])
	}
	o.visits += other.visits
	for _, theirs := range other.options {
		if i := slices.IndexFunc(o.options, func(ours option) bool { return ours.point == theirs.point }); i < 0 {
			o.options = append(o.options, theirs)
		} else if ours := &o.options[i]; len(theirs.line) > len(ours.line) {
			ours.visits, ours.line = ours.visits+theirs.visits, theirs.line
		} else {
			ours.visits += theirs.visits
		}
	}
	o.rank()
}

// rank goes by visits. A move's gain is too unsteady, since a forcing move puts off bad news.
func (o *opinion) rank() {
	slices.SortStableFunc(o.options, func(a, b option) int { return b.visits - a.visits })
}

// question says what to search.
type question struct {
	// after holds legal moves, the solver's first.
	after []board.Point
	// only, if it holds any points, has the next move among them.
	only board.Set
	// share is of the budget's visits and time.
	share float64
	seed  uint64
}

// leastVisits are made however late it is, since the time may have gone on waiting for the engine.
const leastVisits = 8

// look runs a search.
func (s *stage) look(ctx context.Context, q question) (opinion, error) {
	g, _ := game.New(s.setup) // balance has tried it
	for _, p := range q.after {
		_ = g.Force(board.Move{Color: g.ToMove(), Point: p})
	}
	var limits []search.Restriction
	if !q.only.IsZero() {
		limits = append(limits, search.Restriction{Color: g.ToMove(), Points: q.only.Points(), Allow: true, Depth: 1})
	}
	tree := search.NewTree(search.Options{Seed: q.seed})
	tree.SetRoot(g, g.ToMove(), limits)
	eyes, visits := &local{stage: s, ctx: ctx}, max(2, int(q.share*float64(s.Budget.Visits)))
	deadline := time.Now().Add(time.Duration(q.share * float64(s.Budget.Time)))
	for walker := tree.NewWalker(); walker.Visit(eyes, visits); {
		if eyes.err != nil {
			return opinion{}, eyes.err
		}
		if s.Budget.Time > 0 && tree.Visits() >= leastVisits && time.Now().After(deadline) {
			break
		}
	}
	found := tree.Snapshot(search.Detail{Ownership: true, Policy: true})
	b, sign := g.Board(), found.Mover.Sign()*s.setup.First.Sign()
	o := opinion{visits: found.Visits, gain: sign * found.Lead, owned: map[board.Point]float32{}, policy: map[board.Point]float32{}}
	for i, owned := range found.Ownership {
		o.owned[b.Point(i)], o.policy[b.Point(i)] = float32(sign)*owned, max(0, found.Policy[i])
	}
	for _, c := range found.Candidates {
		o.options = append(o.options, option{c.Point, sign * c.Lead, c.Visits, c.PV})
	}
	o.rank()
	return o, nil
}
