package lesson

import (
	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/tactics"
)

// This file plays a fight for life on until its ko is taken. The reader's line
// may stop as soon as a ko is certain, which a learner could only take on trust.

// koSight is the most moves that are added.
const koSight = 4

// koFinder looks for the shortest way to a ko in which neither side slips.
type koFinder struct {
	*Step
	problem tactics.Problem
	game    *game.Game
	region  board.Set
	// isKo holds the positions that have been read.
	isKo map[turn]bool
}

type turn struct {
	stones uint64
	moved  board.Color
}

// showKo plays on in g, if a ko for life is to come and is not yet on the board.
func (s *Step) showKo(p tactics.Problem, g *game.Game) {
	if p.Goal != tactics.Kill && p.Goal != tactics.Live {
		return
	}
	f := koFinder{s, p, g, p.Region, map[turn]bool{}}
	if f.region.IsZero() {
		f.region = tactics.Enclosure(&p.Board, p.Target)
	}
	for moves := range koSight + 1 {
		if f.find(moves, g.Len()) {
			return
		}
	}
}

// find leaves the game at a ko within so many moves, or else as it was. It
// reads only the lines that end in one, from the move after from.
func (f *koFinder) find(moves, from int) bool {
	g := f.game
	if moves == 0 {
		return openKo(g) != board.Pass && f.staysKo(from)
	}
	f.pause()
	for p := range f.region.All() {
		if play(g, p) == nil {
			if f.find(moves-1, from) {
				return true
			}
			g.Undo()
		}
	}
	return false
}

func (f *koFinder) staysKo(from int) bool {
	var points []board.Point
	for _, move := range f.lineOf(f.game) {
		points = append(points, move.Point)
		n := f.start.Len() + len(points)
		if n <= from {
			continue
		}
		key := turn{f.game.BoardAfter(n).Hash(), move.Color}
		if _, read := f.isKo[key]; !read {
			outcome, _ := tactics.Solve(f.pause, f.problem, points...)
			f.isKo[key] = outcome == tactics.Ko
		}
		if !f.isKo[key] {
			return false
		}
	}
	return true
}

// openKo returns the point at which a ko has just been taken, or Pass.
func openKo(g *game.Game) board.Point {
	if g.Len() == 0 {
		return board.Pass
	}
	return g.Board().Ko(g.Move(g.Len()).Point, g.Captured(g.Len()))
}
