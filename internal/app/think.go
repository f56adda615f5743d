package app

import (
	"context"

	"tengen/internal/engine"
)

// think does some exact reading in the owner's share of the engine's time.
func think[T any](ctx context.Context, a *App, owner string, priority engine.Priority, read func(pause func()) (T, error)) (result T, err error) {
	ticket := engine.Ticket{Owner: owner, Priority: priority}
	if stopped := a.engine.Think(ctx, ticket, func(pause func()) { result, err = read(pause) }); stopped != nil {
		return result, stopped
	}
	return result, err
}
