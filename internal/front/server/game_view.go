package server

import (
	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/ending"
	"tengen/internal/play/table"
	"tengen/internal/player"
	"tengen/internal/store/saved"
)

// gameView is the whole of a game as one person sees it.
type gameView struct {
	ID           string              `json:"id"`
	Version      int                 `json:"version"`
	Settings     saved.Settings      `json:"settings"`
	Seats        map[string]seatView `json:"seats"`
	Phase        saved.Phase         `json:"phase"`
	Thinking     bool                `json:"thinking"`
	PassEnds     bool                `json:"passEnds"`
	Position     position            `json:"position"`
	Moves        []board.Move        `json:"moves"`
	Can          []string            `json:"can"`
	Help         bool                `json:"help"`
	Coach        bool                `json:"coach"`
	Hint         *board.Point        `json:"hint"`
	Notes        []saved.Note        `json:"notes"`
	ResignOffer  *board.Color        `json:"resignOffer"`
	UndoRequest  *board.Color        `json:"undoRequest"`
	RematchOffer *board.Color        `json:"rematchOffer"`
	Rematch      *string             `json:"rematch"`
	RematchWatch string              `json:"rematchWatch,omitempty"`
	Accepted     *board.Color        `json:"accepted"`
	Count        *countView          `json:"count"`
	Result       *game.Result        `json:"result"`
	Links        *links              `json:"links"`
	Suggestion   *player.Suggestion  `json:"suggestion"`
}

type seatView struct {
	saved.Seat
	Mine bool `json:"mine"`
	Open bool `json:"open"`
}

func seatViews(owner string, seats saved.Seats) map[string]seatView {
	view := func(seat saved.Seat) seatView { return seatView{seat, seat.Owner == owner, seat.Open()} }
	return map[string]seatView{"black": view(seats.Black), "white": view(seats.White)}
}

type countView struct {
	game.Count
	game.Marks
	Open      board.Set   `json:"open"`
	Undecided board.Set   `json:"undecided"`
	Result    game.Result `json:"result"`
}

func (s *Server) gameView(r *request, state *table.State) (any, error) {
	g := state.Game
	view := gameView{
		ID: state.ID, Version: state.Version, Settings: state.Settings, Seats: seatViews(r.owner, state.Seats),
		Phase: state.Phase, Thinking: state.Thinking(), Position: newPosition(g), Moves: g.Moves(),
		Can: state.Can(r.owner), Coach: state.Coach, Hint: state.Hint, Notes: append([]saved.Note{}, state.Notes...),
		ResignOffer: orNull(state.ResignOffer), UndoRequest: orNull(state.UndoRequest), Accepted: orNull(state.Accepted),
		Result: state.Result, Suggestion: state.Suggestion(r.owner), Links: s.links(r, state),
		RematchOffer: orNull(state.RematchOffer), Rematch: orNull(state.Rematch), Help: state.AllowHelp() == nil,
		PassEnds: state.Phase == saved.Playing && g.Passes() == 1,
	}
	if state.Rematch != "" && !state.HeldBy(r.owner) {
		view.RematchWatch = s.token("watch", state.Rematch)
	}
	if marks := state.Marks; marks != nil {
		count := state.Count()
		view.Count = &countView{count, *marks, ending.OpenBorders(g.Board(), marks.Dead), state.Undecided, count.Result()}
	}
	advice, err := s.hall.Advice(r.Context(), r.owner, state)
	view.Notes = append(view.Notes, advice...)
	if state.Stalled != nil {
		view.Notes = append(view.Notes, saved.Note{Code: "stalled", Params: map[string]any{"cause": translate(state.Stalled).Code}})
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
