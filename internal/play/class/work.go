package class

import (
	"slices"
	"time"
)

// A pupil is stuck after so many wrong answers in a row, or so long without a right one.
const (
	stuckAfterMisses = 3
	stuckAfter       = 3 * time.Minute
)

// Work is what a pupil has done of what the class was set.
type Work struct {
	// Steps are the keys of those done.
	Steps         []string `json:"steps"`
	PuzzlesSolved int      `json:"puzzlesSolved"`
	PuzzlesFailed int      `json:"puzzlesFailed"`
}

// AddStep leaves a copy of the work as it was.
func (w *Work) AddStep(key string) {
	if !slices.Contains(w.Steps, key) {
		w.Steps = append(slices.Clip(w.Steps), key)
	}
}

// Effort is how a pupil is getting on with the present activity. It is not stored.
type Effort struct {
	// Step is the id of the one that they are at.
	Step   string
	Misses int
	// Since is when they last got on. It is zero until they begin.
	Since time.Time
}

// Reach notes the step that is open.
func (e *Effort) Reach(step string, now time.Time) {
	if step != e.Step || e.Since.IsZero() {
		*e = Effort{Step: step, Since: now}
	}
}

// Answer notes how a try went.
func (e *Effort) Answer(right bool, now time.Time) {
	if e.Misses++; right || e.Since.IsZero() {
		e.Since = now
	}
	if right {
		e.Misses = 0
	}
}

// IsStuck is for a pupil who is at a device.
func (e Effort) IsStuck(now time.Time) bool {
	return e.Misses >= stuckAfterMisses || !e.Since.IsZero() && now.Sub(e.Since) > stuckAfter
}
