package review

import (
	"maps"
	"slices"
)

// A Habit is a family of causes that one piece of advice cures.
type Habit string

// The habits.
const (
	Liberties   Habit = "liberties"    // own stones left short of liberties
	Chases      Habit = "chases"       // ladders and nets not read out
	Captures    Habit = "captures"     // chances to capture overlooked
	Cuts        Habit = "cuts"         // cutting points overlooked
	WeakGroups  Habit = "weak_groups"  // own groups left without eyes or a way out
	Attacks     Habit = "attacks"      // the opponent's weak groups let off
	Threats     Habit = "threats"      // threats ignored
	Following   Habit = "following"    // small threats answered
	SmallStones Habit = "small_stones" // stones saved or taken that did not matter
	Needless    Habit = "needless"     // moves added where all was settled
	Borders     Habit = "borders"      // borders left open, on either side
	SmallMoves  Habit = "small_moves"  // a small move before a large one
	Kos         Habit = "kos"          // kos lost or filled at the wrong time
	Contact     Habit = "contact"      // the wrong move where stones touch
)

var causesOf = map[Habit][]string{
	Liberties:   {"left_in_atari", "self_atari", "allowed_capture", "allowed_snapback", "allowed_double_atari", "short_of_liberties", "lost_race"},
	Chases:      {"ran_ladder", "chased_ladder", "allowed_ladder", "allowed_net"},
	Captures:    {"missed_capture", "missed_ladder", "missed_net", "missed_snapback", "missed_double_atari"},
	Cuts:        {"allowed_cut", "missed_cut", "cutting_point", "missed_cutting_point"},
	WeakGroups:  {"let_die", "gave_up_eyes", "shut_in", "weak_group"},
	Attacks:     {"missed_kill", "missed_vital_point", "missed_attack", "missed_seal"},
	Threats:     {"ignored_threat"},
	Following:   {"answered_small_threat"},
	SmallStones: {"saved_small", "captured_small"},
	Needless:    {"added_to_living", "added_to_dead", "captured_dead", "doomed_stone", "filled_territory"},
	Borders:     {"open_border", "missed_push", "passed_open_border", "passed_open_board"},
	SmallMoves:  {"small_endgame", "small_opening", "low_opening", "larger_move", "open_ground"},
	Kos:         {"lost_ko", "filled_ko", "allowed_ko", "missed_ko"},
	Contact:     {"wrong_atari", "helped_opponent", "missed_block", "empty_triangle", "missed_atari", "missed_extension", "wrong_side"},
}

// Habits lists them by name.
func Habits() []Habit { return slices.Sorted(maps.Keys(causesOf)) }

// HabitOf returns the habit behind a cause's code.
func HabitOf(code string) Habit {
	for habit, codes := range causesOf {
		if slices.Contains(codes, code) {
			return habit
		}
	}
	return ""
}
