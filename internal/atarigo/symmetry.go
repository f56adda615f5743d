package atarigo

import "tengen/board"

// shape is the size of a board.
type shape struct{ width, height int }

func shapeOf(b *board.Board) shape { return shape{b.Width(), b.Height()} }

// cells returns the whole board.
func (sh shape) cells() (all cells) {
	for i := range sh.width * sh.height {
		all = all.or(cellAt(i%sh.width, i/sh.width).set())
	}
	return all
}

// symmetricStones is the most stones at which symmetry is worth looking for.
const symmetricStones = 8

// mirror returns the image of s. A symmetry that transposes suits only a square board.
func (sh shape) mirror(s cells, symmetry board.Symmetry) (image cells) {
	for ; s.any(); s = s.rest() {
		x, y := s.first().xy()
		image = image.or(cellAt(symmetry.XY(x, y, sh.width, sh.height)).set())
	}
	return image
}

// distinctMoves returns the free cells, less those that a symmetry of the
// position maps to a lower one.
func (sh shape) distinctMoves(p *position) cells {
	moves := p.empty
	if p.own.or(p.opp).count() > symmetricStones {
		return moves
	}
	symmetries := board.Transpose // those below it only flip
	if sh.width == sh.height {
		symmetries = board.Symmetries
	}
	for symmetry := board.Symmetry(1); symmetry < symmetries; symmetry++ {
		if sh.mirror(p.own, symmetry) != p.own || sh.mirror(p.opp, symmetry) != p.opp {
			continue
		}
		for rest := moves; rest.any(); rest = rest.rest() {
			if sh.mirror(rest.one(), symmetry).first() < rest.first() {
				moves = moves.minus(rest.one())
			}
		}
	}
	return moves
}
