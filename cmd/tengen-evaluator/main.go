//go:build js

// Command tengen-evaluator runs the network in a browser's worker, for the
// engine in another. web/site/evaluate/worker.ts starts it, and calls the
// functions that it leaves in tengenEvaluator. Build it with the tag simd128.
package main

import (
	"io"
	"runtime/debug"
	"syscall/js"

	"tengen/internal/engine/network"
)

func main() {
	debug.SetGCPercent(10) // memory is never given back, and nearly all of it is weights, which need no scanning
	var answerer *network.Answerer
	array := js.Global().Get("Uint8Array")
	js.Global().Set("tengenEvaluator", map[string]any{
		"load": js.FuncOf(func(_ js.Value, args []js.Value) any {
			net, err := network.Read(&reader{args[0]})
			if err != nil {
				return err.Error()
			}
			answerer = network.NewAnswerer(net.NewEvaluator(network.Auto))
			return nil
		}),
		"answer": js.FuncOf(func(_ js.Value, args []js.Value) any {
			answer := answerer.Answer(func(question []byte) { js.CopyBytesToGo(question, args[0]) })
			message := array.New(len(answer))
			js.CopyBytesToJS(message, answer)
			return message
		}),
	})
	select {}
}

// reader reads a Uint8Array where it lies, since Go's memory never shrinks.
type reader struct{ rest js.Value }

func (r *reader) Read(p []byte) (int, error) {
	if r.rest.Length() == 0 {
		return 0, io.EOF
	}
	n := js.CopyBytesToGo(p, r.rest)
	r.rest = r.rest.Call("subarray", n)
	return n, nil
}
