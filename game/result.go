package game

import (
	"strconv"

	"tengen/board"
)

// Reason says how a game ended.
type Reason string

// The ways in which a game ends.
const (
	ByScore       Reason = "score"
	ByResignation Reason = "resignation"
	ByCapture     Reason = "capture" // the capture goal was reached
	ByNoMove      Reason = "no_move" // the loser had no legal move and could not pass
	ByTime        Reason = "time"
	ByForfeit     Reason = "forfeit"
	Void          Reason = "void" // no result
)

// Result is the outcome of a game.
type Result struct {
	// Winner is Empty for a draw and for no result.
	Winner board.Color `json:"winner,omitempty"`
	Reason Reason      `json:"reason"`
	// Margin is the winner's lead in points, in a game that was counted.
	Margin float64 `json:"margin"`
}

// String writes the result as SGF and GTP do: "B+3.5", "W+R", "0" or "Void".
func (r Result) String() string {
	if r.Winner == board.Empty {
		if r.Reason == ByScore {
			return "0"
		}
		return "Void"
	}
	winner := "B+"
	if r.Winner == board.White {
		winner = "W+"
	}
	switch r.Reason {
	case ByScore:
		return winner + strconv.FormatFloat(r.Margin, 'f', -1, 64)
	case ByResignation:
		return winner + "R"
	case ByTime:
		return winner + "T"
	case ByForfeit:
		return winner + "F"
	}
	return winner
}

// Decided returns the result of a game that the rules alone have ended: by the
// capture goal, or because the player to move can neither move nor pass.
// A game stopped by two passes needs [Game.Count] instead.
func (g *Game) Decided() (Result, bool) {
	if winner := g.captureWinner(); winner != board.Empty {
		return Result{Winner: winner, Reason: ByCapture}, true
	}
	if !g.setup.Rules.NoPassing {
		return Result{}, false
	}
	for p := range g.Board().Points() {
		if g.Legal(board.Move{Color: g.ToMove(), Point: p}) {
			return Result{}, false
		}
	}
	return Result{Winner: g.ToMove().Opponent(), Reason: ByNoMove}, true
}

func (g *Game) captureWinner() board.Color {
	if goal := g.setup.Rules.CaptureGoal; goal > 0 {
		for c := board.Black; c <= board.White; c++ {
			if g.Prisoners(c) >= goal {
				return c
			}
		}
	}
	return board.Empty
}
