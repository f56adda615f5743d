package player

import (
	"context"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
)

// fillVisits is enough to see the defences that neutral points force.
const fillVisits = 12

// Filler returns a quick and repeatable player of both sides, to fill the neutral points for one count.
func Filler(e *engine.Engine) func(context.Context, *game.Game) (board.Point, error) {
	p := New(e, Config{Seed: 1, Visits: fillVisits})
	return func(ctx context.Context, g *game.Game) (board.Point, error) {
		decision, err := p.Move(ctx, g, g.ToMove())
		return decision.Point, err
	}
}
