package cause

import (
	"cmp"
	"slices"

	"tengen/board"
)

// Changes in ownership, out of 2.
const (
	stirred  = 0.25 // a point that has a part in the loss
	shaken   = 0.4  // stones whose prospects are plainly different
	grave    = 0.6  // stones that were safe and are in doubt, or were in doubt and are lost
	weakened = 0.7  // stones that are called weak for it: engines differ over less
	turned   = 0.8  // stones that have changed hands
)

// sharedFate is how much of a chain's change in ownership its neighbour must have, to be of one group with it.
const sharedFate = 0.6

// leastPart is how much of the loss must lie in a place for the cause to be sought there.
const leastPart = 0.5

// A fight is a group whose fate the mistake changed. Ours, which the opponent
// attacks after the move played, and theirs, which the better move attacks,
// are two sides of one thing, so most rules serve both.
type fight struct {
	stones board.Set
	ours   bool
	// attacker moves first on start, after the moves in lead-in, and goes on with attack.
	attacker       board.Color
	start          *board.Board
	leadIn, attack []board.Point
	// lost and held are the outlooks in which the group does worse and better.
	lost, held *outlook
}

// sign turns the mistaken player's ownership into that of the group's owner.
func (f fight) sign() float64 {
	if f.ours {
		return 1
	}
	return -1
}

// safety returns how surely the stones are their owner's in an outlook, from -1 to +1.
func (f fight) safety(o *outlook) float64 { return f.sign() * o.share(f.stones) }

// blow returns the attacker's first move, or Pass.
func (f fight) blow() board.Point {
	if len(f.attack) == 0 {
		return board.Pass
	}
	return f.attack[0]
}

// line returns the engine's line of attack, from the position before the mistake.
func (f fight) line() []board.Point { return slices.Concat(f.leadIn, f.attack) }

// pick returns the code for what was suffered, or the one for what was missed.
func (f fight) pick(suffered, missed string) string {
	if f.ours {
		return suffered
	}
	return missed
}

// swungGroups returns the groups, other than some stones, whose prospects the mistake changed.
func (q *inquiry) swungGroups(except board.Set) (groups []board.Set) {
	var swung board.Set
	for stones := range q.before.Chains() {
		if q.fall(stones) >= shaken && stones.Intersect(except).IsZero() {
			swung = swung.Union(stones)
		}
	}
	for !swung.IsZero() {
		stones := q.groupOf(swung)
		groups, swung = append(groups, stones), swung.Minus(stones)
	}
	return groups
}

// The codes of a second group that is worth more than the first. Otherwise it has a clue's.
const mainlyLeftWeak, mainlyLetOff = "mainly_left_weak", "mainly_let_off"

// secondGroup returns the other side of a fight in which both are weak, or else the larger group that some key stones hold up.
func (q *inquiry) secondGroup(c *Cause) *Clue {
	if c.Values != nil {
		return nil
	}
	var second board.Set
	for _, stones := range q.swungGroups(c.Points) {
		if q.fall(stones) >= turned && q.cost(stones) > q.cost(second) {
			second = stones
		}
	}
	if second.IsZero() || 4*q.cost(second) < q.cost(c.Points) {
		return nil
	}
	f := q.fightOver(second)
	if q.cost(second) > max(q.cost(c.Points), float64(c.Points.Len())) {
		return &Clue{f.pick(mainlyLeftWeak, mainlyLetOff), second}
	}
	return &Clue{f.pick(leftWeak, letOff), second}
}

// fights returns the groups around which most of the loss lies, the most changed first.
func (q *inquiry) fights() (fights []fight) {
	for _, stones := range q.swungGroups(board.Set{}) {
		if q.cost(q.lostAround(stones)) >= leastPart*q.loss() {
			fights = append(fights, q.fightOver(stones))
		}
	}
	if len(fights) == 0 {
		return nil
	}
	// Stones that the better move touches, or simply takes, are the plainer lesson.
	taken := q.couldTake()
	weight := func(f fight) float64 {
		weight := q.cost(f.stones) + q.cost(f.stones.Intersect(taken))
		if reach(q.better.move(), f.stones) <= 1 {
			weight *= 2
		}
		return weight
	}
	slices.SortStableFunc(fights, func(a, b fight) int { return cmp.Compare(weight(b), weight(a)) })
	// A much lesser group's fate follows from that of the greatest.
	greatest := weight(fights[0])
	return slices.DeleteFunc(fights, func(f fight) bool { return 2*weight(f) < greatest })
}

// atStake returns the group beside the better move whose fate a pass would plainly change.
func (q *inquiry) atStake() (stones board.Set) {
	idle := *q
	idle.played = q.pass
	for _, group := range idle.swungGroups(board.Set{}) {
		if idle.isGrave(group) && reach(q.better.move(), group) <= near && idle.cost(group) > idle.cost(stones) {
			stones = group
		}
	}
	return stones
}

// couldTake returns the stones that the better move captures.
func (q *inquiry) couldTake() board.Set {
	return q.before.Stones(q.them).Minus(play(q.before, q.us, q.better.move()).Stones(q.them))
}

// groupOf returns the chain that cost most among some stones, with those that are linked to it and share its fate.
func (q *inquiry) groupOf(stones board.Set) (group board.Set) {
	for chain := range chainsIn(q.before, stones) {
		if q.cost(chain) > q.cost(group) {
			group = chain
		}
	}
	color, least := q.before.At(group.First()), sharedFate*q.fall(group)
	// A link may run over a stone that the group would have captured.
	held := map[board.Color]*outlook{q.us: q.better, q.them: q.played}[color]
	open := q.before.Stones(board.Empty).Union(where(q.before.Stones(color.Opponent()), func(p board.Point) bool {
		return color.Sign()*q.us.Sign()*held.at(p) > sure && q.fall(board.SetOf(p)) < shaken
	}))
	for grown := true; grown; {
		grown = false
		for chain := range chainsIn(q.before, linked(q.before, group, open).Intersect(stones).Intersect(q.before.Stones(color))) {
			if q.fall(chain) >= least {
				group, grown = group.Union(chain), true
			}
		}
	}
	return group
}

// isGrave reports whether a group's fate is plainly changed. One stone can be treated lightly.
func (q *inquiry) isGrave(group board.Set) bool { return group.Len() > 1 && q.fall(group) >= grave }

func (q *inquiry) fightOver(stones board.Set) fight {
	if q.before.At(stones.First()) == q.us {
		return fight{stones, true, q.them, q.after, q.played.moves[:1], q.played.moves[1:], q.played, q.better}
	}
	return fight{stones, false, q.us, q.before, nil, q.better.moves, q.better, q.played}
}

// lostAround returns the points, and all that the mistake cost around them.
func (q *inquiry) lostAround(points board.Set) board.Set {
	return spread(q.before, points, func(p board.Point) bool { return q.better.at(p)-q.played.at(p) >= stirred })
}

// lostBy is lostAround a move, and nothing for a pass.
func (q *inquiry) lostBy(p board.Point) board.Set {
	if p == board.Pass {
		return board.Set{}
	}
	return q.lostAround(board.SetOf(p))
}

// cost returns about how many points the mistake lost on a part of the board.
func (q *inquiry) cost(points board.Set) float64 { return q.fall(points) * float64(points.Len()) }
