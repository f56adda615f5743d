package main

import (
	"context"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/coach"
	"tengen/internal/learn/puzzle"
)

// A proof holds within its depth or its wall. This file asks the network
// whether the whole board agrees: stones that "escape" must not be dead anyway.

const (
	// settled is the ownership at which a target clearly belongs to one side.
	settled = 0.5
	// tempting is the policy at which a wrong move must be seen to fail.
	tempting = 0.03
)

// opinion is one evaluation of a board.
type opinion struct {
	board *board.Board
	mover board.Color
	*network.Output
}

func gameAt(b *board.Board, mover board.Color) (*game.Game, error) {
	return game.New(game.Setup{Board: *b, First: mover, Komi: game.Chinese().DefaultKomi(0)})
}

// glance evaluates the position after some moves, the mover's first.
func glance(ctx context.Context, e *engine.Engine, b *board.Board, mover board.Color, moves ...board.Point) (opinion, error) {
	g, err := gameAt(b, mover)
	if err != nil {
		return opinion{}, err
	}
	for _, p := range moves {
		if err := g.Play(board.Move{Color: g.ToMove(), Point: p}); err != nil {
			return opinion{}, err
		}
	}
	output, err := e.Evaluate(ctx, engine.Ticket{}, g, network.Query{HideHistory: true})
	return opinion{b, g.ToMove(), output}, err
}

// share returns the mean ownership of some points, for color.
func (o opinion) share(points board.Set, color board.Color) float64 {
	if o.mover == board.White {
		color = color.Opponent() // Share takes Black's view, and the network the mover's
	}
	return coach.Share(o.board, o.Ownership, points, color)
}

// isClear reports whether the network sees the target go to the solver after
// each right move, and to the opponent after a pass or a tempting wrong move.
func isClear(ctx context.Context, e *engine.Engine, p puzzle.Puzzle) (bool, error) {
	start, err := glance(ctx, e, &p.Board, p.Color)
	if err != nil {
		return false, err
	}
	tries := append(p.Right.Points(), board.Pass)
	for point := range tactics.Around(&p.Board, p.Target, 3).Minus(p.Right).All() {
		if start.Policy[p.Board.Index(point)] >= tempting {
			tries = append(tries, point)
		}
	}
	for _, try := range tries {
		verdict, err := tactics.Answer(tactics.NoPause, p.Problem, try)
		if err != nil {
			return false, err
		}
		if !verdict.Right && len(verdict.Line) == 0 {
			return false, nil // there would be nothing to show
		}
		after, err := glance(ctx, e, &p.Board, p.Color, withReply(try, verdict)...)
		if err != nil || !agrees(p, verdict.Right, after.share(p.Target, p.Color)) {
			return false, err
		}
	}
	return true, nil
}

// withReply returns a try and, if there is one, the opponent's reply.
func withReply(try board.Point, verdict tactics.Verdict) []board.Point {
	return append([]board.Point{try}, verdict.Line[:min(1, len(verdict.Line))]...)
}

// agrees reports whether the solver's share of the target bears out a verdict.
func agrees(p puzzle.Puzzle, right bool, share float64) bool {
	switch {
	case !right:
		return share <= -settled/2
	case p.Theme == puzzle.DoubleAtari:
		return share > -settled // only one of the two chains is taken
	}
	return share >= settled
}
