package saved

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/width"

	"tengen/board"
	"tengen/game"
)

// Record is what a study's record says of its game.
type Record struct {
	Black string `json:"black,omitempty"`
	White string `json:"white,omitempty"`
	Event string `json:"event,omitempty"`
	// Date is the first day of play, as 2006-01-02, or only its month or year.
	Date   string       `json:"date,omitempty"`
	Result *game.Result `json:"result,omitempty"`
}

// Name returns a side's player, if there is a record and it names one.
func (r *Record) Name(c board.Color) string {
	if r == nil {
		return ""
	} else if c == board.White {
		return r.White
	}
	return r.Black
}

// Fold makes names equal that differ only in case or in the width of their letters.
func Fold(name string) string { return strings.ToLower(width.Fold.String(name)) }

// RecordHour is the time of day, in UTC, that stands for a record's date. It falls on that date in nearly every zone.
const RecordHour = 11 * time.Hour

// Played returns when a game was played: on its record's date, or else at its last change.
// A date that lay in the future then, such as a Buddhist year, would keep the game the latest for ever.
func (l Listing) Played() time.Time {
	if l.Record != nil && l.Record.Date != "" {
		day, err := time.Parse(time.DateOnly[:min(len(l.Record.Date), len(time.DateOnly))], l.Record.Date)
		if err == nil && day.Before(l.Updated.AddDate(0, 0, 1)) {
			return day.Add(RecordHour)
		}
	}
	return l.Updated
}

// Winner is Empty if there is none, or none is known.
func (l Listing) Winner() board.Color {
	return cmp.Or(l.Result, cmp.Or(l.Record, &Record{}).Result, &game.Result{}).Winner
}

// Side returns the colour that the owner played, here or in a record under one of the names. It is Empty for both or neither.
func (l Listing) Side(owner string, names []string) board.Color {
	played := func(c board.Color) bool {
		if l.Kind == GameKind {
			return l.Seats.Of(c).Owner == owner
		}
		return slices.ContainsFunc(names, func(name string) bool { return Fold(name) == Fold(l.Record.Name(c)) })
	}
	switch black, white := played(board.Black), played(board.White); {
	case black == white:
		return board.Empty
	case black:
		return board.Black
	}
	return board.White
}
