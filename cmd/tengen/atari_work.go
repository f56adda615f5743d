package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"

	"golang.org/x/sync/errgroup"

	"tengen/internal/atarigo"
	"tengen/internal/atarigo/cluster"
)

// codeBytes is about what the program itself takes, outside the heap.
const codeBytes = 14 << 20

type atariWorkCmd struct {
	NATS    string     `name:"nats" required:"" placeholder:"URL" help:"The NATS server, such as nats://teacher.local:4222."`
	Memory  memorySize `default:"1GB" help:"The most memory to use, such as 256MB or 8GB."`
	Threads int        `placeholder:"N" help:"Jobs to do at once (default: one for each core), and at most one for each 64MB."`
}

func (c *atariWorkCmd) Run(ctx context.Context) error {
	if c.Threads < 0 {
		return errors.New("--threads cannot be negative")
	}
	server, err := cluster.Connect(ctx, c.NATS, noteOnStderr)
	if err != nil {
		return err
	}
	defer server.Close()
	worker := atarigo.NewWorker(int64(c.Memory), cmp.Or(c.Threads, runtime.GOMAXPROCS(0)))
	// Beside a large table, the collector would let as much garbage pile up.
	debug.SetMemoryLimit(int64(c.Memory) - codeBytes)
	noteOnStderr(fmt.Sprintf("Waiting for jobs, %d at a time. Stop with Ctrl-C whenever you like: the others take over.", worker.Threads()))
	workers, ctx := errgroup.WithContext(ctx)
	for range worker.Threads() {
		workers.Go(func() error {
			return server.Work(ctx, worker, func(j atarigo.Job) { noteOnStderr("Done: " + j.Position) })
		})
	}
	return workers.Wait()
}

func noteOnStderr(text string) { fmt.Fprintln(os.Stderr, text) }
