package solve

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/judge/tactics"
)

var testSolver = sync.OnceValue(func() Solver {
	return Solver{Engine: engine.New(network.Embedded(), engine.Config{Threads: 1}), Budget: Budget{Visits: 60, Searches: 2, Positions: 100_000}}
})

// inCorner puts a diagram in the top left corner of a 13×13 board, with Black to play.
func inCorner(diagram string) *game.Game {
	b, _ := board.New(13, 13)
	for y, row := range strings.Fields(diagram) {
		for x, c := range row {
			b.Set(board.At(x, y), board.Color(strings.IndexRune(".XO", c)))
		}
	}
	g, _ := game.New(game.Setup{Board: b})
	return g
}

func points(names string) (moves []board.Point) {
	for _, name := range strings.Fields(names) {
		moves = append(moves, board.At(int(name[0]-'a'), int(name[1]-'a')))
	}
	return moves
}

const (
	bulkyFive = `
		...OX.
		..OOX.
		OOOXX.
		XXXX..
		....X.`
	// The wall is open on the first line.
	openWall = `
		........
		XXXXXOO.
		OOOOOO..
		........
		..O...O.`
)

func TestSolve(t *testing.T) {
	for _, c := range []struct{ name, diagram, want string }{
		{"a dead shape", bulkyFive, "kill works true [ba]"},
		{"an open wall", openWall, "live works true"},
		{"a ko", `
			...O.X.
			...OXX.
			OOOOX..
			XXXXX..
			.....X.`, "kill ko true [ba]"},
		{"a seki", `
			XO.X.X.OX.
			XOOOOOOOX.
			XXXXXXXXX.`, "kill seki true [ea]"},
		{"a race", `
			..X.OX.O..
			.XX.OX.O..
			.X.XOXOO..
			.XXXXOO...
			....XO.O..
			..X.XO....`, "race works true"},
		{"nothing at stake", `
			......
			......
			...X..
			......
			......
			..O...`, "best works false"},
	} {
		s, err := testSolver().Solve(t.Context(), inCorner(c.diagram))
		if got := fmt.Sprint(s.Goal, " ", s.Outcome, " ", s.Proven, s.Moves); !strings.Contains(got, c.want) || err != nil {
			t.Errorf("%s: got %s (%v), want %s", c.name, got, err, c.want)
		} else if s.Line[0] != s.Moves[0] || s.Target.IsZero() != (s.Goal == tactics.Best) {
			t.Errorf("%s: %+v does not hang together", c.name, s)
		}
	}
}

func TestAKoJustTakenIsNotTakenBack(t *testing.T) {
	g := inCorner(`
		.XO.OX.
		X.XOOX.
		OOOOXX.
		XXXXX..`)
	if err := g.Play(board.Move{Color: board.White, Point: board.At(1, 1)}); err != nil {
		t.Fatal(err)
	}
	s, err := testSolver().Solve(t.Context(), g)
	if err != nil || !g.Legal(board.Move{Color: board.Black, Point: s.Moves[0]}) {
		t.Errorf("got %v, %v", s.Moves, err)
	}
}

func TestAnswer(t *testing.T) {
	for moves, want := range map[string]string{
		"ba":       "true true",
		"bb":       "false true [ba",
		"kk":       "false true [ba", // far from the fight
		"ba bb aa": "true true",
		"ba bb ca": "false true [aa",
	} {
		v, err := testSolver().Answer(t.Context(), inCorner(bulkyFive), board.At(1, 0), points(moves))
		if got := fmt.Sprint(v.Right, v.Proven, v.Line); !strings.HasPrefix(got, want) || err != nil {
			t.Errorf("%s: got %s (%v), want %s", moves, got, err, want)
		}
	}
	if _, err := testSolver().Answer(t.Context(), inCorner(bulkyFive), board.At(1, 0), points("da")); !errors.Is(err, board.ErrOccupied) {
		t.Errorf("got %v for a move on a stone", err)
	}
}

func TestAPassIsJudgedLikeAnyMove(t *testing.T) {
	vital := board.At(1, 0)
	v, err := testSolver().Answer(t.Context(), inCorner(bulkyFive), vital, []board.Point{board.Pass})
	if err != nil || v.Right || len(v.Line) == 0 || v.Line[0] != vital {
		t.Errorf("a pass gets %+v, %v", v, err)
	}
	if _, err := testSolver().Answer(t.Context(), inCorner(bulkyFive), board.Pass, points("bb")); err != nil {
		t.Errorf("where the answer is a pass: %v", err)
	}
}

func TestAStalledMachineStillSearchesALittle(t *testing.T) {
	s := testSolver()
	s.Budget.Time = time.Nanosecond
	st, err := s.stage(t.Context(), inCorner(bulkyFive))
	if err != nil {
		t.Fatal(err)
	}
	if o, err := st.look(t.Context(), question{share: 1}); err != nil || o.visits != leastVisits {
		t.Errorf("%d visits, %v", o.visits, err)
	}
}

func TestALooseStoneIsNotSafeAtTheRegionsEdge(t *testing.T) {
	// The hane has a liberty outside the narrowest region. White could take that, so only a wider one can tell.
	g := inCorner(`
		.......
		OOOOOX.
		XXXXXX.`)
	sc := scene{board: g.Board(), solver: board.Black, first: opinion{owned: map[board.Point]float32{}}}
	for p := range g.Board().Points() {
		sc.first.owned[p] = 1
	}
	sc.second = sc.first
	p := sc.problem(board.Black, group{stones: g.Board().Stones(board.White), color: board.White}, 1)
	if outcome, err := tactics.Solve(tactics.NoPause, p, board.At(4, 0)); outcome != tactics.Fails {
		t.Errorf("the hane %s (%v) on a liberty that was not read", outcome, err)
	}
}

func TestWhatIsNoProblemIsRefused(t *testing.T) {
	for _, diagram := range []string{".", ".X", "OX X."} {
		if _, err := testSolver().Solve(t.Context(), inCorner(diagram)); !errors.Is(err, ErrNoProblem) {
			t.Errorf("%q: got %v", diagram, err)
		}
	}
}

// impatient ends after it has been asked so many times whether it has.
type impatient struct {
	context.Context
	asked int
}

func (c *impatient) Err() error {
	if c.asked--; c.asked < 0 {
		return context.Canceled
	}
	return nil
}

func TestSolvingStopsAtAnyMoment(t *testing.T) {
	for asked := range 9 {
		if _, err := testSolver().Solve(&impatient{t.Context(), asked * asked / 2}, inCorner(bulkyFive)); !errors.Is(err, context.Canceled) {
			t.Errorf("step %d: got %v", asked, err)
		}
	}
}
