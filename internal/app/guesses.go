package app

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tengen/board"
	"tengen/internal/diagram"
	"tengen/internal/engine"
	"tengen/internal/fault"
	"tengen/internal/learn/guess"
	"tengen/internal/learn/review"
	"tengen/internal/store/saved"
)

// mostFrames bounds the moves that are played out between two guesses.
const mostFrames = 4

// GuessingView is a finished game or a study, as something to guess the moves of.
type GuessingView struct {
	Kind  saved.Kind `json:"kind"`
	Seats SeatViews  `json:"seats"`
	// Moves counts those of the main line.
	Moves int `json:"moves"`
	// Sheet is null until guessing has begun.
	Sheet *SheetView `json:"sheet"`
}

// SheetView is how far the guessing has come. It does not tell the moves ahead.
type SheetView struct {
	Side board.Color `json:"side"`
	// Next is the number of the move to guess, or 0 at the end. Position stands before it.
	Next     int         `json:"next"`
	Position Position    `json:"position"`
	Score    guess.Score `json:"score"`
	// Last is the guess at the side's previous move, unless that was skipped.
	Last *guess.Marked `json:"last"`
}

// GuessStart says where guessing begins.
type GuessStart struct {
	Side board.Color `json:"side" jsonschema:"required"`
	// After is how many moves are on the board.
	After int `json:"after,omitempty"`
}

// GuessTry is a guess, or a wish to be shown the move.
type GuessTry struct {
	// Number is the sheet's Next.
	Number int          `json:"number" jsonschema:"required"`
	Point  *board.Point `json:"point,omitempty"`
	// Skip stands in the place of a point. It earns and costs nothing.
	Skip bool `json:"skip,omitempty"`
}

// GuessReply is what came of a guess.
type GuessReply struct {
	Sheet SheetView `json:"sheet"`
	// Frames show the record's move and what followed it, and end with the sheet's position.
	Frames []Position `json:"frames"`
	// Refuted is set for a guess that gives up over 3 points.
	Refuted *RefutedView `json:"refuted,omitempty"`
}

// RefutedView is why a guess falls short.
type RefutedView struct {
	review.Explanation
	// Frames show the guess and what would follow it.
	Frames []Position `json:"frames"`
	// Zoom is the part of the board that they are played in.
	Zoom diagram.Zoom `json:"zoom"`
}

// guessing is a record, with its owner's sheet. The zero sheet is none.
type guessing struct {
	*reviewed
	sheet guess.Sheet
}

// key is the same for every copy of the game, so a sheet outlives a backup's journey.
func (g guessing) key() string { return g.MoveKey(0) }

// next is 0 if there is nothing to guess.
func (g guessing) next() int {
	if ahead := g.sheet.Ahead(g.Review); len(ahead) > 0 {
		return ahead[0]
	}
	return 0
}

// shown returns how many moves are on the board.
func (g guessing) shown() int { return cmp.Or(g.next(), g.Len()+1) - 1 }

func (g guessing) sheetView() SheetView {
	view := SheetView{Side: g.sheet.Side, Next: g.next(), Position: recordPosition(g.Position(g.shown())), Score: g.sheet.Score()}
	if all := g.sheet.Guesses; len(all) > 0 && all[len(all)-1].Number == g.sheet.Done {
		view.Last = new(all[len(all)-1].Marked())
	}
	return view
}

func (g guessing) view(owner string) GuessingView {
	view := GuessingView{Kind: g.kind, Seats: g.seatViews(owner), Moves: g.Len()}
	if g.sheet.Side != board.Empty {
		view.Sheet = new(g.sheetView())
	}
	return view
}

func (a *App) findGuessing(ctx context.Context, owner, id string) (g guessing, err error) {
	if g.reviewed, err = a.newReview(ctx, owner, id); err != nil {
		return g, err
	}
	err = a.document(ctx, owner, guessSheets, g.key(), &g.sheet)
	return g, err
}

// Guessing shows how far the owner has come in guessing the moves of a finished game or a study.
func (a *App) Guessing(ctx context.Context, owner, id string) (GuessingView, error) {
	g, err := a.findGuessing(ctx, owner, id)
	if err != nil {
		return GuessingView{}, err
	}
	return g.view(owner), nil
}

