package lesson

import (
	"errors"
	"strconv"

	"tengen/board"
	"tengen/internal/diagram"
)

// Labels returns what is written on the board while the step is asked: its
// letters and, where a sequence leads up to them, the numbers of those moves.
func (s *Step) Labels() map[board.Point]string {
	labels := map[board.Point]string{}
	if s.IsWholeBoard() && s.start.Len() > 1 {
		for i, move := range s.start.Moves() {
			if s.start.Board().At(move.Point) == move.Color {
				labels[move.Point] = strconv.Itoa(i + 1)
			}
		}
	}
	for i, p := range s.letters {
		labels[p] = letter(i)
	}
	return labels
}

// Lettered returns the points of the letters, from A on.
func (s *Step) Lettered() []board.Point { return s.letters }

// Zoom returns the part of the board to show.
func (s *Step) Zoom() diagram.Zoom { return diagram.Exactly(&s.stones, s.corners) }

func letter(index int) string { return string(rune('A' + index)) }

func (s *Step) placeLetters() error {
	for _, vertex := range s.Letters {
		p, err := s.stones.ParseVertex(vertex)
		if err != nil {
			return err
		}
		if onStone := s.start.Board().At(p) != board.Empty; onStone == (s.Input() == Pick) {
			return errors.New("a letter names an empty point to play at, or in a question a stone: " + vertex + " does not")
		}
		s.letters = append(s.letters, p)
	}
	if len(s.letters) == 1 {
		return errors.New("give two letters or more")
	}
	return nil
}
