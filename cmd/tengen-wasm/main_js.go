// Command tengen-wasm is Tengen in a browser's worker. web/site/worker/main.ts
// starts it, and web/site/messages.ts has what it exchanges with the page.
package main

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
	"syscall/js"

	"tengen/internal/app"
	"tengen/internal/engine/remote"
	"tengen/internal/front/worker"
	"tengen/internal/store"
)

// object is a JavaScript object.
type object = map[string]any

var host = js.Global().Get("tengenHost")

// ballastBytes are never touched, so they take no memory. They space out the collections
// of a small heap, which on this one thread would take half of the time to start.
const ballastBytes = 16 << 20

func main() {
	defer runtime.KeepAlive(make([]byte, ballastBytes))
	a := app.New(app.Config{Store: openStore(), Engine: remote.NewEngine(host.Get("evaluators")), NoPondering: true, OnlyInView: true})
	p := port{door: worker.New(a), cancels: map[int]context.CancelFunc{}}
	host.Call("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		p.receive(args[0])
		return nil
	}))
	select {}
}

// openStore leaves alone a database that it cannot read, and lets the player go on in memory.
func openStore() *store.Store {
	kept, err := store.Open(context.Background(), store.FileName)
	if err == nil {
		return kept
	}
	slog.Warn("the database did not open", "error", err)
	fault := "refused"
	if errors.Is(err, store.ErrNewer) {
		fault = "newer"
	} else if errors.Is(err, store.ErrDamaged) {
		fault = "damaged"
	}
	host.Call("post", object{"status": object{"storageFault": fault}})
	inMemory, err := store.Open(context.Background(), "")
	if err != nil {
		panic(err)
	}
	return inMemory
}
