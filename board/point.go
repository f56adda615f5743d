package board

import "fmt"

// MaxSize is the most lines that a board has in either direction.
const MaxSize = 25

// Every board lies in one grid with a border, so a point and its neighbours
// do not depend on the board's size.
const (
	stride   = MaxSize + 1
	gridSize = (MaxSize+2)*stride + 1
)

// Point is an intersection, or Pass. Points order row by row from the top left;
// beyond that, their numbers may change, so store them as text.
type Point int16

// Pass is the move that places no stone. It is on no board.
const Pass Point = 0

// offGrid is the point for coordinates that no board has.
const offGrid Point = 1

// At returns the point in column x and row y, counted from 0 at the top left.
// Coordinates beyond MaxSize give a point that is on no board and is not Pass.
func At(x, y int) Point {
	if x < 0 || y < 0 || x >= MaxSize || y >= MaxSize {
		return offGrid
	}
	return Point((y+1)*stride + x + 1)
}

// X returns the column, from 0 at the left.
func (p Point) X() int { return int(p)%stride - 1 }

// Y returns the row, from 0 at the top.
func (p Point) Y() int { return int(p)/stride - 1 }

// Neighbors returns the points above, left of, right of and below p.
// Those off a board hold Edge there.
func (p Point) Neighbors() [4]Point { return [4]Point{p - stride, p - 1, p + 1, p + stride} }

// Diagonals returns the four points that touch p corner to corner.
func (p Point) Diagonals() [4]Point {
	return [4]Point{p - stride - 1, p - stride + 1, p + stride - 1, p + stride + 1}
}

// String returns the column and row as two letters from "aa", as in SGF, or "pass".
func (p Point) String() string {
	if p == Pass {
		return "pass"
	}
	return string([]byte{byte('a' + p.X()), byte('a' + p.Y())})
}

// MarshalText writes what String returns.
func (p Point) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what String returns.
func (p *Point) UnmarshalText(text []byte) error {
	if string(text) == "pass" {
		*p = Pass
		return nil
	}
	if len(text) == 2 {
		if point := At(int(text[0])-'a', int(text[1])-'a'); point != offGrid {
			*p = point
			return nil
		}
	}
	return fmt.Errorf("%q is not a point: use two letters from a to y, or pass", text)
}

// Move is a stone placed, or a pass, by one colour.
type Move struct {
	Color Color `json:"color"`
	Point Point `json:"point"`
}