// BeginGuessing begins a sheet, in the place of any earlier one.
func (a *App) BeginGuessing(ctx context.Context, owner, id string, start GuessStart) (GuessingView, error) {
	g, err := a.findGuessing(ctx, owner, id)
	if err != nil {
		return GuessingView{}, err
	}
	if start.Side == board.Empty || start.After < 0 {
		return GuessingView{}, fault.New(fault.Malformed, "side is black or white, and after is a number of moves")
	}
	earlier := g.sheet
	if g.sheet = (guess.Sheet{Side: start.Side, Done: start.After}); g.next() == 0 {
		return GuessingView{}, fault.New(fault.NothingToGuess, "%v places no stone after move %d", start.Side, start.After)
	}
	return g.view(owner), a.keepSheet(ctx, owner, g, earlier)
}

// keepSheet stores g's sheet, unless another tab has changed the earlier one meanwhile.
func (a *App) keepSheet(ctx context.Context, owner string, g guessing, earlier guess.Sheet) error {
	a.savingProgress.Lock()
	defer a.savingProgress.Unlock()
	var stored guess.Sheet
	if err := a.document(ctx, owner, guessSheets, g.key(), &stored); err != nil {
		return err
	}
	if stored.Updated != earlier.Updated {
		return errOtherGuess
	}
	g.sheet.Updated = max(time.Now().UnixMicro(), earlier.Updated+1)
	return a.store.PutDocument(ctx, owner, guessSheets, g.key(), g.sheet)
}

var errOtherGuess = fault.New(fault.Stale, "that is not the move to guess now")

// PrepareGuess does, while the player thinks, the part of the work that is the same for any guess.
func (a *App) PrepareGuess(ctx context.Context, owner, id string) error {
	g, err := a.findGuessing(ctx, owner, id)
	if err == nil && g.next() > 0 {
		_, err = a.baseline(ctx, owner, g)
	}
	return err
}

// guessTicket goes ahead of reviews, since a player is waiting; games still go first.
func guessTicket(owner string) engine.Ticket {
	return engine.Ticket{Owner: owner, Priority: engine.Analysis}
}

func (a *App) baseline(ctx context.Context, owner string, g guessing) (b review.Baseline, err error) {
	if err := a.document(ctx, owner, guessBaseline, "", &b); err != nil || g.Fits(b, g.next()) {
		return b, err
	}
	if b, err = g.Baseline(ctx, a.engine, guessTicket(owner), g.next()); err != nil {
		return b, err
	}
	return b, a.store.PutDocument(ctx, owner, guessBaseline, "", b)
}

// Guess judges a guess at the next move, and goes on to the one after.
func (a *App) Guess(ctx context.Context, owner, id string, try GuessTry) (reply GuessReply, err error) {
	g, err := a.findGuessing(ctx, owner, id)
	switch {
	case err != nil:
		return reply, err
	case try.Skip == (try.Point != nil):
		return reply, fault.New(fault.Malformed, `give either the guess as point, which is two letters or "pass", or skip`)
	case try.Number == 0 || try.Number != g.next():
		return reply, errOtherGuess
	}
	earlier := g.sheet
	if !try.Skip {
		var weight review.Weight
		if weight, reply.Refuted, err = a.weighGuess(ctx, owner, g, *try.Point); err != nil {
			return GuessReply{}, err
		}
		g.sheet.Guesses = append(slices.Clip(g.sheet.Guesses), guess.Guess{Number: try.Number, Weight: weight})
	}
	g.sheet.Done = try.Number
	reply.Sheet = g.sheetView()
	for number := try.Number; number < min(g.shown(), try.Number+mostFrames-1); number++ {
		reply.Frames = append(reply.Frames, recordPosition(g.Position(number)))
	}
	reply.Frames = append(reply.Frames, reply.Sheet.Position)
	return reply, a.keepSheet(ctx, owner, g, earlier)
}

func (a *App) weighGuess(ctx context.Context, owner string, g guessing, point board.Point) (review.Weight, *RefutedView, error) {
	b, err := a.baseline(ctx, owner, g)
	if err != nil {
		return review.Weight{}, nil, err
	}
	weight, refutation, err := g.Weigh(ctx, a.engine, guessTicket(owner), b, point, guess.FairLoss)
	if err != nil || refutation == nil {
		return weight, nil, err
	}
	frames, err := lineFrames(refutation.Game, refutation.Line, b.Number)
	return weight, &RefutedView{refutation.Explanation, frames, lineZoom(refutation.Game, refutation.Line)}, err
}
