//go:build js

// Command sitebench is the program behind the site's bench.html. It takes the
// measure of "tengen bench" through an engine whose evaluators are workers.
package main

import (
	"context"
	"syscall/js"
	"time"

	"tengen/internal/contest/bench"
	"tengen/internal/engine/remote"
)

func main() {
	// tengenBench(evaluators, size, milliseconds, resolve, reject)
	js.Global().Set("tengenBench", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go func() {
			if rate, err := measure(args[0], args[1].Int(), time.Duration(args[2].Int())*time.Millisecond); err != nil {
				args[4].Invoke(err.Error())
			} else {
				args[3].Invoke(rate)
			}
		}()
		return nil
	}))
	select {}
}

func measure(evaluators js.Value, size int, duration time.Duration) (float64, error) {
	ctx, e := context.Background(), remote.NewEngine(evaluators)
	positions, err := bench.PositionsBy(ctx, e, size)
	if err != nil {
		return 0, err
	}
	// A browser compiles code well only once it has been run for a while.
	if _, err := bench.Evaluations(ctx, e, positions, duration/4); err != nil {
		return 0, err
	}
	return bench.Evaluations(ctx, e, positions, duration)
}
