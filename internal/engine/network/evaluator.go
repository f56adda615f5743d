package network

import (
	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/kernel"
	"tengen/internal/engine/network/inputs"
)

// symmetries are in KataGo's order, which Query.Symmetry follows.
var symmetries = [board.Symmetries]board.Symmetry{
	0, board.FlipY, board.FlipX, board.FlipX | board.FlipY,
	board.Transpose, board.Transpose | board.FlipY, board.Transpose | board.FlipX, board.Transpose | board.FlipX | board.FlipY,
}

// Query says how to look at a position. Its zero value is the usual way.
type Query struct {
	// Mover is whose turn it is. Left Empty, it is the game's.
	Mover board.Color
	// Symmetry, from 0 to 7, is how the network sees the board: bit 0 mirrors it
	// top to bottom, bit 1 left to right, and bit 2 then swaps the axes. The
	// output is turned back. Each gives a slightly different opinion.
	Symmetry int
	// HideHistory shows the stones without the moves or passes that led to them.
	HideHistory bool
}

// Evaluator runs a network on one thread.
type Evaluator struct {
	forward
	encoder  inputs.Encoder
	position inputs.Position
	turned   [maxPoints]uint32 // the planes as the network sees them
	place    [maxPoints]int    // where it sees each point
}

const maxPoints = board.MaxSize * board.MaxSize

// NewEvaluator returns an Evaluator. The first for each precision arranges the
// weights, which takes a moment; later ones share them.
func (n *Network) NewEvaluator(p Precision) *Evaluator {
	return n.newEvaluator(kernel.Best(), p.usesIntegers(kernel.Best()))
}

func (n *Network) newEvaluator(set *kernel.Set, integers bool) *Evaluator {
	convs := n.floats
	if integers {
		convs = n.ints
	}
	return &Evaluator{forward: forward{net: n, convs: convs(), work: kernel.NewWorkspace(set)}}
}

// Evaluate judges the present position of g, which it only reads. Once e and
// out have met the size of the board, it does not allocate.
func (e *Evaluator) Evaluate(g *game.Game, q Query, out *Output) {
	mover, history := q.Mover, inputs.MaxHistory
	if mover == board.Empty {
		mover = g.ToMove()
	}
	if q.HideHistory {
		history = 0
	}
	e.encoder.Encode(&e.position, g, mover, history)
	width, height := e.turn(g.Board(), symmetries[q.Symmetry])
	raw := e.run(e.turned[:], e.position.Globals[:], width, height)
	e.readPoints(out, raw, g)
	e.net.readValues(out, raw, g.Rules())
}

// turn applies a symmetry to the planes, and returns their new size.
func (e *Evaluator) turn(b *board.Board, symmetry board.Symmetry) (width, height int) {
	across, down := b.Width(), b.Height()
	width, height = symmetry.Size(across, down)
	for i, planes := range e.position.Planes[:b.Area()] {
		x, y := symmetry.XY(i%across, i/across, across, down)
		e.place[i] = y*width + x
		e.turned[e.place[i]] = planes
	}
	return width, height
}
