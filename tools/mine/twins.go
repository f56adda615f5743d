package main

import (
	"slices"

	"tengen/board"
	"tengen/internal/judge/tactics"
)

// fightKey is the same for problems that set one goal in one fight, however that is
// turned, coloured or moved along the board, and whatever stands further off.
func fightKey(p tactics.Problem) string {
	b := &p.Board
	var core board.Set
	switch p.Goal {
	case tactics.Kill, tactics.Live:
		core = grow(b, insideOf(p).Minus(p.Target), 1)
	case tactics.Capture, tactics.Escape:
		core = grow(b, p.Target, 2)
	default:
		core = field(p, nil)
	}
	box, keys := boxOf(core), make([]string, board.Symmetries)
	for s := range board.Symmetry(board.Symmetries) {
		width, height := s.Size(box.Dx(), box.Dy())
		cells := make([]byte, width*height)
		for point := range core.All() {
			cell := byte(1)
			if b.At(point) == p.Color {
				cell = 2
			} else if b.At(point) != board.Empty {
				cell = 3
			}
			if b.Line(point) == 1 {
				cell += 4
			}
			x, y := s.XY(point.X()-box.Min.X, point.Y()-box.Min.Y, box.Dx(), box.Dy())
			cells[y*width+x] = cell
		}
		keys[s] = string(append(cells, byte(width)))
	}
	return string(p.Goal) + slices.Min(keys)
}
