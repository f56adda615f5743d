package main

import (
	"math/rand/v2"

	"tengen/internal/atarigo"
)

const (
	mostRows  = 220 // with the shapes; a 7×7 position has about 140
	shelfSize = 1 << 13
)

// lesson is an atarigo.Lesson that owns its rows.
type lesson struct {
	rows              [mostRows]uint16
	inputs, all, free uint8
	value             float32
}

// keep copies a lesson, unless it is too large.
func keep(from atarigo.Lesson) (l lesson, fits bool) {
	l = lesson{inputs: uint8(len(from.Rows)), all: uint8(len(from.Rows) + len(from.Shapes)), free: uint8(from.Free), value: from.Value}
	copy(l.rows[copy(l.rows[:], from.Rows):], from.Shapes)
	return l, len(from.Rows)+len(from.Shapes) <= mostRows
}

func (l *lesson) open() atarigo.Lesson {
	return atarigo.Lesson{Rows: l.rows[:l.inputs], Shapes: l.rows[l.inputs:l.all], Value: l.value}
}

// library keeps one board's recent lessons by their number of free cells, so
// that the rare early positions get their share of study.
type library [][]lesson

func (l library) add(kept *lesson, random *rand.Rand) {
	if shelf := &l[kept.free]; len(*shelf) < shelfSize {
		*shelf = append(*shelf, *kept)
	} else {
		(*shelf)[random.IntN(shelfSize)] = *kept
	}
}

// draw returns a lesson, of which there must be one. A shelf with few is chosen
// less often, or they would be learnt by heart.
func (l library) draw(random *rand.Rand) *lesson {
	for {
		if shelf := l[random.IntN(len(l))]; random.IntN(shelfSize) < len(shelf) {
			return &shelf[random.IntN(len(shelf))]
		}
	}
}
