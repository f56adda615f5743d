package solve

import (
	"slices"

	"tengen/board"
	"tengen/internal/judge/tactics"
)

// The ownership, from -1 to +1, by which stones are sorted.
const (
	firmStone = 0.5 // a stone is safe that keeps so much whoever moves first
	firmPoint = 0.3 // a free point that keeps so much is territory
	swing     = 0.7 // a stone is at stake whose ownership the first move changes by so much
)

// scene is a position with the network's opinions of it: if the solver moves first, and if the opponent does.
type scene struct {
	board         *board.Board
	solver        board.Color
	first, second opinion
}

// keeps returns how much of a point is c's, even if the other side moves first.
func (s *scene) keeps(c board.Color, p board.Point) float32 {
	if c == s.solver {
		return min(s.first.owned[p], s.second.owned[p])
	}
	return -max(s.first.owned[p], s.second.owned[p])
}

// fate is what the network expects of a chain.
type fate int

const (
	atStake fate = iota
	safe
	weak
)

func (s *scene) fate(chain board.Set) fate {
	var kept, changed float32
	for p := range chain.All() {
		kept, changed = kept+s.keeps(s.board.At(p), p), changed+s.first.owned[p]-s.second.owned[p]
	}
	switch size := float32(chain.Len()); {
	case changed > swing*size:
		return atStake
	case kept > firmStone*size:
		return safe
	}
	return weak
}

// stones returns the stones of a fate.
func (s *scene) stones(f fate) (stones board.Set) {
	for chain := range s.board.Chains() {
		if s.fate(chain) == f {
			stones = stones.Union(chain)
		}
	}
	return stones
}

// group is some chains of one colour that stand together.
type group struct {
	stones  board.Set
	color   board.Color
	atStake bool
}

// groups returns those that a problem could be about, the largest first: all that are at
// stake and, since the network may miss the point, any that have no open space to run into.
func (s *scene) groups() (groups []group) {
	b, staked, tight := s.board, s.stones(atStake), cramped(s.board)
	unsafe := staked.Union(s.stones(weak))
	for _, kind := range []board.Set{staked, unsafe, s.stones(safe)} {
		for _, color := range []board.Color{s.solver, s.solver.Opponent()} {
			left := kind.Intersect(b.Stones(color))
			links := b.Stones(board.Empty).Union(unsafe.Minus(b.Stones(color)))
			for !left.IsZero() {
				stones := grow(board.SetOf(left.First()), func(stones board.Set) board.Set {
					return linked(b, stones, links).Intersect(left)
				})
				left = left.Minus(stones)
				g := group{stones, color, stones.Minus(staked).IsZero()}
				if (g.atStake || stones.Minus(tight).IsZero()) && !slices.Contains(groups, g) {
					groups = append(groups, g)
				}
			}
		}
	}
	slices.SortStableFunc(groups, func(a, b group) int { return b.stones.Len() - a.stones.Len() })
	return groups
}

// linked returns the points that touch the stones, at a side or a corner, or across one of the links.
func linked(b *board.Board, stones, links board.Set) board.Set {
	near := tactics.Touching(b, stones)
	near = near.Union(tactics.Touching(b, near.Intersect(links)))
	for p := range stones.All() {
		diagonals := p.Diagonals()
		near = near.Union(board.SetOf(diagonals[:]...))
	}
	return near
}

// grow adds to a set until more gives nothing new.
func grow(set board.Set, more func(board.Set) board.Set) board.Set {
	for {
		grown := set.Union(more(set))
		if grown == set {
			return set
		}
		set = grown
	}
}

// goal names what the solver wants for a group, as a book of problems would.
func (s *scene) goal(g group) tactics.Goal {
	b, secure := s.board, s.stones(safe).Minus(g.stones)
	wall := secure.Minus(b.Stones(g.color))
	around := tactics.Touching(b, g.stones)
	liberties := around.Intersect(b.Stones(board.Empty))
	// Stones inside a group's eyes touch none of its safe friends.
	rivals := grow(around.Intersect(s.stones(atStake)), func(stones board.Set) board.Set {
		return tactics.Touching(b, stones).Intersect(b.Stones(g.color.Opponent()))
	})
	friends := secure.Intersect(b.Stones(g.color))
	eyeSpace := around.Minus(wall).Minus(tactics.Touching(b, wall))
	hasFriend := !tactics.Touching(b, liberties).Intersect(friends).IsZero()
	forLife := !hasFriend && g.stones.Len() >= 3 && eyeSpace.Len() >= 3
	switch {
	case rivals.Len() >= 3 && !tactics.Touching(b, rivals).Intersect(friends).IsZero():
		return tactics.Race
	case g.color != s.solver && forLife:
		return tactics.Kill
	case g.color != s.solver:
		return tactics.Capture
	case forLife:
		return tactics.Live
	case hasFriend:
		return tactics.Connect
	}
	return tactics.Escape
}
