// Package board holds stones on a rectangular Go board: points, chains,
// liberties, capture and a position hash. It knows nothing of turns, ko or
// scoring, so it can replay any record; package game adds the rules.
//
// Start with [Board] and [Board.Play].
package board

import (
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
)

// The reasons for which [Board.Play] places no stone.
var (
	ErrOffBoard = errors.New("the point is off the board")
	ErrOccupied = errors.New("the point is occupied")
)

// Board is an arrangement of stones. It is a comparable value of about 700
// bytes: assignment copies it, and no method of play allocates.
type Board struct {
	hash          uint64
	width, height uint8
	cells         [gridSize]Color
}

var stoneKeys = func() (keys [gridSize][4]uint64) {
	random := rand.New(rand.NewPCG(19, 19))
	for p := range keys {
		keys[p][Black], keys[p][White] = random.Uint64(), random.Uint64()
	}
	return keys
}()

// New returns an empty board with 1 to [MaxSize] lines in each direction.
func New(width, height int) (Board, error) {
	if width < 1 || height < 1 || width > MaxSize || height > MaxSize {
		return Board{}, fmt.Errorf("a board has 1 to %d lines each way, not %d×%d", MaxSize, width, height)
	}
	b := Board{width: uint8(width), height: uint8(height)}
	for p := range b.cells {
		b.cells[p] = Edge
	}
	for p := range b.Points() {
		b.cells[p] = Empty
	}
	return b, nil
}

// Width returns the number of columns.
func (b *Board) Width() int { return int(b.width) }

// Height returns the number of rows.
func (b *Board) Height() int { return int(b.height) }

// Area returns the number of points.
func (b *Board) Area() int { return b.Width() * b.Height() }

// Hash returns a 64-bit Zobrist hash of the stones. An empty board has 0.
// It may differ between releases.
func (b *Board) Hash() uint64 { return b.hash }

// At returns what stands on p: Edge if p is off the board or Pass.
func (b *Board) At(p Point) Color {
	if uint(p) >= gridSize {
		return Edge
	}
	return b.cells[p]
}

// Contains reports whether p is on the board.
func (b *Board) Contains(p Point) bool { return b.At(p) != Edge }

// Line returns how far a point of the board is from the nearest edge, which is line 1.
func (b *Board) Line(p Point) int {
	return 1 + min(p.X(), p.Y(), b.Width()-1-p.X(), b.Height()-1-p.Y())
}

// Index numbers the points row by row from 0. Pass comes last, at Area.
func (b *Board) Index(p Point) int {
	if p == Pass {
		return b.Area()
	}
	return p.Y()*b.Width() + p.X()
}

// Point is the inverse of Index.
func (b *Board) Point(index int) Point {
	if index == b.Area() {
		return Pass
	}
	return At(index%b.Width(), index/b.Width())
}

// Points yields every point, row by row.
func (b *Board) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := range b.Height() {
			for p, end := At(0, y), At(b.Width()-1, y); p <= end; p++ {
				if !yield(p) {
					return
				}
			}
		}
	}
}

// Stones returns the points that hold c. With Empty, it returns the free points.
func (b *Board) Stones(c Color) (stones Set) {
	for p := range b.Points() {
		if b.cells[p] == c {
			stones.Add(p)
		}
	}
	return stones
}

// Set puts Black, White or Empty on p without capturing anything, as a
// record's set-up does. It ignores a point off the board.
func (b *Board) Set(p Point, c Color) {
	if b.Contains(p) && c < Edge {
		b.hash ^= stoneKeys[p][b.cells[p]] ^ stoneKeys[p][c]
		b.cells[p] = c
	}
}

// Remove empties the given points.
func (b *Board) Remove(stones Set) {
	for p := range stones.All() {
		b.Set(p, Empty)
	}
}

// Play places a stone and returns the stones that left the board: the opposing
// chains without a liberty or else, in a suicide, the stone's own chain. So a
// move was a suicide if removed holds its point. A pass changes nothing.
func (b *Board) Play(m Move) (removed Set, err error) {
	switch {
	case m.Color != Black && m.Color != White:
		return removed, fmt.Errorf("a move is black or white, not %v", m.Color)
	case m.Point == Pass:
		return removed, nil
	case !b.Contains(m.Point):
		return removed, ErrOffBoard
	case b.cells[m.Point] != Empty:
		return removed, ErrOccupied
	}
	b.Set(m.Point, m.Color)
	for _, n := range m.Point.Neighbors() {
		if b.cells[n] == m.Color.Opponent() && !b.breathes(n) {
			removed = removed.Union(b.lift(n))
		}
	}
	if !b.breathes(m.Point) {
		removed = b.lift(m.Point)
	}
	return removed, nil
}

func (b *Board) lift(p Point) Set {
	stones, _ := b.Chain(p)
	b.Remove(stones)
	return stones
}
