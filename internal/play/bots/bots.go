// Package bots seats Python bots at a table. It is apart from package table
// because it starts processes, which a browser cannot.
package bots

import (
	"context"
	"errors"
	"math/rand/v2"

	"tengen/board"
	"tengen/internal/contest/pybot"
	"tengen/internal/fault"
	"tengen/internal/play/table"
)

// Folder offers the place_stone bots in a folder, as [table.Bots]. It reads each afresh for a game.
type Folder struct {
	Class  *pybot.Class
	Python *pybot.Python
}

// Names lists the bots that the folder holds now.
func (f Folder) Names() ([]string, error) { return f.Class.List() }

// Has reports whether the folder holds a bot of that name.
func (f Folder) Has(name string) bool {
	_, err := f.Class.Open(name)
	return err == nil
}

// Start runs a bot.
func (f Folder) Start(ctx context.Context, name string) (table.Bot, error) {
	bot, err := f.Class.Open(name)
	if err != nil {
		return nil, asFault(err)
	}
	started, err := f.Python.Start(ctx, bot, pybot.Options{Seed: rand.Uint64()})
	if err != nil {
		return nil, asFault(err)
	}
	return process{started}, nil
}

type process struct{ *pybot.Process }

func (p process) Move(ctx context.Context, b *board.Board, color board.Color) (board.Point, error) {
	point, err := p.Process.Move(ctx, b, color)
	return point, asFault(err)
}

func asFault(err error) error {
	if wrong, ok := errors.AsType[*pybot.Fault](err); ok {
		return fault.New(table.BotForfeit, "%v", wrong).With("kind", wrong.Kind).With("detail", wrong.Detail).With("explanation", wrong.Explain())
	}
	if errors.Is(err, pybot.ErrNotFound) {
		return table.ErrNoBot
	}
	return err
}
