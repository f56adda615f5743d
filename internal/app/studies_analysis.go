package app

import (
	"context"
	"iter"

	"tengen/internal/learn/study"
)

// Analyse yields the engine's reports on a node, until one is done. The search stops with the loop.
func (a *App) Analyse(ctx context.Context, owner string, name NodeName) iter.Seq2[study.Analysis, error] {
	return func(yield func(study.Analysis, error) bool) {
		g, err := a.gameAt(ctx, owner, name)
		if err != nil {
			yield(study.Analysis{}, err)
			return
		}
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		wanted := true
		err = study.Analyze(ctx, a.engine, owner, g, func(report study.Analysis) {
			if wanted = wanted && yield(report, nil); !wanted {
				cancel()
			}
		})
		if wanted && err != nil {
			yield(study.Analysis{}, err)
		}
	}
}
