package review

import (
	"math"

	"tengen/board"
)

const (
	// evenLead is the largest lead that is called even.
	evenLead = 2
	// leastTurn is the fall in a player's prospects, out of 2, that turns a game.
	leastTurn = 0.2
)

// A Summary is what a review begins with.
type Summary struct {
	Story Story `json:"story"`
	// Black and White are null for a side whose mistakes have no known cause.
	Black *Advice `json:"black"`
	White *Advice `json:"white"`
}

// Of returns the advice to a side, if there is any.
func (s Summary) Of(color board.Color) *Advice {
	if color == board.Black {
		return s.Black
	}
	return s.White
}

// A Course is how a game went.
type Course string

// The courses.
const (
	Turned  Course = "turned"  // one move gave the lead away, or the last chance at it
	Drifted Course = "drifted" // the leader drew ahead over many moves
	Held    Course = "held"    // the leader was ahead from the start
	Level   Course = "level"   // it was even at the end
)

// A Story is how the lead was settled. It goes by the board, whatever the record's result.
type Story struct {
	Course Course `json:"course"`
	// Leader was ahead at the end.
	Leader board.Color `json:"leader"`
	// Number is the move at which the game turned, or from which it drifted; otherwise 0.
	Number int `json:"number"`
}

func (s Story) turningMove() int {
	if s.Course != Turned {
		return 0
	}
	return s.Number
}

// Advice is what one player should work on.
type Advice struct {
	Habit Habit `json:"habit"`
	// Numbers holds the mistakes that show it.
	Numbers []int `json:"numbers"`
	// Lesson and Theme name the lesson and the puzzles on it, where there are any.
	Lesson string `json:"lesson,omitempty"`
	Theme  string `json:"theme,omitempty"`
}

// Summary returns nil until the review is done.
func (r *Review) Summary() *Summary {
	if !r.Done {
		return nil
	}
	return &Summary{r.story(r.Moves()), advise(r.Mistakes, board.Black), advise(r.Mistakes, board.White)}
}

// story looks for the move that did most harm that was never made good, while the game was still open.
func (r *Review) story(moves []Move) Story {
	leads := r.Leads()
	story := Story{Course: Held, Leader: board.Black}
	if leads[len(leads)-1] < 0 {
		story.Leader = board.White
	}
	loser := story.Leader.Opponent()
	if math.Abs(leads[len(leads)-1]) < evenLead {
		return Story{Course: Level, Leader: story.Leader}
	}
	// Between amateurs, a lead of as many points as the board has lines is large, but not safe.
	lines := math.Sqrt(float64(r.area))
	prospects := func(number int) float64 { return math.Tanh(loser.Sign() * leads[number] / lines) }
	bestLater, mostHarm := -1.0, leastTurn
	for number := len(moves); number > 0; number-- {
		bestLater = max(bestLater, prospects(number))
		before, m := loser.Sign()*leads[number-1], moves[number-1]
		harm := prospects(number-1) - bestLater
		if m.Color == loser && m.Loss > 0 && bestLater < 0 && before > -lines/3 && harm > mostHarm {
			story.Course, story.Number, mostHarm = Turned, number, harm
		} else if story.Course == Held && before > -evenLead {
			story.Course, story.Number = Drifted, number
		}
	}
	return story
}

// advise names the habit that cost a player most.
func advise(mistakes []Mistake, color board.Color) (most *Advice) {
	advice, cost := map[Habit]*Advice{}, map[Habit]float64{}
	worst := map[Habit]float64{} // the loss of the mistake that gave a habit its practice
	for _, m := range mistakes {
		if m.Color != color || m.Cause == nil {
			continue
		}
		habit := HabitOf(m.Cause.Code)
		if advice[habit] == nil {
			advice[habit] = &Advice{Habit: habit}
		}
		a := advice[habit]
		a.Numbers, cost[habit] = append(a.Numbers, m.Number), cost[habit]+m.Loss
		if m.Loss > worst[habit] && m.Cause.Lesson+m.Cause.Theme != "" {
			a.Lesson, a.Theme, worst[habit] = m.Cause.Lesson, m.Cause.Theme, m.Loss
		}
		if most == nil || cost[habit] > cost[most.Habit] {
			most = a
		}
	}
	return most
}
