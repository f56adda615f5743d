package app

import (
	"context"

	"tengen/board"
	"tengen/internal/play/table"
	"tengen/internal/player"
)

// Estimate judges the score of a game. Once stones are marked, it is their count.
func (a *App) Estimate(ctx context.Context, caller string, link GameLink) (table.Estimate, error) {
	state, _, err := a.visibleGame(ctx, caller, link)
	if err != nil {
		return table.Estimate{}, err
	}
	return a.hall.Estimate(ctx, caller, state)
}

// Rescue is an attempt to save a group.
type Rescue struct {
	// Group is any of its stones.
	Group board.Point `json:"group" jsonschema:"required"`
	// Moves are those of both sides so far, the group's first: 500 at most.
	Moves []board.Point `json:"moves"`
}

// TrialView is how an attempt to save a group stands.
type TrialView struct {
	Position Position `json:"position"`
	// Moves now end with the computer's answer.
	Moves []board.Point `json:"moves"`
	// Color is the group's.
	Color  board.Color `json:"color"`
	Status player.Fate `json:"status"`
}

// TryGroup plays a rescue against the computer, beside the game. Nothing is stored.
func (a *App) TryGroup(ctx context.Context, owner, id string, rescue Rescue) (TrialView, error) {
	state, err := a.ownGame(ctx, owner, id)
	if err != nil {
		return TrialView{}, err
	}
	trial, err := a.hall.Try(ctx, owner, state, rescue.Group, rescue.Moves)
	if err != nil {
		return TrialView{}, err
	}
	moves := []board.Point{}
	for _, move := range trial.Game.Moves() {
		moves = append(moves, move.Point)
	}
	return TrialView{newPosition(trial.Game), moves, trial.Defender, trial.Fate}, nil
}
