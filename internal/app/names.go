package app

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"tengen/internal/fault"
	"tengen/internal/store"
	"tengen/internal/store/saved"
)

const (
	maxNames = 20
	// maxRecordName is as many characters as a listing keeps of one.
	maxRecordName = 120
	// offeredPlayers is how many names are offered to choose from.
	offeredPlayers = 12
)

// OwnNames are those under which someone plays in records. Such games count for their rank, puzzles and habits.
type OwnNames struct {
	// Names are up to 20. Case does not matter.
	Names []string `json:"names"`
}

// NamesView is an owner's names, and others that may be theirs.
type NamesView struct {
	OwnNames
	// Players are the 12 commonest in their records.
	Players []store.Player `json:"players"`
}

// Names shows the owner's.
func (a *App) Names(ctx context.Context, owner string) (NamesView, error) {
	if err := a.catalogue(ctx, owner); err != nil {
		return NamesView{}, err
	}
	names, namesErr := a.names(ctx, owner)
	players, err := a.store.Players(ctx, owner, offeredPlayers)
	return NamesView{OwnNames{append([]string{}, names...)}, players}, errors.Join(namesErr, err)
}

// SetNames replaces them.
func (a *App) SetNames(ctx context.Context, owner string, asked OwnNames) (NamesView, error) {
	for i, name := range asked.Names {
		asked.Names[i] = strings.TrimSpace(name)
	}
	if err := checkNames(asked.Names); err != nil {
		return NamesView{}, err
	}
	if err := a.store.PutDocument(ctx, owner, ownNames, "", joinNames(nil, asked.Names)); err != nil {
		return NamesView{}, err
	}
	a.store.WakeList(owner)
	return a.Names(ctx, owner)
}

func checkNames(names []string) error {
	if len(names) > maxNames || slices.ContainsFunc(names, func(name string) bool { return name == "" || utf8.RuneCountInString(name) > maxRecordName }) {
		return fault.New(fault.BadNames, "a player has up to %d names, each of 1 to %d characters", maxNames, maxRecordName).With("limit", maxNames)
	}
	return nil
}

func (a *App) names(ctx context.Context, owner string) (names []string, err error) {
	err = a.document(ctx, owner, ownNames, "", &names)
	return names, err
}

// alreadyPlays reports whether the owner has stated a rank, or a name in records.
func (a *App) alreadyPlays(ctx context.Context, owner string) (bool, error) {
	stated, statedErr := a.statement(ctx, owner)
	names, err := a.names(ctx, owner)
	return stated != nil || len(names) > 0, errors.Join(statedErr, err)
}

func hasName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(own string) bool { return saved.Fold(own) == saved.Fold(strings.TrimSpace(name)) })
}

// joinNames adds those that are new, while there is room.
func joinNames(names, more []string) []string {
	for _, name := range more {
		if len(names) < maxNames && !hasName(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (a *App) transferNames(ctx context.Context, from, to string) error {
	brought, broughtErr := a.names(ctx, from)
	own, err := a.names(ctx, to)
	if err := errors.Join(broughtErr, err); err != nil || len(brought) == 0 {
		return err
	}
	return a.store.PutDocument(ctx, to, ownNames, "", joinNames(own, brought))
}

// seatOwner gives the owner the seats of a record that have one of their names.
func (a *App) seatOwner(ctx context.Context, owner string, seats *saved.Seats) error {
	names, err := a.names(ctx, owner)
	for _, seat := range []*saved.Seat{&seats.Black, &seats.White} {
		if hasName(names, seat.Name) {
			seat.Owner = owner
		}
	}
	return err
}
