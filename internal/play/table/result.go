package table

import (
	"tengen/game"
	"tengen/internal/store/saved"
)

// Count returns the count of a game whose stones are marked. Once it is accepted,
// it is the one that the players saw.
func (s *State) Count() game.Count {
	if s.agreed != nil {
		return *s.agreed
	}
	return s.Game.Count(*s.Marks)
}

// withResult writes into the event that ends a game how it ended, so that no
// later correction to the rules or the count can change that.
func withResult(e saved.Event, before, after *State) saved.Event {
	if before.Result == nil && after.Result != nil {
		if e.Result = after.Result; after.Marks != nil {
			e.Count = new(after.Count())
		}
	}
	return e
}

// keepResult prefers the result that an event holds to the one just worked out from it.
func (s *State) keepResult(e saved.Event) {
	if e.Result != nil {
		s.Phase, s.Result, s.agreed = saved.Finished, e.Result, e.Count
	}
}
