package store

import (
	"context"
	"errors"
	"sync"
)

// writeQueue gathers the writes that arrive during one commit into the next.
// A commit waits for the disk, so one each would allow only some hundred a second.
type writeQueue struct {
	turn chan struct{} // holds a value while someone commits

	mu      sync.Mutex
	pending []pendingWrite
}

type pendingWrite struct {
	statements []statement
	done       chan error
}

// write runs the statements, all or none. It ignores cancellation, so that a
// caller always learns whether the change was made.
func (s *Store) write(ctx context.Context, statements ...statement) error {
	q, mine := &s.queue, pendingWrite{statements, make(chan error, 1)}
	q.mu.Lock()
	q.pending = append(q.pending, mine)
	q.mu.Unlock()
	select {
	case err := <-mine.done:
		return err
	case q.turn <- struct{}{}:
	}
	defer func() { <-q.turn }()
	q.mu.Lock()
	batch := q.pending
	q.pending = nil
	q.mu.Unlock()
	if len(batch) > 0 {
		s.commitBatch(context.WithoutCancel(ctx), batch)
	}
	return <-mine.done
}

func (s *Store) commitBatch(ctx context.Context, batch []pendingWrite) {
	var all []statement
	for _, w := range batch {
		all = append(all, w.statements...)
	}
	together := s.commit(ctx, all)
	for _, w := range batch {
		if together == nil || len(batch) == 1 {
			w.done <- together
		} else { // one write's fault must not fail the others
			w.done <- s.commit(ctx, w.statements)
		}
	}
}

func (s *Store) commit(ctx context.Context, statements []statement) error {
	err := s.transact(ctx, statements)
	if (errors.Is(err, ErrFull) || errors.Is(err, ErrUnwritable)) && s.place.moveToMemory() {
		return s.transact(ctx, statements)
	}
	return err
}

func (s *Store) transact(ctx context.Context, statements []statement) error {
	if s.malformed.Load() {
		return ErrDamaged
	}
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return s.classify(err)
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	relisted := map[string]bool{}
	for _, st := range statements {
		if err := st.run(ctx, tx, relisted); err != nil {
			return s.classify(err)
		}
	}
	defer s.watchers.wake(relisted)
	return s.classify(tx.Commit())
}
