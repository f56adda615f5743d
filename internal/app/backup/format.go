// Package backup is the file that holds all of one player's games, studies, problem sets, progress and classes.
//
// The file is gzip, whose checksum shows damage, around lines of JSON: a header, and then
// an [Entry] on each. It is a stored format, with the types of other packages that it
// holds. Whatever is added to it raises [Version], and testdata keeps a file of each.
package backup

import (
	"time"

	"tengen/internal/learn/guess"
	"tengen/internal/learn/lesson"
	"tengen/internal/learn/problem"
	"tengen/internal/learn/puzzle"
	"tengen/internal/play/class"
	"tengen/internal/play/rating"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

// Version is the one that is written. Every earlier one is read.
const Version = 5

// The limits of a file, which hold for writing too, so that whatever is written can be read.
const (
	MaxFileBytes     = 50 << 20
	MaxUnpackedBytes = 200 << 20
	// MaxAttempts is how many of the latest attempts at puzzles a file holds.
	MaxAttempts = 200_000
	// MaxSheets is how many of the latest records with guesses it holds.
	MaxSheets    = saved.MaxListed
	maxLineBytes = 32 << 20
	// maxLineItems counts the items of a line's lists. Decoded, each may take 500 bytes, however short its text.
	maxLineItems = 100_000
)

const formatName = "tengen backup"

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Entry has one of its fields set.
type Entry struct {
	Progress *Progress       `json:"progress,omitempty"`
	Game     *Game           `json:"game,omitempty"`
	Study    *Study          `json:"study,omitempty"`
	Attempt  *puzzle.Attempt `json:"attempt,omitempty"`
	Set      *problem.Whole  `json:"set,omitempty"`
	Guesses  *Guesses        `json:"guesses,omitempty"`
	Class    *Class          `json:"class,omitempty"`
}

// Class is a teacher's, as [class.Class.Copy] leaves it.
type Class struct {
	class.Class
	// Work is by pupil.
	Work map[string]class.Work `json:"work"`
}

// Guesses are the player's at one record.
type Guesses struct {
	// Key stands for the record's moves.
	Key string `json:"key"`
	guess.Sheet
}

// Progress is all that is not in the list. Reviews and the rank are left out, since they can be made again.
type Progress struct {
	Name string `json:"name"`
	// Steps holds the keys of the lessons' steps that are done.
	Steps      []string          `json:"steps"`
	Place      lesson.Place      `json:"place"`
	Puzzles    puzzle.Progress   `json:"puzzles"`
	OwnPuzzles []puzzle.Puzzle   `json:"ownPuzzles"`
	Stated     *rating.Statement `json:"stated,omitempty"`
	// WonBack holds the keys of the mistakes that were put right in a review.
	WonBack []string `json:"wonBack,omitempty"`
	// Names are the player's in records.
	Names []string `json:"names,omitempty"`
}

// Game is a stored game, without the names of owners.
type Game struct {
	ID string `json:"id"`
	// Created is in microseconds since 1970, like all times here.
	Created  int64          `json:"created"`
	Settings saved.Settings `json:"settings"`
	Black    Seat           `json:"black"`
	White    Seat           `json:"white"`
	Events   []Event        `json:"events"`
}

// Seat is one side of a game.
type Seat struct {
	saved.Seat
	Mine bool `json:"mine,omitempty"`
}

// Event is an entry of a game's log.
type Event struct {
	At int64 `json:"at"`
	saved.Event
}

// Study is a study as one text.
type Study struct {
	ID       string      `json:"id"`
	Updated  int64       `json:"updated"`
	Version  int         `json:"version"`
	SGF      string      `json:"sgf"`
	Recorded bool        `json:"recorded,omitempty"`
	Repairs  sgf.Repairs `json:"repairs,omitempty"`
}

// NewGame returns the owner's copy of a game.
func NewGame(owner string, g saved.Game) *Game {
	seat := func(s saved.Seat) Seat { return Seat{s, s.Owner == owner} }
	copied := &Game{ID: g.ID, Created: g.Created.UnixMicro(), Settings: g.Settings, Black: seat(g.Seats.Black), White: seat(g.Seats.White)}
	for _, event := range g.Events {
		event.Game = "" // see Stored
		copied.Events = append(copied.Events, Event{event.Time.UnixMicro(), event})
	}
	return copied
}

// Stored returns the game as an owner's alone. The friend in a game on two devices has departed.
func (g *Game) Stored(owner string) saved.Game {
	seat := func(s Seat) saved.Seat {
		if s.Owner = ""; s.Kind == saved.Human && s.Mine {
			s.Owner = owner
		} else if s.Kind == saved.Human {
			s.Owner = saved.Departed
		}
		return s.Seat
	}
	stored := saved.Game{ID: g.ID, Owner: owner, Created: time.UnixMicro(g.Created), Settings: g.Settings, Seats: saved.Seats{Black: seat(g.Black), White: seat(g.White)}}
	for _, event := range g.Events {
		// A rematch leads nowhere: watchers are let into the game that it names, which a file must not choose.
		event.Time, event.Game = time.UnixMicro(event.At), ""
		stored.Events = append(stored.Events, event.Event)
	}
	return stored
}

// NewStudy takes a study that has no edits beside its text.
func NewStudy(s saved.Study, updated time.Time) *Study {
	return &Study{s.ID, updated.UnixMicro(), s.Version, s.SGF, s.Recorded, s.Repairs}
}

// Stored returns the study as the store keeps it.
func (s *Study) Stored() saved.Study {
	return saved.Study{ID: s.ID, Version: s.Version, SGF: s.SGF, Recorded: s.Recorded, Repairs: s.Repairs}
}
