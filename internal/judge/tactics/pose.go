package tactics

import "tengen/board"

// The limits of the problems that are posed from a game.
const (
	posedDepth     = 7  // for Capture; Escape has one more, for the solver's own move
	posedLiberties = 3  // the most that a chain to capture or to save starts with
	posedEyeSpace  = 11 // the most free points in an enclosure
	posedEnclosure = 40 // the most points in it, stones included
	smallBoard     = 11 * 11
)

// Pose returns the problems that color, to move, could be set about the chain
// on a point of a real game: life and death first, if the chain is enclosed,
// and then capture or escape, if it is short of liberties.
func Pose(b *board.Board, color board.Color, stone board.Point) (problems []Problem) {
	chain, liberties := b.Chain(stone)
	own := b.At(stone) == color
	if group, ok := enclosedGroup(b, chain); ok {
		p := Problem{Board: *b, Color: color, Goal: Kill, Target: group}
		if own {
			p.Goal = Live
		}
		problems = append(problems, p)
	}
	if !chain.IsZero() && liberties.Len() <= posedLiberties {
		goal := Capture
		if own {
			goal = Escape
		}
		problems = append(problems, Chase(b, color, goal, chain))
	}
	return problems
}

// Chase returns the problem of capturing or saving the target in a real game:
// the chaser has four moves, anywhere on a small board and nearby on a large one.
func Chase(b *board.Board, color board.Color, goal Goal, target board.Set) Problem {
	p := Problem{Board: *b, Color: color, Goal: goal, Target: target, Depth: posedDepth}
	if goal == Escape {
		p.Depth++
	}
	if b.Area() > smallBoard {
		touching := Touching(b, target)
		fight := target
		for stones, liberties := range b.Chains() {
			if liberties.Len() <= posedLiberties && !stones.Intersect(touching).IsZero() {
				fight = fight.Union(stones)
			}
		}
		p.Region = Around(b, fight, 4)
	}
	return p
}

// Ladder returns the problem of capturing, or saving, the chain on a point in a ladder.
func Ladder(b *board.Board, color board.Color, stone board.Point) Problem {
	p := Problem{Board: *b, Color: color, Goal: Capture, Target: board.SetOf(stone), Liberties: ladderLiberties}
	if b.At(stone) == color {
		p.Goal = Escape
	}
	return p
}

// enclosedGroup returns the stones that share the chain's enclosure, if that is
// small and every stone of its wall has two liberties outside.
func enclosedGroup(b *board.Board, chain board.Set) (group board.Set, ok bool) {
	if chain.IsZero() {
		return group, false
	}
	inside := enclosure(b, chain)
	space := inside.Intersect(b.Stones(board.Empty))
	if space.Len() > posedEyeSpace || inside.Len() > posedEnclosure {
		return group, false
	}
	wall := Touching(b, inside)
	for stones, liberties := range b.Chains() {
		if !stones.Intersect(wall).IsZero() && liberties.Minus(space).Len() < 2 {
			return group, false
		}
	}
	return inside.Intersect(b.Stones(b.At(chain.First()))), !wall.IsZero()
}
