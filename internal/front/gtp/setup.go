package gtp

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tengen/board"
	"tengen/game"
	"tengen/internal/atarigo"
	"tengen/internal/player"
	"tengen/internal/protocol"
)

var (
	errSize = errors.New("unacceptable size")
	errKomi = fmt.Errorf("unacceptable komi: it is between -%d and %[1]d", game.MaxKomi)
)

// start replaces the game, or on an error changes nothing. The komi and the
// rules are the session's.
func (s *session) start(b board.Board, first board.Color, handicap int, moves []board.Move) error {
	setup := game.Setup{Board: b, First: first, Komi: s.komi, Handicap: handicapOf(&b, handicap, moves), Rules: s.rules}
	g, err := protocol.Replay(setup, moves)
	if err == nil {
		s.game, s.statedHandicap = g, handicap
	}
	return err
}

// restart plays the same game again, after a change of komi, rules or handicap.
func (s *session) restart() error {
	setup := s.game.Setup()
	return s.start(setup.Board, setup.First, s.statedHandicap, s.game.Moves())
}

func (s *session) fits(width, height int) bool {
	return min(width, height) >= 2 && (!s.isAtariGo() || max(width, height) <= atarigo.MaxSize)
}

func (s *session) resize(width, height int) error {
	b, err := board.New(width, height)
	if err != nil || !s.fits(width, height) {
		return errSize
	}
	s.clocks.reset()
	if s.Player.Seed == 0 {
		// A new player draws a new seed, or the moves that won one game would win every one.
		s.player = player.New(s.Engine, s.Player)
	}
	return s.start(b, board.Black, 0, nil)
}

func (s *session) emptyBoard() board.Board {
	b, _ := board.New(s.game.Board().Width(), s.game.Board().Height()) // a size already in use
	return b
}

// boardSize takes one number, two as Lizzie sends them, or "19:13".
func (s *session) boardSize(_ context.Context, args *arguments) (string, error) {
	args.words = strings.Fields(strings.ReplaceAll(args.rest(), ":", " "))
	width := args.count()
	height := width
	if args.more() {
		height = args.count()
	}
	if err := args.done(); err != nil {
		return "", err
	}
	return "", s.resize(width, height)
}

func (s *session) clearBoard(context.Context, *arguments) (string, error) {
	return "", s.resize(s.game.Board().Width(), s.game.Board().Height())
}

func (s *session) setKomi(_ context.Context, args *arguments) (string, error) {
	komi := args.number()
	if err := args.done(); err != nil {
		return "", err
	}
	if komi < -game.MaxKomi || komi > game.MaxKomi {
		return "", errKomi
	}
	s.komi = komi
	return "", s.restart()
}

func (s *session) getKomi(context.Context, *arguments) (string, error) {
	return strconv.FormatFloat(s.komi, 'f', -1, 64), nil
}

// setPosition starts a game from stones, with Black to move and no history.
func (s *session) setPosition(_ context.Context, args *arguments) (string, error) {
	b := s.emptyBoard()
	for args.more() {
		color, p := args.color(), args.vertex()
		if b.At(p) != board.Empty {
			args.reject(b.Vertex(p), "a free point")
		}
		b.Set(p, color)
	}
	if err := args.done(); err != nil {
		return "", err
	}
	for stones, liberties := range b.Chains() {
		if liberties.IsZero() {
			return "", fmt.Errorf("illegal position: %s has no liberty", b.Vertex(stones.First()))
		}
	}
	return "", s.start(b, board.Black, 0, nil)
}
