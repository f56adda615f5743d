package saved

import (
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/fault"
)

// EventType says what happened.
type EventType string

// What can happen in a game.
const (
	Move        EventType = "move"
	Pass        EventType = "pass"
	Join        EventType = "join"         // a friend took Color's seat
	Undo        EventType = "undo"         // Moves were taken back
	AskUndo     EventType = "ask_undo"     // by Color, of an opponent on another device
	Hint        EventType = "hint"         // Point was suggested to Color
	Mark        EventType = "mark"         // Marks replace the earlier ones
	Accept      EventType = "accept"       // the count, by Color alone or, with none, by both
	Resume      EventType = "resume"       // play goes on after counting
	Resign      EventType = "resign"       // by Color
	PlayOn      EventType = "play_on"      // an offer to resign, or a request to undo or for a rematch, was declined
	Coach       EventType = "coach"        // was switched On or off
	Forfeit     EventType = "forfeit"      // by Color's bot, as Notes explain
	SelfCapture EventType = "self_capture" // Color's bot chose Point, and so lost
	Remark      EventType = "remark"       // Notes on a finished game
	AskRematch  EventType = "ask_rematch"  // by Color, of an opponent on another device
	Rematch     EventType = "rematch"      // Game was begun to follow this one; on two devices, Color agreed
	Pause       EventType = "pause"        // the clocks were stopped
	Unpause     EventType = "unpause"      // and started again
	Timeout     EventType = "timeout"      // Color's time ran out
)

// Event is one entry of a game's log. Its number is its place there, from 1.
type Event struct {
	Time  time.Time   `json:"-"`
	Type  EventType   `json:"type"`
	Color board.Color `json:"color,omitzero"`
	Point board.Point `json:"point,omitzero"`
	Moves int         `json:"moves,omitzero"`
	Marks game.Marks  `json:"marks,omitzero"`
	On    bool        `json:"on,omitzero"`
	Game  string      `json:"game,omitzero"`
	// Spent is how many milliseconds the clock of the player to move had run since the event before.
	Spent int64 `json:"spent,omitzero"`
	// Hopeless, on a computer's move, offers its resignation.
	Hopeless bool   `json:"hopeless,omitzero"`
	Notes    []Note `json:"notes,omitzero"`
	// Undecided, beside Marks, holds the stones that live or die by who moves first.
	Undecided board.Set `json:"undecided,omitzero"`
	// Result is on the event that ends a game, with the Count if there was one.
	// An older log has neither, and is counted again from its last Marks.
	Result *game.Result `json:"result,omitzero"`
	Count  *game.Count  `json:"count,omitzero"`
}

// Note is something to tell a player, as a code that the page puts into words.
type Note struct {
	Code   string       `json:"code"`
	Points board.Set    `json:"points"`
	Params fault.Params `json:"params,omitempty"`
}
