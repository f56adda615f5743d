package game_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
)

func start(t testing.TB, setup game.Setup) *game.Game {
	t.Helper()
	g, err := game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func empty(t testing.TB, width, height int, rules game.Rules) *game.Game {
	b, _ := board.New(width, height)
	return start(t, game.Setup{Board: b, Rules: rules})
}

// play makes alternating moves, and returns the error of the last.
func play(t *testing.T, g *game.Game, vertices string) (err error) {
	t.Helper()
	for vertex := range strings.FieldsSeq(vertices) {
		p, bad := g.Board().ParseVertex(vertex)
		if bad != nil || err != nil {
			t.Fatal(bad, err)
		}
		err = g.Play(board.Move{Color: g.ToMove(), Point: p})
	}
	return err
}

func TestReasons(t *testing.T) {
	const ko, sendTwo = ". X O . .\nX O . O .\n. X O . .", "C2 A2 D1 B2 B1 E5 A1 C1 B1"
	const open = ". . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . ."
	for _, c := range []struct {
		name, diagram string
		rules         game.Rules
		moves         string
		want          error
	}{
		{"occupied", ko, game.Chinese(), "B2", board.ErrOccupied},
		{"suicide", ". O\nO .", game.Chinese(), "A2", game.ErrSuicide},
		{"suicide of two", "X . O\nO O .", game.Chinese(), "B2", game.ErrSuicide},
		{"suicide of two where allowed", "X . O\nO O .", game.Rules{Suicide: true}, "B2", nil},
		{"suicide of one is never allowed", ". O\nO .", game.Rules{Suicide: true, Ko: game.SimpleKo}, "A2", game.ErrSuicide},
		{"ko", ko, game.Chinese(), "C2 B2", game.ErrKo},
		{"simple ko", ko, game.Japanese(), "C2 B2", game.ErrKo},
		{"ko after a threat", ko, game.Chinese(), "C2 E3 E1 B2", nil},
		{"passes do not lift superko", ko, game.Chinese(), "C2 pass pass B2", game.ErrSuperko},
		{"passes lift simple ko", ko, game.Japanese(), "C2 pass pass B2", nil},
		{"snapback", ". . O X .\nO O O X .\nX X X X .", game.Chinese(), "B3 A3 B3", nil},
		{"sending two", open, game.Chinese(), sendTwo, game.ErrSuperko},
		{"sending two under simple ko", open, game.Japanese(), sendTwo, nil},
		{"sending two under situational superko", open, game.Rules{Ko: game.SituationalSuperko}, sendTwo, nil},
		{"no pass in Atari Go", open, game.AtariGo(1), "pass", game.ErrNoPassing},
		{"no move after the deciding capture", ko, game.AtariGo(1), "C2 E1", game.ErrDecided},
	} {
		g := start(t, game.Setup{Board: board.MustParse(c.diagram), Rules: c.rules})
		if err := play(t, g, c.moves); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, err, c.want)
		}
	}
	err := play(t, empty(t, 5, 5, game.Chinese()), sendTwo)
	if superko, ok := errors.AsType[*game.SuperkoError](err); !ok || superko.Move != 6 {
		t.Errorf("got %v, want the position after move 6", err)
	}
}

func TestForceTakesWhatOtherRulesAllow(t *testing.T) {
	g := start(t, game.Setup{Board: board.MustParse(". X O . O\nX O . O .\n. X O . O")})
	take, retake := board.Move{Color: board.Black, Point: board.At(2, 1)}, board.Move{Color: board.White, Point: board.At(1, 1)}
	for _, m := range []board.Move{take, retake} {
		if err := g.Force(m); err != nil {
			t.Fatal(err)
		}
	}
	if g.Legal(take) || !errors.Is(g.Force(retake), board.ErrOccupied) {
		t.Error("the ko, or an occupied point, is open after a forced move")
	}
	if err := g.Force(board.Move{Color: board.Black, Point: board.At(4, 1)}); err != nil || g.Prisoners(board.White) != 2 || g.Len() != 3 {
		t.Errorf("a forced suicide gives %v, and White has %d prisoners", err, g.Prisoners(board.White))
	}
	if err := empty(t, 3, 3, game.AtariGo(1)).Force(board.Move{Color: board.Black, Point: board.Pass}); !errors.Is(err, game.ErrNoPassing) {
		t.Errorf("a forced pass in Atari Go gives %v", err)
	}
}

func TestWithoutClosingPasses(t *testing.T) {
	for moves, want := range map[string]int{"A1 pass": 2, "A1 pass pass": 3, "A1 pass pass pass pass pass": 3, "pass pass pass A1 pass": 5} {
		g := empty(t, 3, 3, game.Chinese())
		if err := play(t, g, moves); err != nil || g.WithoutClosingPasses().Len() != want {
			t.Errorf("%s is cut to %d moves, want %d (%v)", moves, g.WithoutClosingPasses().Len(), want, err)
		}
	}
}

func TestPassesStopAndResume(t *testing.T) {
	g := empty(t, 5, 5, game.Chinese())
	var got [][2]int
	for _, vertex := range []string{"pass", "C3", "pass", "pass", "pass", "pass", "A1"} {
		if err := play(t, g, vertex); err != nil {
			t.Fatal(err)
		}
		got = append(got, [2]int{g.Passes(), g.Resumed()})
	}
	if want := [][2]int{{1, 0}, {0, 0}, {1, 0}, {2, 4}, {1, 4}, {2, 6}, {0, 6}}; !slices.Equal(got, want) {
		t.Errorf("passes and resumptions are %v, want %v", got, want)
	}
}

