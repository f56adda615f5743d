package review

import (
	"cmp"
	"math"
	"slices"

	"tengen/board"
)

// thresholds holds, by level, the least loss that is called a mistake.
var thresholds = map[int]float64{1: 6, 2: 5, 3: 3.5, 4: 2.5, 5: 1.5}

const (
	// sameStakes is the likeness, from 0 to 1, of where two mistakes lost their points, at which they are one fight.
	// More than sameTime moves apart, it takes sameStakesLater.
	sameStakes, sameStakesLater = 0.55, 0.75
	sameTime                    = 20
	// hardToSee is what a mistake counts for if a stronger player would not have done better either.
	hardToSee = 0.2
	// hardToSay is what it counts for if no cause is found.
	hardToSay = 0.5
	// leastWorth is the part of the threshold that must be left after such discounts, unless there is nothing else to tell.
	leastWorth = 0.25
	// decisive is how much more the move counts at which the game turned.
	decisive = 3
	// So many of each player's largest losses are explained, down to so many points.
	largestLosses, leastExplained = 3, 1
)

var colors = []board.Color{board.Black, board.White}

// A fight is one player's mistakes over the same stones or area, the one to tell of first.
type fight []Move

// threshold returns the least loss worth telling a player of. Without a level,
// that is a loss well above their usual one, and above what a short search may get wrong.
func (r *Review) threshold(color board.Color) float64 {
	if least, ok := thresholds[r.options.Level]; ok {
		return least
	}
	var sum, count float64
	for i, t := range r.turns {
		if t.Color == color && i >= r.options.Given {
			sum, count = sum+r.drop(t), count+1
		}
	}
	return min(max(1.5*sum/max(count, 1), thresholds[4]), thresholds[1])
}

// mistakesTold is the most that one player is told of.
func (r *Review) mistakesTold() int {
	if beginner := r.options.Level == 1 || r.options.Level == 2; beginner || r.Len() < 150 {
		return 3
	}
	return 5
}

// costliest returns a player's moves that lost at least so much, the worst first.
func costliest(moves []Move, color board.Color, least float64) []Move {
	costly := slices.DeleteFunc(slices.Clone(moves), func(m Move) bool { return m.Color != color || m.Loss < least })
	slices.SortStableFunc(costly, func(a, b Move) int { return cmp.Compare(b.Loss, a.Loss) })
	return costly
}

// largest returns each player's largest losses, which are explained whether or not they are told.
func (r *Review) largest() (largest []Move) {
	for _, color := range colors {
		costly := costliest(r.Moves(), color, leastExplained)
		largest = append(largest, costly[:min(len(costly), largestLosses)]...)
	}
	return largest
}

// worth returns how much there is to learn from each move, by its number: its loss, discounted
// if a stronger player would not have avoided it, the opponent gave it straight back, or it has no clear cause.
func (r *Review) worth(moves []Move) map[int]float64 {
	worth, turning := map[int]float64{}, r.story(moves).turningMove()
	for _, m := range moves {
		t, betters := r.turns[m.Number-1], r.Odds[m.Number-1].Betters
		avoided := min(1, 2*betters.within(r.Looks[t.before], m.Loss/2))
		lasting := m.Loss
		if m.Number < r.Len() && r.turns[m.Number].Color != m.Color {
			lasting -= min(m.Loss, r.drop(r.turns[m.Number])) / 2
		}
		worth[m.Number] = lasting * (1 - betters[m.Point]) * (hardToSee + (1-hardToSee)*avoided)
		if c := r.caseOf(m.Number); c != nil && c.Cause == nil {
			worth[m.Number] *= hardToSay
		}
		if m.Number == turning {
			worth[m.Number] = decisive * m.Loss
		}
	}
	return worth
}

