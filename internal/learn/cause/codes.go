package cause

import (
	"maps"
	"slices"
)

// The codes of a cause. They are stored and printed, so none is ever taken away.
const (
	LeftInAtari         = "left_in_atari"
	SelfAtari           = "self_atari"
	MissedCapture       = "missed_capture"
	RanLadder           = "ran_ladder"
	ChasedLadder        = "chased_ladder"
	LetDie              = "let_die"
	MissedKill          = "missed_kill"
	FilledTerritory     = "filled_territory"
	PassedOpenBorder    = "passed_open_border"
	PassedOpenBoard     = "passed_open_board"
	AllowedCapture      = "allowed_capture"
	AllowedLadder       = "allowed_ladder"
	AllowedNet          = "allowed_net"
	AllowedSnapback     = "allowed_snapback"
	AllowedDoubleAtari  = "allowed_double_atari"
	ShortOfLiberties    = "short_of_liberties"
	MissedLadder        = "missed_ladder"
	MissedNet           = "missed_net"
	MissedSnapback      = "missed_snapback"
	MissedDoubleAtari   = "missed_double_atari"
	LostRace            = "lost_race"
	AllowedCut          = "allowed_cut"
	MissedCut           = "missed_cut"
	GaveUpEyes          = "gave_up_eyes"
	MissedVitalPoint    = "missed_vital_point"
	ShutIn              = "shut_in"
	WeakGroup           = "weak_group"
	MissedAttack        = "missed_attack"
	IgnoredThreat       = "ignored_threat"
	LostKo              = "lost_ko"
	FilledKo            = "filled_ko"
	AddedToDead         = "added_to_dead"
	AddedToLiving       = "added_to_living"
	SavedSmall          = "saved_small"
	CapturedSmall       = "captured_small"
	CapturedDead        = "captured_dead"
	OpenBorder          = "open_border"
	MissedPush          = "missed_push"
	AnsweredSmallThreat = "answered_small_threat"
	SmallEndgame        = "small_endgame"
	SmallOpening        = "small_opening"
	LargerMove          = "larger_move"
	DoomedStone         = "doomed_stone"
	AllowedKo           = "allowed_ko"
	MissedKo            = "missed_ko"
	WrongAtari          = "wrong_atari"
	HelpedOpponent      = "helped_opponent"
	MissedBlock         = "missed_block"
	EmptyTriangle       = "empty_triangle"
	LowOpening          = "low_opening"
)

// practice holds the lesson and the puzzles' theme for each cause, where there are any.
var practice = map[string]struct{ lesson, theme string }{
	LeftInAtari:         {"atari", "escape"},
	SelfAtari:           {"self-atari", ""},
	MissedCapture:       {"capture", "capture"},
	RanLadder:           {"ladder", "chase"},
	ChasedLadder:        {"ladder", "chase"},
	LetDie:              {"life-and-death", "live"},
	MissedKill:          {"life-and-death", "kill"},
	FilledTerritory:     {"ending", ""},
	PassedOpenBorder:    {"ending", ""},
	PassedOpenBoard:     {"ending", ""},
	AllowedCapture:      {"atari", "escape"},
	AllowedLadder:       {"ladder", "chase"},
	AllowedNet:          {"net", "net"},
	AllowedSnapback:     {"snapback", "sacrifice"},
	AllowedDoubleAtari:  {"double-atari", "double_atari"},
	ShortOfLiberties:    {"self-atari", ""},
	MissedLadder:        {"ladder", "chase"},
	MissedNet:           {"net", "net"},
	MissedSnapback:      {"snapback", "sacrifice"},
	MissedDoubleAtari:   {"double-atari", "double_atari"},
	LostRace:            {"race", "race"},
	AllowedCut:          {"connect", ""},
	MissedCut:           {"connect", ""},
	GaveUpEyes:          {"life-and-death", "live"},
	MissedVitalPoint:    {"life-and-death", "kill"},
	ShutIn:              {"", ""},
	WeakGroup:           {"", ""},
	MissedAttack:        {"", ""},
	IgnoredThreat:       {"", ""},
	LostKo:              {"ko", ""},
	FilledKo:            {"ko", ""},
	AddedToDead:         {"eyes", ""},
	AddedToLiving:       {"eyes", ""},
	SavedSmall:          {"", ""},
	CapturedSmall:       {"sayings", ""},
	CapturedDead:        {"ending", ""},
	OpenBorder:          {"endgame", ""},
	MissedPush:          {"endgame", ""},
	AnsweredSmallThreat: {"endgame", ""},
	SmallEndgame:        {"endgame", ""},
	SmallOpening:        {"sayings", ""},
	LargerMove:          {"", ""},
	DoomedStone:         {"", ""},
	AllowedKo:           {"ko", ""},
	MissedKo:            {"ko", ""},
	WrongAtari:          {"edge", "chase"},
	HelpedOpponent:      {"", ""},
	MissedBlock:         {"endgame", ""},
	EmptyTriangle:       {"", ""},
	LowOpening:          {"sayings", ""},
}

// Codes lists every code, sorted.
var Codes = slices.Sorted(maps.Keys(practice))

// Practice returns the id of the lesson on a cause and the theme of its puzzles. Either may be empty.
func Practice(code string) (lesson, theme string) {
	return practice[code].lesson, practice[code].theme
}
