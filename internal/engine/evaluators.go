package engine

import (
	"context"

	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
)

// Evaluators gives each of an engine's threads the means to run the network.
type Evaluators interface {
	// Wait returns once the network is at hand. Work that needs it waits here,
	// holding no thread, so that other work goes on meanwhile.
	Wait(ctx context.Context) error
	New() search.Evaluator
}

// local evaluates in this process.
type local struct {
	net       *network.Network
	precision network.Precision
}

func (local) Wait(context.Context) error { return nil }
func (l local) New() search.Evaluator    { return l.net.NewEvaluator(l.precision) }
