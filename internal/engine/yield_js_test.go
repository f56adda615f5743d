package engine

import (
	"context"
	"errors"
	"syscall/js"
	"testing"
)

// Without yield, each kind of work here would keep JavaScript's one thread for ever.
func TestJavaScriptCanStopEndlessWork(t *testing.T) {
	e := New(nil, Config{Threads: 2})
	for name, work := range map[string]func(context.Context) error{
		"slices on every thread": func(ctx context.Context) error {
			return e.Run(ctx, Ticket{}, 0, func() bool { return true })
		},
		"one long thought": func(ctx context.Context) error {
			return e.Think(ctx, Ticket{}, func(pause func()) {
				for {
					pause()
				}
			})
		},
		"many short thoughts": func(ctx context.Context) (err error) {
			for err == nil {
				err = e.Think(ctx, Ticket{}, func(func()) {})
			}
			return err
		},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		js.Global().Call("setTimeout", js.FuncOf(func(js.Value, []js.Value) any { cancel(); return nil }), 0)
		if err := work(ctx); !errors.Is(err, context.Canceled) {
			t.Errorf("%s ended with %v", name, err)
		}
	}
}
