package app

import (
	"errors"

	"tengen/internal/engine"
	"tengen/internal/fault"
	"tengen/internal/learn/lesson"
	"tengen/internal/learn/puzzle"
	"tengen/internal/learn/review"
)

// uncoded holds the refusals of packages that also serve the command line, and know no codes.
var uncoded = map[error]fault.Code{
	engine.ErrNotGo:     fault.NotAnalysable,
	lesson.ErrAttempt:   fault.Malformed,
	puzzle.ErrAttempt:   fault.Malformed,
	review.ErrNoMistake: fault.NoMistake,
	review.ErrUnclear:   fault.NoPuzzles,
}

// Describe returns what the person is told of an error from any method.
func Describe(err error) *fault.Error {
	for known, code := range uncoded {
		if errors.Is(err, known) {
			return fault.New(code, "%v", err)
		}
	}
	return fault.Of(err)
}
