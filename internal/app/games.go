package app

import (
	"context"
	"iter"

	"tengen/internal/fault"
	"tengen/internal/play/table"
)

// BeginGame begins a game in which the owner has the human seats.
func (a *App) BeginGame(ctx context.Context, owner string, asked table.Request) (GameView, error) {
	if err := a.checkRoom(ctx, owner); err != nil {
		return GameView{}, err
	}
	me, err := a.person(ctx, owner)
	if err != nil {
		return GameView{}, err
	}
	state, err := a.hall.Create(ctx, me, asked)
	if err != nil {
		return GameView{}, err
	}
	return a.gameView(ctx, owner, state)
}

// JoinGame gives the open seat to a guest who shows the invitation. For one who is seated it changes nothing.
func (a *App) JoinGame(ctx context.Context, guest string, invitation GameLink) (GameView, error) {
	if !a.allows(invitation, joining) {
		return GameView{}, fault.New(fault.NotFound, "no game has this invitation: copy it again, whole")
	}
	if err := a.checkRoom(ctx, guest); err != nil {
		return GameView{}, err
	}
	me, err := a.person(ctx, guest)
	if err != nil {
		return GameView{}, err
	}
	state, err := a.hall.Join(ctx, me, invitation.ID)
	if err != nil {
		return GameView{}, err
	}
	return a.gameView(ctx, guest, state)
}

// Game shows a game as it stands.
func (a *App) Game(ctx context.Context, caller string, link GameLink) (GameView, error) {
	view, _, err := a.lookAtGame(ctx, caller, link)
	return view, err
}

// FollowGame shows a game now and after each change.
func (a *App) FollowGame(ctx context.Context, caller string, link GameLink) iter.Seq2[GameView, error] {
	return follow(ctx, func() (GameView, <-chan struct{}, error) { return a.lookAtGame(ctx, caller, link) })
}

func (a *App) lookAtGame(ctx context.Context, caller string, link GameLink) (GameView, <-chan struct{}, error) {
	state, changed, err := a.visibleGame(ctx, caller, link)
	if err != nil {
		return GameView{}, nil, err
	}
	view, err := a.gameView(ctx, caller, state)
	return view, changed, err
}

// Command carries out a move or another command, and has stored it when it returns.
func (a *App) Command(ctx context.Context, owner, id string, command table.Command) (GameView, error) {
	if command.Type == table.Rematch {
		if err := a.checkRoom(ctx, owner); err != nil {
			return GameView{}, err
		}
	}
	state, err := a.hall.Do(ctx, owner, id, command)
	if err != nil {
		return GameView{}, err
	}
	return a.gameView(ctx, owner, state)
}

// GamePosition shows a game after so many moves.
func (a *App) GamePosition(ctx context.Context, caller string, link GameLink, number int) (Position, error) {
	state, _, err := a.visibleGame(ctx, caller, link)
	if err != nil {
		return Position{}, err
	}
	if err := checkPositionNumber(number, state.Game.Len()); err != nil {
		return Position{}, err
	}
	g := state.Game.Clone()
	for g.Len() > number {
		g.Undo()
	}
	return newPosition(g), nil
}

// BotList names the bots that can be played.
type BotList struct {
	Bots []string `json:"bots"`
}

// Bots lists those that there are now.
func (a *App) Bots() (BotList, error) {
	names, err := a.hall.BotNames()
	return BotList{append([]string{}, names...)}, err
}
