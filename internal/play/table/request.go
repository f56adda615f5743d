package table

import (
	"cmp"
	"fmt"

	"tengen/board"
	"tengen/game"
	"tengen/internal/fault"
	"tengen/internal/play/clock"
	"tengen/internal/play/rating"
	"tengen/internal/player"
	"tengen/internal/store/saved"
)

// ErrBadSettings is wrapped by every refusal to begin a game.
var ErrBadSettings = fault.New(fault.BadSettings, "no game can be played with these settings")

// The sizes that a table offers: those that the network was trained on, and
// those that the Atari Go engine holds.
const (
	minSize      = 5
	maxGoSize    = 19
	maxAtariSize = 9
)

// AtariSize is the usual board of Atari Go, and the only one on which bots play.
const AtariSize = 7

// Person is who takes a seat.
type Person struct{ Owner, Name string }

// Request asks for a new game. Whatever it leaves out gets its usual value.
type Request struct {
	Settings AskedSettings `json:"settings"`
	Seats    saved.Seats   `json:"seats"`
	Coach    bool          `json:"coach"`
	// Follows is the id of a finished game of the caller's alone, whose watchers go on to the new one. Any other is ignored.
	Follows string `json:"follows"`
}

// AskedSettings are those of a new game.
type AskedSettings struct {
	saved.Settings
	// Komi may be 0. Left out, it is the usual one.
	Komi *float64 `json:"komi"`
}

func badSettings(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrBadSettings, fmt.Sprintf(format, args...))
}

// Check returns the settings that a game would get, or why it could not begin. It knows no bots.
func (r Request) Check() (saved.Settings, error) {
	settings, err := r.settings()
	if err == nil {
		_, err = r.seats(Person{}, settings, newBotPool(nil))
	}
	return settings, err
}

func (r Request) settings() (saved.Settings, error) {
	s := r.Settings.Settings
	s.Game, s.Start = cmp.Or(s.Game, saved.Go), cmp.Or(s.Start, saved.EmptyStart)
	maxSize := maxGoSize
	switch s.Game {
	case saved.Go:
		s.Size, s.Start, s.CaptureGoal = cmp.Or(s.Size, 9), saved.EmptyStart, 0
		if s.Komi = s.Rules().DefaultKomi(s.Handicap); r.Settings.Komi != nil {
			s.Komi = *r.Settings.Komi
		}
	case saved.AtariGo:
		s.Size, s.CaptureGoal, s.Handicap, s.Scoring = cmp.Or(s.Size, AtariSize), cmp.Or(s.CaptureGoal, 1), 0, game.Area
		maxSize = maxAtariSize
		if s.CaptureGoal != 1 && s.CaptureGoal != 3 && s.CaptureGoal != 5 {
			return s, badSettings("the capture goal is 1, 3 or 5, not %d", s.CaptureGoal)
		}
		if s.Start != saved.EmptyStart && s.Start != saved.CrosscutStart {
			return s, badSettings("the start is empty or crosscut, not %q", s.Start)
		}
	default:
		return s, badSettings("the game is go or atari, not %q", s.Game)
	}
	if s.Size < minSize || s.Size > maxSize {
		return s, badSettings("the size is %d to %d, not %d", minSize, maxSize, s.Size)
	}
	if s.Game == saved.AtariGo || s.Scoring == game.Territory {
		s.AreaRules = ""
	}
	if s.AreaRules != "" && s.AreaRules != saved.AGA && s.AreaRules != saved.NewZealand {
		return s, badSettings("the rules are AGA, NZ or left out, not %.40q", s.AreaRules)
	}
	if s.Clock != nil {
		if err := clock.Check(*s.Clock); err != nil {
			return s, badSettings("%v", err)
		}
	}
	s, err := s.PlaceStones()
	if err != nil {
		return s, badSettings("%v", err)
	}
	g, err := s.NewGame()
	if err != nil {
		return s, badSettings("%v", err)
	}
	if _, over := g.Decided(); over {
		return s, badSettings("the first player has no move")
	}
	return s, nil
}

func (r Request) seats(owner Person, settings saved.Settings, bots Bots) (seats saved.Seats, err error) {
	r.Seats.Black.Kind, r.Seats.White.Kind = cmp.Or(r.Seats.Black.Kind, saved.Human), cmp.Or(r.Seats.White.Kind, saved.Computer)
	for color := board.Black; color <= board.White; color++ {
		asked, seat := r.Seats.Of(color), seats.Of(color)
		switch seat.Kind = asked.Kind; seat.Kind {
		case saved.Human:
			seat.Owner, seat.Name = owner.Owner, owner.Name
		case saved.Invited:
			seat.Kind = saved.Human
			if r.Seats.Of(color.Opponent()).Kind != saved.Human {
				return seats, badSettings("an invited friend needs a human seat to play against")
			}
		case saved.Computer:
			seat.Level, seat.Rank = cmp.Or(asked.Level, 1), asked.Rank
			if err := checkComputer(*seat, settings); err != nil {
				return seats, err
			}
			if seat.Rank != 0 {
				seat.Level = rating.NearestLevel(seat.Rank, settings.Size)
			}
		case saved.Bot:
			if settings.Game != saved.AtariGo || settings.Size != AtariSize || settings.CaptureGoal != 1 {
				return seats, badSettings("bots play Atari Go on %d×%[1]d, to the first capture", AtariSize)
			}
			seat.Name = asked.Name
			if !bots.Has(seat.Name) {
				return seats, badSettings("%q: %v", seat.Name, ErrNoBot)
			}
		default:
			return seats, badSettings("a seat is human, invited, computer or bot, not %q", seat.Kind)
		}
	}
	if settings.Clock != nil && seats.Black.Kind != saved.Human && seats.White.Kind != saved.Human {
		return seats, badSettings("a clock needs a human seat")
	}
	if seats.Black.Owner == seats.White.Owner && seats.Black.Owner != "" {
		seats.Black.Name, seats.White.Name = "", "" // two people share this browser
	}
	return seats, nil
}

func checkComputer(seat saved.Seat, settings saved.Settings) error {
	switch {
	case seat.Level < 1 || seat.Level > player.MaxLevel:
		return badSettings("the level is 1 to %d, not %d", player.MaxLevel, seat.Level)
	case seat.Rank == 0:
	case settings.Game != saved.Go:
		return badSettings("Atari Go has levels, and no ranks")
	case seat.Rank < player.MinRank || seat.Rank > player.MaxRank:
		return badSettings("the rank is %v to %v, not %v", player.MinRank, player.MaxRank, seat.Rank)
	}
	return nil
}
