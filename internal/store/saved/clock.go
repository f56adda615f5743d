package saved

// TimeSystem says how a clock gives time.
type TimeSystem string

// The time systems.
const (
	ByoYomi  TimeSystem = "byoyomi"  // after the main time come periods, and one is used up only by a move that outlasts it
	Fischer  TimeSystem = "fischer"  // each move adds the increment
	Absolute TimeSystem = "absolute" // the main time is all
)

// Clock is the time that each side gets, in seconds. What its system does not use is left out.
type Clock struct {
	System TimeSystem `json:"system"`
	// Main is up to 14,400. Only byo-yomi may have none.
	Main int `json:"main"`
	// Periods is 1 to 30.
	Periods int `json:"periods,omitzero"`
	// Period is 1 to 600.
	Period int `json:"period,omitzero"`
	// Increment is 1 to 600.
	Increment int `json:"increment,omitzero"`
}
