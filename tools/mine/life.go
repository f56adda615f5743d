package main

import (
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/puzzle"
)

// The limits of a group that is to live or die.
const (
	leastSpace, mostSpace = 4, 12
	leastGroup, mostGroup = 4, 16
	// mostGaps is how many stones may be added to close its wall.
	mostGaps = 4
	// roomiest is the most free points that it may have before the wall is drawn tight.
	roomiest = 20
)

const (
	// lifeEvery is the number of moves between two looks at a game.
	lifeEvery = 5
	// triesAtLife is how many variations of each kind are made of a group.
	triesAtLife = 5
)

// findLife offers each group of a game that is nearly enclosed, and variations on it.
func (f *finder) findLife(g *game.Game) {
	var once, twice board.Set // the stones that have been in so many puzzles
	for n := 2 * g.Board().Width(); n <= g.Len(); n += lifeEvery {
		for _, owner := range []board.Color{board.Black, board.White} {
			for _, kill := range enclosedGroups(g.BoardAfter(n), owner) {
				if twice.Intersect(kill.Target).Len() < kill.Target.Len()*3/4 && f.isNew("group"+fightKey(kill)) && f.offerGroup(kill) {
					once, twice = once.Union(kill.Target), twice.Union(once.Intersect(kill.Target))
				}
			}
		}
	}
}

func (f *finder) offerGroup(kill tactics.Problem) bool {
	live := opposite(kill)
	killed, saved := solve(kill) == tactics.Works, solve(live) == tactics.Works
	if killed && saved && (f.offer(kill) || f.offer(live)) {
		return true
	}
	return killed && f.offerVariations(kill) || saved && f.offerVariations(live)
}

// offerVariations hardens a fight that its solver wins: by taking back one of
// the solver's stones, or by one of the moves that the loser would most likely try.
func (f *finder) offerVariations(won tactics.Problem) bool {
	inside := insideOf(won)
	own := inside.Intersect(won.Board.Stones(won.Color)).Intersect(tactics.Touching(&won.Board, inside.Minus(won.Board.Stones(won.Color)))).Points()
	shuffle(own, won.Board.Hash())
	for _, point := range own[:min(len(own), triesAtLife)] {
		b := won.Board
		b.Set(point, board.Empty)
		if p, ok := repose(won, &b); ok && (f.offer(opposite(p)) || f.offer(p)) {
			return true
		}
	}
	lost := toCorner(puzzle.Puzzle{Problem: opposite(won)}).Problem
	o, err := f.glance(lost)
	if err != nil {
		return false
	}
	tries := o.popular(human.Kyu(5))
	for _, point := range tries[:min(len(tries), triesAtLife)] {
		if b, ok := quietMove(&lost.Board, board.Move{Color: lost.Color, Point: point}); ok {
			if p, ok := repose(opposite(lost), b); ok && f.offer(p) {
				return true
			}
		}
	}
	return false
}

// repose returns a problem of life and death after a change inside its wall.
func repose(p tactics.Problem, b *board.Board) (tactics.Problem, bool) {
	p.Board, p.Target = *b, insideOf(p).Intersect(b.Stones(p.Board.At(p.Target.First())))
	return p, isFitGroup(p)
}

// opposite returns the problem of the other side, if that were to move.
func opposite(p tactics.Problem) tactics.Problem {
	switch p.Color = p.Color.Opponent(); p.Goal {
	case tactics.Kill:
		p.Goal = tactics.Live
	case tactics.Live:
		p.Goal = tactics.Kill
	case tactics.Capture:
		return tactics.Chase(&p.Board, p.Color, tactics.Escape, p.Target)
	case tactics.Escape:
		return tactics.Chase(&p.Board, p.Color, tactics.Capture, p.Target)
	}
	return p
}

// insideOf returns the points within the wall: the group, its space, and the stones that are cut off there.
func insideOf(p tactics.Problem) board.Set {
	space := tactics.Enclosure(&p.Board, p.Target)
	inside := p.Target.Union(space)
	return inside.Union(cutOff(&p.Board, space, tactics.Touching(&p.Board, inside)))
}

// isFitGroup reports whether a group is small, stands inside a firm wall, and has no more than a stone in atari.
func isFitGroup(p tactics.Problem) bool {
	if p.Target.Len() < leastGroup || p.Target.Len() > mostGroup {
		return false
	}
	space := tactics.Enclosure(&p.Board, p.Target)
	if space.Len() < leastSpace || space.Len() > mostSpace {
		return false
	}
	for stones, liberties := range p.Board.Chains() {
		if liberties.Minus(space).Len() == 1 || liberties.IsZero() || liberties.Len() == 1 && stones.Len() > 2 {
			return false
		}
	}
	return true
}

