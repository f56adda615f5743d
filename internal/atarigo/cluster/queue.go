package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"tengen/internal/atarigo"
)

// Queue is the coordinator's side of a cluster, and an [atarigo.Queue].
type Queue struct {
	*Cluster
	// news only says that it is worth looking for results, so any may be lost.
	news   chan *nats.Msg
	lonely bool // no worker was there at the last look
}

// NewQueue prepares to hand out jobs.
func (c *Cluster) NewQueue() (*Queue, error) {
	q := &Queue{Cluster: c, news: make(chan *nats.Msg, 1)}
	_, err := c.connection.ChanSubscribe(newsSubject, q.news)
	return q, err
}

// Await offers the first of jobs, and returns those that have a result.
func (q *Queue) Await(ctx context.Context, jobs []atarigo.Job) (done []atarigo.Job, err error) {
	idle := false
	err = q.persist(ctx, func(ctx context.Context) error {
		info, err := q.workers.Info(ctx)
		if err != nil {
			return err
		}
		// A short queue keeps every worker busy, and leaves the plan free to change.
		workers, open := info.NumAckPending+info.NumWaiting, []atarigo.Job(nil)
		done, idle = nil, workers == 0
		for _, j := range jobs {
			if len(open) >= 2*workers+4 || len(done) >= 64 {
				break
			}
			if has, err := q.has(ctx, j.Position); err != nil {
				return err
			} else if has {
				done = append(done, j)
			} else {
				open = append(open, j)
			}
		}
		return q.offer(ctx, open)
	})
	if err == nil && len(done) == 0 {
		select {
		case <-q.news:
		case <-ctx.Done():
		case <-time.After(patience / 10):
			if idle && !q.lonely {
				q.note("Waiting for workers. Start some with: tengen atari work --nats URL")
			}
			q.lonely = idle
		}
	}
	return done, err
}

// offer puts jobs in the queue, unless they are there or being done. One that
// the plan later drops is left to be done, since there are few.
func (q *Queue) offer(ctx context.Context, jobs []atarigo.Job) error {
	info, err := q.jobs.Info(ctx, jetstream.WithSubjectFilter(jobSubject+"*"))
	if err != nil {
		return err
	}
	for _, j := range jobs {
		if info.State.Subjects[jobSubject+j.Position] == 0 {
			body, _ := json.Marshal(j)
			if _, err := q.js.Publish(ctx, jobSubject+j.Position, body); err != nil {
				return err
			}
		}
	}
	return nil
}

// Result returns the result of a job, or nil if there is none.
func (q *Queue) Result(ctx context.Context, j atarigo.Job) (result []byte, err error) {
	err = q.persist(ctx, func(ctx context.Context) error {
		object, err := q.results.Get(ctx, j.Position)
		if errors.Is(err, jetstream.ErrObjectNotFound) {
			result = nil
			return nil
		} else if err != nil {
			return err
		}
		defer object.Close()
		// What is damaged or too long will fail the coordinator's check.
		if result, err = io.ReadAll(io.LimitReader(object, mostResultBytes)); errors.Is(err, jetstream.ErrDigestMismatch) {
			return nil
		}
		return err
	})
	return result, err
}

// Reject deletes the result of a job.
func (q *Queue) Reject(ctx context.Context, j atarigo.Job, why error) error {
	q.note(fmt.Sprintf("The result of %s is refused, and will be worked out again: %v", j.Position, why))
	return q.persist(ctx, func(ctx context.Context) error {
		if err := q.results.Delete(ctx, j.Position); !errors.Is(err, jetstream.ErrObjectNotFound) {
			return err
		}
		return nil
	})
}
