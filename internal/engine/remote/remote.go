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
	pool.Get("ready").Call("catch", js.FuncOf(func(_ js.Value, args []js.Value) any {
		w.err = failure(args[0])
		return nil
	})).Call("then", js.FuncOf(func(js.Value, []js.Value) any {
		close(w.settled)
		return nil
	}))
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

// New makes all that it can beforehand: each value and each name that passes
// between Go and JavaScript costs microseconds.
func (w *workers) New() search.Evaluator {
	evaluate, message := w.pool.Get("evaluate"), js.Global().Get("Uint8Array").New(network.QuestionSize)
	var awaited []byte
	done := make(chan error, 1)
	receive := js.FuncOf(func(_ js.Value, args []js.Value) any {
		engine.JavaScriptHasRun()
		if reply := args[0]; reply.Type() == js.TypeString {
			done <- failure(reply)
		} else {
			js.CopyBytesToGo(awaited, reply)
			done <- nil
		}
		return nil
	})
	return network.NewRemote(func(question, answer []byte) {
		awaited = answer
		js.CopyBytesToJS(message, question)
		evaluate.Invoke(message, receive)
		if err := <-done; err != nil {
			panic(err) // a worker that was ready fails only as an evaluator in this process would
		}
	})
}

func failure(reason js.Value) error {
	return errors.New("cannot run the network: " + js.Global().Call("String", reason).String())
}
