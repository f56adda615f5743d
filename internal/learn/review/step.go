package review

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/engine/network"
	"tengen/internal/learn/cause"
)

// An Engine does a review's thinking. [engine.Engine] is one, and the tools have one that keeps its searches.
type Engine interface {
	cause.Engine
	Evaluate(ctx context.Context, ticket engine.Ticket, g *game.Game, query network.Query) (*network.Output, error)
	Signs(ctx context.Context, ticket engine.Ticket, g *game.Game, color board.Color, isOwn func(number int) bool) ([]human.Signs, error)
	Threads() int
}

// The depth of the closest looks, in visits.
const (
	DefaultVisits = 200
	MinVisits     = 8
	MaxVisits     = 100_000
)

// A Stage is a pass over the game.
type Stage string

// The stages, in order.
const (
	Glance   Stage = "glance" // one evaluation of each position, which draws the graph
	Survey   Stage = "survey" // a short search of each, which sees the captures that a glance misses
	Close    Stage = "close"  // a long search on either side of the costliest moves
	Finished Stage = "done"
)

// So many positions make a step: few enough that the graph is seen to grow.
const (
	glanceBatch = 32
	surveyBatch = 12
	closeBatch  = 4
)

// spareLooks are close looks beyond the effort's, for losses that only come to be the largest as others are seen.
const spareLooks = 8

// effort is the work that a review may do.
type effort struct {
	survey, close int // visits
	closeLooks    int // positions
}

// effortFor spends at most 6,000 evaluations on a usual 9×9 game, and 10,000 on a 19×19 one.
func effortFor(area, visits int) effort {
	if area <= 10*10 {
		return effort{survey: max(2, visits/8), close: visits, closeLooks: 20}
	}
	return effort{survey: max(2, visits/16), close: visits, closeLooks: 32}
}

// Step does the next part of the review: a few hundred evaluations at most on
// each of a few positions. After an error, it may be called again.
func (r *Review) Step(ctx context.Context, e Engine, owner string) error {
	ticket := engine.Ticket{Owner: owner, Priority: engine.Review}
	if r.Background {
		ticket.Priority = engine.Background
	}
	stage, spots, visits := r.next()
	switch {
	case stage == Finished:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case len(spots) > 0:
		return inParallel(e, spots, func(_, spot int) error {
			g, err := r.game(spot)
			if err != nil {
				return err
			}
			seen, err := lookAt(ctx, e, ticket, g, r.spots[spot].mover, visits)
			if err == nil {
				r.Looks[spot] = seen
			}
			return err
		})
	case stage == Survey:
		return r.meetPlayers(ctx, e, ticket)
	}
	if moves := r.unexplained(); len(moves) > 0 {
		return r.explainMistakes(ctx, e, ticket, moves[:min(len(moves), closeBatch)])
	}
	return r.conclude(ctx, e, ticket)
}

func inParallel[T any](e Engine, items []T, do func(index int, item T) error) error {
	var group errgroup.Group
	group.SetLimit(e.Threads())
	for i, item := range items {
		group.Go(func() error { return do(i, item) })
	}
	return group.Wait()
}

// Progress returns the stage, and the part of all the work that is done, from 0 to 1.
func (r *Review) Progress() (Stage, float64) {
	stage, _, _ := r.next()
	if stage == Finished {
		return stage, 1
	}
	// An explanation costs about as much as a close look.
	explanations := 2 * r.mistakesTold()
	spent := min(len(r.Cases), explanations) * r.effort.close
	for _, seen := range r.Looks {
		spent += seen.Visits
	}
	closeLooks := min(r.effort.closeLooks+spareLooks, len(r.Looks))
	return stage, float64(spent) / float64((len(r.Looks)-closeLooks)*r.effort.survey+(closeLooks+explanations+1)*r.effort.close)
}

// next returns the spots to look at now, and with how many visits. With none, the stage has other work.
func (r *Review) next() (stage Stage, spots []int, visits int) {
	if r.Done {
		return Finished, nil, 0
	}
	if spots := r.shallowerThan(1); len(spots) > 0 {
		return Glance, spots[:min(len(spots), glanceBatch)], 1
	}
	if spots := r.shallowerThan(r.effort.survey); len(spots) > 0 || r.Odds == nil {
		return Survey, spots[:min(len(spots), surveyBatch)], r.effort.survey
	}
	// A close look changes the losses on both sides of it, so the suspects are chosen afresh each time.
	shallow := r.shallowerThan(r.effort.close)
	allowed := r.effort.closeLooks - (len(r.Looks) - len(shallow))
	want := func(t turn, allowed int) {
		wanted := slices.DeleteFunc([]int{t.before, t.after}, func(i int) bool { return !slices.Contains(shallow, i) || slices.Contains(spots, i) })
		// One side of a move alone is of no use.
		if len(spots)+len(wanted) <= min(closeBatch, allowed) {
			spots = append(spots, wanted...)
		}
	}
	for _, t := range r.suspects() {
		want(t, allowed)
	}
	if len(spots) == 0 {
		for _, m := range r.largest() {
			want(r.turns[m.Number-1], allowed+spareLooks)
		}
	}
	return Close, spots, r.effort.close
}

func (r *Review) shallowerThan(visits int) (spots []int) {
	for i, seen := range r.Looks {
		if seen.Visits < visits {
			spots = append(spots, i)
		}
	}
	return spots
}
