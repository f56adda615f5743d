package review

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"tengen/board"
	"tengen/internal/engine"
)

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
func (r *Review) Step(ctx context.Context, e *engine.Engine, owner string) error {
	ticket := engine.Ticket{Owner: owner, Priority: engine.Review}
	stage, spots, visits := r.next()
	if stage == Finished {
		return nil
	}
	if len(spots) == 0 {
		return r.conclude(ctx, e, ticket)
	}
	var group errgroup.Group
	group.SetLimit(e.Threads())
	for _, i := range spots {
		group.Go(func() error {
			g, err := r.game(i)
			if err != nil {
				return err
			}
			seen, err := r.lookAt(ctx, e, ticket, g, r.spots[i].mover, visits)
			if err == nil {
				r.Looks[i] = seen
			}
			return err
		})
	}
	return group.Wait()
}

// Progress returns the stage, and the part of all the work that is done, from 0 to 1.
func (r *Review) Progress() (Stage, float64) {
	stage, _, _ := r.next()
	if stage == Finished {
		return stage, 1
	}
	spent := 0
	for _, seen := range r.Looks {
		spent += seen.Visits
	}
	closeLooks := min(r.effort.closeLooks, len(r.Looks))
	return stage, float64(spent) / float64((len(r.Looks)-closeLooks)*r.effort.survey+(closeLooks+1)*r.effort.close)
}

// next returns the spots to look at now, and with how many visits.
func (r *Review) next() (stage Stage, spots []int, visits int) {
	if r.Done {
		return Finished, nil, 0
	}
	if spots := r.shallowerThan(1); len(spots) > 0 {
		return Glance, spots[:min(len(spots), glanceBatch)], 1
	}
	if spots := r.shallowerThan(r.effort.survey); len(spots) > 0 {
		return Survey, spots[:min(len(spots), surveyBatch)], r.effort.survey
	}
	// A close look changes the losses on both sides of it, so the suspects are chosen afresh each time.
	shallow := r.shallowerThan(r.effort.close)
	allowed := r.effort.closeLooks - (len(r.Looks) - len(shallow))
	for _, t := range r.suspects() {
		for _, i := range []int{t.before, t.after} {
			if slices.Contains(shallow, i) && !slices.Contains(spots, i) {
				spots = append(spots, i)
			}
		}
	}
	return Close, spots[:min(len(spots), closeBatch, allowed)], r.effort.close
}

func (r *Review) shallowerThan(visits int) (spots []int) {
	for i, seen := range r.Looks {
		if seen.Visits < visits {
			spots = append(spots, i)
		}
	}
	return spots
}

// suspects returns the turns that deserve a close look, each player's worst first.
// Among them are moves that a short search chose itself, and then regretted.
func (r *Review) suspects() []turn {
	type suspect struct {
		turn
		rank int
	}
	var found []suspect
	moves := r.Moves()
	for i, t := range r.turns {
		if moves[i].judged() {
			moves[i].Loss = r.drop(t)
		}
	}
	for _, color := range []board.Color{board.Black, board.White} {
		costly := costliest(moves, color, r.threshold(color)/2)
		// The runner-up to those that will be told may yet overtake them.
		wanted := slices.Concat(distinct(costly, r.mistakesTold()+1), costly[:min(len(costly), r.mistakesTold())])
		for rank, m := range wanted {
			found = append(found, suspect{r.turns[m.Number-1], rank})
		}
	}
	slices.SortStableFunc(found, func(a, b suspect) int { return cmp.Compare(a.rank, b.rank) })
	turns := make([]turn, len(found))
	for i, s := range found {
		turns[i] = s.turn
	}
	return turns
}
