package cause

import (
	"maps"
	"slices"
)

// The codes of a cause. They are stored and printed, so none is ever taken away.
const (
	LeftInAtari      = "left_in_atari"
	SelfAtari        = "self_atari"
	MissedCapture    = "missed_capture"
	RanLadder        = "ran_ladder"
	ChasedLadder     = "chased_ladder"
	LetDie           = "let_die"
	MissedKill       = "missed_kill"
	FilledTerritory  = "filled_territory"
	PassedOpenBorder = "passed_open_border"
	PassedOpenBoard  = "passed_open_board"
)

// practice holds the lesson and the puzzles' theme for each cause, where there are any.
var practice = map[string]struct{ lesson, theme string }{
	LeftInAtari:      {"atari", "escape"},
	SelfAtari:        {"self-atari", ""},
	MissedCapture:    {"capture", "capture"},
	RanLadder:        {"ladder", "chase"},
	ChasedLadder:     {"ladder", "chase"},
	LetDie:           {"life-and-death", "live"},
	MissedKill:       {"life-and-death", "kill"},
	FilledTerritory:  {"ending", ""},
	PassedOpenBorder: {"ending", ""},
	PassedOpenBoard:  {"ending", ""},
}

// Codes lists every code, sorted.
var Codes = slices.Sorted(maps.Keys(practice))

// Practice returns the id of the lesson on a cause and the theme of its puzzles. Either may be empty.
func Practice(code string) (lesson, theme string) {
	return practice[code].lesson, practice[code].theme
}
