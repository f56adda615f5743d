package main

import (
	"math/rand/v2"

	"tengen/internal/atarigo"
)

const (
	mostRows  = 125 // a 7×7 position has about 70
	shelfSize = 1 << 13
)

type lesson struct {
	rows  [mostRows]uint16
	count uint16
	value float32
}

// library keeps one board's recent lessons by their number of free cells, so
// that the rare early positions get their share of study.
type library [][]lesson

func (l library) add(from atarigo.Lesson, random *rand.Rand) {
	kept := lesson{count: uint16(len(from.Rows)), value: from.Value}
	if copy(kept.rows[:], from.Rows) < len(from.Rows) {
		return
	}
	if shelf := &l[from.Free]; len(*shelf) < shelfSize {
		*shelf = append(*shelf, kept)
	} else {
		(*shelf)[random.IntN(shelfSize)] = kept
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
