package review

import (
	"context"
	"errors"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/puzzle"
)

const (
	// clearLoss is the least that a mistake must lose to make a puzzle that the engine judges.
	clearLoss = 3
	// mostAnswers is the most good moves that such a puzzle may have: with more, there is nothing to find.
	mostAnswers = 5
	// shownReplies is how much of the play after a wrong answer is shown.
	shownReplies = 3
)

// ErrUnclear refuses to make a puzzle of a mistake that is not Clear.
var ErrUnclear = errors.New("this mistake has no answer clear enough for a puzzle")

// isClear reports whether the mistake can be set as a puzzle. How hard its answer is to find goes into the rating.
func (c explained) isClear(g *game.Game, before look) bool {
	answers := 0
	for _, lost := range before.Rivals {
		if lost <= c.tolerance() {
			answers++
		}
	}
	judged := c.Gain >= clearLoss && answers <= mostAnswers
	return (c.Goal != "" || judged) && c.Better != board.Pass && !restsOnHistory(g, c.Color)
}

// restsOnHistory reports whether a move is forbidden that the stones alone, which are all that a puzzle keeps, would allow.
func restsOnHistory(g *game.Game, color board.Color) bool {
	return slices.ContainsFunc(g.Board().Stones(board.Empty).Points(), func(p board.Point) bool {
		b, move := *g.Board(), board.Move{Color: color, Point: p}
		_, err := b.Play(move)
		return err == nil && b.At(p) == color && !g.Legal(move)
	})
}

// Puzzle sets the mistake with that number as a puzzle: a proven one if reading
// finds a clear answer to its fight, and otherwise one that the engine judges.
func (r *Review) Puzzle(ctx context.Context, e Engine, owner string, number int) (set puzzle.Puzzle, err error) {
	c, g, err := r.told(number)
	if err != nil {
		return set, err
	} else if !c.Clear {
		return set, ErrUnclear
	}
	problem := tactics.Problem{Board: *g.Board(), Color: c.Color, Goal: c.Goal, Target: c.Target}
	if slices.Contains(puzzle.Goals, c.Goal) {
		var unproven error
		err := e.Think(ctx, engine.Ticket{Owner: owner, Priority: engine.Review}, func(pause func()) { set, unproven = puzzle.Prove(pause, problem) })
		// A fight's answer that differs from the review's may be right for those stones alone.
		if err != nil || unproven == nil && (set.Right.Has(c.Better) || set.Right.Has(c.Best)) {
			return set, err
		}
	}
	var last board.Set
	if g.Len() > 0 && g.Board().At(g.Move(g.Len()).Point) == c.Color.Opponent() {
		last.Add(g.Move(g.Len()).Point)
	}
	judgement := puzzle.Judgement{Margin: min(c.tolerance(), c.Gain/2)}
	if c.Cause != nil {
		judgement.Cause = c.Cause.Code
	}
	if c.Point != board.Pass {
		judgement.Played.Add(c.Point)
	}
	return puzzle.Judge(g.Board(), c.Color, last, c.Better, c.Found, judgement), nil
}

// Answer judges a move in a puzzle that the engine judges, with two searches that share
// so many visits. For an illegal move it returns package game's error.
func Answer(ctx context.Context, e Engine, owner string, p puzzle.Puzzle, moves []board.Point, visits int) (tactics.Verdict, error) {
	if len(moves) != 1 {
		return tactics.Verdict{}, puzzle.ErrOneMove
	}
	point, right := moves[0], tactics.Verdict{Outcome: tactics.Works, Right: true, Done: true}
	g, err := p.Start()
	if err != nil || p.Right.Has(point) {
		return right, err
	}
	if err := g.Check(board.Move{Color: p.Color, Point: point}); err != nil {
		return tactics.Verdict{}, err
	}
	var looks [2]look
	err = inParallel(e, []board.Point{p.Right.First(), point}, func(i int, first board.Point) (err error) {
		ticket := engine.Ticket{Owner: owner, Priority: engine.Analysis}
		looks[i], err = lookAfter(ctx, e, ticket, g, board.Move{Color: p.Color, Point: first}, visits/2)
		return err
	})
	if err != nil || !p.Played.Has(point) && loss(p.Color, looks[0], looks[1]) <= p.Margin {
		return right, err
	}
	wrong := tactics.Verdict{Outcome: tactics.Fails}
	line := playable(g, p.Color, looks[1].ledBy(point).Line)
	for _, move := range line[1:min(len(line), shownReplies+1)] {
		wrong.Line = append(wrong.Line, move.Point)
	}
	return wrong, nil
}
