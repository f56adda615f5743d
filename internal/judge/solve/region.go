package solve

import (
	"tengen/board"
	"tengen/internal/judge/tactics"
)

// pocket is the most free points, shut in beside a region, that are read with it.
const pocket = 4

// region returns the free points within so many steps of a fight. The fight takes in every
// chain that it touches, unless that is safe and keeps two liberties outside.
func (s *scene) region(target board.Set, steps int) (region, fighters board.Set) {
	b, secure, free := s.board, s.stones(safe), s.board.Stones(board.Empty)
	fighters = grow(target, func(stones board.Set) (more board.Set) {
		near := tactics.Touching(b, stones)
		near = near.Union(tactics.Touching(b, near.Intersect(free)))
		return tactics.ChainsAt(b, near.Minus(free).Minus(secure))
	})
	// cornered returns the chains at the edge of some points that are unsafe or short of liberties outside, with those.
	cornered := func(inside board.Set) (more board.Set) {
		for p := range tactics.Touching(b, inside).Minus(free).All() {
			if chain, liberties := b.Chain(p); !secure.Has(p) || liberties.Minus(inside).Len() < 2 {
				more = more.Union(chain).Union(liberties)
			}
		}
		return more
	}
	region = fighters
	for range steps {
		region = grow(region.Union(tactics.Touching(b, region).Intersect(free)), cornered)
	}
	for p := range tactics.Touching(b, region).Intersect(free).All() {
		if rest := reach(b, p, free.Minus(region)); rest.Len() <= pocket && max(s.keeps(board.Black, p), s.keeps(board.White, p)) < firmPoint {
			region = region.Union(rest)
		}
	}
	region = grow(region, cornered)
	return region.Intersect(free), region.Minus(free)
}

// reach returns p and the given points that are joined to it, but stops once they are more than a pocket.
func reach(b *board.Board, p board.Point, through board.Set) board.Set {
	return grow(board.SetOf(p), func(found board.Set) board.Set {
		if found.Len() > pocket {
			return found
		}
		return tactics.Touching(b, found).Intersect(through)
	})
}

// problem sets c the task of killing or saving a group. Every doubt at the region's edge goes against c.
func (s *scene) problem(c board.Color, g group, steps int) tactics.Problem {
	p := tactics.Problem{Board: *s.board, Color: c, Goal: tactics.Kill, Target: g.stones, Fenced: true, Prior: new(tactics.Prior)}
	if g.color == c {
		p.Goal = tactics.Live
	}
	p.Region, _ = s.region(g.stones, steps)
	for point := range p.Region.All() {
		p.Prior[point] = (s.first.policy[point] + s.second.policy[point]) / 2
	}
	return p
}
