package review

import (
	"context"
	"regexp"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
)

// A Baseline is what any other move at one turn is weighed against. It needs no finished review, and is only a cache.
type Baseline struct {
	// Key is the review's.
	Key    string `json:"key"`
	Number int    `json:"number"`
	// Best begins with the best move that was found, and Played with the record's.
	Best   look `json:"best"`
	Played look `json:"played"`
	// Trusted says that the record's move is taken for the best.
	Trusted bool `json:"trusted"`
}

// Weight is what a move gives up, beside what the record's did.
type Weight struct {
	Point board.Point `json:"point"`
	// Loss is in points, against Best.
	Loss float64 `json:"loss"`
	// Played is the record's move.
	Played     board.Point `json:"played"`
	PlayedLoss float64     `json:"playedLoss"`
	// Best is the best of those two and the engine's own choice or, in a master's game, the record's.
	Best board.Point `json:"best"`
}

// A Refutation is why a move falls short.
type Refutation struct {
	Explanation
	// Game stands before the move. Line is the move and what follows it.
	Game *game.Game
	Line []board.Move
}

// Placings returns the numbers of the moves in which a colour simply placed a stone.
func (r *Review) Placings(color board.Color) (numbers []int) {
	for i, t := range r.turns {
		if t.Color == color && t.plain && t.Point != board.Pass {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

// quickVisits is the depth of a look that a player waits for at every move.
func (r *Review) quickVisits() int { return max(MinVisits, 4*r.effort.survey) }

// masterRank is a professional's, or 6 dan and above, as records write them.
var masterRank = regexp.MustCompile(`(?i)^([1-9] ?p|p[1-9]|[6-9] ?[d段단]|[六七八九]段)`)

// outranksEngine reports whether the record's player is too strong for a short search to correct.
func (r *Review) outranksEngine(color board.Color) bool {
	info := r.record.Info()
	if color == board.Black {
		return masterRank.MatchString(info.BlackRank)
	}
	return masterRank.MatchString(info.WhiteRank)
}

// Fits reports whether a baseline is that of the move with that number.
func (r *Review) Fits(b Baseline, number int) bool { return b.Key == r.Key && b.Number == number }

// Baseline looks at the position before a move. Every move is then judged by a search of the same depth after it, so that none is favoured.
func (r *Review) Baseline(ctx context.Context, e *engine.Engine, ticket engine.Ticket, number int) (Baseline, error) {
	t := r.turns[number-1]
	g, err := r.game(t.before)
	if err != nil {
		return Baseline{}, err
	}
	if r.outranksEngine(t.Color) && g.Legal(t.Move) {
		after, err := lookAfter(ctx, e, ticket, g, t.Move, r.quickVisits())
		played := after.ledBy(t.Point)
		return Baseline{r.Key, number, played, played, true}, err
	}
	before, err := lookAt(ctx, e, ticket, g, t.Color, r.quickVisits())
	if err != nil {
		return Baseline{}, err
	}
	points := []board.Point{before.best()}
	if t.Point != before.best() && g.Legal(t.Move) { // one that breaks the rules is taken for as good as the best
		points = append(points, t.Point)
	}
	looks := make([]look, len(points))
	err = inParallel(e, points, func(i int, point board.Point) error {
		after, err := lookAfter(ctx, e, ticket, g, board.Move{Color: t.Color, Point: point}, r.quickVisits())
		looks[i] = after.ledBy(point)
		return err
	})
	played := looks[len(looks)-1]
	return Baseline{r.Key, number, betterOf(t.Color, played, looks[0]), played, false}, err
}

// betterOf prefers the first of two that are equal.
func betterOf(color board.Color, first, second look) look {
	if loss(color, second, first) > 0 {
		return second
	}
	return first
}

// Weigh judges a move in the place of the baseline's, and refutes it if it loses more than so many points.
// For an illegal one it returns package game's error.
func (r *Review) Weigh(ctx context.Context, e *engine.Engine, ticket engine.Ticket, b Baseline, point board.Point, refuteOver float64) (Weight, *Refutation, error) {
	t := r.turns[b.Number-1]
	g, err := r.game(t.before)
	if err != nil {
		return Weight{}, nil, err
	}
	move, tried := board.Move{Color: t.Color, Point: point}, b.Played
	if point == b.Best.best() {
		tried = b.Best
	} else if point != t.Point {
		after, err := lookAfter(ctx, e, ticket, g, move, r.quickVisits())
		if err != nil {
			return Weight{}, nil, err
		}
		tried = after.ledBy(point)
	}
	best := b.Best
	if !b.Trusted {
		best = betterOf(t.Color, tried, best)
	}
	weight := Weight{point, loss(t.Color, best, tried), t.Point, loss(t.Color, best, b.Played), best.best()}
	if weight.Loss <= refuteOver {
		return weight, nil, nil
	}
	why, err := explain(ctx, e, ticket, g, t.Color, tried, best)
	return weight, &Refutation{why, g, lineOf(g, move, why.Cause, tried)}, err
}
