package protocol

import (
	"strings"

	"tengen/board"
	"tengen/game"
)

// An IllegalMove is one that no rules allow: off the board, or on a stone.
type IllegalMove struct {
	Index int // in the list of moves, from 0
	Cause error
}

func (e *IllegalMove) Error() string { return e.Cause.Error() }

// Replay plays moves that a client reports as already made, perhaps under rules
// that allow other repetitions and suicides.
func Replay(setup game.Setup, moves []board.Move) (*game.Game, error) {
	g, err := game.New(setup)
	if err != nil {
		return nil, err
	}
	for i, m := range moves {
		if err := g.Force(m); err != nil {
			return nil, &IllegalMove{i, err}
		}
	}
	return g, nil
}

// Handicap counts handicap stones as KataGo does, for clients that send them as
// set-up stones or as moves: those that Black has before White's first, if there
// are two or more.
func Handicap(start *board.Board, moves []board.Move) int {
	stones := start.Stones(board.Black).Len() + openingRun(moves)
	if stones < 2 || !start.Stones(board.White).IsZero() {
		return 0
	}
	return min(stones, start.Area())
}

// openingRun counts Black's stones before White's first. Some clients put White's
// passes between them.
func openingRun(moves []board.Move) int {
	stones, beforePasses := 0, -1
	for i, m := range moves {
		switch {
		case m.Point == board.Pass:
			if beforePasses < 0 {
				beforePasses = stones
			}
		case m.Color == board.Black:
			stones++
		case i+1 < len(moves) && moves[i+1].Color == board.White:
			return 0 // a position is being laid out, a colour at a time
		default:
			return stones
		}
	}
	if beforePasses >= 0 && moves[len(moves)-1].Point == board.Pass {
		return beforePasses // an opponent who only ever passes has given no handicap
	}
	return stones
}

// ParseColor reads "b", "black", "w" or "white" in any case.
func ParseColor(text string) (board.Color, bool) {
	switch strings.ToLower(text) {
	case "b", "black":
		return board.Black, true
	case "w", "white":
		return board.White, true
	}
	return board.Empty, false
}
