package review

import (
	"context"
	"errors"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/learn/cause"
)

// ErrNoMistake refuses a second attempt at any other move.
var ErrNoMistake = errors.New("only the mistakes of a finished review can be tried again")

// A Verdict is how a second attempt compares with the best move.
type Verdict string

// The verdicts.
const (
	Best     Verdict = "best"
	Good     Verdict = "good"     // nearly as good
	Improved Verdict = "improved" // not good, but it loses at most half as much as the move played
	Bad      Verdict = "bad"
)

// An Attempt is another move in the place of a mistake.
type Attempt struct {
	Verdict Verdict `json:"verdict"`
	Loss    float64 `json:"loss"`
	// Explanation is empty for the best move and a good one.
	Explanation
	// Game stands before the move. Line is the move and what follows it: for one
	// that falls short, its refutation.
	Game *game.Game   `json:"-"`
	Line []board.Move `json:"-"`
}

// Try judges a move in the place of the mistake with that number. For an
// illegal one it returns package game's error.
func (r *Review) Try(ctx context.Context, e Engine, owner string, number int, point board.Point) (Attempt, error) {
	mistake, g, err := r.told(number)
	if err != nil {
		return Attempt{}, err
	}
	t := r.turns[number-1]
	move, before, after := board.Move{Color: t.Color, Point: point}, r.Looks[t.before], r.Looks[t.after]
	switch {
	case point == mistake.Best:
		return Attempt{Verdict: Best, Game: g, Line: lineOf(g, move, mistake.Cause, before)}, nil
	case point == mistake.Better:
		return Attempt{Verdict: Good, Loss: loss(t.Color, before, mistake.Suggested), Game: g, Line: lineOf(g, move, mistake.Cause, mistake.Suggested)}, nil
	case r.wasHint(number, point):
		return Attempt{Verdict: Good, Game: g, Line: []board.Move{move}}, g.Check(move)
	case point == t.Point:
		return Attempt{Verdict: Bad, Loss: mistake.Loss, Explanation: mistake.Explanation, Game: g, Line: lineOf(g, move, mistake.Cause, after.ledBy(point))}, g.Check(move)
	}
	// A player is waiting, so this goes ahead of reviews; games still go first.
	ticket := engine.Ticket{Owner: owner, Priority: engine.Analysis}
	if after, err = lookAfter(ctx, e, ticket, g, move, r.effort.close); err != nil {
		return Attempt{}, err
	}
	attempt := Attempt{Verdict: Good, Loss: loss(t.Color, before, after), Game: g, Line: []board.Move{move}}
	switch {
	case attempt.Loss <= mistake.tolerance():
		return attempt, nil
	case attempt.Loss <= mistake.Loss/2:
		attempt.Verdict = Improved
	default:
		attempt.Verdict = Bad
	}
	attempt.Explanation, err = explain(ctx, e, ticket, g, t.Color, after.ledBy(point), mistake.Suggested)
	attempt.Line = lineOf(g, move, attempt.Cause, after.ledBy(point))
	return attempt, err
}

// lineOf returns a move and what follows it. It prefers the line that shows the cause to the one that the search expects.
func lineOf(g *game.Game, move board.Move, why *cause.Cause, expected look) []board.Move {
	if why != nil && len(why.Line) > 1 && why.Line[0] == move {
		return why.Line
	}
	return local(playable(g, move.Color, expected.Line), board.Set{})
}

// local drops the last moves of a line, where play has left its first two and the points that it is about.
func local(line []board.Move, about board.Set) []board.Move {
	const reach = 4
	for ; len(line) > 2; line = line[:len(line)-1] {
		last := line[len(line)-1].Point
		near := func(p board.Point) bool { return within(p, last, reach) }
		if slices.ContainsFunc(append(about.Points(), line[0].Point, line[1].Point), near) {
			break
		}
	}
	return line
}

// within reports whether two moves are on the board, and no more than so many lines apart.
func within(p, q board.Point, lines int) bool {
	return p != board.Pass && q != board.Pass && max(apart(p.X(), q.X()), apart(p.Y(), q.Y())) <= lines
}

// playable gives a line its colours, and ends it before an illegal move, at longestLine, and before any last passes.
func playable(g *game.Game, color board.Color, line []board.Point) (moves []board.Move) {
	g = g.Clone()
	for _, point := range line[:min(len(line), longestLine)] {
		move := board.Move{Color: color, Point: point}
		if g.Play(move) != nil {
			break
		}
		moves, color = append(moves, move), color.Opponent()
	}
	for len(moves) > 1 && moves[len(moves)-1].Point == board.Pass {
		moves = moves[:len(moves)-1]
	}
	return moves
}
