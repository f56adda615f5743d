package table

import (
	"time"

	"tengen/internal/store/saved"
	"tengen/sgf"
)

// Export returns a stored game as SGF text, without setting its computer thinking.
func Export(stored saved.Game) (string, error) {
	state, err := Replay(stored)
	if err != nil {
		return "", err
	}
	return state.Record().String(), nil
}

// Record returns the game as an SGF record, with its times, and its territory if it was counted.
func (s *State) Record() *sgf.Record {
	r := sgf.FromGame(s.Game, s.Seats.Black.Label(), s.Seats.White.Label(), s.Result)
	r.Root.Set("DT", s.Created.Format(time.DateOnly))
	if rank := s.Seats.Black.Rank; rank != 0 {
		r.Root.Set("BR", rank.String())
	}
	if rank := s.Seats.White.Rank; rank != 0 {
		r.Root.Set("WR", rank.String())
	}
	if s.Clocks != nil {
		s.Clocks.Write(r, s.Game.Moves())
	}
	if s.Result != nil && s.Marks != nil {
		count := s.Count()
		r.End().SetPoints("TB", count.Black.Points)
		r.End().SetPoints("TW", count.White.Points)
	}
	return r
}
