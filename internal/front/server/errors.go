package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"

	"tengen/board"
	"tengen/game"
	"tengen/internal/app/access"
	"tengen/internal/contest/pybot"
	"tengen/internal/engine"
	"tengen/internal/learn/study"
	"tengen/internal/play/table"
	"tengen/internal/store"
	"tengen/sgf"
)

// apiError is a refusal: a code with parameters for the page to word, and an
// English message for programmers.
type apiError struct {
	status  int
	Code    string         `json:"code"`
	Params  map[string]any `json:"params"`
	Message string         `json:"message"`
	// Reasons has each game's own, when no game of a collection can be read.
	Reasons []*apiError `json:"reasons,omitempty"`
}

func (e *apiError) Error() string { return e.Message }

func fail(status int, code, message string) *apiError {
	return &apiError{status: status, Code: code, Params: map[string]any{}, Message: message}
}

func (e *apiError) with(name string, value any) *apiError {
	e.Params[name] = value
	return e
}

func malformed(format string, args ...any) *apiError {
	return fail(http.StatusBadRequest, "malformed", fmt.Sprintf(format, args...))
}

// knownErrors is the one place where the errors of other packages become HTTP.
var knownErrors = []struct {
	err    error
	status int
	code   string
}{
	{board.ErrOccupied, http.StatusUnprocessableEntity, "occupied"},
	{board.ErrOffBoard, http.StatusUnprocessableEntity, "off_board"},
	{game.ErrSuicide, http.StatusUnprocessableEntity, "suicide"},
	{game.ErrKo, http.StatusUnprocessableEntity, "ko"},
	{game.ErrSuperko, http.StatusUnprocessableEntity, "superko"},
	{game.ErrNoPassing, http.StatusUnprocessableEntity, "no_passing"},
	{game.ErrDecided, http.StatusUnprocessableEntity, "wrong_phase"},
	{access.ErrWithdrawn, http.StatusUnauthorized, "link_withdrawn"},
	{access.ErrBadLink, http.StatusNotFound, "bad_link"},
	{table.ErrBadCommand, http.StatusBadRequest, "malformed"},
	{table.ErrBadSettings, http.StatusBadRequest, "bad_settings"},
	{table.ErrStale, http.StatusConflict, "stale"},
	{table.ErrNotYourTurn, http.StatusUnprocessableEntity, "not_your_turn"},
	{table.ErrWrongPhase, http.StatusUnprocessableEntity, "wrong_phase"},
	{table.ErrNothingToUndo, http.StatusUnprocessableEntity, "nothing_to_undo"},
	{table.ErrSeatTaken, http.StatusConflict, "seat_taken"},
	{table.ErrWouldResign, http.StatusConflict, "would_resign"},
	{table.ErrNoStone, http.StatusUnprocessableEntity, "no_stone"},
	{table.ErrUnplayable, http.StatusUnprocessableEntity, "unplayable"},
	{study.ErrBadEdit, http.StatusBadRequest, "malformed"},
	{study.ErrNoNode, http.StatusNotFound, "not_found"},
	{study.ErrTooLarge, http.StatusUnprocessableEntity, "study_too_large"},
	{store.ErrListFull, http.StatusUnprocessableEntity, "too_many_games"},
	{store.ErrStale, http.StatusConflict, "stale"},
	{engine.ErrNotGo, http.StatusUnprocessableEntity, "not_analysable"},
	{pybot.ErrNotFound, http.StatusNotFound, "no_bot"},
	{store.ErrNotFound, http.StatusNotFound, "not_found"},
	{store.ErrFull, http.StatusInsufficientStorage, "storage"},
	{store.ErrUnwritable, http.StatusInsufficientStorage, "storage"},
	{store.ErrDamaged, http.StatusInternalServerError, "damaged"},
	{context.Canceled, http.StatusServiceUnavailable, "cancelled"},
}

func translate(err error) *apiError {
	if refusal, ok := errors.AsType[*apiError](err); ok {
		return refusal
	}
	if fault, ok := errors.AsType[*sgf.Error](err); ok {
		return unreadable(fault)
	}
	for _, known := range knownErrors {
		if errors.Is(err, known.err) {
			refusal := fail(known.status, known.code, err.Error())
			if superko, ok := errors.AsType[*game.SuperkoError](err); ok {
				refusal.Params["move"] = superko.Move
			}
			if errors.Is(err, store.ErrListFull) {
				refusal.Params["limit"] = store.MaxListed
			}
			return refusal
		}
	}
	return fail(http.StatusInternalServerError, "internal", "the server failed; its terminal shows the cause")
}

// describe translates an error, and logs it if the fault is the server's.
func describe(r *http.Request, err error) *apiError {
	refusal := translate(err)
	if refusal.status >= http.StatusInternalServerError && r.Context().Err() == nil {
		slog.Error("a request failed", "route", r.Pattern, "error", err)
	}
	return refusal
}

func writeError(w http.ResponseWriter, r *http.Request, err error) {
	refusal := describe(r, err)
	if refusal.status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
	}
	_ = writeJSON(w, refusal.status, map[string]any{"error": refusal}) // its parameters are plain values
}
