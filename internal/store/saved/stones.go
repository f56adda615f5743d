package saved

import (
	"tengen/board"
	"tengen/game"
)

// PlaceStones returns the settings with the stones that a new game begins with.
func (s Settings) PlaceStones() (Settings, error) {
	if s.Stones = nil; s.From != nil || s.Handicap == 0 && s.Start != CrosscutStart {
		return s, nil
	}
	setup, err := game.Standard(s.Size, s.Handicap, s.Rules())
	if err != nil {
		return s, err
	}
	if s.Start == CrosscutStart {
		game.Crosscut(&setup.Board)
	}
	s.Stones = &Position{Black: setup.Board.Stones(board.Black), White: setup.Board.Stones(board.White), ToMove: s.firstMover()}
	return s, nil
}

func (s Settings) firstMover() board.Color {
	if s.Handicap > 0 {
		return board.White
	}
	return board.Black
}

// unstoredStones returns the start of a game that was stored without its stones.
// It is part of the stored format, so it must not follow corrections to package game.
func (s Settings) unstoredStones() *Position {
	p := &Position{ToMove: s.firstMover()}
	near := 2
	if s.Size >= 12 {
		near = 3
	}
	middle, far := s.Size/2, s.Size-1-near
	points := []board.Point{
		board.At(near, far), board.At(far, near), board.At(near, near), board.At(far, far),
		board.At(near, middle), board.At(far, middle), board.At(middle, far), board.At(middle, near),
	}
	around := s.Handicap
	if around >= 5 && around%2 == 1 {
		around--
		p.Black.Add(board.At(middle, middle))
	}
	p.Black = p.Black.Union(board.SetOf(points[:min(max(around, 0), len(points))]...))
	if s.Start == CrosscutStart {
		p.Black = board.SetOf(board.At(middle, middle-1), board.At(middle-1, middle))
		p.White = board.SetOf(board.At(middle-1, middle-1), board.At(middle, middle))
	}
	return p
}
