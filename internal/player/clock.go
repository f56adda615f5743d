package player

import (
	"time"

	"tengen/board"
	"tengen/game"
)

// A Clock is one player's time as it stands now. The zero value is no limit.
//
//	absolute   Main
//	Fischer    Main, Increment
//	Canadian   Main, Period, Stones
//	byo-yomi   Main, Period, with Stones 1
//
// In overtime, Main is 0, and Period and Stones are what is left of the period.
// Spare byo-yomi periods are never spent, so their number does not matter.
type Clock struct {
	Main      time.Duration
	Increment time.Duration // added after each move
	Period    time.Duration // for Stones moves, once Main is spent
	Stones    int
}

const (
	// lag is kept in hand for the network and for deciding whether to pass.
	lag = 300 * time.Millisecond
	// minBudget stands for "at once".
	minBudget = time.Millisecond
)

// Budget returns how long to think about a move in g, or 0 for no limit.
func (c Clock) Budget(g *game.Game) time.Duration {
	if c == (Clock{}) {
		return 0
	}
	// Each side will fill about a third of the free points. The floor makes the
	// time left shrink geometrically, so that no game is too long for it.
	movesLeft := time.Duration(max(g.Board().Stones(board.Empty).Len()/3, 15))
	var overtime time.Duration
	if c.Stones > 0 {
		overtime = c.Period / time.Duration(c.Stones)
	}
	budget := min(c.Main/movesLeft+c.Increment, c.Main/2) + overtime
	return max(budget-min(lag, budget/2), minBudget)
}

// timeLimit returns the time for this move, or 0 if only visits limit it, and
// whether there is any point in saving some.
func (t *turn) timeLimit() (limit time.Duration, save bool) {
	config, budget := t.player.config, t.Clock.Budget(t.game)
	usual := min(time.Duration(t.game.Board().Area())*4*time.Millisecond+700*time.Millisecond, 2200*time.Millisecond)
	if t.Brisk {
		budget = min(budget, usual)
	}
	switch {
	case budget > 0 && (config.Time == 0 || budget < config.Time):
		return budget, true
	case config.Time > 0 || config.Visits > 0 || config.Playouts > 0:
		return config.Time, false
	}
	return usual, true
}
