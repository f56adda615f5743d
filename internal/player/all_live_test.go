package player

import (
	"testing"

	"tengen/board"
	"tengen/game"
)

func TestWhereAllStonesLiveItCapturesBeforeItPasses(t *testing.T) {
	atEveryLevel(t, func(t *testing.T, p *Player) {
		// Black is behind as the board stands, and after the capture too.
		g, _ := position(t, withDeadStones, game.TrompTaylor(), 20.5)
		for g.Passes() < 2 && g.Len() < 10 {
			play(t, g, board.White, board.Pass)
			if g.Passes() < 2 {
				play(t, g, board.Black, decide(t, p, g, board.Black, Turn{}).Point)
			}
		}
		if g.Passes() < 2 || g.Board().At(board.At(2, 1)) == board.White {
			t.Errorf("after %v, the board is\n%v", g.Moves(), g.Board())
		}
	})
}

func TestWhereAllStonesLiveItTakesTheWinThatAPassGives(t *testing.T) {
	// Black's dead stone spoils ten points, and White's only three.
	const diagram = `
		. X . X O . O
		X X O X O O .
		. X . X O O O
		X X X X O . .
		. X X O O . .
		X X X O . . X
		. X O O O . .`
	atEveryLevel(t, func(t *testing.T, p *Player) {
		g, _ := position(t, diagram, game.TrompTaylor(), 2.5)
		play(t, g, board.White, board.Pass)
		if d := decide(t, p, g, board.Black, Turn{}); d.Point != board.Pass {
			t.Errorf("played %v", d.Point)
		}
	})
}
