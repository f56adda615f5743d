package review

import (
	"context"
	"errors"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/judge/tactics"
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

// tolerance is how many points a move may lose and still be nearly as good as the best.
func (m Mistake) tolerance() float64 { return min(max(m.Loss/5, 1), 3) }

// Try judges a move in the place of the mistake with that number. For an
// illegal one it returns package game's error.
func (r *Review) Try(ctx context.Context, e *engine.Engine, owner string, number int, point board.Point) (Attempt, error) {
	index := slices.IndexFunc(r.Mistakes, func(m Mistake) bool { return m.Number == number })
	if index < 0 {
		return Attempt{}, ErrNoMistake
	}
	mistake, t := r.Mistakes[index], r.turns[number-1]
	g, err := r.game(t.before)
	if err != nil {
		return Attempt{}, err
	}
	move, before, after := board.Move{Color: t.Color, Point: point}, r.Looks[t.before], r.Looks[t.after]
	if point == mistake.Best {
		return Attempt{Verdict: Best, Game: g, Line: playable(g, t.Color, before.Line)}, nil
	}
	tried := g.Clone()
	if err := tried.Play(move); err != nil {
		return Attempt{}, err
	}
	attempt := Attempt{Verdict: Good, Game: g, Line: []board.Move{move}}
	if r.wasHint(number, point) {
		return attempt, nil
	}
	// A player is waiting, so this goes ahead of reviews; games still go first.
	ticket := engine.Ticket{Owner: owner, Priority: engine.Analysis}
	if point != t.Point {
		if after, err = r.lookAt(ctx, e, ticket, tried, t.Color.Opponent(), r.effort.close); err != nil {
			return Attempt{}, err
		}
	}
	switch attempt.Loss = loss(t.Color, before, after); {
	case attempt.Loss <= mistake.tolerance():
		return attempt, nil
	case attempt.Loss <= mistake.Loss/2:
		attempt.Verdict = Improved
	default:
		attempt.Verdict = Bad
	}
	err = e.Think(ctx, ticket, func(pause func()) {
		attempt.Explanation = explain(pause, g, move, before, after)
		attempt.Line = playable(g, t.Color, slices.Concat([]board.Point{point}, refutation(pause, attempt.Problem, point, after)))
	})
	return attempt, err
}

// refutation prefers a proven line, which plays a fight out, to the one that the search expects.
func refutation(pause func(), fight *tactics.Problem, point board.Point, after look) []board.Point {
	if fight != nil {
		if verdict, err := tactics.Answer(pause, *fight, point); err == nil && len(verdict.Line) > 0 && verdict.Line[0] != board.Pass {
			return verdict.Line
		}
	}
	return after.Line
}

// playable gives a line its colours, and ends it before an illegal move and any last passes.
func playable(g *game.Game, color board.Color, line []board.Point) (moves []board.Move) {
	g = g.Clone()
	for _, point := range line {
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
