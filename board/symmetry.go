package board

// A Symmetry is one of the ways to mirror and turn a board. It is any of FlipX,
// FlipY and Transpose, done in that order; 0 changes nothing. The numbers are
// fixed, and may be stored.
type Symmetry uint8

// The parts of a symmetry.
const (
	FlipX     Symmetry = 1 << iota // left to right
	FlipY                          // top to bottom
	Transpose                      // columns become rows
)

// Symmetries is how many there are: range over Symmetry(Symmetries) to visit each.
const Symmetries = 8

// XY returns where column x and row y of a board of that size go.
func (s Symmetry) XY(x, y, width, height int) (int, int) {
	if s&FlipX != 0 {
		x = width - 1 - x
	}
	if s&FlipY != 0 {
		y = height - 1 - y
	}
	if s&Transpose != 0 {
		return y, x
	}
	return x, y
}

// Size returns the width and height that a board of that size comes to have.
func (s Symmetry) Size(width, height int) (int, int) {
	if s&Transpose != 0 {
		return height, width
	}
	return width, height
}

// Point returns where a point of b goes. Pass stays Pass.
func (s Symmetry) Point(b *Board, p Point) Point {
	if p == Pass {
		return p
	}
	return At(s.XY(p.X(), p.Y(), b.Width(), b.Height()))
}
