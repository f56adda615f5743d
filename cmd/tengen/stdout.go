package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync/atomic"
)

// stdout is where every command writes its results. A failed write ends the
// command with an error, whether or not the writer looks at what Write returns.
// The linter allows no other way to standard output.
var stdout = new(output)

type output struct {
	// stop cancels the command's context.
	stop    context.CancelFunc
	failure atomic.Pointer[error]
}

func (o *output) Write(data []byte) (int, error) {
	n, err := os.Stdout.Write(data) //nolint:forbidigo // the one way out
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot write to standard output: %w", fault.Err)
	}
	if err != nil {
		o.failure.CompareAndSwap(nil, &err)
		o.stop()
	}
	return n, err
}

func (o *output) Print(a ...any)                 { _, _ = fmt.Fprint(o, a...) }
func (o *output) Println(a ...any)               { _, _ = fmt.Fprintln(o, a...) }
func (o *output) Printf(format string, a ...any) { _, _ = fmt.Fprintf(o, format, a...) }

// run runs a command, and returns a failed write in place of what came of it.
func (o *output) run(ctx context.Context, command func(context.Context) error) error {
	ctx, o.stop = context.WithCancel(ctx)
	defer o.stop()
	err := command(ctx)
	if failure := o.failure.Load(); failure != nil && !errors.Is(err, *failure) {
		return *failure
	}
	return err
}
