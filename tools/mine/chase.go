package main

import (
	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/tactics"
)

const (
	// mostChased is the most stones in a chain to capture or to save.
	mostChased = 7
	// mostAround is the most stones on the board of a chase.
	mostAround = 30
)

// findChases offers the chains that are short of liberties beside each move of a game, to either side.
func (f *finder) findChases(g *game.Game) {
	var used board.Set
	for n := g.Board().Width(); n <= g.Len(); n++ {
		b, last := g.BoardAfter(n), g.Move(n).Point
		if last == board.Pass {
			continue
		}
		for _, target := range weakChains(b, last) {
			if !used.Intersect(target).IsZero() {
				continue
			}
			alone, ok := clearAround(b, target)
			if !ok {
				continue
			}
			capture := tactics.Chase(alone, b.At(target.First()).Opponent(), tactics.Capture, target)
			if f.offer(capture) || isOneChain(b, target) && f.offer(opposite(capture)) {
				used = used.Union(target)
			}
		}
	}
}

func isOneChain(b *board.Board, stones board.Set) bool {
	chain, _ := b.Chain(stones.First())
	return chain == stones
}

// weakChains returns the chains of a few stones and liberties at a point, and the pairs that one move could both put in atari.
func weakChains(b *board.Board, at board.Point) (targets []board.Set) {
	var seen board.Set
	for point := range grow(b, board.SetOf(at), 1).All() {
		stones, liberties := b.Chain(point)
		if stones.IsZero() || seen.Has(point) || stones.Len() > mostChased || liberties.Len() > 3 {
			continue
		}
		seen = seen.Union(stones)
		for other := range tactics.Touching(b, liberties).Intersect(b.Stones(b.At(point))).Minus(stones).All() {
			if second, free := b.Chain(other); liberties.Len() == 2 && free.Len() == 2 && free.Intersect(liberties).Len() == 1 && stones.Len()+second.Len() > 2 {
				targets = append(targets, stones.Union(second))
			}
		}
		if stones.Len() > 1 {
			targets = append(targets, stones)
		}
	}
	return targets
}

// clearAround leaves only the stones that bear on a chase: those close to the target or to its
// weak neighbours, each with enough of its chain. It reports false if too much is left.
func clearAround(b *board.Board, target board.Set) (*board.Board, bool) {
	fight := target
	for point := range tactics.Touching(b, target).All() {
		if stones, liberties := b.Chain(point); liberties.Len() <= 3 {
			fight = fight.Union(stones)
		}
	}
	near := grow(b, target, 2).Union(grow(b, fight, 1))
	reach := grow(b, near, 1)
	alone, _ := board.New(b.Width(), b.Height()) // the size is a board's own
	for point := range reach.Intersect(stonesOn(b)).All() {
		alone.Set(point, b.At(point))
	}
	var stray board.Set
	for stones, liberties := range alone.Chains() {
		if stones.Intersect(near).IsZero() {
			stray = stray.Union(stones)
		} else if liberties.Len() == 1 && stones.Intersect(fight).IsZero() {
			return nil, false // an atari away from the target would draw the eye
		}
	}
	alone.Remove(stray)
	return &alone, stonesOn(&alone).Len() <= mostAround && fitsAPhone(&alone)
}
