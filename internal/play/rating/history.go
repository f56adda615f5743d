package rating

import (
	"time"

	"tengen/internal/engine/human"
)

// PlacementGames is the length of a placement.
const PlacementGames = 3

// A Statement is someone's word that they already play. It is a stored format.
type Statement struct {
	// At is in microseconds since 1970.
	At int64 `json:"at"`
	// Rank is left out by someone who takes a placement.
	Rank human.Rank `json:"rank,omitempty"`
}

// IsPlacement reports whether there is a statement, and it gives no rank.
func (s *Statement) IsPlacement() bool { return s != nil && s.Rank == 0 }

// Belief is what the statement alone says.
func (s *Statement) Belief() Belief {
	if s.IsPlacement() {
		return Unplaced(time.UnixMicro(s.At))
	}
	return Stated(s.Rank, time.UnixMicro(s.At))
}

// Supersedes reports whether s is the later of two statements, either of which may be nil.
func (s *Statement) Supersedes(other *Statement) bool {
	return s != nil && (other == nil || s.At > other.At)
}

// Precedes reports whether a game was played since the statement, or there is none.
func (s *Statement) Precedes(g Game) bool { return s == nil || s.At <= g.At.UnixMicro() }

// History returns the belief after each of the games that count, which come oldest
// first, and after the statement, if there is one. A statement starts afresh.
func History(games []Game, stated *Statement) (history []Belief) {
	for _, g := range games {
		if stated != nil && stated.Precedes(g) {
			history, stated = append(history, stated.Belief()), nil
		}
		before := Newcomer(g.At)
		if len(history) > 0 {
			before = history[len(history)-1]
		}
		history = append(history, before.After(g))
	}
	if stated != nil {
		history = append(history, stated.Belief())
	}
	return history
}
