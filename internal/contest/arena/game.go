package arena

import (
	"fmt"
	"time"

	"tengen/board"
	"tengen/game"
)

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
	SelfCapture bool          `json:"self_capture,omitempty"`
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

// Replay returns the final position, and the stones that the last move took off.
func (g *Game) Replay(setup game.Setup) (final board.Board, removed board.Set) {
	final, color := setup.Board, firstMover(setup)
	for _, p := range g.Moves {
		removed, _ = final.Play(board.Move{Color: color, Point: p})
		color = color.Opponent()
	}
	return final, removed
}

func firstMover(setup game.Setup) board.Color {
	if g, err := game.New(setup); err == nil {
		return g.ToMove()
	}
	return board.Black
}
