package main

import (
	"image"

	"tengen/board"
	"tengen/game"
	"tengen/internal/diagram"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/puzzle"
)

const (
	// wholeBoard is the widest board that is never cut down.
	wholeBoard = 9
	// tile is the step in a board's size at which KataGo's work grows.
	tile = 4
	// nearEdge is how many free lines may lie between a fight and an edge that belongs to it.
	nearEdge = 3
)

// A frame is the part of a large board that a network is shown: the fight, the edges near it, and
// free lines on its other sides. On the whole board, the empty corners would take its attention.
type frame image.Rectangle

// frameOf takes a problem that is turned by [toCorner].
func frameOf(p tactics.Problem) frame {
	size, box, margin := p.Board.Width(), boxOf(stonesOn(&p.Board)), 3
	if size <= wholeBoard {
		return frame(image.Rect(0, 0, size, size))
	}
	if isAboutLife(p.Goal) {
		margin = 2 // nothing is played outside the wall
	}
	span := func(from, to int) (int, int) {
		if from <= nearEdge {
			return 0, min(size, roundUp(to+margin))
		}
		length := roundUp(to - from + 2*margin)
		from = max(0, (from+to-length)/2)
		return from, min(size, from+length)
	}
	left, right := span(box.Min.X, box.Max.X)
	top, bottom := span(box.Min.Y, box.Max.Y)
	return frame(image.Rect(left, top, right, bottom))
}

func roundUp(lines int) int { return max(2*tile, (lines+tile-1)/tile*tile) }

func isAboutLife(goal tactics.Goal) bool { return goal == tactics.Kill || goal == tactics.Live }

func stonesOn(b *board.Board) board.Set { return b.Stones(board.Black).Union(b.Stones(board.White)) }

func boxOf(points board.Set) image.Rectangle { return image.Rectangle(diagram.ViewOf(points)) }

func (f frame) size() image.Point { return image.Rectangle(f).Size() }

func (f frame) has(p board.Point) bool {
	return p == board.Pass || image.Pt(p.X(), p.Y()).In(image.Rectangle(f))
}

// place returns where a point of the whole board lies in the frame.
func (f frame) place(p board.Point) board.Point {
	if p == board.Pass {
		return p
	}
	return board.At(p.X()-f.Min.X, p.Y()-f.Min.Y)
}

// index is that of a point of the whole board in a network's output.
func (f frame) index(p board.Point) int { return (p.Y()-f.Min.Y)*f.size().X + p.X() - f.Min.X }

// share returns the mean ownership of some points.
func (f frame) share(ownership []float32, points board.Set) (mean float64) {
	for p := range points.All() {
		mean += float64(ownership[f.index(p)]) / float64(points.Len())
	}
	return mean
}

// game returns the framed problem after some moves, the solver's first.
func (f frame) game(p tactics.Problem, komi float64, moves ...board.Point) (*game.Game, error) {
	b, err := board.New(f.size().X, f.size().Y)
	if err != nil {
		return nil, err
	}
	for point := range stonesOn(&p.Board).All() {
		b.Set(f.place(point), p.Board.At(point))
	}
	g, err := game.New(game.Setup{Board: b, First: p.Color, Komi: komi})
	for i := 0; i < len(moves) && err == nil; i++ {
		if !f.has(moves[i]) {
			return nil, errUnclear
		}
		err = g.Play(board.Move{Color: g.ToMove(), Point: f.place(moves[i])})
	}
	return g, err
}

// toCorner turns a puzzle so that Black is to move, and its stones lie along the top from the left.
func toCorner(p puzzle.Puzzle) puzzle.Puzzle {
	box, size, n := boxOf(stonesOn(&p.Board)), p.Board.Width(), 0
	if box.Min.X+box.Max.X > size {
		n |= int(board.FlipX)
	}
	if box.Min.Y+box.Max.Y > size {
		n |= int(board.FlipY)
	}
	if p.Color == board.White {
		n |= board.Symmetries
	}
	p = p.Variant(n)
	if size := frameOf(p.Problem).size(); size.Y > size.X {
		return p.Variant(int(board.Transpose))
	}
	return p
}
