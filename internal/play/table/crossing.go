package table

import (
	"slices"

	"tengen/board"
	"tengen/internal/store/saved"
)

// A command can cross with events that its player has not seen yet. It is stale
// only if one of them could have changed what the player meant.

// maxCrossed is how many events a command may be behind.
const maxCrossed = 16

// change is what a command that crossed with an event must know of it.
type change struct {
	kind saved.EventType
	by   board.Color
	// toggled holds the stones that a Mark made dead or alive.
	toggled board.Set
}

// remember notes an event that is about to be applied.
func (s *State) remember(e saved.Event) {
	c := change{kind: e.Type, by: e.Color}
	if e.Type == saved.Mark && s.Marks != nil {
		c.toggled = e.Marks.Dead.Minus(s.Marks.Dead).Union(s.Marks.Dead.Minus(e.Marks.Dead))
	}
	// Clipped, because the state before this one shares the array.
	s.latest = append(slices.Clip(s.latest[max(0, len(s.latest)+1-maxCrossed):]), c)
}

// crossed returns what has happened since the command was made, or ErrStale if any of it matters.
func (s *State) crossed(owner string, c Command) ([]change, error) {
	if *c.Expect > s.Version || *c.Expect < s.Version-len(s.latest) {
		return nil, ErrStale
	}
	unseen := s.latest[len(s.latest)-(s.Version-*c.Expect):]
	return unseen, onlyIf(!slices.ContainsFunc(unseen, func(e change) bool { return !s.harmless(owner, c, e) }), ErrStale)
}

// harmless reports whether the command means the same after an event that its player has not seen.
func (s *State) harmless(owner string, c Command, e change) bool {
	is := func(kinds ...saved.EventType) bool { return slices.Contains(kinds, e.kind) }
	if is(saved.Hint, saved.Coach, saved.Join, saved.Remark) {
		return true // the position and the open questions are as they were
	}
	switch c.Type {
	case Move, Pass:
		return is(saved.PlayOn)
	case Undo: // not a friend's move: that withdraws a request, and allowing it would become asking
		return is(saved.Move, saved.Pass) && s.Seats.Of(e.by).Kind != saved.Human
	case Resign: // not one's own move: on one device, the other colour would resign
		return !s.Seated(owner, e.by)
	case Mark: // not a tap on the same group, which this one would reverse
		return is(saved.Accept) || is(saved.Mark) && e.by != board.Empty && c.Point != nil && !e.toggled.Has(*c.Point)
	case Accept:
		return is(saved.Accept)
	case Resume:
		return is(saved.Accept, saved.Mark, saved.Resume)
	case Rematch:
		return is(saved.AskRematch)
	}
	return c.Type == Coach || c.Type == Pause
}

// forestalled reports whether the friend has just done what the command asks for.
func (s *State) forestalled(owner string, c Command, unseen []change) bool {
	return c.Type == Resume && slices.ContainsFunc(unseen, func(e change) bool {
		return e.kind == saved.Resume && !s.Seated(owner, e.by)
	})
}
