package saved

import (
	"time"

	"tengen/board"
	"tengen/game"
)

// Phase is how far a game has come.
type Phase string

// The phases of a game.
const (
	Playing  Phase = "playing"
	Counting Phase = "counting"
	Finished Phase = "finished"
)

// Kind says what an entry of a list is.
type Kind string

// The kinds of entry.
const (
	GameKind  Kind = "game"
	StudyKind Kind = "study"
)

// Listing is a line of a player's list of games. It is derived from the game
// and stored with each change, so that showing the list replays nothing.
type Listing struct {
	ID       string       `json:"id"`
	Kind     Kind         `json:"kind"`
	Title    string       `json:"title,omitempty"` // of a study that has one
	Settings Settings     `json:"settings"`
	Height   int          `json:"height,omitempty"` // of a study's board, whose Size is its width
	Seats    Seats        `json:"seats"`
	Phase    Phase        `json:"phase"`
	Result   *game.Result `json:"result"`
	Moves    int          `json:"moves"`
	Updated  time.Time    `json:"updated"`
	Black    board.Set    `json:"black"`
	White    board.Set    `json:"white"`

	// Record is set for a study. One from an earlier release lacks it until the list is searched.
	Record *Record `json:"record,omitempty"`
	// ToMove is set while a game is being played.
	ToMove board.Color `json:"toMove,omitzero"`
	// RematchOffer is who asks for another game.
	RematchOffer board.Color `json:"rematchOffer,omitzero"`
}
