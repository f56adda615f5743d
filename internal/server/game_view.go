package server

import (
	"tengen/board"
	"tengen/game"
	"tengen/internal/ending"
	"tengen/internal/player"
	"tengen/internal/record"
	"tengen/internal/table"
)

// gameView is the whole of a game as one person sees it.
type gameView struct {
	ID          string              `json:"id"`
	Version     int                 `json:"version"`
	Settings    record.Settings     `json:"settings"`
	Seats       map[string]seatView `json:"seats"`
	Phase       record.Phase        `json:"phase"`
	Thinking    bool                `json:"thinking"`
	Position    position            `json:"position"`
	Moves       []board.Move        `json:"moves"`
	Can         []string            `json:"can"`
	Coach       bool                `json:"coach"`
	Hint        *board.Point        `json:"hint"`
	Notes       []record.Note       `json:"notes"`
	ResignOffer *board.Color        `json:"resignOffer"`
	UndoRequest *board.Color        `json:"undoRequest"`
	Accepted    *board.Color        `json:"accepted"`
	Count       *countView          `json:"count"`
	Result      *game.Result        `json:"result"`
	Links       *links              `json:"links"`
	Suggestion  *player.Suggestion  `json:"suggestion"`
}

type seatView struct {
	record.Seat
	Mine bool `json:"mine"`
	Open bool `json:"open"`
}

type countView struct {
	game.Count
	game.Marks
	Open   board.Set   `json:"open"`
	Result game.Result `json:"result"`
}

func (s *Server) gameView(r *request, state *table.State) (any, error) {
	g := state.Game
	view := gameView{
		ID: state.ID, Version: state.Version, Settings: state.Settings, Seats: map[string]seatView{},
		Phase: state.Phase, Thinking: state.Thinking(), Position: newPosition(g), Moves: g.Moves(),
		Can: state.Can(r.owner), Coach: state.Coach, Hint: state.Hint, Notes: append([]record.Note{}, state.Notes...),
		ResignOffer: orNull(state.ResignOffer), UndoRequest: orNull(state.UndoRequest), Accepted: orNull(state.Accepted),
		Result: state.Result, Suggestion: state.Suggestion(r.owner), Links: s.links(r, state),
	}
	for _, color := range []board.Color{board.Black, board.White} {
		seat := *state.Seats.Of(color)
		view.Seats[color.String()] = seatView{seat, state.Seated(r.owner, color), seat.Open()}
	}
	if marks := state.Marks; marks != nil {
		count := g.Count(*marks)
		view.Count = &countView{count, *marks, ending.OpenBorders(g.Board(), marks.Dead), count.Result()}
	}
	advice, err := s.hall.Advice(r.Context(), r.owner, state)
	view.Notes = append(view.Notes, advice...)
	if state.Stalled != nil {
		view.Notes = append(view.Notes, record.Note{Code: "stalled", Params: map[string]any{"cause": translate(state.Stalled).Code}})
	}
	return view, err
}

func orNull(c board.Color) *board.Color {
	if c == board.Empty {
		return nil
	}
	return &c
}
