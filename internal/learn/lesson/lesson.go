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
	"tengen/internal/engine/human"
)

// The learner always takes Black.
const (
	learner  = board.Black
	opponent = board.White
)

//go:embed content
var content embed.FS

// Builtin returns the course in the binary. It parses a lesson only when that is
// asked for, and finds no fault in one: a test does, with [Load].
var Builtin = sync.OnceValues(func() (Course, error) {
	files, err := fs.Sub(content, "content")
	if err != nil {
		return nil, err
	}
	return open(files)
})

// Course is the lessons in teaching order. Any number of goroutines may use it.
type Course []*Lesson

// Stage is a stretch of the course, which ends in a test and a game.
type Stage struct {
	ID string
	// Rank is that of the opponent in its last game.
	Rank human.Rank
}

// IsBasics reports whether the stage is the first, which teaches the rules.
func (s Stage) IsBasics() bool { return s.ID == "basics" }

// Lesson is a few steps on one topic.
type Lesson struct {
	ID       string
	Stage    Stage
	Headings []Heading
	steps    func() ([]*Step, error)
	cover    func() (*board.Board, error)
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
	letters []board.Point
	corners board.Set
	// findings are the lesson's, by step.
	findings func() (map[string]Findings, error)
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
		if i := slices.IndexFunc(l.Steps(), func(s *Step) bool { return s.ID == stepID }); i >= 0 {
			return l.Steps()[i]
		}
	}
	return nil
}

// Steps returns the lesson's steps, which are parsed at the first call.
func (l *Lesson) Steps() []*Step {
	steps, _ := l.steps() // Load has found any fault, in a test if the course is built in
	return steps
}

// IsTest reports whether the lesson is its stage's test, which gives no hints.
func (l *Lesson) IsTest() bool { return l.ID == l.Stage.ID+"-test" }

// Cover returns the position that stands for the lesson in a list.
func (l *Lesson) Cover() board.Board {
	cover, _ := l.cover() // as in Steps
	return *cover
}

// Start returns a game of the caller's own, in which the step's history has been played.
func (s *Step) Start() *game.Game { return s.start.Clone() }

// Marked returns the stones that the text calls marked.
func (s *Step) Marked() board.Set { return s.marked }

// Input says how the step is answered.
func (s *Step) Input() Input { return s.task.input }
