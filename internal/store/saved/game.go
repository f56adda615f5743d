// Package saved defines what is stored. A game is its settings, its seats and
// an append-only log of events; all else is worked out from those.
//
// The JSON names here are a stored format: add to them, never change them.
package saved

import (
	"cmp"
	"fmt"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
)

// Game is a stored game.
type Game struct {
	ID string
	// Owner is who began the game.
	Owner    string
	Created  time.Time
	Settings Settings
	Seats    Seats
	Events   []Event
	// Running is how long a clock has run since the last event.
	Running time.Duration
}

// GameType says which game is played.
type GameType string

// The games that can be played.
const (
	Go      GameType = "go"
	AtariGo GameType = "atari"
)

// Start is the board on which Atari Go begins.
type Start string

// The ways in which Atari Go starts.
const (
	EmptyStart    Start = "empty"
	CrosscutStart Start = "crosscut"
)

// AreaRules are rules of area scoring other than the Chinese.
type AreaRules string

// The rules, by their names in SGF.
const (
	AGA        AreaRules = "AGA"
	NewZealand AreaRules = "NZ"
)

// Settings are the choices made before a game.
type Settings struct {
	// Game is usually `go`.
	Game GameType `json:"game"`
	// Size is 5 to 19, usually 9; in Atari Go 5 to 9, usually 7.
	Size int `json:"size"`
	// Handicap is 0, or 2 to 9.
	Handicap int `json:"handicap"`
	// Komi is usually 7.5; 6.5 under territory scoring; 0.5 with a handicap.
	Komi float64 `json:"komi"`
	// Scoring is usually `area`.
	Scoring game.Scoring `json:"scoring"`
	// Start is usually `empty`.
	Start Start `json:"start"`
	// CaptureGoal is 1, 3 or 5 in Atari Go, and 0 in Go.
	CaptureGoal int `json:"captureGoal"`
	// AreaRules, if set, takes the place of Chinese rules under area scoring.
	AreaRules AreaRules `json:"rules,omitempty"`
	// From, if set, takes the place of the start and of the handicap's stones.
	From *Position `json:"from,omitempty"`
	// Stones are those of the start or the handicap, as they were placed. Older games lack them, and a request's are ignored.
	Stones *Position `json:"stones,omitempty"`
	// Clock, if set, limits the time. It needs a human seat.
	Clock *Clock `json:"clock,omitempty"`
}

// Position is where a game begins.
type Position struct {
	Black  board.Set   `json:"black"`
	White  board.Set   `json:"white"`
	ToMove board.Color `json:"toMove"`
}

// setUp puts the stones on an empty board, if play can go on among them.
func (p *Position) setUp(b *board.Board) error {
	for color, stones := range map[board.Color]board.Set{board.Black: p.Black, board.White: p.White} {
		for point := range stones.All() {
			if b.At(point) != board.Empty {
				return fmt.Errorf("the stone at %s is off the board or on another", point)
			}
			b.Set(point, color)
		}
	}
	for stones, liberties := range b.Chains() {
		if liberties.IsZero() {
			return fmt.Errorf("the stone at %s has no liberty", stones.First())
		}
	}
	return nil
}

// Rules returns the rules that the settings ask for.
func (s Settings) Rules() game.Rules {
	switch {
	case s.Game == AtariGo:
		return game.AtariGo(s.CaptureGoal)
	case s.Scoring == game.Territory:
		return game.Japanese()
	case s.AreaRules == AGA:
		return game.AGA()
	case s.AreaRules == NewZealand:
		return game.NewZealand()
	}
	return game.Chinese()
}

// NewGame returns the game before its first move.
func (s Settings) NewGame() (*game.Game, error) {
	b, err := board.New(s.Size, s.Size)
	if err != nil {
		return nil, err
	}
	start := cmp.Or(s.From, s.Stones, s.unstoredStones())
	if err := start.setUp(&b); err != nil {
		return nil, err
	}
	return game.New(game.Setup{Board: b, First: start.ToMove, Komi: s.Komi, Handicap: s.Handicap, Rules: s.Rules()})
}

// SeatKind says who plays a colour.
type SeatKind string

// The kinds of player.
const (
	Human    SeatKind = "human"
	Computer SeatKind = "computer"
	Bot      SeatKind = "bot"
	Invited  SeatKind = "invited" // only asked for, and never stored: it makes an open human seat
)

// Seat is one side of a game.
type Seat struct {
	Kind  SeatKind `json:"kind"`
	Level int      `json:"level,omitempty"` // the computer's, from 1 to 5
	Name  string   `json:"name,omitempty"`  // a bot's, or a person's nickname
	// Rank, from 25k to 1d, has the computer play Go as a person of that rank. Level is then the nearest one.
	Rank human.Rank `json:"rank,omitempty"`
	// Owner is the human who may move here, or empty while a friend is invited.
	// It is never sent to a browser.
	Owner string `json:"-"`
}

// Departed takes the place of an owner who has deleted a game that a friend still keeps.
const Departed = "departed"

// Open reports whether the seat waits for an invited friend.
func (s Seat) Open() bool { return s.Kind == Human && s.Owner == "" }

// Label names the player in an exported record.
func (s Seat) Label() string {
	if s.Rank != 0 {
		return "Tengen " + s.Rank.String()
	}
	if s.Kind == Computer {
		return fmt.Sprintf("Tengen level %d", s.Level)
	}
	return s.Name
}

// Seats are the two sides of a game: usually a human Black against level 1.
// Two human seats share a browser, and a game with none is watched.
type Seats struct {
	Black Seat `json:"black"`
	White Seat `json:"white"`
}

// Of returns the seat of Black or White.
func (s *Seats) Of(c board.Color) *Seat {
	if c == board.White {
		return &s.White
	}
	return &s.Black
}
