package app_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"tengen/internal/app"
	. "tengen/internal/app/apptest"

	"tengen/internal/engine"
	"tengen/internal/learn/lesson"
	"tengen/internal/play/table"
)

func TestAllReadingWaitsItsTurnAndCanBeCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		site := NewSite(t)
		p := site.Person()
		game := p.Begin(Friends5x5)
		game.Play("cc cb aa bc ee dc")
		game.Check(game.Send(table.Command{Expect: new(6), Type: table.Coach, On: new(true)}))
		site.Engine = engine.New(nil, engine.Config{Threads: 1})
		site.Restart()
		a, step, puzzleID := site.App, Place("snapback/edge"), p.NextPuzzle("capture").ID

		for name, read := range map[string]func(context.Context) error{
			"a lesson's answer": func(ctx context.Context) error {
				return Err(a.AnswerStep(ctx, p.Owner, step, lesson.Attempt{Moves: Line("ei")}))
			},
			"a lesson's solution": func(ctx context.Context) error { return Err(a.SolveStep(ctx, p.Owner, step, lesson.Attempt{})) },
			"a puzzle's answer": func(ctx context.Context) error {
				return Err(a.AnswerPuzzle(ctx, p.Owner, puzzleID, app.Line{Moves: Line("pass")}))
			},
			"a puzzle's solution": func(ctx context.Context) error { return Err(a.SolvePuzzle(ctx, p.Owner, puzzleID, app.Line{})) },
			"the coach's advice":  func(ctx context.Context) error { return Err(a.Game(ctx, p.Owner, game.Link())) },
		} {
			ctx, cancel := context.WithCancel(t.Context())
			free, ended := make(chan struct{}), make(chan error, 1)
			go func() { _ = site.Engine.Think(t.Context(), engine.Ticket{}, func(func()) { <-free }) }()
			synctest.Wait()
			go func() { ended <- read(ctx) }()
			synctest.Wait()
			cancel()
			if err := <-ended; !errors.Is(err, context.Canceled) {
				t.Errorf("%s did not wait for the engine's only thread: %v", name, err)
			}
			close(free)
			if err := read(t.Context()); err != nil {
				t.Errorf("%s, once the thread was free: %v", name, err)
			}
		}
	})
}
