package player

import (
	"cmp"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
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
	Most      time.Duration // if set, the longest that a sharp position may make a thought
}

const (
	// lag is kept in hand for the network and for deciding whether to pass.
	lag = 300 * time.Millisecond
	// reserve is kept for each point of the board, however sharp the game is.
	reserve = 400 * time.Millisecond
	// minBudget stands for "at once".
	minBudget = time.Millisecond
	// longestWait is the most that a person is kept waiting, unless a setting asks for more.
	longestWait = 2200 * time.Millisecond
	// sharpestThought is how many times [Config.UsualTime] a move may take.
	sharpestThought = 3
)

// Budget returns how long to think about a move in g, or 0 for no limit.
func (c Clock) Budget(g *game.Game) time.Duration {
	if c == (Clock{}) {
		return 0
	}
	var overtime time.Duration
	if c.Stones > 0 {
		overtime = c.Period / time.Duration(c.Stones)
	}
	budget := min(c.Main/movesLeft(g)+c.Increment, c.Main/2) + overtime
	return max(budget-min(lag, budget/2), minBudget)
}

// Each side will fill about a third of the free points. The floor makes the
// time left shrink geometrically, so that no game is too long for it.
func movesLeft(g *game.Game) time.Duration {
	return time.Duration(max(g.Board().Stones(board.Empty).Len()/3, 15))
}

// longest returns how long to think about the sharpest position. What it adds to
// Budget is borrowed from later moves, but never from a reserve for the end.
func (c Clock) longest(g *game.Game) time.Duration {
	spare := max(c.Main-reserve*time.Duration(g.Board().Area()), 0)
	longest := c.Budget(g) + 2*spare/movesLeft(g)
	return min(longest, cmp.Or(c.Most, longest))
}

// timed returns a request for a search that keeps to this move's time.
func (t *turn) timed() engine.Request {
	limit, save := t.timeLimit()
	if !save {
		return engine.Request{Time: limit}
	}
	config, onClock := t.player.config, t.Clock.longest(t.game)
	longest := longestWait
	if config.UsualTime > 0 {
		longest = sharpestThought * config.UsualTime
	} else if onClock > 0 && !t.Brisk {
		longest = onClock
	}
	longest = min(longest, cmp.Or(onClock, longest), cmp.Or(config.Time, longest))
	if longest <= limit {
		return engine.Request{Time: limit, StopEarly: true}
	}
	return engine.Request{Time: longest, Usual: limit, StopEarly: true}
}

// timeLimit returns the time for an ordinary move, or 0 if only visits limit it,
// and whether there is any point in saving some.
func (t *turn) timeLimit() (limit time.Duration, save bool) {
	config, budget := t.player.config, t.Clock.Budget(t.game)
	usual := cmp.Or(config.UsualTime, min(time.Duration(t.game.Board().Area())*4*time.Millisecond+700*time.Millisecond, longestWait))
	if t.Brisk || config.UsualTime > 0 {
		budget = min(budget, usual)
	}
	switch {
	case budget > 0 && (config.Time == 0 || budget < config.Time):
		return budget, true
	case config.UsualTime == 0 && (config.Time > 0 || config.Visits > 0 || config.Playouts > 0):
		return config.Time, false
	}
	return min(usual, cmp.Or(config.Time, usual)), true
}
