package cause

import (
	"iter"

	"tengen/board"
	"tengen/internal/judge/tactics"
)

// This file holds what can be seen on a board without an engine.

// nowhere is the distance to a pass, or to no points.
const nowhere = 2 * board.MaxSize

// near is the most lines between two moves of one local fight.
const near = 2

// far returns the fewest lines between moves in different parts of a board.
func far(b *board.Board) int { return 2 + min(b.Width(), b.Height())/4 }

// distance counts lines, with a diagonal step as one.
func distance(p, q board.Point) int {
	if p == board.Pass || q == board.Pass {
		return nowhere
	}
	return max(p.X()-q.X(), q.X()-p.X(), p.Y()-q.Y(), q.Y()-p.Y())
}

// reach returns the distance from p to the nearest of some points.
func reach(p board.Point, points board.Set) int {
	nearest := nowhere
	for q := range points.All() {
		nearest = min(nearest, distance(p, q))
	}
	return nearest
}

// where returns those of the points that pass a test.
func where(points board.Set, test func(board.Point) bool) (passed board.Set) {
	for p := range points.All() {
		if test(p) {
			passed.Add(p)
		}
	}
	return passed
}

// spread returns the seeds, and all that can be reached from them through points that pass a test.
func spread(b *board.Board, seeds board.Set, through func(board.Point) bool) board.Set {
	for edge := seeds; !edge.IsZero(); seeds = seeds.Union(edge) {
		edge = where(tactics.Touching(b, edge).Minus(seeds), through)
	}
	return seeds
}

// linked returns the other points within a jump or a knight's move of some stones, by way of open ones.
func linked(b *board.Board, stones, open board.Set) board.Set {
	way := tactics.Touching(b, stones).Intersect(open)
	way = way.Union(tactics.Touching(b, way).Intersect(open))
	return where(tactics.Touching(b, way).Minus(stones), func(p board.Point) bool { return reach(p, stones) <= near })
}

// chainsIn yields the stones and liberties of each chain that has a stone among the points.
func chainsIn(b *board.Board, points board.Set) iter.Seq2[board.Set, board.Set] {
	return func(yield func(board.Set, board.Set) bool) {
		for left := points.Minus(b.Stones(board.Empty)); !left.IsZero(); {
			stones, liberties := b.Chain(left.First())
			if left = left.Minus(stones); !yield(stones, liberties) {
				return
			}
		}
	}
}

// beside returns the stones of one colour that touch p.
func beside(b *board.Board, p board.Point, c board.Color) board.Set {
	if p == board.Pass {
		return board.Set{}
	}
	return tactics.Touching(b, board.SetOf(p)).Intersect(b.Stones(c))
}

// play returns the board after some moves, which alternate from first.
func play(b *board.Board, first board.Color, moves ...board.Point) *board.Board {
	after := *b
	for _, p := range moves {
		_, _ = after.Play(board.Move{Color: first, Point: p}) // the lines are legal
		first = first.Opponent()
	}
	return &after
}

// ataris returns the chains that a move puts in atari, and their last liberties.
func ataris(b *board.Board, c board.Color, p board.Point) (stones, ways board.Set) {
	after := play(b, c, p)
	for chain, liberties := range chainsIn(after, beside(after, p, c.Opponent())) {
		if liberties.Len() == 1 {
			stones, ways = stones.Union(chain), ways.Union(liberties)
		}
	}
	return stones, ways
}

// takesKo reports whether a move would capture one stone that could take it straight back.
func takesKo(b *board.Board, c board.Color, p board.Point) bool {
	after := *b
	removed, err := after.Play(board.Move{Color: c, Point: p})
	return err == nil && p != board.Pass && after.Ko(p, removed) != board.Pass
}

// snapsBack reports whether a stone on p, once taken, takes back more.
func snapsBack(b *board.Board, c board.Color, p board.Point) bool {
	after := play(b, c, p)
	bait, liberties := after.Chain(p)
	if bait.Len() != 1 || liberties.Len() != 1 {
		return false
	}
	taker, left := play(after, c.Opponent(), liberties.First()).Chain(liberties.First())
	return taker.Len() > 1 && left == bait
}

// parted returns two chains of the opponent's that a stone of c on p comes between: on a diagonal
// or a jump with no two other ways to join, or through a knight's move.
func parted(b *board.Board, c board.Color, p board.Point) (one, other board.Set, ok bool) {
	after := play(b, c, p)
	sides := beside(after, p, c.Opponent())
	for one, free := range chainsIn(after, sides) {
		for other, alsoFree := range chainsIn(after, sides.Union(knightsEnds(after, c, p, one)).Minus(one)) {
			if free.Intersect(alsoFree).Len() < 2 {
				return one, other, true
			}
		}
	}
	return one, other, false
}

// knightsEnds returns the stones a knight's move from a chain, where c has both points between, and p is one.
func knightsEnds(b *board.Board, c board.Color, p board.Point, chain board.Set) (ends board.Set) {
	for from := range beside(b, p, c.Opponent()).Intersect(chain).All() {
		for waist := range beside(b, p, c).All() {
			if distance(waist, from) != 1 {
				continue
			}
			ends = ends.Union(where(beside(b, waist, c.Opponent()), func(end board.Point) bool {
				return end.X()-waist.X() == p.X()-from.X() && end.Y()-waist.Y() == p.Y()-from.Y()
			}))
		}
	}
	return ends
}

// join reports whether two chains become one in a line.
func join(b *board.Board, first board.Color, line []board.Point, one, other board.Set) bool {
	for chain := range chainsIn(play(b, first, line...), one) {
		if !chain.Intersect(other).IsZero() {
			return true
		}
	}
	return false
}

// emptyTriangle returns three stones of c's in a bend that includes p, with the fourth point of their square free.
func emptyTriangle(b *board.Board, c board.Color, p board.Point) board.Set {
	for y := max(0, p.Y()-1); y <= min(p.Y(), b.Height()-2); y++ {
		for x := max(0, p.X()-1); x <= min(p.X(), b.Width()-2); x++ {
			square := board.SetOf(board.At(x, y), board.At(x+1, y), board.At(x, y+1), board.At(x+1, y+1))
			if own := square.Intersect(b.Stones(c)); own.Len() == 3 && square.Intersect(b.Stones(c.Opponent())).IsZero() {
				return own
			}
		}
	}
	return board.Set{}
}
