package app

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/fault"
	"tengen/internal/learn/lesson"
)

// The free board of the rules page.
const (
	freeBoardSize  = 9
	FreeBoardMoves = 1000
)

func noSuchLesson(name string) error {
	return fault.New(fault.NotFound, "there is no %q in the lessons: GET lessons lists them", name)
}

// Lessons lists the course, each lesson in the first of the languages that it has, or else in English.
func (a *App) Lessons(languages []language.Tag) ([]LessonOutline, error) {
	course, err := lesson.Builtin()
	list := make([]LessonOutline, len(course))
	for i, l := range course {
		list[i] = newLessonOutline(l, l.TitlePage(languages...))
	}
	return list, err
}

// Lesson shows a lesson without its answers.
func (a *App) Lesson(id string, languages []language.Tag) (LessonView, error) {
	course, err := lesson.Builtin()
	if err != nil {
		return LessonView{}, err
	}
	l := course.Lesson(id)
	if l == nil {
		return LessonView{}, noSuchLesson(id)
	}
	return newLessonView(l, l.Words(languages...)), nil
}

func findStep(place lesson.Place) (*lesson.Step, error) {
	course, err := lesson.Builtin()
	if err != nil {
		return nil, err
	}
	step := course.Step(place.Lesson, place.Step)
	if step == nil {
		return nil, noSuchLesson(place.Key())
	}
	return step, nil
}

// AnswerStep judges an attempt. A right one marks the step as done.
func (a *App) AnswerStep(ctx context.Context, owner string, place lesson.Place, attempt lesson.Attempt) (StepReply, error) {
	step, err := findStep(place)
	if err != nil {
		return StepReply{}, err
	}
	response, err := think(ctx, a, owner, engine.Reply, func(pause func()) (lesson.Response, error) {
		return step.Answer(pause, attempt)
	})
	if err == nil && response.Verdict == lesson.Right {
		err = a.store.PutDocument(ctx, owner, doneSteps, place.Key(), true)
	}
	if err == nil {
		err = a.noteStep(ctx, owner, place, response.Verdict)
	}
	if err != nil {
		return StepReply{}, err
	}
	return newStepReply(step, response, len(attempt.Moves)-1)
}

// SolveStep gives the hint, and the rest of the answer. The step is not done by being shown.
func (a *App) SolveStep(ctx context.Context, owner string, place lesson.Place, attempt lesson.Attempt) (StepReply, error) {
	step, err := findStep(place)
	if err != nil {
		return StepReply{}, err
	}
	var next lesson.Attempt
	response, err := think(ctx, a, owner, engine.Reply, func(pause func()) (last lesson.Response, err error) {
		next, last, err = step.Solve(pause, attempt)
		return last, err
	})
	if err != nil {
		return StepReply{}, err
	}
	reply, err := newStepReply(step, response, len(attempt.Moves))
	if reply.Next = next.Choice; len(next.Moves) > 0 {
		reply.Next = next.Moves[len(next.Moves)-1].String()
	}
	return reply, err
}

// LearnerView is what one owner has done in the lessons.
type LearnerView struct {
	// Begun says that a step has been opened or done.
	Begun bool `json:"begun"`
	// Done names each step as lesson/step. One that was only shown is not done.
	Done []string `json:"done"`
	// Continue is null when nothing is left.
	Continue *lesson.Place `json:"continue"`
}

// Learner shows the owner's progress, and where to go on. Someone who already
// plays is not led into the basics, nor into a stage whose goal is the rank that they gave, or less.
func (a *App) Learner(ctx context.Context, owner string) (LearnerView, error) {
	course, err := lesson.Builtin()
	if err != nil {
		return LearnerView{}, err
	}
	done, err := a.store.Documents(ctx, owner, doneSteps)
	if err != nil {
		return LearnerView{}, err
	}
	var last lesson.Place
	if err := a.document(ctx, owner, lastPlace, "", &last); err != nil {
		return LearnerView{}, err
	}
	plays, playsErr := a.alreadyPlays(ctx, owner)
	stated, err := a.statement(ctx, owner)
	if err := errors.Join(playsErr, err); err != nil {
		return LearnerView{}, err
	}
	skipped := func(key string) bool {
		id, _, _ := strings.Cut(key, "/")
		stage := course.Lesson(id).Stage
		return plays && stage.IsBasics() || stated != nil && course.IsBehind(stage, stated.Rank)
	}
	view := LearnerView{Begun: last.Step != "" || len(done) > 0, Done: append([]string{}, slices.Sorted(maps.Keys(done))...)}
	if place, found := course.Continue(last, func(key string) bool { return done[key] != nil || skipped(key) }); found {
		view.Continue = &place
	}
	return view, nil
}

// KeepPlace remembers the step that the owner is at, and gets ready for their answer.
func (a *App) KeepPlace(ctx context.Context, owner string, place lesson.Place) error {
	step, err := findStep(place)
	if err != nil {
		return err
	}
	if err := cmp.Or(a.store.PutDocument(ctx, owner, lastPlace, "", place), a.noteStep(ctx, owner, place, "")); err != nil {
		return err
	}
	_, err = think(ctx, a, owner, engine.Hint, func(pause func()) (any, error) { return nil, step.Prepare(pause) })
	return err
}

// Line is some moves, made in turn.
type Line struct {
	// Moves are those of both sides so far.
	Moves []board.Point `json:"moves"`
}

// FreeBoard returns the position after some moves on an empty board. It stores nothing.
func (a *App) FreeBoard(line Line) (Position, error) {
	if len(line.Moves) > FreeBoardMoves {
		return Position{}, fault.New(fault.Malformed, "the free board holds %d moves at most: clear it", FreeBoardMoves)
	}
	setup, err := game.Standard(freeBoardSize, 0, game.Chinese())
	if err != nil {
		return Position{}, err
	}
	g, err := game.New(setup)
	if err != nil {
		return Position{}, err
	}
	for _, move := range inTurn(g.ToMove(), line.Moves) {
		if err := g.Play(move); err != nil {
			return Position{}, err
		}
	}
	return newPosition(g), nil
}
