// Package score counts a recorded game as its players did. Start with [Count].
package score

import (
	"context"
	"math"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/judge/ending"
	"tengen/internal/protocol"
)

// A Report is a count, with what went into it.
type Report struct {
	Result   string       `json:"result"`
	Recorded string       `json:"recorded_result"` // for the caller to fill in
	Scoring  game.Scoring `json:"scoring"`
	Black    game.Tally   `json:"black"`
	White    game.Tally   `json:"white"`
	Dead     board.Set    `json:"dead"`
	Seki     board.Set    `json:"seki"`
	Neutral  board.Set    `json:"neutral"`
	// Protective holds the neutral points that a side surrounds, but would have to fill.
	Protective board.Set `json:"protective"`
	// Undecided holds the stones that live or die by who moves first.
	Undecided board.Set `json:"undecided"`
	// ByCustom holds the points that count only because Server counts them.
	ByCustom board.Set `json:"by_custom"`
	Server   string    `json:"server,omitempty"`
	// Filled holds the stones that were added before counting territory.
	Filled []board.Move `json:"filled"`
	// Unsettled holds what play could still change. Estimate is Black's lead if it went on.
	Unsettled board.Set `json:"unsettled"`
	Estimate  float64   `json:"estimate"`

	board board.Board
}

// A Filler chooses the moves of both sides while the neutral points are played.
type Filler func(context.Context, *game.Game) (board.Point, error)

// Count finds the dead stones of g's last position, and counts it. The custom
// applies if the players ended the game by passing, so that their server counted it.
func Count(ctx context.Context, e *engine.Engine, filler Filler, g *game.Game, custom Custom) (Report, error) {
	g = g.WithoutClosingPasses()
	j, err := ending.Judge(ctx, e, engine.Ticket{}, g)
	if err != nil {
		return Report{}, err
	}
	r := Report{Scoring: g.Rules().Scoring, Dead: j.Marks.Dead, Seki: j.Marks.Seki, Filled: []board.Move{}, board: *g.Board()}
	few := r.board.Area() / 6
	if r.Scoring == game.Territory && g.Passes() < 2 && !j.Count.Neutral.IsZero() && j.Unsettled.Len() <= few {
		if r.Filled, j, err = fillIn(ctx, e, filler, g, j, min(j.Count.Neutral.Len(), few)+spareMoves); err != nil {
			return Report{}, err
		}
	}
	count := j.Count
	if custom.Server != "" && g.Passes() == 2 {
		count = g.Count(game.Marks{Dead: j.Marks.Dead})
		if r.ByCustom = j.Count.Neutral.Minus(count.Neutral); !r.ByCustom.IsZero() {
			r.Server = custom.Server
		}
	}
	r.Result, r.Black, r.White, r.Neutral = count.Result().String(), count.Black, count.White, count.Neutral
	r.Protective, r.Undecided = j.Marks.Protective.Minus(r.ByCustom), j.Undecided
	r.Unsettled, r.Estimate = j.Unsettled, math.Round(10*j.Lead)/10
	return r, nil
}

// spareMoves are for the defences that the neutral points force.
const spareMoves = 6

// fillIn plays the neutral points, which records of territory games leave out,
// and returns the stones and the judgement after them. It matters because they
// force defences, each of which costs a point. If it takes more than limit
// stones, or changes a group's fate, it was no formality and is dropped.
func fillIn(ctx context.Context, e *engine.Engine, filler Filler, g *game.Game, before ending.Judgement, limit int) ([]board.Move, ending.Judgement, error) {
	none := []board.Move{}
	// Only under area scoring is a neutral point worth playing.
	setup := g.Setup()
	setup.Rules.Scoring = game.Area
	play, err := protocol.Replay(setup, g.Moves())
	if err != nil {
		return nil, before, err
	}
	filled := none
	for play.Passes() < 2 {
		point, err := filler(ctx, play)
		if err != nil {
			return nil, before, err
		}
		m := board.Move{Color: play.ToMove(), Point: point}
		if m.Point != board.Pass {
			filled = append(filled, m)
		}
		if len(filled) > limit || play.Play(m) != nil {
			return none, before, nil
		}
	}
	end, err := protocol.Replay(g.Setup(), append(g.Moves(), filled...))
	if err != nil {
		return nil, before, err
	}
	after, err := ending.Judge(ctx, e, engine.Ticket{}, end)
	if err != nil || living(g, before) != living(end, after).Minus(g.Board().Stones(board.Empty)) {
		return none, before, err
	}
	return filled, after, nil
}

func living(g *game.Game, j ending.Judgement) board.Set {
	return g.Board().Stones(board.Black).Union(g.Board().Stones(board.White)).Minus(j.Marks.Dead)
}
