package coach

import (
	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/ending"
)

// The codes of [AdviseEnding].
const (
	TimeToPass  = "time_to_pass" // nothing is left to win; the points are the dead stones
	BordersOpen = "borders_open" // territory is not closed off at the points
	PointsLeft  = "points_left"  // the borders are closed, but the points can still be won
)

// NearEnd reports whether [AdviseEnding] could have anything to say to the
// player now, and so whether a judgement is worth its cost.
func NearEnd(g *game.Game, color board.Color) bool {
	b := g.Board()
	stones := b.Area() - b.Stones(board.Empty).Len()
	return g.Rules().CaptureGoal == 0 && g.ToMove() == color && (g.Passes() > 0 || 4*stones >= b.Area())
}

// AdviseEnding is [Advise] with a judgement of the present position. A
// finished board gets only the advice to pass. What is left to play is pointed
// out once someone acts as if nothing were: the opponent has passed, or the
// player has played inside their own territory.
func AdviseEnding(pause func(), g *game.Game, color board.Color, j ending.Judgement) []Note {
	if !NearEnd(g, color) {
		return Advise(pause, g, color)
	}
	if j.Unsettled.IsZero() {
		return []Note{{Code: TimeToPass, Points: j.Marks.Dead}}
	}
	notes := Advise(pause, g, color)
	if len(notes) > 0 || g.Passes() == 0 && !playedInside(g, color, j.Ownership) {
		return notes
	}
	if open := ending.OpenBorders(g.Board(), j.Marks.Dead); !open.IsZero() {
		return []Note{{Code: BordersOpen, Points: open}}
	}
	return []Note{{Code: PointsLeft, Points: j.Unsettled}}
}

// playedInside reports whether the player's last move filled their own territory.
func playedInside(g *game.Game, color board.Color, ownership []float32) bool {
	n := g.Len() - 1
	return n >= 1 && g.Move(n).Color == color && isTerritory(g.BoardAfter(n-1), g.Move(n), ownership)
}

// isTerritory reports whether the move's point lies in a space that only the
// mover's living stones surround.
func isTerritory(b *board.Board, m board.Move, ownership []float32) bool {
	if b.At(m.Point) != board.Empty {
		return false
	}
	space, border := b.Region(m.Point)
	return !border.IsZero() && border.Minus(b.Stones(m.Color)).IsZero() &&
		Share(b, ownership, space, m.Color) > sure && Share(b, ownership, border, m.Color) > sure
}

// sure is the ownership beyond which points are taken to be settled.
const sure = 0.8

// Share returns the mean ownership of some points, from -1 to +1 for color,
// given the ownership of each point for Black.
func Share(b *board.Board, ownership []float32, points board.Set, color board.Color) float64 {
	sum := 0.0
	for p := range points.All() {
		sum += float64(ownership[b.Index(p)])
	}
	if color == board.White {
		sum = -sum
	}
	return sum / float64(max(1, points.Len()))
}
