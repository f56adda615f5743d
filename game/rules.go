package game

import (
	"fmt"
	"slices"
)

// Rules says which moves are legal and how a game is won.
// The zero value is [Chinese].
type Rules struct {
	Ko      KoRule
	Scoring Scoring
	// Suicide lets a move take its own chain of two or more stones off the board.
	Suicide bool
	// NoPassing forbids a pass; a player without a legal move then loses.
	NoPassing bool
	// CaptureGoal, if positive, gives the game to the first to capture that many stones.
	CaptureGoal int
	// Compensation is what White gets for a handicap under area scoring.
	Compensation Compensation
	// AllStonesLive says that no stone is agreed dead at the end: whatever has not
	// been captured counts. It goes with area scoring.
	AllStonesLive bool
}

// Chinese returns the default rules: area scoring, positional superko, no suicide.
func Chinese() Rules { return Rules{} }

// Japanese returns territory scoring with simple ko and no suicide.
func Japanese() Rules { return Rules{Ko: SimpleKo, Scoring: Territory} }

// AGA returns the American rules: area scoring with situational superko, in which
// the first handicap stone earns White nothing.
func AGA() Rules { return Rules{Ko: SituationalSuperko, Compensation: PointPerStoneButOne} }

// NewZealand returns area scoring with situational superko and suicide, and no
// compensation for a handicap.
func NewZealand() Rules {
	return Rules{Ko: SituationalSuperko, Suicide: true, Compensation: NoCompensation}
}

// TrompTaylor returns the rules by which programs play each other: area scoring of
// the board as it stands, with positional superko and suicide.
func TrompTaylor() Rules {
	return Rules{Suicide: true, Compensation: NoCompensation, AllStonesLive: true}
}

// AtariGo returns the rules of Capture Go, won by taking captureGoal stones.
func AtariGo(captureGoal int) Rules { return Rules{NoPassing: true, CaptureGoal: captureGoal} }

// DefaultKomi returns the usual komi under these rules with so many handicap stones.
func (r Rules) DefaultKomi(handicap int) float64 {
	switch {
	case r.CaptureGoal > 0:
		return 0
	case handicap > 0:
		return 0.5
	case r.Scoring == Territory:
		return 6.5
	}
	return 7.5
}

// KoRule says which repetitions are forbidden.
type KoRule uint8

const (
	// PositionalSuperko forbids every earlier arrangement of stones.
	PositionalSuperko KoRule = iota
	// SimpleKo forbids only taking back a ko at once.
	SimpleKo
	// SituationalSuperko forbids an earlier arrangement with the same player to move.
	SituationalSuperko
)

// Compensation says how many points White gets for N handicap stones, which area
// scoring would otherwise count for Black.
type Compensation uint8

const (
	// PointPerStone gives N points.
	PointPerStone Compensation = iota
	// PointPerStoneButOne gives N-1 points.
	PointPerStoneButOne
	// NoCompensation gives none.
	NoCompensation
)

// Scoring says what is counted at the end.
type Scoring uint8

const (
	// Area counts stones and surrounded points. White gets the rules' [Compensation].
	Area Scoring = iota
	// Territory counts surrounded points outside seki, and prisoners.
	Territory
)

var scoringNames = []string{"area", "territory"}

// String returns "area" or "territory".
func (s Scoring) String() string { return scoringNames[s&1] }

// MarshalText writes what String returns.
func (s Scoring) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what String returns.
func (s *Scoring) UnmarshalText(text []byte) error {
	i := slices.Index(scoringNames, string(text))
	if i < 0 {
		return fmt.Errorf("%q is not a way of scoring: use area or territory", text)
	}
	*s = Scoring(i)
	return nil
}
