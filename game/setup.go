package game

import (
	"fmt"

	"tengen/board"
)

// MaxKomi bounds komi in either direction. It is more than any board holds.
const MaxKomi = 1000

// Setup is everything that is settled before the first move.
type Setup struct {
	// Board gives the size, and any handicap or set-up stones.
	Board board.Board
	// First is who moves first. Left Empty, it is White after a handicap and otherwise Black.
	First board.Color
	// Komi is added to White's score.
	Komi float64
	// Handicap is how many of Board's black stones are handicap stones.
	Handicap int
	Rules    Rules
}

// Standard returns the set-up of an ordinary game on a square board, with the
// rules' default komi and a fixed handicap of 2 to 9 stones, or 0 for none.
func Standard(size, handicap int, rules Rules) (Setup, error) {
	b, err := board.New(size, size)
	if err != nil {
		return Setup{}, err
	}
	if handicap != 0 {
		points, err := HandicapPoints(size, size, handicap)
		if err != nil {
			return Setup{}, err
		}
		for _, p := range points {
			b.Set(p, board.Black)
		}
	}
	return Setup{Board: b, Komi: rules.DefaultKomi(handicap), Handicap: handicap, Rules: rules}, nil
}

// HandicapPoints returns where GTP puts a fixed handicap of so many stones.
func HandicapPoints(width, height, stones int) ([]board.Point, error) {
	shorter, most := min(width, height), 9
	switch {
	case shorter < 7:
		return nil, fmt.Errorf("a %d×%d board is too small for a fixed handicap", width, height)
	case shorter == 7 || width%2 == 0 || height%2 == 0:
		most = 4
	}
	if stones < 2 || stones > most {
		return nil, fmt.Errorf("a handicap on %d×%d is 2 to %d stones, not %d", width, height, most, stones)
	}
	inset := 2
	if shorter >= 13 {
		inset = 3
	}
	left, center, right := inset, width/2, width-1-inset
	top, middle, bottom := inset, height/2, height-1-inset
	points := []board.Point{
		board.At(left, bottom), board.At(right, top), board.At(left, top), board.At(right, bottom),
		board.At(left, middle), board.At(right, middle), board.At(center, bottom), board.At(center, top),
	}
	if stones >= 5 && stones%2 == 1 {
		return append(points[:stones-1], board.At(center, middle)), nil
	}
	return points[:stones], nil
}

// Crosscut puts two black and two white stones crosswise in the middle of b,
// the usual start of Atari Go.
func Crosscut(b *board.Board) {
	x, y := b.Width()/2-1, b.Height()/2-1
	b.Set(board.At(x, y), board.White)
	b.Set(board.At(x+1, y), board.Black)
	b.Set(board.At(x, y+1), board.Black)
	b.Set(board.At(x+1, y+1), board.White)
}
