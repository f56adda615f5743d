package puzzle

import (
	"errors"
	"fmt"

	"tengen/board"
	"tengen/internal/judge/tactics"
)

// ErrUnfit means that a problem, though it may be sound, makes no clear puzzle.
var ErrUnfit = errors.New("the problem makes no clear puzzle")

const (
	// maxRight is the most right first moves: with more, there is nothing to find.
	maxRight = 3
	// budget bounds each reading, so that any answer is judged in a moment.
	budget = 100_000
	// lookBeyond is how many moves past its depth a chase must keep its answer.
	lookBeyond = 2
)

func unfit(reason string) error { return fmt.Errorf("%w: %s", ErrUnfit, reason) }

// Prove makes a puzzle of a problem to capture, escape, kill or live, or
// returns [ErrUnfit]. It proves that a few first moves succeed whoever has the
// ko threats, that every other falls short, and that passing fails. The rating
// is that of a puzzle which half of all tries solve.
func Prove(pause func(), problem tactics.Problem) (Puzzle, error) {
	problem = pose(&problem.Board, problem.Color, problem.Goal, problem.Target)
	p := Puzzle{Problem: problem}
	problem.Budget = budget
	// The two quick questions spare most problems a full reading.
	if outcome, err := tactics.Solve(pause, problem, board.Pass); err != nil {
		return Puzzle{}, err
	} else if outcome != tactics.Fails {
		return Puzzle{}, unfit("passing does not provably fail")
	}
	if outcome, _ := tactics.Solve(pause, problem); outcome != tactics.Works {
		return Puzzle{}, unfit("no move provably works")
	}
	reading, err := tactics.Survey(pause, problem)
	if err != nil || reading.Best != tactics.Works || reading.Right.Len() > maxRight {
		return Puzzle{}, unfit("too many moves work, or there are too many to read")
	}
	if problem.Depth > 0 && !keepsAnswer(pause, problem, reading) {
		return Puzzle{}, unfit("deeper reading changes the answer")
	}
	if err := tactics.Verify(pause, problem); err != nil {
		return Puzzle{}, unfit(err.Error())
	}
	if reading, err = tactics.Read(pause, problem); err != nil || len(reading.Line) == 0 {
		return Puzzle{}, unfit("there is no line to show")
	}
	if p.Right, p.Moves = reading.Right, len(reading.Line); problem.Depth > 0 {
		p.Moves = chaseLength(pause, problem, reading)
	}
	p.Theme, p.Rating = themeOf(problem, reading.Line), Rate(p.Moves, 0.5)
	return p, nil
}

// keepsAnswer reports whether a chase has the same right moves when it is read
// further, and when ladders are followed to their end.
func keepsAnswer(pause func(), p tactics.Problem, reading tactics.Reading) bool {
	ladder := tactics.Ladder(&p.Board, p.Color, p.Target.First())
	ladder.Target, ladder.Budget = p.Target, budget
	byLadder, err := tactics.Survey(pause, ladder)
	if err != nil || byLadder.Best == tactics.Unknown {
		return false
	}
	for move, outcome := range byLadder.Moves {
		caught := (outcome == tactics.Works) == (p.Goal == tactics.Capture)
		if caught && reading.Right.Has(move) != (p.Goal == tactics.Capture) {
			return false
		}
	}
	p.Depth += lookBeyond
	deeper, err := tactics.Survey(pause, p)
	return err == nil && deeper.Best == tactics.Works && deeper.Right == reading.Right && deeper.Pass == tactics.Fails
}

// chaseLength returns how far one must read to force the capture, or to see
// that every wrong way out is caught.
func chaseLength(pause func(), p tactics.Problem, reading tactics.Reading) int {
	full := p.Depth
	for p.Depth = 2 - full%2; p.Depth < full; p.Depth += 2 {
		shallow, _ := tactics.Survey(pause, p) // the deeper reading met no error
		if shallow.Best == tactics.Works && (p.Goal == tactics.Capture || shallow.Right == reading.Right) {
			break
		}
	}
	if p.Goal == tactics.Capture {
		return p.Depth
	}
	return max(p.Depth-1, len(reading.Line))
}

// Rate returns the difficulty of a player's own puzzle, from its length and the
// share of tries that miss its answer. Shipped ones are rated by [RateByPeople].
func Rate(moves int, missed float64) int {
	return 10 * int(40+10*float64(moves-1)+80*missed)
}
