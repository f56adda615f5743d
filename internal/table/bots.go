package table

import (
	"context"
	"errors"
	"math/rand/v2"

	"tengen/board"
	"tengen/game"
	"tengen/internal/pybot"
	"tengen/internal/record"
)

// Bots is a folder of place_stone bots that can be played. A nil Bots has none.
type Bots struct {
	Dir    string
	Python *pybot.Python
}

// Names lists the bots that the folder holds now.
func (b *Bots) Names() ([]string, error) {
	if b == nil {
		return nil, nil
	}
	return pybot.List(b.Dir)
}

func (b *Bots) open(name string) (pybot.Bot, error) {
	if b == nil {
		return pybot.Bot{}, pybot.ErrNotFound
	}
	return pybot.Open(b.Dir, name)
}

// botMove asks the bot that is to move. What it does wrong loses it the game.
func (c *computer) botMove(ctx context.Context, s *State) (record.Event, error) {
	color := s.Game.ToMove()
	name := s.Seats.Of(color).Name
	point, err := c.askBot(ctx, s, name)
	if fault, ok := errors.AsType[*pybot.Fault](err); ok {
		params := map[string]any{"name": name, "kind": fault.Kind, "detail": fault.Detail, "explanation": fault.Explain()}
		return record.Event{Type: record.Forfeit, Color: color, Notes: []record.Note{{Code: "bot_forfeit", Params: params}}}, nil
	}
	if err == nil && errors.Is(s.Game.Check(board.Move{Color: color, Point: point}), game.ErrSuicide) {
		note := record.Note{Code: "bot_self_capture", Points: board.SetOf(point), Params: map[string]any{"name": name}}
		return record.Event{Type: record.SelfCapture, Color: color, Point: point, Notes: []record.Note{note}}, nil
	}
	return record.Event{Type: record.Move, Color: color, Point: point}, err
}

func (c *computer) askBot(ctx context.Context, s *State, name string) (board.Point, error) {
	color := s.Game.ToMove()
	if c.bots[color] == nil {
		bot, err := c.config.Bots.open(name)
		if err != nil {
			return board.Pass, err
		}
		if c.bots[color], err = c.config.Bots.Python.Start(ctx, bot, pybot.Options{Seed: rand.Uint64()}); err != nil {
			return board.Pass, err
		}
	}
	point, err := c.bots[color].Move(ctx, s.Game.Board(), color)
	if err != nil {
		c.bots[color] = nil // every error ends the process
	}
	return point, err
}
