package solve

import (
	"slices"

	"tengen/board"
	"tengen/internal/judge/tactics"
)

const (
	// widest is the most steps from a fight that are read.
	widest = 5
	// mostFree is the most free points that the reader has a hope of settling.
	mostFree = 24
	// mostGroups is how many groups are read, of a whole game's many.
	mostGroups = 3
	// fewestStones keeps a stone or two, which can always be given up, from passing for the point of a problem.
	fewestStones = 3
	// doubtful is how far ownership may lean to the opponent before the network has given a group up.
	doubtful = 0.2
)

// proof says that some moves reach an outcome for a group, even with every doubt against the solver.
type proof struct {
	group
	steps   int
	field   board.Set // the points that were read
	outcome tactics.Outcome
	moves   []board.Point
	// rivalled says that the network likes another move, which may do as well and more besides.
	rivalled bool
}

// principal returns the groups that are worth reading: those not much smaller than the largest at stake.
func (s *scene) principal() []group {
	groups, least := s.groups(), fewestStones
	if i := slices.IndexFunc(groups, func(g group) bool { return g.atStake }); i >= 0 {
		least = max(least, groups[i].stones.Len()*3/4)
	}
	groups = slices.DeleteFunc(groups, func(g group) bool { return g.stones.Len() < least })
	return groups[:min(len(groups), mostGroups)]
}

// reading is the reader at work on one group, with so many positions for each question.
type reading struct {
	*scene
	group
	pause     func()
	positions int
}

// ask returns the outcome for the solver after some moves, and the mover's moves that keep it.
// Every doubt at the edge of the region goes against the doubted side.
func (r reading) ask(doubted board.Color, steps int, moves, preferred []board.Point) (tactics.Outcome, []board.Point) {
	p := r.problem(doubted, r.group, steps)
	if p.Budget = r.positions; p.Region.Len() > mostFree {
		return tactics.Unknown, nil
	}
	if doubted != r.solver {
		moves = append([]board.Point{board.Pass}, moves...)
	}
	outcome, winners, _ := tactics.Winners(r.pause, p, moves, preferred...) // an error leaves it unknown
	if doubted != r.solver && outcome == tactics.Works {
		return tactics.Fails, winners
	} else if doubted != r.solver && outcome == tactics.Fails {
		return tactics.Works, winners
	}
	return outcome, winners
}

// prove reads ever wider regions, for as long as that could change the result: a narrow
// one is quicker, but leaves more in doubt. The favourites are the network's moves.
func (r reading) prove(favourites []board.Point) (found proof) {
	quick := r
	quick.positions /= 2
	var last board.Set
	for steps := 1; steps <= widest; steps++ {
		region, fighters := r.region(r.group.stones, steps)
		if region == last {
			break
		}
		last = region
		outcome, moves := r.ask(r.solver, steps, nil, favourites)
		if outcome == tactics.Unknown {
			break
		} else if len(moves) == 0 {
			continue
		}
		if idle, _ := quick.ask(r.solver, steps, []board.Point{board.Pass}, nil); idle == tactics.Works {
			return proof{}
		} else if idle == outcome {
			continue
		}
		// hopes reports whether the solver could get an outcome after the moves, with every doubt in its favour.
		hopes := func(o tactics.Outcome, moves ...board.Point) bool {
			hoped, _ := quick.ask(r.solver.Opponent(), steps, moves, nil)
			return hoped == o || hoped == tactics.Works || hoped == tactics.Unknown
		}
		switch {
		case outcome != tactics.Works && hopes(tactics.Works):
			// There may be better than a ko or a seki.
		case r.expects(&r.second) && hopes(outcome, board.Pass):
			// Neither the network nor the reader has seen that a move is needed.
		case !slices.Contains(moves, favourites[0]) && r.expects(&r.first) && hopes(outcome, favourites[0]):
			found = proof{r.group, steps, region.Union(fighters), outcome, moves, true}
		default:
			return proof{r.group, steps, region.Union(fighters), outcome, moves, false}
		}
	}
	return found
}

// expects reports whether the group's fate goes the solver's way, in an opinion.
func (r reading) expects(o *opinion) bool {
	var owned float32
	for p := range r.group.stones.All() {
		owned += o.owned[p]
	}
	return owned > -doubtful*float32(r.group.stones.Len())
}

// prove returns a proof about the largest group that has one, or else one without moves.
func (s *scene) prove(pause func(), positions int, favourites []board.Point) proof {
	for i, g := range s.principal() {
		if p := (reading{s, g, pause, positions / (1 + i)}).prove(favourites); len(p.moves) > 0 {
			return p
		}
	}
	return proof{}
}
