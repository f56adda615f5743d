package solve

import (
	"tengen/board"
	"tengen/internal/judge/tactics"
)

var (
	// widest is the most steps from a fight that are read.
	widest = 3
	// mostFree is the most free points that the reader has a hope of settling.
	mostFree = 32
	// mostGroups is how many groups are read, of a whole game's many.
	mostGroups = 4
)

// proof says that some moves reach an outcome for a group, and that passing does not.
type proof struct {
	group
	steps   int
	outcome tactics.Outcome
	moves   []board.Point
}

// prove reads a group in ever wider regions, with so many positions for each question.
func (s *scene) prove(pause func(), g group, positions int, preferred []board.Point) (proof, bool) {
	var last board.Set
	for steps := 1; steps <= widest; steps++ {
		p := s.problem(s.solver, g, steps)
		if p.Budget = positions; p.Region == last || p.Region.Len() > mostFree {
			break
		}
		last = p.Region
		outcome, moves, err := tactics.Winners(pause, p, nil, preferred...)
		if err != nil || outcome == tactics.Unknown {
			break
		}
		if len(moves) == 0 {
			continue
		}
		if idle, _ := tactics.Solve(pause, p, board.Pass); idle == outcome || idle == tactics.Works {
			if outcome == tactics.Works {
				break
			}
			continue
		}
		// A ko or a seki is the answer only if nothing better is to be had, with every doubt in the solver's favour.
		if outcome == tactics.Works || s.against(pause, g, steps, positions) == outcome {
			return proof{g, steps, outcome, moves}, true
		}
	}
	return proof{}, false
}

// against returns the outcome for the opponent, after the solver's moves and the replies.
func (s *scene) against(pause func(), g group, steps, positions int, moves ...board.Point) tactics.Outcome {
	p := s.problem(s.solver.Opponent(), g, steps)
	p.Budget = positions
	outcome, _ := tactics.Solve(pause, p, append([]board.Point{board.Pass}, moves...)...) // an error leaves it unknown
	return outcome
}
