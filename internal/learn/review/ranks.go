package review

import (
	"context"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
)

// Ranks are those that the sides played at, told from their moves alone. One is
// null after too few moves of that side's own.
type Ranks struct {
	Black *human.Estimate `json:"black"`
	White *human.Estimate `json:"white"`
}

// Ranks returns none until the review is done.
func (r *Review) Ranks() Ranks {
	tell := func(color board.Color) *human.Estimate {
		if evidence, ok := r.Evidence[color]; ok {
			return new(human.Tell(evidence))
		}
		return nil
	}
	return Ranks{tell(board.Black), tell(board.White)}
}

// weighPlayers reads the moves since the record last set stones up or broke the rules.
func (r *Review) weighPlayers(ctx context.Context, e Engine, ticket engine.Ticket) (map[board.Color]human.Evidence, error) {
	g, err := r.game(len(r.spots) - 1)
	if err != nil {
		return nil, err
	}
	moves, found := r.Moves()[r.Len()-g.Len():], map[board.Color]human.Evidence{}
	for _, color := range []board.Color{board.Black, board.White} {
		signs, err := e.Signs(ctx, ticket, g, color, func(number int) bool { return moves[number-1].judged() })
		if err != nil {
			return nil, err
		}
		if evidence, ok := human.Weigh(signs, g.Board().Area()); ok {
			found[color] = evidence
		}
	}
	return found, nil
}
