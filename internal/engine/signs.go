package engine

import (
	"context"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
	"tengen/internal/engine/network"
)

// Signs returns what color's moves in g say of the player's rank, for
// [human.Weigh], at one evaluation each. It leaves out passes, illegal moves, and
// those that isOwn, given a move's number, says the player did not choose.
func (e *Engine) Signs(ctx context.Context, ticket Ticket, g *game.Game, color board.Color, isOwn func(number int) bool) ([]human.Signs, error) {
	replay, err := game.New(g.Setup())
	if err != nil {
		return nil, err
	}
	var signs []human.Signs
	for i, m := range g.Moves()[:min(g.Len(), human.LastTelling)] {
		if m.Color == color && m.Point != board.Pass && isOwn(i+1) && replay.Legal(m) {
			out, err := e.Evaluate(ctx, ticket, replay, network.Query{Mover: color, Human: true})
			if err != nil {
				return nil, err
			}
			signs = append(signs, out.Human.Signs(out.Policy, g.Board().Index(m.Point)))
		}
		if err := replay.Force(m); err != nil {
			return nil, err
		}
	}
	return signs, nil
}
