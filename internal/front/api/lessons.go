package api

import (
	"tengen/internal/app"
	"tengen/internal/learn/lesson"
)

var languages = Parameter{Name: "Accept-Language", Header: true, Type: "string", Doc: "A lesson that has none of them comes in English"}

func (c *Call) step() lesson.Place {
	return lesson.Place{Lesson: c.Path("lesson"), Step: c.Path("step")}
}

var lessons = []Operation{{
	Route:   "GET lessons",
	Summary: "List the lessons, in the course's order",
	Options: []Parameter{languages},
	Handler: Returns(func(c *Call) ([]app.LessonOutline, error) { return c.App.Lessons(c.languages()) }),
}, {
	Route:   "GET lessons/{lesson}",
	Summary: "Show a lesson, without its answers",
	Options: []Parameter{languages},
	Handler: Returns(func(c *Call) (app.LessonView, error) { return c.App.Lesson(c.Path("lesson"), c.languages()) }),
}, {
	Route:   "POST lessons/{lesson}/{step}/answer",
	Summary: "Judge an attempt; a right one marks the step as done",
	Handler: Takes(func(c *Call, attempt lesson.Attempt) (app.StepReply, error) {
		return c.App.AnswerStep(c.Context, c.Owner, c.step(), attempt)
	}),
}, {
	Route:   "POST lessons/{lesson}/{step}/solution",
	Summary: "Show the rest of the answer, which does not mark the step as done",
	Handler: Takes(func(c *Call, attempt lesson.Attempt) (app.StepReply, error) {
		return c.App.SolveStep(c.Context, c.Owner, c.step(), attempt)
	}),
}, {
	Route:   "GET learner",
	Summary: "Show the caller's progress in the lessons",
	Handler: Returns(func(c *Call) (app.LearnerView, error) { return c.App.Learner(c.Context, c.Owner) }),
}, {
	Route:   "PUT learner/place",
	Summary: "Remember the step that the caller is at",
	Handler: accepts(func(c *Call, place lesson.Place) error { return c.App.KeepPlace(c.Context, c.Owner, place) }),
}, {
	Route:   "POST free-board",
	Summary: "Show the position after up to 1,000 moves on an empty 9×9 board",
	Details: "Refusals are those of an illegal move.",
	Handler: Takes(func(c *Call, line app.Line) (app.Position, error) { return c.App.FreeBoard(line) }),
}}
