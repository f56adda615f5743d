package app

import (
	"tengen/board"
	"tengen/internal/play/table"
	"tengen/internal/store/saved"
)

// ClocksView is a game's clocks at the moment of the view. It names no time of day, so count on from when it arrives.
type ClocksView struct {
	Black TimeView `json:"black"`
	White TimeView `json:"white"`
	// Running is whose time is passing.
	Running *board.Color `json:"running"`
	// Begun says that both sides have moved, after which the clocks run.
	Begun  bool `json:"begun"`
	Paused bool `json:"paused"`
}

// TimeView is one side's time, in milliseconds.
type TimeView struct {
	// Left is all that there is, the periods of byo-yomi included.
	Left int64 `json:"left"`
	// Reserve is where the clock stops: 0 for a person, who then loses. The computer and bots never run out.
	Reserve int64 `json:"reserve"`
}

func newClocksView(state *table.State) *ClocksView {
	if state.Clocks == nil {
		return nil
	}
	timeOf := func(c board.Color) TimeView {
		view := TimeView{Left: state.TimeLeft(c).Milliseconds()}
		if state.Seats.Of(c).Kind != saved.Human {
			view.Reserve = table.Reserve.Milliseconds()
		}
		return view
	}
	return &ClocksView{timeOf(board.Black), timeOf(board.White), orNull(state.Running()), state.Clocks.Begun(), state.Paused()}
}
