package server

import (
	"context"
	"sync"

	"tengen/internal/engine"
	"tengen/internal/learn/study"
)

// followAnalysis streams the engine's view of a node. The search lasts no
// longer than the request, so it stops when the browser lets go.
func (s *Server) followAnalysis(r *request) (any, error) {
	g, err := s.gameAtNode(r)
	if err != nil {
		return nil, err
	}
	if err := engine.Supports(g); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(r.Context())
	reports := make(chan study.Analysis)
	var failure error // set before reports is closed
	var searcher sync.WaitGroup
	start := sync.OnceFunc(func() {
		searcher.Go(func() {
			defer close(reports)
			failure = study.Analyze(ctx, s.engine, r.owner, g, func(a study.Analysis) {
				select {
				case reports <- a:
				case <-ctx.Done():
				}
			})
		})
	})
	return s.stream(func() (any, <-chan struct{}, error) {
		start() // only now, once the stream has been admitted
		switch report, ok := <-reports; {
		case !ok:
			return nil, nil, failure
		case report.Done:
			return report, nil, nil
		default:
			return report, atOnce, nil
		}
	}, func() {
		cancel()
		searcher.Wait()
	}), nil
}
