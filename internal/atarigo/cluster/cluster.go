// Package cluster spreads an Atari Go proof over many machines, through NATS
// JetStream. Jobs wait in a work queue, and results stay in an object store,
// both under the job's position. queue.go is the coordinator's side, and
// work.go a worker's.
package cluster

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	jobStream    = "tengen-atari-1-jobs"
	jobSubject   = "tengen.atari.1.job."
	resultBucket = "tengen-atari-1-results"
	newsSubject  = "tengen.atari.1.news"

	// Where NATS keeps the chunks of the bucket's objects.
	chunkStream  = "OBJ_" + resultBucket
	chunkSubject = "$O." + resultBucket + ".C."

	// mostResultBytes is far more than the largest job's certificate takes.
	mostResultBytes = 256 << 20
)

// patience is how long a worker may be silent before its job goes to another.
// Every other wait is a share of it, so that tests can shorten them all.
var patience = 20 * time.Second

// Cluster is a connection to the server.
type Cluster struct {
	connection *nats.Conn
	js         jetstream.JetStream
	jobs       jetstream.Stream
	workers    jetstream.Consumer
	results    jetstream.ObjectStore
	note       func(string)
}

// Connect reaches the server, and makes the queue and the store if they are not
// there. From then on the connection mends itself. note is told of trouble.
func Connect(ctx context.Context, url string, note func(string)) (*Cluster, error) {
	connection, err := nats.Connect(url, nats.Name("tengen atari"), nats.MaxReconnects(-1), nats.ReconnectWait(patience/20), nats.NoCallbacksAfterClientClose(),
		nats.DisconnectErrHandler(func(*nats.Conn, error) { note("The server has gone away. Waiting for it to come back.") }),
		nats.ReconnectHandler(func(*nats.Conn) { note("The server is back.") }),
		nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {})) // the call that fails says so
	if err != nil {
		return nil, fmt.Errorf("cannot reach the NATS server: %w; start one with: nats-server --jetstream --store_dir proofs", err)
	}
	c := &Cluster{connection: connection, note: note}
	if err = c.prepare(ctx); err != nil {
		// Of two that make the same stream at once, the server may refuse one.
		time.Sleep(patience / 40)
		err = c.prepare(ctx)
	}
	if err != nil {
		connection.Close()
		return nil, fmt.Errorf("cannot use JetStream: %w; was nats-server, 2.9 or later, started with --jetstream?", err)
	}
	return c, nil
}

func (c *Cluster) prepare(ctx context.Context) (err error) {
	if c.js, err = jetstream.New(c.connection); err != nil {
		return err
	}
	c.jobs, err = c.js.CreateStream(ctx, jetstream.StreamConfig{Name: jobStream, Subjects: []string{jobSubject + "*"}, Retention: jetstream.WorkQueuePolicy})
	if err != nil {
		return err
	}
	c.workers, err = c.jobs.CreateOrUpdateConsumer(ctx, jetstream.ConsumerConfig{Durable: "workers", AckPolicy: jetstream.AckExplicitPolicy, AckWait: patience})
	if err != nil {
		return err
	}
	c.results, err = c.js.CreateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: resultBucket})
	return err
}

// Close ends the connection.
func (c *Cluster) Close() { c.connection.Close() }

// persist repeats an exchange with the server until it succeeds, or ctx ends.
func (c *Cluster) persist(ctx context.Context, exchange func(context.Context) error) error {
	for limit, said := patience/4, ""; ; limit = min(2*limit, 30*patience) { // a large result may need longer
		attempt, cancel := context.WithTimeout(ctx, limit)
		err := exchange(attempt)
		cancel()
		switch {
		case err == nil:
			return nil
		case ctx.Err() != nil:
			return ctx.Err()
		case errors.Is(err, jetstream.ErrStreamNotFound), errors.Is(err, jetstream.ErrConsumerNotFound), errors.Is(err, nats.ErrConnectionClosed):
			return fmt.Errorf("the server no longer serves this proof (%w): start it with the same --store_dir, and run this again", err)
		case !c.connection.IsConnected():
			limit = patience / 8
		case err.Error() != said:
			said = err.Error()
			c.note("Trying again after an error: " + said)
		}
		time.Sleep(patience / 40)
	}
}

// has reports whether a job has a result.
func (c *Cluster) has(ctx context.Context, position string) (bool, error) {
	_, err := c.results.GetInfo(ctx, position)
	if errors.Is(err, jetstream.ErrObjectNotFound) {
		return false, nil
	}
	return err == nil, err
}
