package api

import (
	"cmp"
	"encoding/json"
	"log/slog"

	"tengen/internal/app"
	"tengen/internal/fault"
)

// ErrNoRoute refuses a request that no operation takes.
var ErrNoRoute = fault.New(fault.NotFound, "no route has this method and path: openapi.yaml in the docs lists them")

// statuses is the one place where a code gets its HTTP status.
var statuses = map[fault.Code]int{
	fault.Malformed: 400, fault.BadSettings: 400,
	fault.LinkWithdrawn: 401,
	fault.CrossOrigin:   403, fault.Forbidden: 403,
	fault.NotFound: 404, fault.BadLink: 404, fault.NoPuzzles: 404, fault.NoBot: 404,
	fault.TooSlow: 408,
	fault.Stale:   409, fault.SeatTaken: 409, fault.WouldResign: 409,
	fault.TooLarge: 413, fault.FileTooLarge: 413,
	fault.UnknownHost: 421,
	fault.RateLimited: 429,
	fault.Internal:    500, fault.Damaged: 500,
	fault.Cancelled: 503,
	fault.Storage:   507,
}

// Status returns a code's HTTP status. What the rules refuse has 422.
func Status(code fault.Code) int { return cmp.Or(statuses[code], 422) }

// Failure is the body of a refusal.
type Failure struct {
	Error fault.Error `json:"error"`
}

// Status returns its HTTP status.
func (f Failure) Status() int { return Status(f.Error.Code) }

// JSON encodes it.
func (f Failure) JSON() []byte {
	encoded, _ := json.Marshal(f) // its parameters are plain values
	return encoded
}

// Refuse describes an error, and logs it if the fault is Tengen's. Of the call it needs only the context.
func (c *Call) Refuse(err error) Failure {
	failure := Failure{*app.Describe(err)}
	if failure.Status() >= 500 && c.Context.Err() == nil {
		slog.Error("a request failed", "route", cmp.Or(c.operation, &Operation{}).Route, "error", err)
	}
	return failure
}
