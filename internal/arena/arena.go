// Package arena plays matches and tournaments between programs, and rates them.
//
// Start with [Contest.Run]. A contest is a list of independent games, each
// known by a key made of all that decides it. Finished games go into a journal,
// and a later run plays only those whose keys are missing. [Score] turns two
// programs' games into Elo and an SPRT; [Standings] ranks many.
package arena

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"time"

	"tengen/board"
	"tengen/game"
)

// Contest is a round robin in which every two entrants play each opening twice,
// once with either colour. A match is a contest between two.
type Contest struct {
	Entrants []Entrant
	Setup    game.Setup
	// Pairs is how many openings each two entrants play.
	Pairs int
	// OpeningMoves is how many random moves begin a game.
	OpeningMoves int
	Seed         uint64
	// Judge finds the dead stones after two passes. Atari Go needs none.
	Judge Judge
	// SelfCaptureLoses makes a suicide an ordinary loss instead of a forfeit.
	SelfCaptureLoses bool

	// Dir receives the journal, and a folder of SGF files.
	Dir string
	// Replace lets the contest take over a Dir that holds games of other
	// entrants or settings. Without it, Run refuses with [ErrOtherContest].
	Replace bool
	// Workers is how many games are played at once.
	Workers int
	// Resumed, if set, is told before play how many games the journal already
	// has, and whether it also holds games that no longer count.
	Resumed func(kept int, outdated bool)
	// Finished, if set, is given the games so far after each one ends, the
	// newest last. Its calls do not overlap.
	Finished func(games []Game)
	// Enough, if set, ends the contest early by returning true.
	Enough func(games []Game) bool
}

// Entrant is a program that can play any number of games at once.
type Entrant struct {
	Name string
	// Version changes whenever the program or its limits do.
	Version string
	// Join seats the program at one game.
	Join func(ctx context.Context, seed uint64) (Player, error)
}

// Player is an entrant in one game. An error from it, or from Join, stops the
// whole contest unless it is [ErrResigned] or a [*Forfeit].
type Player interface {
	// Move chooses for the side to move, and leaves g unchanged.
	Move(ctx context.Context, g *game.Game) (board.Point, error)
	Close()
}

// Judge marks the dead stones of a finished game.
type Judge func(ctx context.Context, g *game.Game) (game.Marks, error)

// ErrResigned is a player's resignation.
var ErrResigned = errors.New("resigned")

// Forfeit is why a player lost by breaking a rule or a limit.
type Forfeit struct {
	// Reason is one line that follows the player's name: "ran out of time".
	Reason string `json:"reason"`
	// Details is what its author needs: the input, a traceback, a log.
	Details string `json:"details,omitempty"`
}

func (f *Forfeit) Error() string { return f.Reason }

// Game is a finished game, as the journal keeps it.
type Game struct {
	Key   string `json:"key"`
	File  string `json:"file"` // its SGF, within the games folder
	Pair  int    `json:"pair"` // from 1
	Black Side   `json:"black"`
	White Side   `json:"white"`
	// Moves begins with the Opening moves, and ends with any self-capture.
	Moves       []board.Point `json:"moves"`
	Opening     int           `json:"opening"`
	Result      game.Result   `json:"result"`
	Dead        board.Set     `json:"dead,omitzero"`
	Forfeit     *Forfeit      `json:"forfeit,omitempty"`
	SelfCapture bool          `json:"selfCapture,omitempty"`
	// Unfinished marks a game that was counted as it stood at the move limit.
	Unfinished bool `json:"unfinished,omitempty"`
}

// Side is one player's part in a game.
type Side struct {
	Name     string        `json:"name"`
	Moves    int           `json:"moves"`
	Thinking time.Duration `json:"nanoseconds"`
	// Claim is its own count of a counted game, if it gave one: "W+3.5".
	Claim string `json:"claim,omitempty"`
}

// Side returns Black's or White's part.
func (g *Game) Side(c board.Color) *Side {
	if c == board.Black {
		return &g.Black
	}
	return &g.White
}

// ColorOf returns the colour that an entrant had, or Empty if it did not play.
func (g *Game) ColorOf(name string) board.Color {
	switch name {
	case g.Black.Name:
		return board.Black
	case g.White.Name:
		return board.White
	}
	return board.Empty
}

// Points returns what an entrant scored: 1, a half or 0.
func (g *Game) Points(name string) float64 {
	switch g.Result.Winner {
	case board.Empty:
		return 0.5
	case g.ColorOf(name):
		return 1
	}
	return 0
}

// Disputed reports whether a player's own count names another winner.
func (g *Game) Disputed() bool {
	differs := func(claim string) bool { return claim != "" && claim[0] != g.Result.String()[0] }
	return differs(g.Black.Claim) || differs(g.White.Claim)
}

// Outcome says in a sentence how the game ended.
func (g *Game) Outcome() string {
	if g.Result.Winner == board.Empty {
		return "The game was drawn."
	}
	winner, loser := g.Side(g.Result.Winner).Name, g.Side(g.Result.Winner.Opponent()).Name
	switch {
	case g.Forfeit != nil:
		return fmt.Sprintf("%s won by forfeit: %s %s", winner, loser, g.Forfeit.Reason)
	case g.SelfCapture:
		return fmt.Sprintf("%s won: %s left its own stones without a liberty.", winner, loser)
	case g.Result.Reason == game.ByCapture:
		return winner + " won by a capture."
	case g.Result.Reason == game.ByNoMove:
		return fmt.Sprintf("%s won: %s had no legal move.", winner, loser)
	case g.Result.Reason == game.ByResignation:
		return fmt.Sprintf("%s won: %s resigned.", winner, loser)
	case g.Unfinished:
		return fmt.Sprintf("%s led by %g at the move limit.", winner, g.Result.Margin)
	}
	return fmt.Sprintf("%s won by %g.", winner, g.Result.Margin)
}

// digest hashes plain values: strings, numbers, and slices and structs of them.
func digest(values ...any) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%#v", values))
	return binary.BigEndian.Uint64(sum[:])
}
