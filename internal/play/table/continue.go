package table

import (
	"context"

	"tengen/board"
	"tengen/game"
	"tengen/internal/fault"
	"tengen/internal/store/saved"
)

// ErrUnplayable refuses to go on from a position that no table can hold.
var ErrUnplayable = fault.New(fault.Unplayable,
	"play goes on only in an undecided game, on a square board of %d to %d lines (%d for Atari Go), with a liberty for every stone",
	minSize, maxGoSize, maxAtariSize)

// areaRules names the rules of a table that give each compensation for a handicap.
var areaRules = map[game.Compensation]saved.AreaRules{game.PointPerStoneButOne: saved.AGA, game.NoCompensation: saved.NewZealand}

// Continue begins a game that stands where g does. It keeps g's moves, so that
// kos, prisoners and move numbers carry over, back to the last one that a
// table's rules forbid. They are the state's Given ones, and cannot be taken back.
func (h *Hall) Continue(ctx context.Context, owner Person, g *game.Game, seats saved.Seats) (*State, error) {
	r, b, rules := Request{Seats: seats}, g.Board(), g.Rules()
	if _, decided := g.Decided(); decided || b.Width() != b.Height() {
		return nil, ErrUnplayable
	}
	r.Settings.Settings = saved.Settings{Size: b.Width(), Handicap: g.Setup().Handicap, Scoring: rules.Scoring, CaptureGoal: rules.CaptureGoal}
	if rules.CaptureGoal > 0 {
		r.Settings.Game = saved.AtariGo
	} else if rules.Scoring == game.Area {
		r.Settings.AreaRules = areaRules[rules.Compensation]
	}
	kept, err := legalTail(g, r.Settings.Rules())
	if err != nil {
		return nil, err
	}
	setup := kept.Setup()
	r.Settings.Komi = &setup.Komi
	r.Settings.From = &saved.Position{Black: setup.Board.Stones(board.Black), White: setup.Board.Stones(board.White), ToMove: setup.First}
	if _, err := r.settings(); err != nil {
		return nil, ErrUnplayable
	}
	return h.create(ctx, owner, r, kept.Moves())
}

// legalTail replays g under other rules, starting afresh after each move that they forbid.
func legalTail(g *game.Game, rules game.Rules) (*game.Game, error) {
	setup := g.Setup()
	setup.Rules = rules
	tail, err := game.New(setup)
	for i, move := range g.Moves() {
		if err == nil && tail.Play(move) != nil {
			setup.Board, setup.First = *g.BoardAfter(i + 1), move.Color.Opponent()
			tail, err = game.New(setup)
		}
	}
	return tail, err
}
