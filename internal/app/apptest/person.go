package apptest

import (
	"context"
	"crypto/rand"
	"strings"

	"tengen/board"
	"tengen/internal/app"
	"tengen/internal/app/access"
	"tengen/internal/learn/lesson"
	"tengen/internal/learn/puzzle"
	"tengen/internal/learn/review"
)

// Person is an owner at a site.
type Person struct {
	*Site
	Ctx   context.Context
	Owner string
}

// Person returns a newcomer.
func (s *Site) Person() *Person { return s.As(rand.Text()) }

// As returns that owner.
func (s *Site) As(owner string) *Person { return &Person{s, s.T.Context(), owner} }

// Rename sets their nickname.
func (p *Person) Rename(name string) {
	Must(p.App.Rename(p.Ctx, p.Owner, access.Keyring{}, app.Nickname{Name: name}))
}

// List returns the first page of their list.
func (p *Person) List() []app.ListingView { return Must(p.App.List(p.Ctx, p.Owner, "")).Games }

// Review follows a review to its end.
func (p *Person) Review(id string) (views []app.ReviewView) {
	p.T.Helper()
	for view, err := range p.App.FollowReview(p.Ctx, p.Owner, id) {
		p.Check(err)
		views = append(views, view)
	}
	if last := views[len(views)-1]; last.Stage != review.Finished {
		p.T.Fatalf("the review ended at %+v", last)
	}
	return views
}

// AnswerStep plays moves in a step, named as lesson/step.
func (p *Person) AnswerStep(step, moves string) (app.StepReply, error) {
	return p.App.AnswerStep(p.Ctx, p.Owner, Place(step), lesson.Attempt{Moves: Line(moves)})
}

// Place reads lesson/step.
func Place(key string) (place lesson.Place) {
	place.Lesson, place.Step, _ = strings.Cut(key, "/")
	return place
}

// NextPuzzle has one set.
func (p *Person) NextPuzzle(theme puzzle.Theme) app.PuzzleView {
	return Must(p.App.NextPuzzle(p.Ctx, p.Owner, theme))
}

// Answer judges the moves in a puzzle.
func (p *Person) Answer(id string, moves ...board.Point) (app.PuzzleReply, error) {
	return p.App.AnswerPuzzle(p.Ctx, p.Owner, id, app.Line{Moves: moves})
}

// Solution shows what follows them.
func (p *Person) Solution(id string, moves ...board.Point) (app.PuzzleReply, error) {
	return p.App.SolvePuzzle(p.Ctx, p.Owner, id, app.Line{Moves: moves})
}

// Solve answers a puzzle to its end, as a friend who looks up the solution says.
func (p *Person) Solve(id string) app.PuzzleReply {
	reply := app.PuzzleReply{Verdict: lesson.More}
	for friend := p.Person(); reply.Verdict == lesson.More; {
		reply = Must(p.Answer(id, append(reply.Moves, Must(friend.Solution(id, reply.Moves...)).Next)...))
	}
	return reply
}

// Point reads one as in SGF, or "pass".
func Point(text string) board.Point { return Decode[board.Point](`"` + text + `"`) }

// Line reads points with spaces between them.
func Line(text string) (line []board.Point) {
	for word := range strings.FieldsSeq(text) {
		line = append(line, Point(word))
	}
	return line
}

// Points is Line as a set.
func Points(text string) board.Set { return board.SetOf(Line(text)...) }
