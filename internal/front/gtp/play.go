package gtp

import (
	"cmp"
	"context"
	"errors"
	"time"

	"tengen/board"
	"tengen/internal/atarigo"
	"tengen/internal/engine/search"
	"tengen/internal/player"
)

// Clients match these words, so they carry no reason.
var (
	errIllegal = errors.New("illegal move")
	errUndo    = errors.New("cannot undo")
)

const resign = "resign"

func (s *session) play(_ context.Context, args *arguments) (string, error) {
	m := board.Move{Color: args.color(), Point: args.vertex()}
	if err := args.done(); err != nil {
		return "", err
	}
	play := s.game.Play
	if s.Lenient {
		play = s.game.Force
	}
	if play(m) != nil {
		return "", errIllegal
	}
	return "", s.recountHandicap()
}

func (s *session) undo(context.Context, *arguments) (string, error) {
	if !s.game.Undo() {
		return "", errUndo
	}
	return "", s.recountHandicap()
}

func (s *session) genMove(ctx context.Context, args *arguments) (string, error) {
	return s.genMoveWith(ctx, args, player.Turn{})
}

// genMoveCleanup captures the dead stones that the opponent would not agree to.
func (s *session) genMoveCleanup(ctx context.Context, args *arguments) (string, error) {
	return s.genMoveWith(ctx, args, player.Turn{Cleanup: true})
}

func (s *session) genMoveWith(ctx context.Context, args *arguments, turn player.Turn) (string, error) {
	color := args.color()
	if err := args.done(); err != nil {
		return "", err
	}
	vertex, _, err := s.move(ctx, color, turn, onRequest)
	return vertex, err
}

// regGenMove answers without playing, and as repeatably as the limits allow.
func (s *session) regGenMove(ctx context.Context, args *arguments) (string, error) {
	color := args.color()
	if err := args.done(); err != nil {
		return "", err
	}
	config := s.Player
	config.Seed = max(config.Seed, 1)
	decision, err := player.New(s.Engine, config).Move(ctx, s.game, color)
	return s.announce(decision, err)
}

// move thinks, plays and returns the vertex, with the search behind it.
func (s *session) move(ctx context.Context, color board.Color, turn player.Turn, when interruption) (string, search.Snapshot, error) {
	began := time.Now()
	turn.Clock = s.clocks.forMove(color, s.game, max(s.Player.Time, s.Player.UsualTime))
	var decision player.Decision
	var err error
	s.interruptibly(ctx, when, func(ctx context.Context) {
		decision, err = s.player.Think(ctx, s.game, color, turn)
	})
	if errors.Is(err, context.Canceled) {
		// The player keeps its tree, so with no more time it plays the best so far.
		turn.Clock = player.Clock{Main: time.Nanosecond}
		decision, err = s.player.Think(ctx, s.game, color, turn)
	}
	s.clocks.spend(color, time.Since(began))
	vertex, err := s.announce(decision, err)
	if err == nil && vertex != resign {
		err = cmp.Or(s.game.Play(board.Move{Color: color, Point: decision.Point}), s.recountHandicap())
	}
	return vertex, decision.Search, err
}

// announce turns the player's answer into a vertex or a resignation. Atari Go is
// played to the end, since a lost game is won by the opponent's first slip.
func (s *session) announce(decision player.Decision, err error) (string, error) {
	switch {
	case errors.Is(err, atarigo.ErrNoMove):
		return resign, nil
	case err != nil:
		return "", err
	case s.Resign && decision.Hopeless && decision.Point != board.Pass:
		return resign, nil
	}
	return s.game.Board().Vertex(decision.Point), nil
}
