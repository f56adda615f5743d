package app

import (
	"context"

	"tengen/board"
	"tengen/game"
	"tengen/internal/fault"
	"tengen/internal/judge/ending"
	"tengen/internal/play/table"
	"tengen/internal/player"
	"tengen/internal/store/saved"
)

// GameView is the whole of a game as one person sees it.
type GameView struct {
	ID string `json:"id"`
	// Version counts the events so far. Ignore a view that is older than yours.
	Version  int            `json:"version"`
	Settings saved.Settings `json:"settings"`
	Seats    SeatViews      `json:"seats"`
	Phase    saved.Phase    `json:"phase"`
	// Thinking says that the game waits for the computer or a bot.
	Thinking bool `json:"thinking"`
	// PassEnds says that a pass now would start the count.
	PassEnds bool         `json:"passEnds"`
	Position Position     `json:"position"`
	Moves    []board.Move `json:"moves"`
	// Can lists what the caller may do now.
	Can []table.CommandType `json:"can"`
	// Help says that the computer may estimate, try a group and copy to a study: not until a game on two devices is over.
	Help  bool         `json:"help"`
	Coach bool         `json:"coach"`
	Hint  *board.Point `json:"hint"`
	// Refereed says that the game is of a class's round. It has no help or rematch, and its end is not undone.
	Refereed bool `json:"refereed,omitempty"`
	// Notes hold the coach's advice, why the computer plays on or cannot move, a bot's fault, or the move that lost.
	Notes []saved.Note `json:"notes"`
	// ResignOffer is who offers to resign.
	ResignOffer *board.Color `json:"resignOffer"`
	// UndoRequest is who asks to undo.
	UndoRequest *board.Color `json:"undoRequest"`
	// RematchOffer is who asks for a rematch.
	RematchOffer *board.Color `json:"rematchOffer"`
	// Rematch is the id of the game that was begun to follow this one.
	Rematch *string `json:"rematch"`
	// RematchWatch is, for a watcher, the token to watch the rematch.
	RematchWatch string `json:"rematchWatch,omitempty"`
	// Accepted is who alone has accepted the count.
	Accepted *board.Color `json:"accepted"`
	Count    *CountView   `json:"count"`
	Result   *game.Result `json:"result"`
	// Clocks are null in a game without.
	Clocks *ClocksView `json:"clocks"`
	// Links are not given to a watcher.
	Links *Links `json:"links"`
	// Suggestion should make the next game against the computer even.
	Suggestion *player.Suggestion `json:"suggestion"`
}

// SeatView is a seat as one person sees it.
type SeatView struct {
	saved.Seat
	Mine bool `json:"mine"`
	// Open says that it waits for an invited friend.
	Open bool `json:"open"`
}

// SeatViews are the two sides of a game.
type SeatViews struct {
	Black SeatView `json:"black"`
	White SeatView `json:"white"`
}

func newSeatViews(caller string, seats saved.Seats) SeatViews {
	view := func(seat saved.Seat) SeatView { return SeatView{seat, seat.Owner == caller, seat.Open()} }
	return SeatViews{view(seats.Black), view(seats.White)}
}

// CountView is the count of a game whose stones are marked.
type CountView struct {
	game.Count
	game.Marks
	// Open is where a border is not closed.
	Open board.Set `json:"open"`
	// Undecided holds, until the count is accepted, the stones that live or die by who moves first.
	Undecided board.Set   `json:"undecided"`
	Result    game.Result `json:"result"`
}

func (a *App) gameView(ctx context.Context, caller string, state *table.State) (GameView, error) {
	g := state.Game
	view := GameView{
		ID: state.ID, Version: state.Version, Settings: state.Settings, Seats: newSeatViews(caller, state.Seats),
		Phase: state.Phase, Thinking: state.Thinking(), Position: newPosition(g), Moves: g.Moves(),
		Can: state.Can(caller), Coach: state.Coach, Hint: state.Hint, Notes: append([]saved.Note{}, state.Notes...),
		ResignOffer: orNull(state.ResignOffer), UndoRequest: orNull(state.UndoRequest), Accepted: orNull(state.Accepted),
		Result: state.Result, Suggestion: state.Suggestion(caller),
		RematchOffer: orNull(state.RematchOffer), Rematch: orNull(state.Rematch), Help: state.AllowHelp() == nil,
		Refereed: state.Refereed(), PassEnds: state.Phase == saved.Playing && g.Passes() == 1,
	}
	view.Links, view.RematchWatch = a.tokensFor(caller, state)
	if marks := state.Marks; marks != nil {
		count := state.Count()
		view.Count = &CountView{count, *marks, ending.OpenBorders(g.Board(), marks.Dead), state.Undecided, count.Result()}
	}
	advice, err := a.hall.Advice(ctx, caller, state)
	view.Notes = append(view.Notes, advice...)
	view.Clocks = newClocksView(state) // last, as advice takes time
	if state.Stalled != nil {
		view.Notes = append(view.Notes, saved.Note{Code: "stalled", Params: fault.Params{"cause": Describe(state.Stalled).Code}})
	}
	return view, err
}

// orNull makes a zero value, such as board.Empty, null in JSON.
func orNull[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}
