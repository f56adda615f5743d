package board

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math/bits"
)

// Set is a set of points. It is a comparable value, and its zero value is empty.
// It can hold Pass, whatever [At] returns, and the neighbours of a board's points.
type Set struct {
	words [(gridSize + 63) / 64]uint64
}

// SetOf returns the set of the given points.
func SetOf(points ...Point) (s Set) {
	for _, p := range points {
		s.Add(p)
	}
	return s
}

// Add puts p in the set.
func (s *Set) Add(p Point) { s.words[p>>6] |= 1 << (p & 63) }

// Remove takes p out of the set.
func (s *Set) Remove(p Point) { s.words[p>>6] &^= 1 << (p & 63) }

// Has reports whether p is in the set.
func (s Set) Has(p Point) bool { return s.has(p) }

// has spares the flood fills a copy of the set.
func (s *Set) has(p Point) bool { return s.words[p>>6]&(1<<(p&63)) != 0 }

// Len returns the number of points.
func (s Set) Len() (n int) {
	for i := range s.words {
		n += bits.OnesCount64(s.words[i])
	}
	return n
}

// IsZero reports whether the set is empty.
func (s Set) IsZero() bool { return s == Set{} }

// First returns the first point in row order, or Pass if the set is empty.
func (s Set) First() Point {
	for p := range s.All() {
		return p
	}
	return Pass
}

// Union returns the points that are in s or in t.
func (s Set) Union(t Set) Set {
	for i := range s.words {
		s.words[i] |= t.words[i]
	}
	return s
}

// Intersect returns the points that are in both s and t.
func (s Set) Intersect(t Set) Set {
	for i := range s.words {
		s.words[i] &= t.words[i]
	}
	return s
}

// Minus returns the points of s that are not in t.
func (s Set) Minus(t Set) Set {
	for i := range s.words {
		s.words[i] &^= t.words[i]
	}
	return s
}

// All yields the points row by row.
func (s Set) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for i := range s.words {
			for word := s.words[i]; word != 0; word &= word - 1 {
				if !yield(Point(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// Points returns the points row by row, in a slice that is never nil.
func (s Set) Points() []Point {
	points := make([]Point, 0, s.Len())
	for p := range s.All() {
		points = append(points, p)
	}
	return points
}

// String lists the points, as in "[aa ba]".
func (s Set) String() string { return fmt.Sprint(s.Points()) }

// MarshalJSON writes the set as a list of points.
func (s Set) MarshalJSON() ([]byte, error) { return json.Marshal(s.Points()) }

// UnmarshalJSON reads a list of points.
func (s *Set) UnmarshalJSON(data []byte) error {
	var points []Point
	if err := json.Unmarshal(data, &points); err != nil {
		return err
	}
	if *s = SetOf(points...); s.Has(Pass) {
		return errors.New("a set of points cannot hold a pass")
	}
	return nil
}
