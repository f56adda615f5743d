package table

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"

	"tengen/board"
	"tengen/game"
	"tengen/internal/contest/pybot"
	"tengen/internal/store/saved"
)

// The limits on bots' processes. One bot thinks at a time for an owner. Between
// moves a process rests, and one that has had to give way starts afresh.
const (
	maxThinkingBots        = 32
	maxRestingBotsPerOwner = 4
	maxRestingBots         = 64
)

// Bots is a folder of place_stone bots that can be played. A nil Bots has none.
type Bots struct {
	dir    string
	python *pybot.Python

	owners   locks
	thinking chan struct{} // holds a value for each bot that thinks

	mu      sync.Mutex
	resting recent[*pybot.Process]
}

// NewBots offers the bots in a folder.
func NewBots(dir string, python *pybot.Python) *Bots {
	return &Bots{dir: dir, python: python, thinking: make(chan struct{}, maxThinkingBots)}
}

// Names lists the bots that the folder holds now.
func (b *Bots) Names() ([]string, error) {
	if b == nil {
		return nil, nil
	}
	return pybot.List(b.dir)
}

func (b *Bots) open(name string) (pybot.Bot, error) {
	if b == nil {
		return pybot.Bot{}, pybot.ErrNotFound
	}
	return pybot.Open(b.dir, name)
}

// botMove asks the bot that is to move. What it does wrong loses it the game.
func (c *computer) botMove(ctx context.Context, s *State) (saved.Event, error) {
	color := s.Game.ToMove()
	name := s.Seats.Of(color).Name
	point, err := c.config.Bots.ask(ctx, s, &c.bots[color])
	if fault, ok := errors.AsType[*pybot.Fault](err); ok {
		params := map[string]any{"name": name, "kind": fault.Kind, "detail": fault.Detail, "explanation": fault.Explain()}
		return saved.Event{Type: saved.Forfeit, Color: color, Notes: []saved.Note{{Code: "bot_forfeit", Params: params}}}, nil
	}
	if err == nil && errors.Is(s.Game.Check(board.Move{Color: color, Point: point}), game.ErrSuicide) {
		note := saved.Note{Code: "bot_self_capture", Points: board.SetOf(point), Params: map[string]any{"name": name}}
		return saved.Event{Type: saved.SelfCapture, Color: color, Point: point, Notes: []saved.Note{note}}, nil
	}
	return saved.Event{Type: saved.Move, Color: color, Point: point}, err
}

// ask gets a move from the bot whose turn it is, and keeps its process in the
// caller's variable.
func (b *Bots) ask(ctx context.Context, s *State, process **pybot.Process) (board.Point, error) {
	if b == nil {
		return board.Pass, pybot.ErrNotFound
	}
	defer b.owners.lock(s.Owner)()
	b.thinking <- struct{}{}
	defer func() { <-b.thinking }()
	if err := ctx.Err(); err != nil {
		return board.Pass, err
	}
	color := s.Game.ToMove()
	if !b.wake(*process) {
		bot, err := b.open(s.Seats.Of(color).Name)
		if err != nil {
			return board.Pass, err
		}
		if *process, err = b.python.Start(ctx, bot, pybot.Options{Seed: rand.Uint64()}); err != nil {
			return board.Pass, err
		}
	}
	point, err := (*process).Move(ctx, s.Game.Board(), color)
	if err == nil { // every error ends the process
		b.rest(s.Owner, *process)
	}
	return point, err
}

// wake takes a process out of the resting ones, and reports whether it was still there.
func (b *Bots) wake(process *pybot.Process) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	_, ok := b.resting.remove(process)
	return ok
}

func (b *Bots) rest(owner string, process *pybot.Process) {
	b.mu.Lock()
	surplus, ok := b.resting.add(owner, process, maxRestingBotsPerOwner, maxRestingBots)
	b.mu.Unlock()
	if ok {
		surplus.Close()
	}
}
