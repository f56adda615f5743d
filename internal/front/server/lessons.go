package server

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"golang.org/x/text/language"

	"tengen/board"
	"tengen/game"
	"tengen/internal/learn/lesson"
	"tengen/internal/store"
)

// The kinds of document that hold a learner's progress.
const (
	doneSteps = "lesson-step"  // one for each step done, by the step's key
	lastPlace = "lesson-place" // one, with no key
)

// The free board of the rules page.
const (
	freeBoardSize  = 9
	freeBoardMoves = 1000
)

// lessons serves the course.
type lessons struct {
	store *store.Store
}

func (s *Server) lessonRoutes() {
	l := lessons{s.store}
	s.route("GET", "lessons", withCourse(listLessons))
	s.route("GET", "lessons/{lesson}", withCourse(showLesson))
	s.route("POST", "lessons/{lesson}/{step}/answer", withCourse(l.answer))
	s.route("POST", "lessons/{lesson}/{step}/solution", withCourse(solveStep))
	s.route("GET", "learner", withCourse(l.progress))
	s.route("PUT", "learner/place", withCourse(l.moveTo))
	s.route("POST", "free-board", playFreeBoard)
}

func withCourse(h func(*request, lesson.Course) (any, error)) handler {
	return func(r *request) (any, error) {
		course, err := lesson.Builtin()
		if err != nil {
			return nil, err
		}
		return h(r, course)
	}
}

func noSuchLesson(name string) error {
	return fail(http.StatusNotFound, "not_found", fmt.Sprintf("there is no %q in the lessons: GET lessons lists them", name))
}

// languagesOf returns the caller's languages, best first. A header that cannot be read names none.
func languagesOf(r *request) []language.Tag {
	tags, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language"))
	return tags
}

func listLessons(r *request, course lesson.Course) (any, error) {
	list, languages := make([]lessonOutline, len(course)), languagesOf(r)
	for i, l := range course {
		list[i] = newLessonOutline(l, l.Words(languages...))
	}
	return list, nil
}

func showLesson(r *request, course lesson.Course) (any, error) {
	l := course.Lesson(r.PathValue("lesson"))
	if l == nil {
		return nil, noSuchLesson(r.PathValue("lesson"))
	}
	return newLessonView(l, l.Words(languagesOf(r)...)), nil
}

func placeOf(r *request) lesson.Place {
	return lesson.Place{Lesson: r.PathValue("lesson"), Step: r.PathValue("step")}
}

func readAttempt(r *request, course lesson.Course) (step *lesson.Step, attempt lesson.Attempt, err error) {
	place := placeOf(r)
	if step = course.Step(place.Lesson, place.Step); step == nil {
		return nil, attempt, noSuchLesson(place.Key())
	}
	err = r.decode(&attempt)
	return step, attempt, err
}

func (l lessons) answer(r *request, course lesson.Course) (any, error) {
	step, attempt, err := readAttempt(r, course)
	if err != nil {
		return nil, err
	}
	response, err := step.Answer(attempt)
	if err != nil {
		return nil, attemptError(err)
	}
	if response.Verdict == lesson.Right {
		if err := l.store.PutDocument(r.Context(), r.owner, doneSteps, placeOf(r).Key(), true); err != nil {
			return nil, err
		}
	}
	return newStepReply(step, response, len(attempt.Moves)-1)
}

// solveStep gives the hint, and the rest of the answer. The step is not done by being shown.
func solveStep(r *request, course lesson.Course) (any, error) {
	step, attempt, err := readAttempt(r, course)
	if err != nil {
		return nil, err
	}
	next, response, err := step.Solve(attempt)
	if err != nil {
		return nil, attemptError(err)
	}
	reply, err := newStepReply(step, response, len(attempt.Moves))
	if reply.Next = next.Choice; len(next.Moves) > 0 {
		reply.Next = next.Moves[len(next.Moves)-1].String()
	}
	return reply, err
}

func attemptError(err error) error {
	if errors.Is(err, lesson.ErrAttempt) {
		return malformed("%v", err)
	}
	return err
}

// learnerProgress is what one owner has done. Continue is null when nothing is left.
type learnerProgress struct {
	// Begun says that a step has been opened or done. One that was only shown is not done.
	Begun    bool          `json:"begun"`
	Done     []string      `json:"done"`
	Continue *lesson.Place `json:"continue"`
}

func (l lessons) progress(r *request, course lesson.Course) (any, error) {
	done, err := l.store.Documents(r.Context(), r.owner, doneSteps)
	if err != nil {
		return nil, err
	}
	var last lesson.Place
	if err := l.store.Document(r.Context(), r.owner, lastPlace, "", &last); err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	progress := learnerProgress{Begun: last.Step != "" || len(done) > 0, Done: append([]string{}, slices.Sorted(maps.Keys(done))...)}
	if place, found := course.Continue(last, func(key string) bool { return done[key] != nil }); found {
		progress.Continue = &place
	}
	return progress, nil
}

func (l lessons) moveTo(r *request, course lesson.Course) (any, error) {
	var place lesson.Place
	if err := r.decode(&place); err != nil {
		return nil, err
	}
	if course.Step(place.Lesson, place.Step) == nil {
		return nil, noSuchLesson(place.Key())
	}
	return nil, l.store.PutDocument(r.Context(), r.owner, lastPlace, "", place)
}

// playFreeBoard returns the position after some moves. It stores nothing.
func playFreeBoard(r *request) (any, error) {
	var body struct {
		Moves []board.Point `json:"moves"`
	}
	if err := r.decode(&body); err != nil {
		return nil, err
	}
	if len(body.Moves) > freeBoardMoves {
		return nil, malformed("the free board holds %d moves at most: clear it", freeBoardMoves)
	}
	setup, err := game.Standard(freeBoardSize, 0, game.Chinese())
	if err != nil {
		return nil, err
	}
	g, err := game.New(setup)
	if err != nil {
		return nil, err
	}
	for _, p := range body.Moves {
		if err := g.Play(board.Move{Color: g.ToMove(), Point: p}); err != nil {
			return nil, err
		}
	}
	return newPosition(g), nil
}
