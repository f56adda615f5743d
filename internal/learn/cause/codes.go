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
	CuttingPoint        = "cutting_point"
	MissedCuttingPoint  = "missed_cutting_point"
	MissedAtari         = "missed_atari"
	MissedExtension     = "missed_extension"
	WrongSide           = "wrong_side"
	MissedSeal          = "missed_seal"
	OpenGround          = "open_ground"
)

// practice holds the lesson on each cause, and the theme of its puzzles where there are any.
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
	AllowedCapture:      {"danger", "escape"},
	AllowedLadder:       {"ladder", "chase"},
	AllowedNet:          {"net", "net"},
	AllowedSnapback:     {"snapback", "sacrifice"},
	AllowedDoubleAtari:  {"double-atari", "double_atari"},
	ShortOfLiberties:    {"shortage", ""},
	MissedLadder:        {"ladder", "chase"},
	MissedNet:           {"net", "net"},
	MissedSnapback:      {"snapback", "sacrifice"},
	MissedDoubleAtari:   {"double-atari", "double_atari"},
	LostRace:            {"race", "race"},
	AllowedCut:          {"joints", ""},
	MissedCut:           {"cutting", ""},
	GaveUpEyes:          {"two-eyes", "live"},
	MissedVitalPoint:    {"big-eyes", "kill"},
	ShutIn:              {"shut-in", ""},
	WeakGroup:           {"weak-groups", ""},
	MissedAttack:        {"attack", ""},
	IgnoredThreat:       {"threats", ""},
	LostKo:              {"ko-threats", ""},
	FilledKo:            {"move-size", ""},
	AddedToDead:         {"settled", ""},
	AddedToLiving:       {"settled", ""},
	SavedSmall:          {"which-stones", ""},
	CapturedSmall:       {"which-stones", ""},
	CapturedDead:        {"settled", ""},
	OpenBorder:          {"borders", ""},
	MissedPush:          {"borders", ""},
	AnsweredSmallThreat: {"threats", ""},
	SmallEndgame:        {"move-size", "endgame"},
	SmallOpening:        {"opening-nine", ""},
	LargerMove:          {"move-size", ""},
	DoomedStone:         {"reduce", ""},
	AllowedKo:           {"ko-life", ""},
	MissedKo:            {"ko-life", ""},
	WrongAtari:          {"cutting", "chase"},
	HelpedOpponent:      {"cutting", ""},
	MissedBlock:         {"borders", ""},
	EmptyTriangle:       {"good-shape", ""},
	CuttingPoint:        {"joints", ""},
	LowOpening:          {"opening-nine", ""},
	MissedCuttingPoint:  {"cutting", ""},
	MissedAtari:         {"cutting", "chase"},
	MissedExtension:     {"hane", ""},
	WrongSide:           {"borders", ""},
	OpenGround:          {"move-size", ""},
	MissedSeal:          {"shut-in", ""},
}

// Codes lists every code, sorted.
var Codes = slices.Sorted(maps.Keys(practice))

// Practice returns the id of the lesson on a cause and the theme of its puzzles, which may be empty.
func Practice(code string) (lesson, theme string) {
	return practice[code].lesson, practice[code].theme
}
