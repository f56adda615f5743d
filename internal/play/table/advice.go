package table

import (
	"context"
	"fmt"
	"sync"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/judge/ending"
	"tengen/internal/learn/coach"
	"tengen/internal/player"
	"tengen/internal/store/saved"
)

// maxTrialMoves is far more than any attempt to save a group takes.
const maxTrialMoves = 500

// hint stops thinking once the state is no longer current, as when the player moves without waiting.
func (h *Hall) hint(ctx, current context.Context, owner string, s *State) (board.Point, error) {
	if s.Hint != nil {
		return *s.Hint, nil // asking twice must not give two answers
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(current, cancel)()
	point, err := player.Hint(ctx, h.config.Engine, owner, s.Game, s.Game.ToMove())
	if current.Err() != nil {
		err = errSuperseded
	}
	return point, err
}

// advice keeps what the coach says about one state, for every tab that asks.
type advice struct {
	mu    sync.Mutex
	given bool
	notes []saved.Note
}

// Advice returns what the coach has to tell the owner, if it is on and it is their turn.
func (h *Hall) Advice(ctx context.Context, owner string, s *State) ([]saved.Note, error) {
	g, color := s.Game, s.Game.ToMove()
	if !s.Coach || s.Phase != saved.Playing || !s.Seated(owner, color) {
		return nil, nil
	}
	s.advice.mu.Lock()
	defer s.advice.mu.Unlock()
	if s.advice.given {
		return s.advice.notes, nil
	}
	defer s.watch.hold()() // the player sees the position only with the advice
	ticket := engine.Ticket{Owner: owner, Priority: engine.Reply}
	advise := func(pause func()) { s.advice.notes = coach.Advise(pause, g, color) }
	// With notes, the computer has just said why it plays on.
	if len(s.Notes) == 0 && s.Settings.Game == saved.Go && coach.NearEnd(g, color) {
		judgement, err := ending.Judge(ctx, h.config.Engine, ticket, g)
		if err != nil {
			return nil, err
		}
		advise = func(pause func()) { s.advice.notes = coach.AdviseEnding(pause, g, color, judgement) }
	}
	if err := h.config.Engine.Think(ctx, ticket, advise); err != nil {
		return nil, err
	}
	s.advice.given = true
	return s.advice.notes, nil
}

// Estimate is a guess at the score.
type Estimate struct {
	// Lead is Black's, komi included.
	Lead float64 `json:"lead"`
	// Ownership is by point, row by row: +1 is Black's, -1 White's.
	Ownership []float32 `json:"ownership"`
	Dead      board.Set `json:"dead"`
}

// Estimate judges a game of Go. Once stones are marked, it is their count.
func (h *Hall) Estimate(ctx context.Context, owner string, s *State) (Estimate, error) {
	if s.Settings.Game != saved.Go {
		return Estimate{}, ErrWrongPhase
	}
	if err := s.AllowHelp(); err != nil {
		return Estimate{}, err
	}
	if s.Marks == nil {
		judgement, err := ending.Judge(ctx, h.config.Engine, engine.Ticket{Owner: owner, Priority: engine.Hint}, s.Game)
		return Estimate{judgement.Lead, judgement.Ownership, judgement.Marks.Dead}, err
	}
	b, count := s.Game.Board(), s.Count()
	ownership := make([]float32, b.Area())
	for p := range b.Stones(board.Black).Minus(s.Marks.Dead).Union(count.Black.Points).All() {
		ownership[b.Index(p)] = 1
	}
	for p := range b.Stones(board.White).Minus(s.Marks.Dead).Union(count.White.Points).All() {
		ownership[b.Index(p)] = -1
	}
	return Estimate{count.Lead(), ownership, s.Marks.Dead}, nil
}

// Trial is an attempt to save a group, played beside the game and never stored.
type Trial struct {
	Game     *game.Game
	Defender board.Color
	Fate     player.Fate
}

// Try replays the moves from the present position, the group's owner first,
// and adds the computer's answer if one is due.
func (h *Hall) Try(ctx context.Context, owner string, s *State, group board.Point, moves []board.Point) (Trial, error) {
	if err := s.AllowHelp(); err != nil {
		return Trial{}, err
	}
	setup := s.Game.Setup()
	setup.Board, setup.First = *s.Game.Board(), s.Game.Board().At(group)
	switch {
	case s.Marks == nil:
		return Trial{}, ErrWrongPhase
	case setup.First != board.Black && setup.First != board.White:
		return Trial{}, ErrNoStone
	case len(moves) > maxTrialMoves:
		return Trial{}, fmt.Errorf("%w: a trial has %d moves at most", ErrBadCommand, maxTrialMoves)
	}
	g, err := game.New(setup)
	for _, p := range moves {
		if err == nil {
			err = g.Play(board.Move{Color: g.ToMove(), Point: p})
		}
	}
	trial := Trial{Game: g, Defender: setup.First, Fate: player.Open}
	if err != nil || g.ToMove() == trial.Defender {
		return trial, err
	}
	var answer board.Point
	answer, trial.Fate, err = player.Refute(ctx, h.config.Engine, engine.Ticket{Owner: owner, Priority: engine.Reply}, g, group, trial.Defender)
	if err != nil {
		return trial, err
	}
	return trial, g.Play(board.Move{Color: g.ToMove(), Point: answer})
}

// Suggestion returns the pairing that should make the next game even, after a
// finished game between the owner and a level of the computer. Otherwise it is nil.
func (s *State) Suggestion(owner string) *player.Suggestion {
	me := s.Side(owner)
	if s.Settings.From != nil || s.Result != nil && s.Result.Reason == game.ByTime {
		return nil // the result says little about the players
	}
	other := s.Seats.Of(me.Opponent())
	if s.Result == nil || me == board.Empty || other.Kind != saved.Computer || other.Rank != 0 {
		return nil
	}
	return new(player.Suggest(other.Level, me, s.Game.Setup(), *s.Result))
}
