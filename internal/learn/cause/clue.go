package cause

import (
	"tengen/board"
	"tengen/internal/learn/coach"
)

// A Clue is what can be seen of a mistake that has no clear cause: whose stones
// the engine rates differently after it, or else where the better move lies. It
// never names that move, so that the player can still look for it.
type Clue struct {
	Code   string    `json:"code"`
	Points board.Set `json:"points"`
}

// The codes of a clue.
const (
	leftWeak     = "left_weak"     // the points are own stones whose prospects fell
	letOff       = "let_off"       // opposing stones whose prospects rose
	neededAnswer = "needed_answer" // the opponent's last move, which the better one is beside
	rightArea    = "right_area"    // none: the better move is close to the one played
	elsewhere    = "elsewhere"     // none: it is far from the one played
)

const (
	// groupSwing is the change in a chain's ownership, out of 2, that is worth telling.
	groupSwing = 0.6
)

// FindClue returns nil where there is nothing plain to say. Both lines need their Ownership.
func FindClue(m Mistake) *Clue {
	g, move := m.Game, board.Move{Color: m.Color, Point: m.Played.Moves[0]}
	b, better := g.Board(), m.Better.Moves[0]
	if clue := groupClue(b, move.Color, m.Better.Ownership, m.Played.Ownership); clue != nil {
		return clue
	}
	if move.Point == board.Pass || better == board.Pass || better == move.Point {
		return nil
	}
	last := board.Pass
	if g.Len() > 0 && g.Move(g.Len()).Color != move.Color {
		last = g.Move(g.Len()).Point
	}
	switch apart := distance(move.Point, better); {
	case apart <= near:
		return &Clue{Code: rightArea}
	case last != board.Pass && distance(better, last) <= near && distance(move.Point, last) >= far(b):
		return &Clue{neededAnswer, board.SetOf(last)}
	case apart >= far(b):
		return &Clue{Code: elsewhere}
	}
	return nil
}

// groupClue passes over a single stone, which is often given up on purpose.
func groupClue(b *board.Board, mover board.Color, was, is []float32) *Clue {
	var swung board.Set
	for stones := range b.Chains() {
		if coach.Share(b, was, stones, mover)-coach.Share(b, is, stones, mover) >= groupSwing {
			swung = swung.Union(stones)
		}
	}
	own, opposing := swung.Intersect(b.Stones(mover)), swung.Minus(b.Stones(mover))
	switch {
	case max(own.Len(), opposing.Len()) < 2:
		return nil
	case own.Len() >= opposing.Len():
		return &Clue{leftWeak, own}
	}
	return &Clue{letOff, opposing}
}
