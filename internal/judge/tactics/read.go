package tactics

import (
	"errors"
	"fmt"
	"slices"

	"tengen/board"
)

// Reading is the outcome of everything that the solver can do.
type Reading struct {
	// Best is the best outcome of any move, and Pass that of passing.
	Best, Pass Outcome
	// Moves gives the outcome of each legal move in the region.
	Moves map[board.Point]Outcome
	// Right holds the moves that reach Best, unless that is Fails or Unknown.
	Right board.Set
	// Line is a right move, the best resistance, and so on.
	Line []board.Point
}

// Verdict is the judgement of one move of the solver's.
type Verdict struct {
	Outcome Outcome
	// Right says that no move was better; Done, that nothing is left to answer too.
	Right, Done bool
	// Line starts with the opponent's move. After a right move it is the best
	// resistance alone; after a wrong one it is the refutation, played out.
	Line []board.Point
}

var errSolversTurn = errors.New("it is not the solver's turn")

// Read reads every move of the solver's, after the given moves of both sides.
func Read(pause func(), p Problem, moves ...board.Point) (Reading, error) {
	if len(moves)%2 != 0 {
		return Reading{}, errSolversTurn
	}
	r, err := newReader(pause, p, moves)
	if err != nil {
		return Reading{}, err
	}
	defer r.close()
	reading := r.read()
	if !reading.Right.IsZero() {
		reading.Line = r.demonstrate(reading.Best, r.lineLimit()-len(moves), false)
		if len(reading.Line) == 0 && !r.over() {
			reading.Line = []board.Point{reading.Right.First()}
		}
	}
	return reading, nil
}

// Suggest returns the solver's clearest right move after the given moves of
// both sides, or Pass if there is none. It is much quicker than [Read].
func Suggest(pause func(), p Problem, moves ...board.Point) (board.Point, error) {
	if len(moves)%2 != 0 {
		return board.Pass, errSolversTurn
	}
	r, err := newReader(pause, p, moves)
	if err != nil {
		return board.Pass, err
	}
	defer r.close()
	if move := r.bestMove(Works); move != board.Pass {
		return move, nil
	}
	reading, err := Read(pause, p, moves...)
	if err != nil || len(reading.Line) == 0 {
		return board.Pass, err
	}
	return reading.Line[0], nil
}

// Survey is [Read] without the line, which can cost as much as all the rest.
func Survey(pause func(), p Problem) (Reading, error) {
	r, err := newReader(pause, p, nil)
	if err != nil {
		return Reading{}, err
	}
	defer r.close()
	return r.read(), nil
}

func (r *reader) read() Reading {
	reading := Reading{Best: Fails, Pass: r.valueAfter(board.Pass).outcome, Moves: map[board.Point]Outcome{}}
	for _, p := range r.legalMoves() {
		outcome := r.valueAfter(p).outcome
		if reading.Moves[p] = outcome; r.rank(outcome) > r.rank(reading.Best) {
			reading.Best, reading.Right = outcome, board.Set{}
		}
		if outcome == reading.Best && outcome != Fails {
			reading.Right.Add(p)
		}
	}
	if r.budget.overdrawn() {
		reading.Best, reading.Right = Unknown, board.Set{}
	}
	return reading
}

// Solve returns the outcome with best play after the given moves, whoever is
// then to move. It is much quicker than [Read].
func Solve(pause func(), p Problem, moves ...board.Point) (Outcome, error) {
	r, err := newReader(pause, p, moves)
	if err != nil {
		return Unknown, err
	}
	defer r.close()
	return r.value(r.game.ToMove()).outcome, nil
}

// Answer judges the last of the moves, which is the solver's and may lie
// anywhere on the board. For an illegal move it returns package game's error.
func Answer(pause func(), p Problem, moves ...board.Point) (Verdict, error) {
	if len(moves)%2 != 1 {
		return Verdict{}, errors.New("the last move must be the solver's")
	}
	r, err := newReader(pause, p, moves)
	if err != nil {
		return Verdict{}, err
	}
	defer r.close()
	outcome := r.value(r.game.ToMove()).outcome
	right := outcome == Works
	if outcome == Seki || outcome == Ko {
		r.undo()
		best := r.read().Best
		r.play(moves[len(moves)-1])
		if right = outcome == best; best == Unknown {
			outcome = Unknown
		}
	}
	verdict := Verdict{Outcome: outcome, Right: right, Done: right}
	switch {
	case outcome == Unknown:
	case !right:
		verdict.Line = r.demonstrate(outcome, min(r.lineLimit(), r.Depth), true)
	case len(moves)+2 <= r.lineLimit():
		if reply, ok := r.resistance(outcome, false); ok {
			verdict.Done, verdict.Line = false, []board.Point{reply}
		}
	}
	return verdict, nil
}

// Verify checks that a problem is fit to set: every move is read within the
// budget, some move does better than passing, and each right move leads,
// against the resistance that [Answer] plays, to a finish.
func Verify(pause func(), p Problem) error {
	reading, err := Survey(pause, p)
	switch {
	case err != nil:
		return err
	case reading.Best == Unknown:
		return errors.New("the problem is too large to read: narrow its region or lessen its depth")
	case reading.Best == Fails:
		return fmt.Errorf("no move reaches the goal %q", p.Goal)
	case p.rank(reading.Pass) >= p.rank(reading.Best):
		return errors.New("passing does as well as any move")
	}
	for first := range reading.Right.All() {
		if err := verifyLine(pause, p, []board.Point{first}); err != nil {
			return err
		}
	}
	return nil
}

func verifyLine(pause func(), p Problem, moves []board.Point) error {
	verdict, err := Answer(pause, p, moves...)
	switch {
	case err != nil || verdict.Done:
		return err
	case !verdict.Right:
		return fmt.Errorf("the line %s does not reach the goal: its outcome is %q", vertices(&p.Board, moves), verdict.Outcome)
	}
	moves = slices.Concat(moves, verdict.Line)
	next, err := Suggest(pause, p, moves...)
	if err != nil {
		return err
	}
	if next == board.Pass {
		return fmt.Errorf("there is no right move after %s", vertices(&p.Board, moves))
	}
	return verifyLine(pause, p, append(moves, next))
}

func vertices(b *board.Board, moves []board.Point) (names []string) {
	for _, p := range moves {
		names = append(names, b.Vertex(p))
	}
	return names
}
