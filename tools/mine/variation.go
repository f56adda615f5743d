package main

import (
	"slices"

	"tengen/board"
	"tengen/internal/judge/tactics"
)

// Even weak players seldom leave a group unsettled, a snapback or a double atari
// on the board. This file finds those that lie one move off the game.

// lifeAndDeath returns the problems of killing and of saving the group on a point, if it is enclosed.
func lifeAndDeath(b *board.Board, stone board.Point) []tactics.Problem {
	return slices.DeleteFunc(append(tactics.Pose(b, board.Black, stone), tactics.Pose(b, board.White, stone)...), func(p tactics.Problem) bool {
		return p.Goal != tactics.Kill && p.Goal != tactics.Live
	})
}

// threats returns the problems about a group after each move that the solver's
// opponent could make in its enclosure.
func threats(p tactics.Problem) (problems []tactics.Problem) {
	for point := range tactics.Enclosure(&p.Board, p.Target).All() {
		b, ok := quietMove(&p.Board, board.Move{Color: p.Color.Opponent(), Point: point})
		if !ok {
			continue
		}
		problems = append(problems, lifeAndDeath(b, p.Target.First())...)
	}
	return problems
}

// snapbacks returns the problems of taking a chain in a snapback, now or after
// either side has played close to it.
func snapbacks(b *board.Board, stone board.Point) (problems []tactics.Problem) {
	owner := b.At(stone)
	_, liberties := b.Chain(stone)
	if liberties.Len() > 3 {
		return nil
	}
	boards := []*board.Board{b}
	for point := range tactics.Around(b, liberties, 1).All() {
		for _, color := range []board.Color{board.Black, board.White} {
			if next, ok := quietMove(b, board.Move{Color: color, Point: point}); ok {
				boards = append(boards, next)
			}
		}
	}
	for _, b := range boards {
		if chain, liberties := b.Chain(stone); liberties.Len() == 2 && hasSnapback(b, stone, liberties.Points()) {
			problems = append(problems, tactics.Chase(b, owner.Opponent(), tactics.Capture, chain))
		}
	}
	return problems
}

// hasSnapback reports whether a stone thrown in on one of a chain's two
// liberties can be taken only by leaving the chain in atari.
func hasSnapback(b *board.Board, stone board.Point, liberties []board.Point) bool {
	owner := b.At(stone)
	for i, bait := range liberties {
		next := *b
		_, _ = next.Play(board.Move{Color: owner.Opponent(), Point: bait}) // the point is free
		taken, _ := next.Play(board.Move{Color: owner, Point: liberties[1-i]})
		if taken == board.SetOf(bait) && next.CountLiberties(stone, 2) == 1 {
			return true
		}
	}
	return false
}

// doubleAtaris returns the problems of taking one of two chains that have two
// liberties each and share one.
func doubleAtaris(b *board.Board) (problems []tactics.Problem) {
	for stones, liberties := range b.Chains() {
		if liberties.Len() != 2 {
			continue
		}
		owner := b.At(stones.First())
		for other, free := range b.Chains() {
			if other.First() > stones.First() && b.At(other.First()) == owner && free.Len() == 2 && free.Intersect(liberties).Len() == 1 {
				problems = append(problems, tactics.Chase(b, owner.Opponent(), tactics.Capture, stones.Union(other)))
			}
		}
	}
	return problems
}

// doubleAtarisNear returns those on the board, and those that a move would leave
// by taking one of a chain's three liberties.
func doubleAtarisNear(b *board.Board) []tactics.Problem {
	problems := doubleAtaris(b)
	for stones, liberties := range b.Chains() {
		if liberties.Len() != 3 {
			continue
		}
		for point := range liberties.All() {
			if next, ok := quietMove(b, board.Move{Color: b.At(stones.First()).Opponent(), Point: point}); ok {
				problems = append(problems, slices.DeleteFunc(doubleAtaris(next), func(p tactics.Problem) bool {
					return !p.Target.Has(stones.First())
				})...)
			}
		}
	}
	return problems
}

// quietMove returns the board after a move, if that captures nothing and is no self-atari.
func quietMove(b *board.Board, m board.Move) (*board.Board, bool) {
	next := *b
	removed, err := next.Play(m)
	return &next, err == nil && removed.IsZero() && next.CountLiberties(m.Point, 2) == 2
}
