package player

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/atarigo"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
	"tengen/internal/judge/ending"
)

var testEngine = engine.New(network.Embedded(), engine.Config{Threads: 1})

// position reads a diagram with Black to move, in which * is a marked free point.
func position(t *testing.T, diagram string, rules game.Rules, komi float64) (g *game.Game, marks board.Set) {
	t.Helper()
	b := board.MustParse(strings.ReplaceAll(diagram, "*", "."))
	for i, symbol := range strings.Fields(diagram) {
		if symbol == "*" {
			marks.Add(b.Point(i))
		}
	}
	g, err := game.New(game.Setup{Board: b, Rules: rules, Komi: komi})
	if err != nil {
		t.Fatal(err)
	}
	return g, marks
}

func play(t *testing.T, g *game.Game, color board.Color, p board.Point) {
	t.Helper()
	if err := g.Play(board.Move{Color: color, Point: p}); err != nil {
		t.Fatal(err)
	}
}

func newPlayer(level int, seed uint64) *Player {
	return New(testEngine, Config{Level: level, Seed: seed, Visits: 12})
}

func decide(t *testing.T, p *Player, g *game.Game, color board.Color, turn Turn) Decision {
	t.Helper()
	d, err := p.Think(t.Context(), g, color, turn)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func atEveryLevel(t *testing.T, test func(*testing.T, *Player)) { atLevels(t, test, 1, 2, 3, 4, 5) }
func atBothEnds(t *testing.T, test func(*testing.T, *Player))   { atLevels(t, test, 1, 5) }

func atLevels(t *testing.T, test func(*testing.T, *Player), levels ...int) {
	for _, level := range levels {
		t.Run(fmt.Sprint("level ", level), func(t *testing.T) { test(t, newPlayer(level, uint64(level))) })
	}
	atRanks(t, test)
}

const withDeadStones = `
	. X . X O . O
	. X O X O O .
	X X . X O . O
	. X X X O O O
	X X . X O X .
	. X X X O . .
	X . X O O O .`

const seki = `
	. X . X O . O
	X X X X O O .
	. X X X O . O
	X X X X O O O
	X X O O X O .
	. X O . X O O
	X X O . X O .`

func TestPassesWhenNothingIsLeftToGain(t *testing.T) {
	atEveryLevel(t, func(t *testing.T, p *Player) {
		for _, c := range []struct {
			name, diagram  string
			rules          game.Rules
			komi           float64
			opponentPassed bool
		}{
			{"ahead", withDeadStones, game.Chinese(), -20.5, false},
			{"behind", withDeadStones, game.Chinese(), 20.5, true},
			{"behind by half a point", withDeadStones, game.Japanese(), 0.5, false},
			{"behind, with a seki", seki, game.Chinese(), 20.5, true},
		} {
			g, _ := position(t, c.diagram, c.rules, c.komi)
			if c.opponentPassed {
				play(t, g, board.White, board.Pass)
			}
			if d := decide(t, p, g, board.Black, Turn{}); d.Point != board.Pass || d.Reason != "" {
				t.Errorf("%s: played %v (%s %v)", c.name, d.Point, d.Reason, d.Points)
			}
		}
	})
}

func TestThePassThatEndsAGameBringsItsCount(t *testing.T) {
	for _, diagram := range []string{withDeadStones, seki} {
		g, _ := position(t, diagram, game.Chinese(), 20.5)
		play(t, g, board.White, board.Pass)
		d := decide(t, newPlayer(1, 1), g, board.Black, Turn{})
		play(t, g, board.Black, d.Point)
		if want, err := ending.Judge(t.Context(), testEngine, engine.Ticket{}, g); err != nil || d.Ending == nil || d.Ending.Marks != want.Marks || d.Ending.Undecided != want.Undecided {
			t.Errorf("got %+v, and not %+v, %v", d.Ending, want, err)
		}
	}
}

func TestSaysWhyItPlaysOn(t *testing.T) {
	cases := map[Reason]string{
		NeutralPoints: `
			. X . X O . O
			. X . X O O .
			X X . X O . O
			. X X X O O O
			X X . X * O .
			. X X X O O .
			X . X O O O .`,
		OpenBorder: `
			. . X O O . O
			. . X O . O .
			. . X O O O O
			X X X X O . O
			. X . X O O O
			X X . X O . .
			. . . * O O .`,
		Unsettled: `
			. * . O X . X
			O O O O X X .
			X X X X X . X
			X . X . X X X
			X X X X X X X
			O O O O O O O
			. O . O . O .`,
	}
	atEveryLevel(t, func(t *testing.T, p *Player) {
		for reason, diagram := range cases {
			g, point := position(t, diagram, game.Chinese(), 7.5)
			play(t, g, board.White, board.Pass)
			d := decide(t, p, g, board.Black, Turn{})
			if d.Point == board.Pass || d.Reason != reason || !d.Points.Has(point.First()) {
				t.Errorf("%s at %v: played %v (%s %v)", reason, point, d.Point, d.Reason, d.Points)
			}
		}
		g, _ := position(t, strings.Repeat(". . . . . . .\n", 7), game.Chinese(), 7.5)
		play(t, g, board.Black, board.At(3, 3))
		play(t, g, board.White, board.At(3, 4))
		play(t, g, board.Black, board.Pass)
		if d := decide(t, p, g, board.White, Turn{}); d.Point == board.Pass || d.Reason != OpenBoard {
			t.Errorf("after an early pass: played %v (%s %v)", d.Point, d.Reason, d.Points)
		}
	})
}

func TestAWeakLevelGivesUpARoomyGroupOnlyAfterAPass(t *testing.T) {
	g, _ := position(t, `
		. O . . O . O
		. X X . O O .
		. . X O O . O
		O O O O . O O
		. . . O O O .
		. O . . O . O
		. . . . O O .`, game.Chinese(), 7.5)
	play(t, g, board.White, board.At(0, 2))
	play(t, g, board.White, board.At(3, 0))
	p := newPlayer(1, 1)
	if d := decide(t, p, g, board.Black, Turn{}); d.Point == board.Pass || d.Point.X() > 3 || d.Point.Y() > 2 || !d.Hopeless {
		t.Errorf("played %v, hopeless %v", d.Point, d.Hopeless)
	}
	play(t, g, board.White, board.Pass)
	if d := decide(t, p, g, board.Black, Turn{}); d.Point != board.Pass {
		t.Errorf("after a pass, played %v", d.Point)
	}
}

func TestCleanupCapturesDeadStones(t *testing.T) {
	atBothEnds(t, func(t *testing.T, p *Player) {
		g, _ := position(t, withDeadStones, game.Chinese(), 7.5)
		for moves := 0; g.Passes() < 2 && moves < 5; moves++ {
			play(t, g, board.White, board.Pass)
			play(t, g, board.Black, decide(t, p, g, board.Black, Turn{Cleanup: true}).Point)
		}
		if g.Prisoners(board.Black) != 1 || g.Len() > 8 {
			t.Errorf("played %v", g.Moves())
		}
	})
}

func selfPlay(t *testing.T, size int, p *Player, moves int) *game.Game {
	setup, _ := game.Standard(size, 0, game.Chinese())
	g, _ := game.New(setup)
	for g.Passes() < 2 && g.Len() < moves {
		play(t, g, g.ToMove(), decide(t, p, g, g.ToMove(), Turn{}).Point)
	}
	return g
}

func TestWeakestGamesEndWithClosedBorders(t *testing.T) {
	g := selfPlay(t, 6, newPlayer(1, 1), 100)
	j, err := ending.Judge(t.Context(), testEngine, engine.Ticket{}, g)
	if open := ending.OpenBorders(g.Board(), j.Marks.Dead); err != nil || g.Passes() < 2 || !open.IsZero() {
		t.Errorf("%v after %d moves, open at %v:\n%v", err, g.Len(), open, g.Board())
	}
}

func TestPlaysOnTheSmallestBoards(t *testing.T) {
	atBothEnds(t, func(t *testing.T, p *Player) {
		for _, diagram := range []string{".", ". .", ". .\n. .", ". . .\n. . ."} {
			g, _ := position(t, diagram, game.Chinese(), 0.5)
			for g.Passes() < 2 && g.Len() < 6 {
				play(t, g, g.ToMove(), decide(t, p, g, g.ToMove(), Turn{}).Point)
			}
		}
	})
}

func TestGamesVaryUnlessSeeded(t *testing.T) {
	for _, level := range []int{2, MaxLevel} {
		opening := func(seed uint64) string { return fmt.Sprint(selfPlay(t, 7, newPlayer(level, seed), 4).Moves()) }
		first := opening(1)
		if again := opening(1); again != first {
			t.Errorf("level %d played %s, and then %s", level, first, again)
		}
		if opening(2) == first && opening(3) == first {
			t.Errorf("level %d always plays %s", level, first)
		}
	}
	if a, b := newPlayer(1, 0), newPlayer(1, 0); a.config.Seed == b.config.Seed {
		t.Error("players without a seed share one")
	}
}

func TestAnswersAnAtari(t *testing.T) {
	g, escape := position(t, `
		. . . . . . .
		. . O O . . .
		. O X X * X .
		. O X X O X .
		. . O O O X .
		. . . . X . .
		. . . . . . .`, game.Chinese(), 7.5)
	for level := 1; level < MaxLevel; level++ {
		saved := 0
		for seed := range uint64(6) {
			if decide(t, newPlayer(level, seed+1), g, board.Black, Turn{}).Point == escape.First() {
				saved++
			}
		}
		if saved < min(2+2*level, 6) {
			t.Errorf("level %d saved its stones in %d of 6 games", level, saved)
		}
	}
}

func TestKeepsToRestrictions(t *testing.T) {
	g, allowed := position(t, ". . . . .\n. * . . .\n. . . . .\n. . . * .\n. . . . .", game.Chinese(), 7.5)
	only := search.Restriction{Color: board.Black, Points: allowed.Points(), Allow: true, Depth: 1}
	atBothEnds(t, func(t *testing.T, p *Player) {
		if d := decide(t, p, g, board.Black, Turn{Restrictions: []search.Restriction{only}}); !allowed.Has(d.Point) {
			t.Errorf("played %v", d.Point)
		}
	})
}

func TestReportsAHopelessGame(t *testing.T) {
	g, _ := position(t, withDeadStones, game.Chinese(), 30.5)
	for _, level := range []int{1, MaxLevel} {
		p := newPlayer(level, 1)
		if !decide(t, p, g, board.Black, Turn{}).Hopeless || decide(t, p, g, board.White, Turn{}).Hopeless {
			t.Errorf("level %d does not see that Black alone is lost", level)
		}
	}
}

func TestAtariGo(t *testing.T) {
	g, capture := position(t, ". X . . .\nX O * . .\n. X . . .\n. . . O .\n. . O . .", game.AtariGo(1), 0)
	if p, err := Hint(t.Context(), testEngine, "", g, board.Black); err != nil || p != capture.First() {
		t.Errorf("the hint is %v, %v", p, err)
	}
	play(t, g, board.Black, decide(t, newPlayer(3, 1), g, board.Black, Turn{}).Point)
	if _, err := newPlayer(3, 1).Move(t.Context(), g, board.White); !errors.Is(err, atarigo.ErrNoMove) {
		t.Errorf("after the capture, got %v", err)
	}
}

func TestAMoveEndsPonderingAndUsesIt(t *testing.T) {
	g, _ := position(t, strings.Repeat(". . . . .\n", 5), game.Chinese(), 7.5)
	p := New(testEngine, Config{Time: 1})
	decide(t, p, g, board.Black, Turn{})
	done := make(chan struct{})
	go func() {
		p.Ponder(context.Background(), g)
		close(done)
	}()
	for p.tree.Visits() < 10 {
		_ = testEngine.Think(t.Context(), engine.Ticket{Priority: engine.Ponder}, func(func()) {})
	}
	if d := decide(t, p, g, board.Black, Turn{}); d.Search.Visits < 10 {
		t.Errorf("the move had %d visits", d.Search.Visits)
	}
	<-done
}

func TestRefute(t *testing.T) {
	const corner = `
		%s O X . X
		O O O O X X .
		X X X X X . X
		X . X . X X X
		X X X X X X X
		O O O O O O O
		. O . O . O .`
	for _, c := range []struct {
		eyeSpace string
		fate     Fate
	}{{". * .", Open}, {". O .", Alive}, {"* O O", Captured}} {
		g, want := position(t, fmt.Sprintf(corner, c.eyeSpace), game.Chinese(), 7.5)
		answer, fate, err := Refute(t.Context(), testEngine, engine.Ticket{}, g, board.At(0, 1), board.White)
		if err != nil || answer != want.First() || fate != c.fate {
			t.Errorf("%s: got %v, %s, %v", c.eyeSpace, answer, fate, err)
		}
	}
}
