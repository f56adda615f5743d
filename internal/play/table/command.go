package table

import "tengen/board"

// Command is what a player asks for.
type Command struct {
	// Expect is the version that the player was looking at. An older one than the game's is stale unless nothing
	// since then bears on the command, as a hint does not bear on a move, nor the friend's `accept` on one's own.
	Expect *int        `json:"expect" jsonschema:"required"`
	Type   CommandType `json:"type" jsonschema:"required"`
	// Point is for `move` and `mark`.
	Point *board.Point `json:"point"`
	// On is for `coach`.
	On *bool `json:"on"`
}

// CommandType says what a command does. On two devices, `undo`, `accept` and `rematch` take
// effect once both have given them, and there is no `hint` or `coach`.
type CommandType string

// The commands.
const (
	Move              CommandType = "move"
	Pass              CommandType = "pass"
	Hint              CommandType = "hint"
	Undo              CommandType = "undo"
	Resign            CommandType = "resign"
	Mark              CommandType = "mark"   // toggles a chain between dead and alive
	Accept            CommandType = "accept" // agrees to the count
	Resume            CommandType = "resume" // leaves the count for play
	AcceptResignation CommandType = "accept_resignation"
	PlayOn            CommandType = "play_on" // declines an offer to resign, or a request to undo or for a rematch
	Coach             CommandType = "coach"
	Rematch           CommandType = "rematch" // on two devices only: a game on the same terms, with colours changed unless there is a handicap
	Pause             CommandType = "pause"   // stops the clocks and the game, on one device only
	Unpause           CommandType = "unpause"
)
