package engine

import (
	"context"

	"tengen/game"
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

func (l local) New() search.Evaluator {
	return &localEvaluator{local: l, own: l.net.NewEvaluator(l.precision)}
}

// A localEvaluator leaves questions about people to the built-in network,
// whichever is in use, since the model of their play reads that one's trunk.
type localEvaluator struct {
	local
	own, builtIn *network.Evaluator
}

func (l *localEvaluator) Evaluate(g *game.Game, q network.Query, out *network.Output) {
	if !q.Human || l.net == network.Embedded() {
		l.own.Evaluate(g, q, out)
		return
	}
	if l.builtIn == nil {
		l.builtIn = network.Embedded().NewEvaluator(l.precision)
	}
	l.builtIn.Evaluate(g, q, out)
}
