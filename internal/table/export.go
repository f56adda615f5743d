package table

import (
	"time"

	"tengen/sgf"
)

// Record returns the game as an SGF record, with its territory if it was counted.
func (s *State) Record() *sgf.Record {
	r := sgf.FromGame(s.Game, s.Seats.Black.Label(), s.Seats.White.Label(), s.Result)
	r.Root.Set("DT", s.Created.Format(time.DateOnly))
	if s.Result != nil && s.Marks != nil {
		count := s.Game.Count(*s.Marks)
		r.End().SetPoints("TB", count.Black.Points)
		r.End().SetPoints("TW", count.White.Points)
	}
	return r
}
