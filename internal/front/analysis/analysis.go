// Package analysis speaks KataGo's analysis protocol, as KaTrain uses it: a line
// of JSON for each query, and a line for each result, in any order.
//
// Start with [Serve]. query.go reads a query, and result.go writes an answer.
package analysis

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tengen/internal/engine"
	"tengen/internal/engine/search"
	"tengen/internal/protocol"
)

// Config sets up [Serve].
type Config struct {
	Engine  *engine.Engine
	Version string
	Seed    uint64
	// Settings hold for each query that does not override them.
	Settings Settings
	// QuitAtOnce drops the work in hand when input ends, instead of finishing it.
	QuitAtOnce bool
}

const (
	// Several positions are searched at a time, even on one thread, so that
	// endless pondering holds nothing up.
	minRunning = 3
	maxWaiting = 100_000
)

// A job is one position of a query.
type job struct {
	*query
	turn     int
	priority int64
	serial   int
	cancel   context.CancelFunc // once it is running

	humanPolicy []float32 // if it is asked for
}

// A server belongs to the goroutine of Serve, but for write.
type server struct {
	Config
	waiting  []*job // the next to start is last
	running  []*job
	finished chan *job
	serial   int
	notices  protocol.Notices

	writing sync.Mutex
	output  *json.Encoder
	fail    context.CancelCauseFunc
}

// Serve answers queries until ctx ends, or input does and all are answered.
func Serve(parent context.Context, input io.Reader, output io.Writer, config Config) error {
	ctx, fail := context.WithCancelCause(parent)
	defer fail(nil)
	s := &server{Config: config, finished: make(chan *job), output: json.NewEncoder(output), fail: fail}
	lines, stopped := protocol.ReadLines(ctx, input), ctx.Done()
	for lines != nil || len(s.running) > 0 {
		select {
		case line, ok := <-lines:
			if ok {
				s.receive(line)
			} else if lines = nil; s.QuitAtOnce {
				s.terminate(func(*job) bool { return true })
			}
		case done := <-s.finished:
			s.running = slices.DeleteFunc(s.running, func(j *job) bool { return j == done })
		case <-stopped:
			lines, stopped, s.waiting = nil, nil, nil
		}
		s.startJobs(ctx)
	}
	if parent.Err() != nil {
		return nil // a signal is how KaTrain ends its engine
	}
	return context.Cause(ctx)
}

func (s *server) receive(line protocol.Line) {
	if strings.TrimSpace(line.Text) == "" {
		return
	}
	if line.TooLong {
		s.write(problem{ID: idOf(line.Text), Error: fmt.Sprintf("The line is over the limit of %d bytes", protocol.MaxLine)})
		return
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal([]byte(line.Text), &fields); err != nil {
		s.write(problem{ID: idOf(line.Text), Error: "The line is not a JSON object: " + err.Error()})
		return
	}
	var id *string
	if json.Unmarshal(fields["id"], &id) != nil || id == nil {
		s.write(problem{Error: `The query needs a string "id" field`})
		return
	}
	handle := s.enqueue
	if _, isAction := fields["action"]; isAction {
		handle = s.act
	}
	if fault := handle(*id, fields); fault != nil {
		fault.ID = id
		s.write(fault)
	}
}

func (s *server) enqueue(id string, fields map[string]json.RawMessage) *problem {
	q, warnings, fault := parseQuery(id, fields, s.Settings)
	if fault != nil {
		return fault
	}
	if len(s.waiting)+len(q.turns) > maxWaiting {
		return &problem{Error: fmt.Sprintf("Over %d positions are waiting: send this query when some are answered", maxWaiting)}
	}
	for _, warning := range warnings {
		if warning.ID = &id; !warning.once || s.notices.First(warning.Warning) {
			s.write(warning)
		}
	}
	for i, turn := range q.turns {
		s.serial++
		next := &job{query: q, turn: turn, priority: q.priorities[i], serial: s.serial}
		at, _ := slices.BinarySearchFunc(s.waiting, next.priority, func(j *job, priority int64) int {
			return cmp.Compare(j.priority, priority)
		})
		s.waiting = slices.Insert(s.waiting, at, next)
	}
	return nil
}

func (s *server) startJobs(ctx context.Context) {
	for len(s.waiting) > 0 && len(s.running) < max(minRunning, s.Engine.Threads()) {
		last := len(s.waiting) - 1
		j := s.waiting[last]
		s.waiting, s.running = s.waiting[:last], append(s.running, j)
		ctx, cancel := context.WithCancel(ctx)
		j.cancel = cancel
		go func() {
			defer cancel()
			s.write(s.search(ctx, j))
			s.finished <- j
		}()
	}
}

// search returns the job's last line.
func (s *server) search(ctx context.Context, j *job) any {
	g, err := j.gameAfter(j.turn)
	if err != nil {
		return problem{ID: &j.id, Error: err.Error()}
	}
	ticket := engine.Ticket{Owner: strconv.Itoa(j.serial), Priority: engine.Analysis}
	if j.detail.Policy {
		// The search that follows fails in the same way, and reports it.
		j.humanPolicy, _ = j.settings.Profile.policy(ctx, s.Engine, ticket, g)
	}
	snapshot, err := s.Engine.Search(ctx, ticket, engine.Request{
		Game: g, Restrictions: j.restrictions, Tree: search.NewTree(search.Options{Seed: s.Seed, RootNoise: j.settings.RootNoise}),
		Visits: j.settings.visits(), Time: j.settings.Time, Detail: j.detail, Every: j.reportEvery,
		Progress: func(snapshot search.Snapshot) { s.write(j.result(snapshot, true)) },
	})
	if err != nil && !errors.Is(err, context.Canceled) {
		return problem{ID: &j.id, Error: err.Error()}
	}
	return j.result(snapshot, false)
}

// terminate makes each chosen job give its last line now, with what it has.
func (s *server) terminate(chosen func(*job) bool) {
	for _, j := range s.running {
		if chosen(j) {
			j.cancel()
		}
	}
	s.waiting = slices.DeleteFunc(s.waiting, func(j *job) bool {
		if !chosen(j) {
			return false
		}
		s.write(j.result(search.Snapshot{}, false))
		return true
	})
}

func (s *server) write(line any) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := s.output.Encode(line); err != nil {
		s.fail(err)
	}
}
