package engine

import (
	"context"
	"slices"
	"sync"
	"time"
)

// Priority orders work: the smaller value goes first.
type Priority int

// The priorities, most urgent first.
const (
	Reply      Priority = iota // a move or a count that a player is waiting for
	Hint                       // a hint or a score estimate
	Analysis                   // live analysis
	Review                     // a game's review
	Ponder                     // thinking on the opponent's time
	Background                 // reviews that nobody is waiting for
	priorities
)

// A Ticket says whose work this is and how urgent. Within one priority,
// owners take turns, however much work each has asked for.
type Ticket struct {
	Owner    string
	Priority Priority
	// Asked is for a short task of fixed size, which keeps its place in the queue from that time
	// until it is done. In a crowd, taking turns would make it wait for everyone at each slice.
	Asked time.Time
}

// reviewShare gives reviews one slice in so many while analysis is running.
// Live analysis has no end, so strict priority would starve them.
const reviewShare = 4

// scheduler lends a fixed set of threads to waiting goroutines.
type scheduler struct {
	mu       sync.Mutex
	idle     []*thread
	queues   [priorities]queue
	reserved [priorities]int
	overtook int // slices of analysis since a waiting review last had one
}

// A waiter receives the thread that it is lent.
type waiter chan *thread

// acquire waits for a turn. A caller that holds a thread hands it in here, so
// that it is back in the queue before the thread is offered to anyone else.
// After an error the caller holds none.
func (s *scheduler) acquire(ctx context.Context, ticket Ticket, held *thread) (*thread, error) {
	if err := ctx.Err(); err != nil {
		s.release(held)
		return nil, err
	}
	w := make(waiter, 1)
	s.update(func() {
		s.queues[ticket.Priority].push(ticket, w)
		if held != nil {
			s.idle = append(s.idle, held)
		}
	})
	select {
	case t := <-w:
		return t, nil
	case <-ctx.Done():
		s.update(func() {
			if !s.queues[ticket.Priority].remove(ticket.Owner, w) {
				s.idle = append(s.idle, <-w)
			}
		})
		return nil, ctx.Err()
	}
}

func (s *scheduler) release(t *thread) {
	if t != nil {
		s.update(func() { s.idle = append(s.idle, t) })
	}
}

// update makes a change, then lends every thread that can be lent.
func (s *scheduler) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	for len(s.idle) > 0 {
		q := s.next()
		if q == nil {
			return
		}
		// The thread used last has the warmest cache.
		last := len(s.idle) - 1
		q.pop() <- s.idle[last]
		s.idle = s.idle[:last]
	}
}

// next picks the queue to serve, or nil.
func (s *scheduler) next() *queue {
	for p := range priorities {
		if len(s.queues[p]) == 0 {
			if s.reserved[p] > 0 {
				return nil
			}
			continue
		}
		if p == Analysis && len(s.queues[Review]) > 0 {
			if s.overtook = (s.overtook + 1) % reviewShare; s.overtook == 0 {
				return &s.queues[Review]
			}
		}
		return &s.queues[p]
	}
	return nil
}

// A queue holds one line for each owner, in the order of their turns.
type queue []line

type line struct {
	owner   string
	waiters []waiter
	// asked is the tickets', unless they differ: an owner with several tasks takes turns.
	asked time.Time
	// place is asked, or else when the line joined the queue.
	place time.Time
}

func (q queue) find(owner string) int {
	return slices.IndexFunc(q, func(l line) bool { return l.owner == owner })
}

func (q *queue) push(ticket Ticket, w waiter) {
	i := q.find(ticket.Owner)
	if i < 0 {
		q.join(line{owner: ticket.Owner, waiters: []waiter{w}, asked: ticket.Asked})
		return
	}
	l := &(*q)[i]
	if l.waiters = append(l.waiters, w); !l.asked.Equal(ticket.Asked) {
		l.asked = time.Time{}
	}
}

func (q *queue) join(l line) {
	if l.place = l.asked; l.place.IsZero() {
		l.place = time.Now()
	}
	i := len(*q)
	for i > 0 && (*q)[i-1].place.After(l.place) {
		i--
	}
	*q = slices.Insert(*q, i, l)
}

// pop takes the first owner's first waiter, and has that owner join the queue again.
func (q *queue) pop() waiter {
	first := (*q)[0]
	*q = slices.Delete(*q, 0, 1)
	w := first.waiters[0]
	if first.waiters = first.waiters[1:]; len(first.waiters) > 0 {
		q.join(first)
	}
	return w
}

// remove reports whether w was still waiting.
func (q *queue) remove(owner string, w waiter) bool {
	i := q.find(owner)
	if i < 0 {
		return false
	}
	l := &(*q)[i]
	j := slices.Index(l.waiters, w)
	if j < 0 {
		return false
	}
	if l.waiters = slices.Delete(l.waiters, j, j+1); len(l.waiters) == 0 {
		*q = slices.Delete(*q, i, i+1)
	}
	return true
}
