package table

import (
	"errors"
	"fmt"
	"slices"

	"tengen/board"
	"tengen/internal/store/saved"
)

// maxSeatName is in bytes, and leaves room for the name of a bot's file.
const maxSeatName = 255

// Check is Replay for a game that comes from a file. It also refuses what no table would have stored.
func Check(g saved.Game) (*State, error) {
	if _, err := (Request{Settings: AskedSettings{g.Settings, &g.Settings.Komi}}).settings(); err != nil {
		return nil, err
	}
	start, err := g.Settings.NewGame()
	switch {
	case err != nil:
		return nil, err
	case g.Settings.Game == "" || g.Settings.Start == "" || g.Settings.Game == saved.AtariGo && g.Settings.CaptureGoal == 0:
		return nil, errors.New("its settings are not whole")
	case !isSeat(g.Seats.Black, g.Settings) || !isSeat(g.Seats.White, g.Settings):
		return nil, errors.New("a seat is no person's, computer's or bot's")
	case len(g.Events) > 2*maxEvents: // the computer's are not held to the limit
		return nil, errors.New("it is too long")
	}
	for i, event := range g.Events {
		if event.Moves < 0 || event.Moves > i || !isOnBoard(event, start.Board()) {
			return nil, fmt.Errorf("event %d reaches outside the game", i+1)
		}
	}
	return Replay(g)
}

func isSeat(seat saved.Seat, settings saved.Settings) bool {
	plain := seat.Level == 0 && seat.Rank == 0
	return len(seat.Name) <= maxSeatName && (seat.Kind == saved.Human && plain ||
		seat.Kind == saved.Computer && checkComputer(seat, settings) == nil ||
		seat.Kind == saved.Bot && plain && settings.Game == saved.AtariGo && settings.Size == AtariSize)
}

func isOnBoard(e saved.Event, b *board.Board) bool {
	sets := []board.Set{e.Marks.Dead, e.Marks.Seki, e.Marks.Protective, e.Undecided}
	for _, note := range e.Notes {
		sets = append(sets, note.Points)
	}
	if e.Count != nil {
		sets = append(sets, e.Count.Black.Points, e.Count.White.Points, e.Count.Neutral)
	}
	offBoard := func(p board.Point) bool { return !b.Contains(p) }
	return (e.Point == board.Pass || b.Contains(e.Point)) &&
		!slices.ContainsFunc(sets, func(set board.Set) bool { return slices.ContainsFunc(set.Points(), offBoard) })
}
