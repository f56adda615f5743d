// Package lesson holds the course that teaches Go, and judges a learner's
// answers. Lessons are data: docs/internals/lessons.md says how to write one, and this
// package's test proves each of them right.
//
// Start with [Builtin] and [Step.Answer]. task.go lists the kinds of task;
// the files beside it judge a family of them each.
package lesson

import (
	"embed"
	"io/fs"
	"slices"
	"sync"
	"sync/atomic"

	"tengen/board"
	"tengen/game"
)

// The learner always takes Black.
const (
	learner  = board.Black
	opponent = board.White
)

//go:embed content
var content embed.FS

// Builtin returns the course in the binary. It checks no texts: a test does.
var Builtin = sync.OnceValues(func() (Course, error) {
	files, err := fs.Sub(content, "content")
	if err != nil {
		return nil, err
	}
	return open(files)
})

// Course is the lessons in teaching order. Any number of goroutines may use it.
type Course []*Lesson

// Lesson is a few steps on one topic.
type Lesson struct {
	ID string
	// Section is "basics" or "next".
	Section string
	Steps   []*Step
	// translations holds English first.
	translations []translation
}

// Step is one position with something to do in it.
type Step struct {
	plan
	// source is the file and line at which the step begins.
	source string
	task   task
	// start holds the diagram and the history, with the learner to move.
	start *game.Game
	drawing
	// show is Pass where the teacher names none.
	show    board.Point
	replies board.Set
	scoring game.Scoring
	// endgameValues are worked out at the first answer.
	endgameValues *atomic.Pointer[endgameValues]
	// pause is the caller's, in the copy that judges their answer.
	pause func()
}

// Lesson returns the lesson with that id, or nil.
func (c Course) Lesson(id string) *Lesson {
	if i := slices.IndexFunc(c, func(l *Lesson) bool { return l.ID == id }); i >= 0 {
		return c[i]
	}
	return nil
}

// Step returns the step with that id in the lesson with that id, or nil.
func (c Course) Step(lessonID, stepID string) *Step {
	if l := c.Lesson(lessonID); l != nil {
		if i := slices.IndexFunc(l.Steps, func(s *Step) bool { return s.ID == stepID }); i >= 0 {
			return l.Steps[i]
		}
	}
	return nil
}

// Cover returns the step whose position stands for the lesson in a list.
func (l *Lesson) Cover() *Step {
	return l.Steps[max(0, slices.IndexFunc(l.Steps, func(s *Step) bool { return s.Cover }))]
}

// Start returns a game of the caller's own, in which the step's history has been played.
func (s *Step) Start() *game.Game { return s.start.Clone() }

// Marked returns the stones that the text calls marked.
func (s *Step) Marked() board.Set { return s.marked }

// Input says how the step is answered.
func (s *Step) Input() Input { return s.task.input }
