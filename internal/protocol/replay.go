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

// Replay plays moves that a client reports as already made, perhaps under other
// rules. At a ko, a repetition or a suicide, the game's history starts afresh.
func Replay(setup game.Setup, moves []board.Move) (*game.Game, error) {
	g, err := game.New(setup)
	if err != nil {
		return nil, err
	}
	for i, m := range moves {
		if g.Play(m) == nil {
			continue
		}
		setup.Board, setup.First = *g.Board(), m.Color.Opponent()
		removed, err := setup.Board.Play(m)
		if err != nil {
			return nil, &IllegalMove{i, err}
		}
		if setup.Rules.Scoring == game.Territory {
			// A set-up has no prisoners, so komi carries their balance.
			forWhite := removed.Len()
			if (m.Color == board.Black) != removed.Has(m.Point) {
				forWhite = -forWhite
			}
			setup.Komi += float64(forWhite + g.Prisoners(board.White) - g.Prisoners(board.Black))
		}
		if g, err = game.New(setup); err != nil {
			return nil, err
		}
	}
	return g, nil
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