func TestDecided(t *testing.T) {
	g := empty(t, 2, 2, game.AtariGo(1))
	if err := play(t, g, "A1 B2 A2 B1"); err != nil {
		t.Fatal(err)
	}
	if result, over := g.Decided(); !over || result != (game.Result{Winner: board.White, Reason: game.ByCapture}) {
		t.Errorf("after a capture: %v %v", result, over)
	}
	g = start(t, game.Setup{Board: board.MustParse(". O\nO ."), Rules: game.AtariGo(1)})
	if result, over := g.Decided(); !over || result != (game.Result{Winner: board.White, Reason: game.ByNoMove}) {
		t.Errorf("without a legal move: %v %v", result, over)
	}
}

func TestBadSetups(t *testing.T) {
	b, _ := board.New(9, 9)
	for _, setup := range []game.Setup{
		{}, {Board: b, Komi: math.NaN()}, {Board: b, Komi: math.Inf(1)}, {Board: b, Handicap: -1},
		{Board: b, Rules: game.Rules{Ko: 3}}, {Board: b, Rules: game.Rules{Scoring: 2}}, {Board: b, Rules: game.AtariGo(-1)},
	} {
		if _, err := game.New(setup); err == nil {
			t.Errorf("komi %v, handicap %d and rules %+v were accepted", setup.Komi, setup.Handicap, setup.Rules)
		}
	}
	for _, c := range [][2]int{{9, 1}, {9, 10}, {8, 5}, {5, 2}, {26, 0}} {
		if _, err := game.Standard(c[0], c[1], game.Chinese()); err == nil {
			t.Errorf("size and handicap %v were accepted", c)
		}
	}
}

// sequences counts the ways to play on, to a depth or to the end.
func sequences(g *game.Game, depth int) (count int) {
	if depth == 0 || g.Passes() == 2 {
		return 1
	}
	for i := range g.Board().Area() + 1 {
		if g.Play(board.Move{Color: g.ToMove(), Point: g.Board().Point(i)}) == nil {
			count += sequences(g, depth-1)
			g.Undo()
		}
	}
	return count
}

// The counts of Go games are Tromp and Farnebäck's.
func TestExactCounts(t *testing.T) {
	for _, rules := range []game.Rules{game.Chinese(), {Suicide: true}} {
		for length, want := range map[int]int{2: 9, 3: 907} {
			if got := sequences(empty(t, 1, length, rules), -1); got != want {
				t.Errorf("1×%d under %+v has %d games, want %d", length, rules, got, want)
			}
		}
	}
	for size, counts := range map[int][]int{3: {9, 72, 504, 2_928, 13_952}, 7: {49, 2_352}} {
		for i, want := range counts {
			if got := sequences(empty(t, size, size, game.AtariGo(1)), i+1); got != want {
				t.Errorf("Atari Go on %d lines has %d sequences of %d moves, want %d", size, got, i+1, want)
			}
		}
	}
}

func TestRandomGamesKeepInvariants(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 40 {
		rules := game.Rules{Ko: game.KoRule(random.IntN(3)), Suicide: random.IntN(2) == 0}
		g, placed := empty(t, 2+random.IntN(3), 2+random.IntN(3), rules), 0
		seen := map[board.Board]bool{*g.Board(): true}
		for range 150 {
			before, length := *g.Board(), g.Len()
			m := board.Move{Color: g.ToMove(), Point: before.Point(random.IntN(before.Area() + 1))}
			legal, reason := g.Legal(m), g.Check(m)
			if err := g.Play(m); legal != (err == nil) || legal != (reason == nil) {
				t.Fatalf("%v: Legal %v, Check %v, Play %v\n%s", m, legal, reason, err, &before)
			}
			if legal && random.IntN(4) == 0 {
				legal = !g.Undo()
			}
			if !legal && (*g.Board() != before || g.Len() != length) {
				t.Fatalf("%v left a trace:\n%s", m, g.Board())
			}
			if legal && m.Point != board.Pass {
				if placed++; rules.Ko == game.PositionalSuperko && seen[*g.Board()] {
					t.Fatalf("%v repeated\n%s", m, g.Board())
				}
				seen[*g.Board()] = true
			}
			standing := before.Area() - g.Board().Stones(board.Empty).Len()
			if standing+g.Prisoners(board.Black)+g.Prisoners(board.White) != placed {
				t.Fatalf("of %d stones, %d stand", placed, standing)
			}
			if c := g.Count(game.Marks{}); int(c.Black.Total+c.White.Total)+c.Neutral.Len() != before.Area() {
				t.Fatalf("the count %+v misses points of\n%s", c, g.Board())
			}
		}
	}
}

func TestWalkingAllocatesNothing(t *testing.T) {
	g := start(t, game.Setup{Board: board.MustParse(". X O .\nX O . O\n. X O .")})
	take, retake := board.Move{Color: board.Black, Point: board.At(2, 1)}, board.Move{Color: board.White, Point: board.At(1, 1)}
	allocations := testing.AllocsPerRun(10, func() {
		if g.Play(take) != nil || g.Legal(retake) || !g.Undo() {
			t.Fatal("the ko went wrong")
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
