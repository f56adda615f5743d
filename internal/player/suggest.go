package player

import (
	"math"

	"tengen/board"
	"tengen/game"
)

// A Suggestion is a pairing against the computer.
type Suggestion struct {
	Level    int         `json:"level"`
	Handicap int         `json:"handicap"` // Black's stones: 0, or 2 and more
	Color    board.Color `json:"color"`    // the person's
}

// stoneValue is about what one handicap stone is worth, in points, on any board.
const stoneValue = 14

// Suggest returns the pairing that should make the next game even, after a
// person played as color against level. A close game changes nothing. A win
// first gives back handicap and then moves up; a heavy loss moves down, and a
// lighter one, or one at level 1, takes handicap.
func Suggest(level int, color board.Color, setup game.Setup, result game.Result) Suggestion {
	next := Suggestion{Level: level, Handicap: setup.Handicap, Color: color}
	won := result.Winner == color
	if result.Winner == board.Empty {
		return next
	}
	if setup.Rules.CaptureGoal > 0 {
		if won {
			next.Level = min(level+1, MaxLevel)
		} else {
			next.Level = max(level-1, 1)
		}
		return next
	}

	width := math.Sqrt(float64(setup.Board.Area()))
	rout := 3 * width
	margin := result.Margin
	if result.Reason != game.ByScore {
		margin = rout
	}
	if margin < 0.75*width {
		return next
	}
	// Steps are stones in the person's favour. The first is two stones, since
	// one is only the first move. One game is weak evidence: go half the way.
	steps := max(setup.Handicap-1, 0)
	if color == board.White {
		steps = -steps
	}
	change := max(1, int(margin/2/stoneValue))
	switch {
	case won && steps > 0:
		steps = max(steps-change, 0)
	case won && level < MaxLevel:
		next.Level++
	case won:
		steps -= change
	case steps < 0:
		steps = min(steps+change, 0)
	case level > 1 && (margin >= rout || steps >= maxSteps(width)):
		next.Level--
	default:
		steps += change
	}
	steps = min(max(steps, -maxSteps(width)), maxSteps(width))
	switch {
	case steps > 0:
		next.Handicap, next.Color = steps+1, board.Black
	case steps < 0:
		next.Handicap, next.Color = 1-steps, board.White
	default:
		next.Handicap = 0
	}
	return next
}

// maxSteps keeps to the handicaps that people use: five stones on 9×9, nine from 13×13.
func maxSteps(width float64) int { return min(max(int(width)-5, 0), 8) }
