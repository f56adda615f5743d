// Package clock works out the players' time from a game's events. It never looks
// at the time of day: each event says how long the clock had run since the last.
//
// A player's time is one number: how long they could think before they lose.
// Under byo-yomi that includes the periods, and [Split] tells them apart.
package clock

import (
	"time"

	"tengen/board"
	"tengen/internal/store/saved"
)

// Clocks are those of both players, as of a game's last event. A copy is independent.
type Clocks struct {
	terms saved.Clock
	turn  *turn
	// left is the turn's, less what has been spent in it.
	left [board.White + 1]time.Duration
	// present says who has moved since the last seat was taken.
	present [board.White + 1]bool
	paused  bool
}

// turn holds the times at which a turn began.
type turn struct {
	left   [board.White + 1]time.Duration
	before *turn
}

// New returns the clocks before a game's first event. The terms have passed [Check].
func New(terms saved.Clock) Clocks {
	c := Clocks{terms: terms}
	all := seconds(terms.Main) + overtime(terms)
	c.left[board.Black], c.left[board.White] = all, all
	c.turn = &turn{left: c.left}
	return c
}

// After returns the clocks after an event, before which it was the mover's turn.
func (c Clocks) After(e saved.Event, mover board.Color) Clocks {
	c.left[mover] -= time.Duration(min(max(e.Spent, 0), c.left[mover].Milliseconds())) * time.Millisecond
	switch e.Type {
	case saved.Move, saved.Pass:
		if c.Begun() {
			c.left[mover] = c.afterMove(c.left[mover])
		}
		c.present[mover], c.turn = true, &turn{c.left, c.turn}
	case saved.Join: // whoever sent the invitation may have left long ago
		clear(c.present[:])
	case saved.Undo: // the turn begins again, so that no one gains an increment or loses time by it
		for n := 0; n < e.Moves && c.turn.before != nil; n++ {
			c.turn = c.turn.before
		}
		c.left = c.turn.left
	case saved.Pause:
		c.paused = true
	case saved.Unpause:
		c.paused = false
	}
	return c
}

func (c Clocks) afterMove(left time.Duration) time.Duration {
	if left < overtime(c.terms) {
		_, periods := Split(c.terms, left)
		return seconds(periods * c.terms.Period)
	}
	return left + seconds(c.terms.Increment)
}

// Left returns how long the player could think before they lose.
func (c Clocks) Left(player board.Color) time.Duration { return c.left[player] }

// Begun reports whether both players have shown, by a move, that they are there. Until then no time runs.
func (c Clocks) Begun() bool { return c.present[board.Black] && c.present[board.White] }

// Paused reports whether a player has stopped the clocks.
func (c Clocks) Paused() bool { return c.paused }

// Split returns what a clock's face shows: the main time or, once that is
// spent, the rest of the period and how many there are, this one included.
func Split(terms saved.Clock, left time.Duration) (shown time.Duration, periods int) {
	if left > overtime(terms) || left <= 0 {
		return max(left-overtime(terms), 0), 0
	}
	period := seconds(terms.Period)
	spare := (left - 1) / period
	return left - spare*period, int(spare) + 1
}

func overtime(terms saved.Clock) time.Duration { return seconds(terms.Periods * terms.Period) }

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }
