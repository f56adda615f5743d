package solve

import (
	"cmp"
	"context"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/search"
)

// opinion is what a search expects, for the solver.
type opinion struct {
	gain float64 // in points of the stage, against its par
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

// inquiry is a search on a stage, which can be taken further.
type inquiry struct {
	*stage
	tree *search.Tree
}

// inquire sets up a search of the position after some legal moves, the solver's first.
// If only holds any points, the next move is one of them.
func (s *stage) inquire(only board.Set, moves ...board.Point) inquiry {
	g, _ := game.New(s.setup) // balance has tried it
	for _, p := range moves {
		_ = g.Force(board.Move{Color: g.ToMove(), Point: p})
	}
	var limits []search.Restriction
	if !only.IsZero() {
		limits = append(limits, search.Restriction{Color: g.ToMove(), Points: only.Points(), Allow: true, Depth: 1})
	}
	tree := search.NewTree(search.Options{})
	tree.SetRoot(g, g.ToMove(), limits)
	return inquiry{s, tree}
}

// look searches until it has made a share of the budget's visits, or used that share of its time.
func (q inquiry) look(ctx context.Context, share float64) (opinion, error) {
	eyes, visits := &local{stage: q.stage, ctx: ctx}, max(2, int(share*float64(q.Budget.Visits)))
	deadline := time.Now().Add(time.Duration(share * float64(q.Budget.Time)))
	for walker := q.tree.NewWalker(); walker.Visit(eyes, visits); {
		if err := cmp.Or(eyes.err, ctx.Err()); err != nil {
			return opinion{}, err
		}
		if q.Budget.Time > 0 && time.Now().After(deadline) {
			break
		}
	}
	found := q.tree.Snapshot(search.Detail{Ownership: true, Policy: true})
	b, sign := &q.setup.Board, found.Mover.Sign()*q.setup.First.Sign()
	o := opinion{gain: sign * found.Lead, owned: map[board.Point]float32{}, policy: map[board.Point]float32{}}
	for i, owned := range found.Ownership {
		o.owned[b.Point(i)], o.policy[b.Point(i)] = float32(sign)*owned, max(0, found.Policy[i])
	}
	for _, c := range found.Candidates {
		o.options = append(o.options, option{c.Point, sign * c.Lead, c.Visits, c.PV})
	}
	return o, nil
}
