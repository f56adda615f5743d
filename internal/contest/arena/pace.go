package arena

import (
	"context"
	"fmt"
	"time"

	"tengen/board"
)

// A pacer is a player that can be told how long to think.
type pacer interface {
	setMoveTime(ctx context.Context, limit time.Duration) error
}

// equalize comes before each move. Under [Contest.EqualTime] it sets the first
// entrant's limit, once its opponent has moved in this game.
func (r *referee) equalize(ctx context.Context, color board.Color) error {
	own, other := r.record.Side(color), r.record.Side(color.Opponent())
	player, ok := r.players[color].(pacer)
	if !r.contest.EqualTime || !ok || own.Name != r.contest.Entrants[0].Name || other.Moves == 0 {
		return nil
	}
	if err := player.setMoveTime(ctx, equalTime(own, other)); err != nil {
		return fmt.Errorf("%s cannot be held to its opponent's time (%w): put first an engine that knows kata-set-param maxTime", own.Name, err)
	}
	return nil
}

// equalTime returns the limit that would make the two means equal. What one move
// may make up is bounded, so that the time stays evenly spread.
func equalTime(own, other *Side) time.Duration {
	mean := other.Thinking / time.Duration(other.Moves)
	owed := mean*time.Duration(own.Moves+1) - own.Thinking
	return max(min(max(owed, mean/2), mean*3/2), time.Millisecond)
}
