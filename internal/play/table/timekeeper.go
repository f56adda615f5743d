package table

import (
	"context"
	"log/slog"
	"time"
)

const (
	// reconnectTime is how long a page may take to notice that the server is back.
	reconnectTime = 4 * time.Second
	// leastWait keeps a stopwatch that is held at its last moment from being watched too closely.
	leastWait = 10 * time.Millisecond
)

// timekeeper returns what keeps a table's time until it closes. Call it before anyone sees the table.
func (t *table) timekeeper() func() {
	loaded, current := t.snapshot()
	if !loaded.Shared() || !loaded.onClock() {
		return t.keepTime
	}
	// The page that had the game loaded may not be the one whose clock runs.
	release := loaded.watch.hold()
	loaded.awaitsPages = true
	return func() {
		pause(current, reconnectTime)
		release()
		t.showAgain(loaded, func(s *State) { s.awaitsPages = false })
		t.keepTime()
	}
}

// keepTime stores the running clock at each beat, and ends the game when it runs out. It sleeps while none runs.
func (t *table) keepTime() {
	for t.loaded.Err() == nil {
		s, current := t.snapshot()
		if s.watch == nil {
			<-current.Done()
			continue
		}
		// All tables beat together, and so share a commit.
		wait := beat - time.Duration(time.Now().Nanosecond())%beat
		if s.mayRunOut() {
			wait = min(wait, max(s.allowance()-s.spent(), leastWait))
		}
		if pause(current, wait); current.Err() != nil {
			continue
		}
		spent, skipped := s.watch.count()
		var err error
		if s.outOfTime(spent) {
			_, err = t.append(current, s, s.timeout())
		} else {
			err = t.storeTime(s)
		}
		if err != nil && current.Err() == nil { // no move could have been stored either
			s.watch.rewind(max(spent-beat, 0))
			skipped = true
		}
		if skipped && s.mayRunOut() { // the pages have counted on
			t.showAgain(s, func(*State) {})
		}
	}
}

func (t *table) storeTime(on *State) error {
	t.writing.Lock()
	defer t.writing.Unlock()
	if state, current := t.snapshot(); state != on || current.Err() != nil {
		return nil
	}
	return t.store.KeepRunning(context.Background(), on.ID, on.Version, on.spent())
}

// storeLastTime is for a table that closes. The caller holds t.writing.
func (t *table) storeLastTime() {
	if s, current := t.snapshot(); s.watch != nil && current.Err() == nil {
		if err := t.store.KeepRunning(context.Background(), s.ID, s.Version, s.spent()); err != nil {
			slog.Warn("a clock goes back to where it was last stored", "game", s.ID, "error", err)
		}
	}
}
