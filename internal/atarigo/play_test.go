package atarigo

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"tengen/board"
	"tengen/game"
)

func newGame(t testing.TB, b board.Board, goal int) *game.Game {
	t.Helper()
	g, err := game.New(game.Setup{Board: b, Rules: game.AtariGo(goal)})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func emptyGame(t testing.TB, width, height, goal int) *game.Game {
	t.Helper()
	b, err := board.New(width, height)
	if err != nil {
		t.Fatal(err)
	}
	return newGame(t, b, goal)
}

func play(t testing.TB, g *game.Game, p board.Point) {
	t.Helper()
	if err := g.Play(board.Move{Color: g.ToMove(), Point: p}); err != nil {
		t.Fatalf("%v at %v on\n%v", err, p, g.Board())
	}
}

func legalPoints(g *game.Game) (points []board.Point) {
	for p := range g.Board().Points() {
		if g.Legal(board.Move{Color: g.ToMove(), Point: p}) {
			points = append(points, p)
		}
	}
	return points
}

func over(g *game.Game) bool {
	_, decided := g.Decided()
	return decided
}

// chooseAfter gives the strongest level a fixed amount of work, in many slices.
func chooseAfter(t testing.TB, g *game.Game, level int, seed uint64, slices int) board.Point {
	t.Helper()
	s, err := NewSearch(g, g.ToMove(), level, seed)
	if err != nil {
		t.Fatal(err)
	}
	for range slices {
		if s.Work(context.Background(), 0) {
			break
		}
	}
	return s.Best()
}

func TestLevelsFindPlainMoves(t *testing.T) {
	for _, c := range []struct {
		name, diagram string
		from, goal    int
		want          board.Point
	}{
		{"capture rather than escape", `
			. X . . .
			X O X . .
			. . . O .
			. . O X O
			. . . . .`, 1, 1, board.At(1, 2)},
		{"escape", `
			. . . . .
			. . O . .
			. O X O .
			. . . . .
			. . . . .`, 2, 1, board.At(2, 3)},
		{"the ladder that works", `
			. . . . . . .
			. . . . . O .
			. . X . . . .
			. X O . . . .
			. X . . . . .
			. X . . . . .
			. . . . . . .`, 3, 1, board.At(3, 3)},
		{"the capture that reaches the goal", `
			O X . . .
			. . . . .
			. X X X .
			X O O O .
			. X X X .`, 1, 3, board.At(4, 3)},
	} {
		for level := c.from; level <= MaxLevel; level++ {
			for seed := range uint64(3) {
				g := newGame(t, board.MustParse(c.diagram), c.goal)
				if got := chooseAfter(t, g, level, seed, 20); got != c.want {
					t.Errorf("%s: level %d played %v, want %v", c.name, level, got, c.want)
				}
			}
		}
	}
}

func TestLevelsPlayWholeGamesLegally(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for size := 5; size <= MaxSize; size += 2 {
		for _, goal := range []int{1, 3, 5} {
			g := emptyGame(t, size, size, goal)
			for !over(g) {
				level := []int{1, 2, 3, 5}[random.IntN(4)]
				if size == 5 {
					level = 4
				}
				play(t, g, chooseAfter(t, g, level, random.Uint64(), 2))
			}
			if _, err := NewSearch(g, g.ToMove(), 1, 0); !errors.Is(err, ErrNoMove) {
				t.Errorf("a finished game gave %v", err)
			}
		}
	}
}

func TestSeedDecidesTheMove(t *testing.T) {
	g := emptyGame(t, 5, 5, 1)
	for level := 1; level < MaxLevel; level++ {
		seen := map[board.Point]bool{}
		for seed := range uint64(8) {
			choice, _ := Move(t.Context(), g, board.Black, Options{Level: level, Seed: seed})
			if again := chooseAfter(t, g, level, seed, 1); again != choice {
				t.Errorf("level %d: %v, then %v", level, choice, again)
			}
			seen[choice] = true
		}
		if len(seen) < 2 && level < 4 {
			t.Errorf("level %d opens alike under every seed", level)
		}
	}
}

func TestWorkersShareASearch(t *testing.T) {
	g := emptyGame(t, 3, 3, 1)
	play(t, g, board.At(1, 1))
	s, _ := NewSearch(g, board.White, MaxLevel, 1)
	var workers sync.WaitGroup
	for range 3 {
		workers.Go(func() {
			for !s.Work(t.Context(), 0) {
				s.Best()
			}
		})
	}
	workers.Wait()
	if best := s.moves[0]; best.score >= -sureScore || s.Best() != best.cell.point() {
		t.Errorf("White has hope on 3×3: %+v, playing %v", best, s.Best())
	}
}

func TestMoveRefuses(t *testing.T) {
	b, _ := board.New(7, 7)
	ordinary, _ := game.New(game.Setup{Board: b})
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, c := range map[string]struct {
		ctx   context.Context
		g     *game.Game
		level int
	}{
		"level 0":     {t.Context(), emptyGame(t, 7, 7, 1), 0},
		"ten lines":   {t.Context(), emptyGame(t, 10, 7, 1), 1},
		"ordinary Go": {t.Context(), ordinary, 1},
		"cancelled":   {cancelled, emptyGame(t, 7, 7, 1), MaxLevel},
	} {
		if _, err := Move(c.ctx, c.g, board.Black, Options{Level: c.level, Time: time.Hour}); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
