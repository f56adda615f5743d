package puzzle

import (
	"tengen/board"
	"tengen/internal/judge/tactics"
)

// judgedMoves is the length that a judged puzzle is rated by, since it is not read out.
const judgedMoves = 3

// A Judgement is what a puzzle has in the place of a proof. Its answer is the engine's
// opinion, and so is that of any other move: see review.Answer.
type Judgement struct {
	// Margin is how many points a move may lose against the answer, and still be right.
	Margin float64
	// Played holds the mistake that the puzzle was made of, unless that was a pass.
	Played board.Set
	// Cause is the code of what was wrong with it, or empty.
	Cause string
}

// Judge returns the puzzle of finding a good move on the whole board, as so many people in 1
// do. Its Target is the opponent's last stone, if any.
func Judge(b *board.Board, color board.Color, last board.Set, answer board.Point, found float64, j Judgement) Puzzle {
	return Puzzle{
		Problem: pose(b, color, tactics.Best, last), Judgement: j,
		Theme: Own, Rating: Rate(judgedMoves, 1-min(found, 1)), Moves: 1, Right: board.SetOf(answer),
	}
}

// Proven reports whether reading establishes the answer.
func (p Puzzle) Proven() bool { return p.Goal != tactics.Best }
