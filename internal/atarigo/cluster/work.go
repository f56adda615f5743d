package cluster

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"tengen/internal/atarigo"
)

// Work does jobs on one thread until ctx ends, which is no error. It calls
// finished for each, once the server has the result.
func (c *Cluster) Work(ctx context.Context, w *atarigo.Worker, finished func(atarigo.Job)) error {
	for {
		var message jetstream.Msg
		err := c.persist(ctx, func(ctx context.Context) (err error) {
			message, err = c.workers.Next(jetstream.FetchMaxWait(patience / 10))
			if errors.Is(err, nats.ErrTimeout) || errors.Is(err, nats.ErrNoResponders) {
				_, err = c.workers.Info(ctx) // either there is no job, or there is no queue
			}
			return err
		})
		if err == nil && message != nil {
			err = c.do(ctx, w, message, finished)
		}
		if ctx.Err() != nil {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (c *Cluster) do(ctx context.Context, w *atarigo.Worker, message jetstream.Msg, finished func(atarigo.Job)) (err error) {
	working, stop := context.WithCancel(ctx)
	defer stop()
	go keepAlive(working, message)
	defer func() {
		// If neither arrives, the server hands the job out again in its own time.
		if err != nil {
			_ = message.Nak()
		} else {
			_ = message.Ack()
			_ = c.connection.Publish(newsSubject, nil)
		}
	}()

	var j atarigo.Job
	if err := errors.Join(json.Unmarshal(message.Data(), &j), j.Check()); err != nil {
		c.note(fmt.Sprintf("A job is dropped: %v", err))
		return nil
	}
	// A job comes again if its worker was cut off just after finishing.
	var done bool
	look := func(ctx context.Context) (err error) {
		done, err = c.has(ctx, j.Position)
		return err
	}
	if err := c.persist(ctx, look); err != nil || done {
		return err
	}
	result, err := w.Do(ctx, j)
	if err != nil {
		return err
	}
	err = c.persist(ctx, func(ctx context.Context) error {
		if err := look(ctx); err != nil || done {
			return err
		}
		_, err := c.results.Put(ctx, jetstream.ObjectMeta{Name: j.Position}, bytes.NewReader(result))
		return err
	})
	if err == nil {
		finished(j)
	}
	return err
}

func keepAlive(ctx context.Context, message jetstream.Msg) {
	for ticks := time.Tick(patience / 4); ; {
		select {
		case <-ticks:
			_ = message.InProgress()
		case <-ctx.Done():
			return
		}
	}
}
