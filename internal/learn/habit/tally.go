package habit

import (
	"context"
	"math"
	"slices"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/learn/cause"
	"tengen/internal/learn/review"
)

const (
	// Method is raised when games must be skimmed again, and the peers measured anew.
	Method = 2
	// mostLoss is the most that one move counts for, so that one collapse does not make a habit.
	mostLoss = 30
)

// A Phase is a part of a game.
type Phase string

// The phases. They go by the number of moves, in proportion to the board.
const (
	Opening    Phase = "opening" // 50 moves on 19×19, and 11 on 9×9
	Middlegame Phase = "middlegame"
	Endgame    Phase = "endgame" // after move 162 on 19×19, and 36 on 9×9
)

// Phases lists them in order.
var Phases = []Phase{Opening, Middlegame, Endgame}

func phaseOf(number, area int) Phase {
	switch share := float64(number) / float64(area); {
	case share <= 0.14:
		return Opening
	case share <= 0.45:
		return Middlegame
	}
	return Endgame
}

// A Tally is what one player lost in one game.
type Tally struct {
	Size  int         `json:"size"`
	Color board.Color `json:"color"`
	// Moves counts the player's own, and Lost has the points that all of them lost.
	Moves map[Phase]int     `json:"moves"`
	Lost  map[Phase]float64 `json:"lost"`
	// Slips are the costliest moves that have a cause, the worst first.
	Slips []Slip `json:"slips"`
}

// A Slip is a mistake with a cause.
type Slip struct {
	Number int         `json:"number"`
	Point  board.Point `json:"point"`
	Loss   float64     `json:"loss"`
	Cause  cause.Cause `json:"cause"`
	// Black and White are the stones just after it.
	Black board.Set `json:"black"`
	White board.Set `json:"white"`
}

// Skim tallies one side of a game, in a fraction of a review's time. It is repeatable.
func Skim(ctx context.Context, e *engine.Engine, ticket engine.Ticket, g Game, color board.Color) (Tally, error) {
	sight, err := Look(ctx, e, ticket, g, color)
	if err != nil {
		return Tally{}, err
	}
	return sight.Tally(ctx, e, ticket, g, color)
}

// Tally finds the causes of what was seen of one side.
func (s Sight) Tally(ctx context.Context, e *engine.Engine, ticket engine.Ticket, g Game, color board.Color) (Tally, error) {
	tally, area := Tally{Size: g.Board().Width(), Color: color, Moves: map[Phase]int{}, Lost: map[Phase]float64{}}, g.Board().Area()
	positions, err := positionsOf(g.Game)
	if err != nil {
		return tally, err
	}
	for _, seen := range s.Moves {
		if seen.Color == color {
			tally.Moves[phaseOf(g.Earlier+seen.Number, area)]++
		}
	}
	for _, seen := range s.oversights(color) {
		loss := math.Round(10*min(seen.Loss, mostLoss)) / 10
		var found *cause.Cause
		if seen.Played != nil && loss >= leastLoss {
			mistake := cause.Mistake{Game: positions[seen.Number-1], Color: color, Played: *seen.Played, Better: *seen.Better}
			if found, err = cause.Explain(ctx, e, ticket, mistake, cause.Quick); err != nil {
				return tally, err
			}
		}
		if found != nil {
			sameFight := func(told Slip) bool {
				return told.Cause.Code == found.Code && !told.Cause.Points.Intersect(found.Points).IsZero()
			}
			if slices.ContainsFunc(tally.Slips, sameFight) {
				continue
			}
			after := positions[seen.Number].Board()
			tally.Slips = append(tally.Slips, Slip{g.Earlier + seen.Number, seen.Played.Moves[0], loss, *found, after.Stones(board.Black), after.Stones(board.White)})
		}
		tally.Lost[phaseOf(g.Earlier+seen.Number, area)] += loss
	}
	return tally, nil
}

// Names returns all that is measured: the phases, and then the habits.
func Names() (all []string) {
	for _, phase := range Phases {
		all = append(all, string(phase))
	}
	for _, h := range review.Habits() {
		all = append(all, string(h))
	}
	return all
}

// Measure returns the points lost to a habit or in a phase, given by its name, and the moves in which they could be.
func (t Tally) Measure(name string) (lost float64, moves int) {
	if slices.Contains(Phases, Phase(name)) {
		return t.Lost[Phase(name)], t.Moves[Phase(name)]
	}
	for _, slip := range t.Slips {
		if string(slip.habit()) == name {
			lost += slip.Loss
		}
	}
	return lost, t.Moves[Opening] + t.Moves[Middlegame] + t.Moves[Endgame]
}

func (s Slip) habit() review.Habit { return review.HabitOf(s.Cause.Code) }
