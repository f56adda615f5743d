package app

import (
	"context"
	"errors"
	"log/slog"
	"math"

	"tengen/board"
	"tengen/game"
	"tengen/internal/learn/review"
	"tengen/internal/learn/study"
	"tengen/internal/play/table"
	"tengen/internal/store"
	"tengen/internal/store/saved"
)

// These read the list's items straight from the store, so that going through all of them
// sets no computer thinking and pushes nothing out of memory. One that cannot be opened is
// ErrDamaged, and its caller goes on to the rest.

func (a *App) wholeList(ctx context.Context, owner string) ([]saved.Listing, error) {
	return a.store.Listings(ctx, owner, store.Cursor{}, math.MaxInt32)
}

func (a *App) storedGame(ctx context.Context, id string) (saved.Game, *table.State, error) {
	stored, err := a.store.Game(ctx, id)
	if err != nil {
		return stored, nil, err
	}
	state, err := table.Replay(stored)
	if err != nil {
		return stored, nil, errors.Join(saved.ErrDamaged, err)
	}
	return stored, state, nil
}

func (a *App) storedStudy(ctx context.Context, owner, id string) (*study.Study, error) {
	stored, err := a.store.Study(ctx, owner, id)
	if err != nil {
		return nil, err
	}
	return study.Load(stored)
}

// isDamaged logs the cause, which the person is not shown.
func isDamaged(id string, err error) bool {
	damaged := errors.Is(err, saved.ErrDamaged)
	if damaged {
		slog.Error("a stored game or study cannot be opened", "id", id, "error", err)
	}
	return damaged
}

// play is the moves of a game or of a study's main line.
type play struct {
	// game begins where a record last set stones up or broke the rules, after so many earlier moves.
	game    *game.Game
	earlier int
	// A game that was played here has its events, the hints in them by move, and so many moves taken over from a study.
	events []saved.Event
	hints  map[int]board.Point
	given  int
}

// isOwn reports whether the player chose the game's move of that number unaided.
func (p play) isOwn(number int) bool {
	_, hinted := p.hints[number]
	return !hinted && number > p.given
}

func (a *App) playOf(ctx context.Context, owner string, line saved.Listing) (play, error) {
	if line.Kind == saved.GameKind {
		stored, state, err := a.storedGame(ctx, line.ID)
		if err != nil {
			return play{}, err
		}
		return play{game: state.Game, events: stored.Events, hints: state.Hints, given: state.Given}, nil
	}
	s, err := a.storedStudy(ctx, owner, line.ID)
	if err != nil {
		return play{}, err
	}
	record := s.MainLine(review.MaxNodes)
	g, err := record.Game(record.End())
	if err != nil {
		return play{}, errors.Join(saved.ErrDamaged, err)
	}
	return play{game: g, earlier: record.Position(record.End()).Moves - g.Len()}, nil
}
