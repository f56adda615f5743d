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
	chunks jetstream.Stream
	// news only says that it is worth looking for results, so any may be lost.
	news   chan *nats.Msg
	lonely bool // no worker was there at the last look
	quiet  bool // the last wait brought no news
	// begun holds the positions that may have a result, however far down the list they now are.
	begun map[string]bool
}

// NewQueue prepares to hand out jobs.
func (c *Cluster) NewQueue(ctx context.Context) (*Queue, error) {
	q := &Queue{Cluster: c, news: make(chan *nats.Msg, 1), begun: map[string]bool{}}
	if _, err := c.connection.ChanSubscribe(newsSubject, q.news); err != nil {
		return nil, err
	}
	return q, q.persist(ctx, func(ctx context.Context) (err error) {
		if q.chunks, err = q.js.Stream(ctx, chunkStream); err != nil {
			return err
		}
		stored, err := q.results.List(ctx)
		for _, result := range stored {
			q.begun[result.Name] = true
		}
		if errors.Is(err, jetstream.ErrNoObjectsFound) {
			return nil
		}
		return err
	})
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
			room := len(open) < 2*workers+4
			if len(done) >= 64 || !room && !q.begun[j.Position] {
				continue
			}
			if has, err := q.has(ctx, j.Position); err != nil {
				return err
			} else if has {
				done = append(done, j)
			} else if room {
				open, q.begun[j.Position] = append(open, j), true
			}
		}
		// A server that has lost its place may hold a job that it will never hand out.
		return q.offer(ctx, open, q.quiet && info.NumPending == 0 && info.NumAckPending == 0)
	})
	if q.quiet = false; err == nil && len(done) == 0 {
		select {
		case <-q.news:
		case <-ctx.Done():
		case <-time.After(patience / 10):
			if idle && !q.lonely {
				q.note("Waiting for workers. Start some with: tengen atari work --nats URL")
			}
			q.lonely, q.quiet = idle, true
		}
	}
	return done, err
}

// offer puts jobs in the queue, unless they are there or being done and it is not
// stalled. One that the plan later drops is left to be done, since there are few.
func (q *Queue) offer(ctx context.Context, jobs []atarigo.Job, stalled bool) error {
	info, err := q.jobs.Info(ctx, jetstream.WithSubjectFilter(jobSubject+"*"))
	if err != nil {
		return err
	}
	for _, j := range jobs {
		if stalled || info.State.Subjects[jobSubject+j.Position] == 0 {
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
	torn := false
	err = q.persist(ctx, func(ctx context.Context) (err error) {
		result, err = q.read(ctx, j)
		torn = errors.Is(err, jetstream.ErrMsgNotFound) || errors.Is(err, jetstream.ErrDigestMismatch)
		if torn || errors.Is(err, jetstream.ErrObjectNotFound) {
			return nil
		}
		return err
	})
	if err == nil && torn {
		return nil, q.Reject(ctx, j, errors.New("the server does not have all of it"))
	}
	return result, err
}

func (q *Queue) read(ctx context.Context, j atarigo.Job) ([]byte, error) {
	// An upload names its object without waiting for the chunks to arrive. If none did, Get would wait for ever.
	info, err := q.results.GetInfo(ctx, j.Position)
	if err != nil {
		return nil, err
	}
	if _, err := q.chunks.GetLastMsgForSubject(ctx, chunkSubject+info.NUID); err != nil {
		return nil, err
	}
	object, err := q.results.Get(ctx, j.Position)
	if err != nil {
		return nil, err
	}
	defer object.Close()
	return io.ReadAll(io.LimitReader(object, mostResultBytes)) // what is too long will fail the coordinator's check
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