// fights groups a player's costly moves, the most instructive fight first. Where both players
// overlook a group again and again, the loss that lasts is the one at which it was settled.
func (r *Review) fights(costly []Move, worth map[int]float64) (fights []fight) {
	costly = slices.Clone(costly)
	slices.SortStableFunc(costly, func(a, b Move) int { return cmp.Compare(worth[b.Number], worth[a.Number]) })
	for _, m := range costly {
		if i := slices.IndexFunc(fights, func(f fight) bool { return r.sameFight(f[0], m) }); i >= 0 {
			fights[i] = append(fights[i], m)
		} else {
			fights = append(fights, fight{m})
		}
	}
	return fights
}

func (r *Review) sameFight(a, b Move) bool {
	if a.Best == b.Best {
		return true
	}
	likeness := sameStakes
	if apart(a.Number, b.Number) > sameTime {
		likeness = sameStakesLater
	}
	var both, first, second float64
	s, t := r.turns[a.Number-1], r.turns[b.Number-1]
	for i := range r.Looks[s.before].Ownership {
		x, y := r.fall(s, i), r.fall(t, i)
		both, first, second = both+x*y, first+x*x, second+y*y
	}
	return both > likeness*math.Sqrt(first*second)
}

func apart(a, b int) int { return max(a-b, b-a) }

// fall returns how much of a point the mover lost over a turn, in hundredths.
func (r *Review) fall(t turn, index int) float64 {
	return max(0, t.Color.Sign()*(float64(r.Looks[t.before].Ownership[index])-float64(r.Looks[t.after].Ownership[index])))
}

// suspects returns the turns that deserve a close look, each player's likeliest to be told first.
// Among them are moves that a short search chose itself, and then regretted.
func (r *Review) suspects() (turns []turn) {
	moves := r.Moves()
	for i, t := range r.turns {
		if moves[i].judged() {
			moves[i].Loss = r.drop(t)
		}
	}
	worth, told := r.worth(moves), r.mistakesTold()
	var places [][]turn
	for _, color := range colors {
		costly := costliest(moves, color, r.threshold(color)/2)
		var wanted []Move
		// The runner-up to those that will be told may yet overtake them.
		for _, f := range r.fights(costly, worth) {
			wanted = append(wanted, f[0])
		}
		for place, m := range slices.Concat(wanted[:min(len(wanted), told+1)], costly[:min(len(costly), largestLosses)]) {
			if place == len(places) {
				places = append(places, nil)
			}
			places[place] = append(places[place], r.turns[m.Number-1])
		}
	}
	return slices.Concat(places...)
}

func (r *Review) seenClosely(m Move) bool {
	t := r.turns[m.Number-1]
	return min(r.Looks[t.before].Visits, r.Looks[t.after].Visits) >= r.effort.close
}

// chosen returns the fights to tell each player of, each led by a move that had close looks.
// It changes as they are explained, since a cause may show that two are one.
func (r *Review) chosen() (chosen []fight) {
	moves := r.Moves()
	worth := r.worth(moves)
	for _, color := range colors {
		var own []fight
		for _, f := range r.fights(costliest(moves, color, r.threshold(color)), worth) {
			lead := slices.IndexFunc(f, r.seenClosely)
			if lead < 0 {
				continue
			}
			f[0], f[lead] = f[lead], f[0]
			if i := slices.IndexFunc(own, func(g fight) bool { return r.sameStones(g[0], f[0]) }); i >= 0 {
				own[i] = append(own[i], f...)
			} else if len(own) == 0 || len(own) < r.mistakesTold() && worth[f[0].Number] >= leastWorth*r.threshold(color) {
				own = append(own, f)
			}
		}
		chosen = append(chosen, own...)
	}
	return chosen
}

// sameStones reports whether the causes found for two moves are mostly about the same points.
func (r *Review) sameStones(a, b Move) bool {
	first, second := r.caseOf(a.Number), r.caseOf(b.Number)
	if first == nil || second == nil || first.Cause == nil || second.Cause == nil {
		return false
	}
	x, y := first.Cause.Points, second.Cause.Points
	return 2*x.Intersect(y).Len() > max(1, min(x.Len(), y.Len()))
}
