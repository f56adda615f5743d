//go:build js

// Package remote gives the browser's engine its evaluators: other workers, which
// run cmd/tengen-evaluator. web/site/evaluate/pool.ts carries the messages.
package remote

import (
	"context"
	"errors"
	"syscall/js"

	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
)

// NewEngine returns an engine with a thread for each worker of pool, the
// Evaluators of pool.ts. It does not wait for them to be ready.
func NewEngine(pool js.Value) *engine.Engine {
	w := &workers{pool: pool, settled: make(chan struct{})}
	go func() {
		_, w.err = newAwaiter().await(pool.Get("ready"))
		close(w.settled)
	}()
	return engine.With(w, pool.Get("count").Int())
}

type workers struct {
	pool    js.Value
	settled chan struct{}
	err     error
}

func (w *workers) Wait(ctx context.Context) error {
	select {
	case <-w.settled:
		return w.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *workers) New() search.Evaluator {
	promises, array := newAwaiter(), js.Global().Get("Uint8Array")
	return network.NewRemote(func(question, answer []byte) {
		message := array.New(len(question))
		js.CopyBytesToJS(message, question)
		reply, err := promises.await(w.pool.Call("evaluate", message))
		if err != nil {
			panic(err) // a worker that was ready fails only as an evaluator in this process would
		}
		js.CopyBytesToGo(answer, reply)
	})
}

// An awaiter waits for one promise at a time.
type awaiter struct {
	resolve, reject js.Func
	values          chan js.Value
	errors          chan error
}

func newAwaiter() *awaiter {
	a := &awaiter{values: make(chan js.Value, 1), errors: make(chan error, 1)}
	a.resolve = js.FuncOf(func(_ js.Value, args []js.Value) any {
		a.values <- args[0]
		return nil
	})
	a.reject = js.FuncOf(func(_ js.Value, args []js.Value) any {
		a.errors <- errors.New("cannot run the network: " + js.Global().Call("String", args[0]).String())
		return nil
	})
	return a
}

func (a *awaiter) await(promise js.Value) (js.Value, error) {
	promise.Call("then", a.resolve, a.reject)
	select {
	case value := <-a.values:
		return value, nil
	case err := <-a.errors:
		return js.Undefined(), err
	}
}
