package table

import (
	"time"

	"tengen/board"
	"tengen/internal/play/clock"
	"tengen/internal/player"
	"tengen/internal/store/saved"
)

// Reserve is where the clock of the computer or a bot stops. It hurries as its
// time runs short, but a slow or busy machine must not decide the game.
const Reserve = time.Second

// Paused reports whether the game waits to be continued.
func (s *State) Paused() bool {
	return s.Clocks != nil && s.Clocks.Paused() && s.Phase == saved.Playing
}

// onClock reports whether the player to move is using up time. One who may take a resignation is not.
func (s *State) onClock() bool {
	return s.Clocks != nil && s.Clocks.Begun() && !s.Paused() && s.Phase == saved.Playing && s.ResignOffer == board.Empty
}

// mayRunOut reports whether the game will be lost if nothing is done.
func (s *State) mayRunOut() bool { return s.onClock() && !s.Thinking() }

// allowance is the most that the player to move can spend.
func (s *State) allowance() time.Duration {
	left := s.Clocks.Left(s.Game.ToMove())
	if s.Thinking() {
		return max(left-Reserve, 0)
	}
	return left
}

// spent returns what the player to move has used since the last event.
func (s *State) spent() time.Duration {
	if s.watch == nil {
		return 0
	}
	return min(s.watch.read(), s.allowance())
}

func (s *State) outOfTime(spent time.Duration) bool { return s.mayRunOut() && spent >= s.allowance() }

// TimeLeft returns how long a player of a timed game could think from now on.
func (s *State) TimeLeft(c board.Color) time.Duration {
	if c == s.Game.ToMove() {
		return s.Clocks.Left(c) - s.spent()
	}
	return s.Clocks.Left(c)
}

// Running returns the colour whose clock is going at this moment, or Empty.
func (s *State) Running() board.Color {
	if s.onClock() && !s.awaitsPages {
		return s.Game.ToMove()
	}
	return board.Empty
}

func (s *State) mayPause(board.Color) error {
	return onlyIf(s.Clocks != nil && s.Phase == saved.Playing && !s.Shared() && !s.Paused(), ErrWrongPhase)
}

func (s *State) mayUnpause(board.Color) error { return onlyIf(s.Paused(), ErrWrongPhase) }

// computersTurn tells the computer how much time it has.
func (s *State) computersTurn() player.Turn {
	if !s.onClock() {
		return player.Turn{}
	}
	terms := *s.Settings.Clock
	shown, periods := clock.Split(terms, s.TimeLeft(s.Game.ToMove()))
	left := player.Clock{Main: shown, Increment: time.Duration(terms.Increment) * time.Second}
	if periods > 0 {
		left = player.Clock{Period: shown, Stones: 1}
	} else if terms.Periods > 0 {
		left.Period, left.Stones = time.Duration(terms.Period)*time.Second, 1
	}
	return player.Turn{Clock: left, Brisk: true}
}

// startWatch times a state that is about to be shown, if a clock runs in it.
func (s *State) startWatch(spent time.Duration) {
	if s.onClock() {
		s.watch = newStopwatch(spent)
	}
}

func (s *State) timeout() saved.Event {
	return saved.Event{Type: saved.Timeout, Color: s.Game.ToMove()}
}

// timed returns the event with the time that was spent before it or, if that was all there was, the loss.
func (s *State) timed(e saved.Event) saved.Event {
	spent := s.spent()
	if s.outOfTime(spent) {
		e = s.timeout()
	}
	e.Spent = spent.Milliseconds()
	return e
}
