package app

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"

	"tengen/board"
	"tengen/internal/play/table"
)

// Who may see what:
//
//   - A game's players, and whoever began it, read it, and are given its links.
//   - A watcher, who shows either link, reads it, and is led on to its rematch.
//     An invited guest may so look before sitting down.
//   - The invitation alone gives the open seat.
//   - Whatever changes or copies a game takes its id and no link, so only a player can ask for it.
//   - Studies, reviews and progress are stored by owner, and read by no one else.
//   - The data folder's own player is the teacher, and alone gets past teachersRoom. They watch
//     a class's rounds, and see what a pupil does of the lesson or puzzles set, while those are set.
//   - Anyone with a class's id reads its names. A name's code makes a browser that pupil, who is an
//     owner like any other and gets past pupilsRoom, to their own match and what the teacher shows.
//
// What one may not see is not found, like what does not exist.

// GameLink names a game that is only to be read.
type GameLink struct {
	ID string
	// Token is either of the game's Links. Its players need none.
	Token string
}

// Links holds the tokens that let others into a game.
type Links struct {
	// Invite is given while a seat is open, until the game is over.
	Invite string `json:"invite,omitempty"`
	Watch  string `json:"watch"`
}

// purpose is what a token allows. Links that have been sent depend on these words.
type purpose string

const (
	watching purpose = "watch"
	joining  purpose = "invite"
	entering purpose = "pupil"
)

// token is unguessable without the store's secret, and needs no storing.
func (a *App) token(p purpose, id string) string {
	mac := hmac.New(sha256.New, []byte(a.store.Secret()))
	mac.Write([]byte(string(p) + " " + id))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:15])
}

func (a *App) allows(link GameLink, p purpose) bool {
	return link.Token != "" && hmac.Equal([]byte(link.Token), []byte(a.token(p, link.ID)))
}

// visibleGame returns a game that the caller may read, and a channel that closes when it changes.
func (a *App) visibleGame(ctx context.Context, caller string, link GameLink) (*table.State, <-chan struct{}, error) {
	if a.allows(link, watching) || a.allows(link, joining) {
		return a.hall.Watch(ctx, caller, link.ID)
	}
	return a.hall.State(ctx, caller, link.ID)
}

// ownGame returns a game that the owner began or plays in.
func (a *App) ownGame(ctx context.Context, owner, id string) (*table.State, error) {
	state, _, err := a.hall.State(ctx, owner, id)
	return state, err
}

// tokensFor returns a player's links, or else a watcher's token for the rematch.
func (a *App) tokensFor(caller string, state *table.State) (links *Links, rematchWatch string) {
	if !state.HeldBy(caller) {
		if state.Rematch != "" {
			rematchWatch = a.token(watching, state.Rematch)
		}
		return nil, rematchWatch
	}
	links = &Links{Watch: a.token(watching, state.ID)}
	if state.OpenSeat() != board.Empty && state.Result == nil {
		links.Invite = a.token(joining, state.ID)
	}
	return links, ""
}