// enclosedGroups returns the problems of killing the owner's groups whose walls have only a few gaps of one point.
// On each one's board the wall is closed, and nothing else is left.
func enclosedGroups(b *board.Board, owner board.Color) (problems []tactics.Problem) {
	enemy := owner.Opponent()
	// Filling every gap shows which areas are large: those are the outside.
	closed := *b
	var gaps, outside, seen board.Set
	for p := range b.Points() {
		if b.At(p) == owner {
			closed.Set(p, board.Empty)
		} else if b.At(p) == board.Empty && isGap(b, p, enemy) {
			closed.Set(p, enemy)
			gaps.Add(p)
		}
	}
	own, free := b.Stones(owner), b.Stones(board.Empty)
	var seeds []board.Point
	for p := range closed.Stones(board.Empty).All() {
		if seen.Has(p) {
			continue
		}
		area, border := closed.Region(p)
		seen = seen.Union(area)
		if stones := area.Intersect(own); area.Intersect(free).Len() > roomiest || stones.Len() > mostGroup {
			outside = outside.Union(border)
		} else if stones.Len() >= leastGroup {
			seeds = append(seeds, stones.First())
		}
	}
	for p := range gaps.Minus(outside).All() {
		closed.Set(p, board.Empty)
	}
	for _, seed := range seeds {
		area, border := closed.Region(seed)
		if area.Intersect(free).Len() > roomiest {
			continue
		}
		area = tighten(b, area, border.Minus(cutOff(b, area, border)), owner)
		wall := tactics.Touching(b, area)
		if wall.Intersect(free).Len() > mostGaps || area.Intersect(free).Len() > mostSpace {
			continue
		}
		if kill := isolate(b, area, wall, enemy); isFitGroup(kill) && fitsAPhone(&kill.Board) {
			problems = append(problems, kill)
		}
	}
	return problems
}

// cutOff returns the stones of a border whose chains have no liberty outside an area.
func cutOff(b *board.Board, area, border board.Set) (stones board.Set) {
	for p := range border.All() {
		if chain, liberties := b.Chain(p); liberties.Minus(area).IsZero() {
			stones = stones.Union(chain)
		}
	}
	return stones
}

// tighten gives up the free points of an area that can be reached from its wall without touching the owner's stones.
func tighten(b *board.Board, area, wall board.Set, owner board.Color) board.Set {
	loose := area.Minus(grow(b, area.Intersect(b.Stones(owner)), 1))
	for !wall.IsZero() {
		wall = tactics.Touching(b, wall).Intersect(loose)
		area, loose = area.Minus(wall), loose.Minus(wall)
	}
	return area
}

// isGap reports whether a free point lies straight between two of a colour's stones, or one and the edge.
func isGap(b *board.Board, p board.Point, color board.Color) bool {
	n := p.Neighbors()
	between := func(x, y board.Color) bool {
		return x == color && (y == color || y == board.Edge) || x == board.Edge && y == color
	}
	return between(b.At(n[0]), b.At(n[3])) || between(b.At(n[1]), b.At(n[2]))
}

// isolate clears the board of all but an area, its wall and the stones that back the wall up.
func isolate(b *board.Board, area, wall board.Set, enemy board.Color) tactics.Problem {
	alone, _ := board.New(b.Width(), b.Height()) // the size is a board's own
	for p := range area.All() {
		alone.Set(p, b.At(p))
	}
	for p := range wall.All() {
		alone.Set(p, enemy)
	}
	for p := range tactics.Touching(b, wall).Minus(area).All() {
		if b.At(p) == enemy && joinsChains(&alone, p, enemy) {
			alone.Set(p, enemy)
		}
	}
	// A cutting point beside a chain of few liberties would be a fight of its own.
	for p := range tactics.Touching(b, wall).Minus(area).All() {
		neighbors := p.Neighbors()
		if alone.At(p) == board.Empty && joinsChains(&alone, p, enemy) && slices.ContainsFunc(neighbors[:], func(n board.Point) bool {
			_, liberties := alone.Chain(n)
			return alone.At(n) == enemy && liberties.Minus(area).Len() <= 2
		}) {
			alone.Set(p, enemy)
		}
	}
	return tactics.Problem{Board: alone, Color: enemy, Goal: tactics.Kill, Target: alone.Stones(enemy.Opponent())}
}

func joinsChains(b *board.Board, p board.Point, color board.Color) bool {
	var first board.Set
	for _, n := range p.Neighbors() {
		if b.At(n) != color {
			continue
		}
		if first.IsZero() {
			first, _ = b.Chain(n)
		} else if !first.Has(n) {
			return true
		}
	}
	return false
}

// quietMove returns the board after a move, if that captures nothing and is no self-atari.
func quietMove(b *board.Board, m board.Move) (*board.Board, bool) {
	next := *b
	removed, err := next.Play(m)
	return &next, err == nil && removed.IsZero() && next.CountLiberties(m.Point, 2) == 2
}
