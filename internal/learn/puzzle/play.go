package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/tactics"
)

// ErrAttempt means that some moves are no attempt at the puzzle.
var ErrAttempt = errors.New("the moves are no attempt at this puzzle")

// ErrOneMove refuses a longer attempt at a judged puzzle.
var ErrOneMove = fmt.Errorf("%w: it takes one move", ErrAttempt)

// maxAttempt is far more moves than any puzzle takes.
const maxAttempt = 40

// Stones returns those of both sides, around which a shipped puzzle is zoomed.
func (p Puzzle) Stones() board.Set {
	return p.Board.Stones(board.Black).Union(p.Board.Stones(board.White))
}

// Start returns a game that stands at the puzzle's position.
func (p Puzzle) Start() (*game.Game, error) {
	return game.New(game.Setup{Board: p.Board, First: p.Color})
}

// Answer judges the last of the moves, which is the player's. An illegal move
// gives package game's error.
func (p Puzzle) Answer(pause func(), moves []board.Point) (tactics.Verdict, error) {
	if len(moves)%2 != 1 || len(moves) > maxAttempt {
		return tactics.Verdict{}, fmt.Errorf("%w: send up to %d, in turn, ending with your own", ErrAttempt, maxAttempt)
	}
	verdict, err := tactics.Answer(pause, p.Problem, moves...)
	if err == nil && len(moves) > 1 && !p.Right.Has(moves[0]) {
		return tactics.Verdict{}, fmt.Errorf("%w: take back the wrong first move", ErrAttempt)
	}
	if err == nil && !verdict.Right && p.IsMistake(moves) {
		verdict.Line = p.Mistake[1:]
	}
	return verdict, err
}

// IsMistake reports whether the moves are the first of the puzzle's Mistake.
func (p Puzzle) IsMistake(moves []board.Point) bool {
	return len(p.Mistake) > 0 && slices.Equal(moves, p.Mistake[:1])
}

// Solution returns the rest of the answer, after the moves of both sides so far.
func (p Puzzle) Solution(pause func(), moves []board.Point) ([]board.Point, error) {
	if len(moves)%2 != 0 || len(moves) > maxAttempt {
		return nil, fmt.Errorf("%w: send up to %d, in turn, ending with the opponent's", ErrAttempt, maxAttempt)
	}
	if !p.Proven() && len(moves) == 0 {
		return p.Right.Points(), nil
	} else if !p.Proven() {
		return nil, ErrOneMove
	}
	reading, err := tactics.Read(pause, p.Problem, moves...)
	if err == nil && len(reading.Line) == 0 {
		err = fmt.Errorf("%w: no answer follows them", ErrAttempt)
	}
	return reading.Line, err
}
