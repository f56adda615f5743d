package arena

import (
	"context"
	"fmt"
	"math"
	"time"

	"tengen/board"
)

// A pacer is a player that can be told how long to think about an ordinary move.
type pacer interface {
	setUsualTime(ctx context.Context, usual time.Duration) error
}

// equalize comes before each move. Under [Contest.EqualTime] it sets the first
// entrant's time, once its opponent has moved.
func (r *referee) equalize(ctx context.Context, color board.Color) error {
	name := r.record.Side(color).Name
	player, ok := r.players[color].(pacer)
	if !r.contest.EqualTime || !ok || name != r.contest.Entrants[0].Name {
		return nil
	}
	own, other := *r.record.Side(color), *r.record.Side(color.Opponent())
	for _, g := range r.earlier {
		own.addTime(g.Side(g.ColorOf(name)))
		other.addTime(g.Side(g.ColorOf(name).Opponent()))
	}
	if other.Moves == 0 {
		return nil
	}
	if err := player.setUsualTime(ctx, equalTime(own, other, r.game.Board().Area()/4)); err != nil {
		return fmt.Errorf("%s cannot be held to its opponent's time (%w): put first an engine that knows kata-set-param usualTime", name, err)
	}
	return nil
}

func (s *Side) addTime(other *Side) {
	s.Moves, s.Thinking = s.Moves+other.Moves, s.Thinking+other.Thinking
}

// equalTime returns a usual time that makes up the difference of the two means
// over about so many moves, so that one long thought hardly shortens the next.
func equalTime(own, other Side, moves int) time.Duration {
	const mostDoublings = 2
	mean := max(other.Thinking/time.Duration(other.Moves), time.Millisecond)
	owed := float64(own.Moves) - float64(own.Thinking)/float64(mean) // in moves
	doublings := min(max(owed/float64(max(moves, 1)), -mostDoublings), mostDoublings)
	return time.Duration(float64(mean) * math.Exp2(doublings))
}
