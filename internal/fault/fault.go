// Package fault has the one type of an error that a person may be shown: a code
// with parameters, which the page words in its language, and an English message.
//
// Start with [New]. [Of] finds the fault in any error.
package fault

import (
	"context"
	"errors"
	"fmt"
	"maps"

	"tengen/board"
	"tengen/game"
	"tengen/sgf"
)

// Params are the strings and numbers that go into the sentence for a code.
type Params map[string]any

// Error is a refusal, or what is wrong with one game of a file.
type Error struct {
	Code   Code   `json:"code"`
	Params Params `json:"params"`
	// Message is in English.
	Message string `json:"message"`
	// Reasons has each game's own, if no game of a collection can be read. The parameter `skipped` counts them.
	Reasons []*Error `json:"reasons,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// New returns a fault without parameters.
func New(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Params: Params{}, Message: fmt.Sprintf(format, args...)}
}

// With returns a copy that has one more parameter.
func (e *Error) With(name string, value any) *Error {
	copied := e.clone()
	copied.Params[name] = value
	return copied
}

func (e *Error) clone() *Error {
	copied := *e
	copied.Params = maps.Clone(e.Params)
	return &copied
}

// foreign gives codes to the errors of packages that cannot import this one.
var foreign = []struct {
	err  error
	code Code
}{
	{board.ErrOccupied, Occupied},
	{board.ErrOffBoard, OffBoard},
	{game.ErrSuicide, Suicide},
	{game.ErrKo, Ko},
	{game.ErrSuperko, Superko},
	{game.ErrNoPassing, NoPassing},
	{game.ErrDecided, WrongPhase},
	{context.Canceled, Cancelled},
}

// Of returns the fault that err is or wraps, as a copy with err's whole message.
// Any other error is Internal, and its message is kept back.
func Of(err error) *Error {
	if wrapped, ok := errors.AsType[*Error](err); ok {
		found := wrapped.clone()
		found.Message = err.Error()
		return found
	}
	if unreadable, ok := errors.AsType[*sgf.Error](err); ok {
		found := New(Code(unreadable.Code), "%v", unreadable)
		for name, value := range unreadable.Params {
			found.Params[name] = value
		}
		return found
	}
	if superko, ok := errors.AsType[*game.SuperkoError](err); ok {
		return New(Superko, "%v", err).With("move", superko.Move)
	}
	for _, known := range foreign {
		if errors.Is(err, known.err) {
			return New(known.code, "%v", err)
		}
	}
	return New(Internal, "the server failed; its terminal shows the cause")
}
