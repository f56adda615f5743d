package table

import (
	"context"
	"errors"
	"sync"

	"tengen/board"
	"tengen/game"
	"tengen/internal/fault"
	"tengen/internal/store/saved"
)

// The limits on bots' processes. One bot thinks at a time for an owner. Between
// moves a process rests, and one that has had to give way starts afresh.
const (
	maxThinkingBots        = 32
	maxRestingBotsPerOwner = 4
	maxRestingBots         = 64
)

// BotForfeit is the code of what a bot did wrong, which loses it the game.
const BotForfeit fault.Code = "bot_forfeit"

// ErrNoBot refuses a name that no bot has.
var ErrNoBot = fault.New(fault.NoBot, "there is no such bot")

// Bots are programs that play Atari Go on a board of AtariSize.
type Bots interface {
	// Names lists those that there are now.
	Names() ([]string, error)
	Has(name string) bool
	// Start may fail with ErrNoBot or a BotForfeit.
	Start(ctx context.Context, name string) (Bot, error)
}

// Bot is a running program. Every error ends it.
type Bot interface {
	// Move may fail with a BotForfeit.
	Move(ctx context.Context, b *board.Board, color board.Color) (board.Point, error)
	Close()
}

type noBots struct{}

func (noBots) Names() ([]string, error)                   { return nil, nil }
func (noBots) Has(string) bool                            { return false }
func (noBots) Start(context.Context, string) (Bot, error) { return nil, ErrNoBot }

// botPool holds the running bots to their limits.
type botPool struct {
	Bots
	owners   locks
	thinking chan struct{} // holds a value for each bot that thinks

	mu      sync.Mutex
	resting recent[Bot]
}

func newBotPool(bots Bots) *botPool {
	if bots == nil {
		bots = noBots{}
	}
	return &botPool{Bots: bots, thinking: make(chan struct{}, maxThinkingBots)}
}

// BotNames lists the bots that can be played now.
func (h *Hall) BotNames() ([]string, error) { return h.bots.Names() }

// botMove asks the bot that is to move. What it does wrong loses it the game.
func (c *computer) botMove(ctx context.Context, s *State) (saved.Event, error) {
	color := s.Game.ToMove()
	name := s.Seats.Of(color).Name
	point, err := c.pool.ask(ctx, s, &c.bots[color])
	if wrong, ok := errors.AsType[*fault.Error](err); ok && wrong.Code == BotForfeit {
		note := saved.Note{Code: string(BotForfeit), Params: wrong.With("name", name).Params}
		return saved.Event{Type: saved.Forfeit, Color: color, Notes: []saved.Note{note}}, nil
	}
	if err == nil && errors.Is(s.Game.Check(board.Move{Color: color, Point: point}), game.ErrSuicide) {
		note := saved.Note{Code: "bot_self_capture", Points: board.SetOf(point), Params: fault.Params{"name": name}}
		return saved.Event{Type: saved.SelfCapture, Color: color, Point: point, Notes: []saved.Note{note}}, nil
	}
	return saved.Event{Type: saved.Move, Color: color, Point: point}, err
}

// ask gets a move from the bot whose turn it is, and keeps its process in the
// caller's variable.
func (p *botPool) ask(ctx context.Context, s *State, bot *Bot) (point board.Point, err error) {
	defer p.owners.lock(s.Owner)()
	p.thinking <- struct{}{}
	defer func() { <-p.thinking }()
	if err := ctx.Err(); err != nil {
		return board.Pass, err
	}
	color := s.Game.ToMove()
	if !p.wake(*bot) {
		if *bot, err = p.Start(ctx, s.Seats.Of(color).Name); err != nil {
			return board.Pass, err
		}
	}
	if point, err = (*bot).Move(ctx, s.Game.Board(), color); err == nil {
		p.rest(s.Owner, *bot)
	}
	return point, err
}

// wake takes a bot out of the resting ones, and reports whether it was still there.
func (p *botPool) wake(bot Bot) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	_, ok := p.resting.remove(bot)
	return ok
}

func (p *botPool) rest(owner string, bot Bot) {
	p.mu.Lock()
	surplus, ok := p.resting.add(owner, bot, maxRestingBotsPerOwner, maxRestingBots)
	p.mu.Unlock()
	if ok {
		surplus.Close()
	}
}
