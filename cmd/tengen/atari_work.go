package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"

	"golang.org/x/sync/errgroup"

	"tengen/internal/atarigo"
	"tengen/internal/atarigo/cluster"
)

type atariWorkCmd struct {
	NATS    string     `name:"nats" required:"" placeholder:"URL" help:"The NATS server, such as nats://teacher.local:4222."`
	Memory  memorySize `default:"1GB" help:"The most memory to use, such as 256MB or 8GB."`
	Threads int        `placeholder:"N" help:"Jobs to do at once (default: one for each core)."`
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
	noteOnStderr("Waiting for jobs. Stop with Ctrl-C at any time: the others take over.")
	workers, ctx := errgroup.WithContext(ctx)
	for range worker.Threads() {
		workers.Go(func() error {
			return server.Work(ctx, worker, func(j atarigo.Job) { noteOnStderr("Done: " + j.Position) })
		})
	}
	return workers.Wait()
}

func noteOnStderr(text string) { fmt.Fprintln(os.Stderr, text) }
