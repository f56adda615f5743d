package puzzle

import "fmt"

// maxIDBytes is far above any puzzle's.
const maxIDBytes = 100

// An Attempt is an entry of a player's log: a puzzle that was solved or failed. It is a stored format.
type Attempt struct {
	// At is in microseconds since 1970.
	At     int64  `json:"at"`
	Puzzle string `json:"puzzle"`
	// Difficulty is the puzzle's rating at the time.
	Difficulty int  `json:"difficulty"`
	Solved     bool `json:"solved"`
	// Before and After are the player's rating. The first Before stands for all that came before the log.
	Before int `json:"before"`
	After  int `json:"after"`
}

// Key is the same wherever the attempt is copied to.
func (a Attempt) Key() string { return fmt.Sprintf("%d-%s", a.At, a.Puzzle) }

// Check refuses an attempt that no play leads to.
func (a Attempt) Check() error {
	if len(a.Puzzle) > maxIDBytes || min(a.Difficulty, a.Before, a.After) < 0 || max(a.Difficulty, a.Before, a.After) > maxRating {
		return fmt.Errorf("the attempt at %.20q is impossible", a.Puzzle)
	}
	return nil
}
