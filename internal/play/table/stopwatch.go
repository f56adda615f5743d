package table

import (
	"sync"
	"time"
)

const (
	// beat is how often a running clock is stored, and so the most that a crash gives back.
	beat = time.Second
	// longestBeat is all that counts of the time between two beats. If there is
	// more, the machine slept or the process was frozen, and no one could have moved.
	longestBeat = 2 * beat
)

// stopwatch measures the time since a game's last event. It goes by the
// monotonic clock, which setting the time of day does not move.
type stopwatch struct {
	mu      sync.Mutex
	counted time.Duration
	since   time.Time
	holds   int
}

func newStopwatch(counted time.Duration) *stopwatch {
	return &stopwatch{counted: counted, since: time.Now()}
}

func (w *stopwatch) read() time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.counted + w.uncounted()
}

func (w *stopwatch) uncounted() time.Duration {
	if w.holds > 0 {
		return 0
	}
	return min(time.Since(w.since), longestBeat)
}

// count is a beat. It reports whether some time has been left out.
func (w *stopwatch) count() (spent time.Duration, skipped bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	skipped = time.Since(w.since) > longestBeat
	w.counted, w.since = w.counted+w.uncounted(), time.Now()
	return w.counted, skipped
}

// rewind gives back the time since it read so much.
func (w *stopwatch) rewind(to time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.counted, w.since = to, time.Now()
}

// hold stops it, if there is one, until release is called.
func (w *stopwatch) hold() (release func()) {
	if w == nil {
		return func() {}
	}
	change := func(holds int) {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.counted, w.since, w.holds = w.counted+w.uncounted(), time.Now(), w.holds+holds
	}
	change(+1)
	return func() { change(-1) }
}
