package arena

import (
	"context"
	"testing"

	"tengen/board"
	"tengen/game"
)

// learner knows so many steps of the exercise, and otherwise plays the first free point.
func learner(steps int) Entrant {
	move := moveFunc(func(_ context.Context, g *game.Game) (board.Point, error) {
		b, color := *g.Board(), g.ToMove()
		var escapes board.Set
		if !captures(b, color.Opponent()).IsZero() {
			escapes = safeMoves(b, color)
		}
		for _, known := range []struct {
			step  int
			moves board.Set
		}{{Captures, captures(b, color)}, {LooksAhead, winsInTwo(b, color)}, {Escapes, escapes}, {StaysSafe, safeMoves(b, color)}} {
			if known.step <= steps && !known.moves.IsZero() {
				return known.moves.First(), nil
			}
		}
		if steps == 0 {
			return board.Pass, &Forfeit{Reason: "crashed"}
		}
		return b.Stones(board.Empty).First(), nil
	})
	return Entrant{Name: "learner", Join: func(context.Context, uint64) (Player, error) { return move, nil }}
}

func TestEachStepIsPassedByLearningIt(t *testing.T) {
	for steps := range LooksAhead + 1 {
		if passed, err := Grade(t.Context(), learner(steps), 1, func(Trial) {}); passed != steps || err != nil {
			t.Errorf("one who knows %d steps passes %d: %v", steps, passed, err)
		}
	}
}

func TestOurStrongLevelPassesEveryStep(t *testing.T) {
	if passed, err := Grade(t.Context(), Level(4, 0), 1, func(Trial) {}); passed != LooksAhead || err != nil {
		t.Errorf("it passes %d steps: %v", passed, err)
	}
}
