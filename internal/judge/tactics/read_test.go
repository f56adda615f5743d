package tactics

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"tengen/board"
)

// pose reads a diagram in which x and o are target stones, and a comma is a
// point of the region.
func pose(color board.Color, goal Goal, diagram string) Problem {
	p := Problem{Color: color, Goal: goal}
	p.Board = board.MustParse(strings.NewReplacer("x", "X", "o", "O", ",", ".").Replace(diagram))
	for y, row := range strings.Fields(diagram) {
		for x, c := range row {
			switch c {
			case 'x', 'o':
				p.Target.Add(board.At(x, y))
			case ',':
				p.Region.Add(board.At(x, y))
			}
		}
	}
	return p
}

func within(depth, liberties int, p Problem) Problem {
	p.Depth, p.Liberties = depth, liberties
	return p
}

const black, white = board.Black, board.White

var classics = []struct {
	name       string
	problem    Problem
	best, pass Outcome
	right      string // any moves, if empty
}{
	{"two in a row are dead", pose(white, Live, `
		XO..OX.
		XOOOoX.
		XXXXXX.
		.......`), Fails, Fails, "[]"},
	{"straight three", pose(black, Kill, `
		XO...OX.
		XOOOOoX.
		XXXXXXX.
		........`), Works, Fails, "[da]"},
	{"bent three", pose(white, Live, `
		..OX.
		.OOX.
		OOoX.
		XXXX.
		.....`), Works, Fails, "[aa]"},
	{"straight four lives", pose(black, Kill, `
		XO....OX.
		XOOOOOoX.
		XXXXXXXX.
		.........`), Fails, Fails, "[]"},
	{"square four is dead", pose(white, Live, `
		XO..OX.
		XO..OX.
		XOOOoX.
		XXXXXX.
		.......`), Fails, Fails, "[]"},
	{"pyramid four", pose(black, Kill, `
		XO...OX.
		XOO.OOX.
		XXOOoXX.
		.XXXXX..
		........`), Works, Fails, "[da]"},
	{"bulky five", pose(black, Kill, `
		XO...OX.
		XO..OOX.
		XOOOoXX.
		XXXXXX..
		........`), Works, Fails, "[da]"},
	{"crossed five", pose(white, Live, `
		XXOOOXX.
		XOO.OOX.
		XO...OX.
		XOO.OOX.
		XXOOoXX.
		.XXXXX..`), Works, Fails, "[dc]"},
	{"rabbity six", pose(black, Kill, `
		XOOOOXX.
		XO..OOX.
		XO...OX.
		XOO.OOX.
		XXOOoXX.
		.XXXXX..`), Works, Fails, "[dc]"},
	{"rectangular six lives on the side", pose(black, Kill, `
		XO...OX.
		XO...OX.
		XOOOOoX.
		XXXXXXX.
		........`), Fails, Fails, "[]"},
	{"rectangular six dies in the corner", pose(black, Kill, `
		...OX.
		...OX.
		OOOoX.
		XXXXX.
		......`), Works, Fails, "[bb]"},
	{"with an outside liberty it is ko", pose(black, Kill, `
		...O.X.
		...OXX.
		OOOoX..
		XXXXX..
		.......`), Ko, Fails, "[ba]"},
	{"with two it lives", pose(black, Kill, `
		...O.X.
		...O.X.
		OOOoXX.
		XXXXX..
		.......`), Fails, Fails, "[]"},
	{"bent four in the corner is ko", pose(black, Kill, `
		...OX.
		.OOOX.
		OOoXX.
		XXXX..
		......`), Ko, Fails, "[ba]"},
	{"three stones in five points are seki", pose(black, Kill, `
		XO.X.X.OX.
		XOOOOOOoX.
		XXXXXXXXX.
		..........`), Seki, Fails, "[ea]"},
	{"a false eye", pose(black, Kill, `
		.O.OX.
		OOo.X.
		XXXXX.
		......`), Works, Fails, "[db]"},
	{"six on the second line die", pose(white, Live, `
		X........X.
		XXOOOOOoXX.
		.XXXXXXXX..
		...........`), Fails, Fails, "[]"},
	{"seven live with the move", pose(white, Live, `
		X.........X.
		XXOOOOOOoXX.
		.XXXXXXXXX..
		............`), Works, Fails, "[ca fa ia]"},
	{"the L group is dead", pose(white, Live, `
		....X.
		..OXX.
		..OX..
		.OoX..
		.XXX..
		XX....`), Fails, Fails, "[]"},
	{"capture in one", within(1, 0, pose(black, Capture, `
		.X...
		Xo...
		.X...
		.....`)), Works, Fails, "[cb]"},
	{"net where the ladder fails", within(7, 0, pose(black, Capture, `
		.........
		.........
		..XX.....
		.Xo......
		.X.......
		.........
		.....O...
		.........
		.........`)), Works, Fails, "[de ee df]"},
	{"snapback", within(5, 0, pose(black, Capture, `
		.OO..oX..
		.OXoOOX..
		..XXXXX..
		.........`)), Works, Fails, "[da]"},
	{"ladder", within(0, 3, pose(black, Capture, `
		.........
		..X......
		.Xo......
		.X.......
		.........
		.........
		.........
		.........
		.........`)), Works, Fails, "[dc]"},
	{"escape by capturing", within(8, 0, pose(black, Escape, `
		.........
		..XO.....
		.XOxO....
		.....O...
		...O.....
		.........`)), Works, Fails, "[cd]"},
	{"connect", pose(black, Connect, `
		..O..
		.x,x.
		..O..`), Works, Fails, "[cb]"},
	{"a bamboo joint cannot be cut", pose(white, Cut, `
		..O..
		.x,x.
		.X,X.
		..O..`), Fails, Fails, "[]"},
	{"race: outside liberties first", pose(black, Race, `
		O,Xo,X.
		O,xO,X.
		OOOXXX.
		.......`), Works, Fails, "[ea eb]"},
}

func TestClassics(t *testing.T) {
	for _, c := range classics {
		t.Run(c.name, func(t *testing.T) {
			reading, err := Read(NoPause, c.problem)
			if err != nil {
				t.Fatal(err)
			}
			if reading.Best != c.best || reading.Pass != c.pass || c.right != "" && fmt.Sprint(reading.Right) != c.right {
				t.Errorf("best %s by %v, pass %s; want %s by %s, pass %s", reading.Best, reading.Right, reading.Pass, c.best, c.right, c.pass)
			}
			if err := Verify(NoPause, c.problem); (err == nil) != (c.best != c.pass) {
				t.Errorf("Verify: %v", err)
			}
		})
	}
}

func classic(t *testing.T, name string) Problem {
	t.Helper()
	for _, c := range classics {
		if c.name == name {
			return c.problem
		}
	}
	t.Fatalf("there is no %q", name)
	return Problem{}
}

func points(t *testing.T, names string) (moves []board.Point) {
	t.Helper()
	for _, name := range strings.Fields(names) {
		var p board.Point
		if err := p.UnmarshalText([]byte(name)); err != nil {
			t.Fatal(err)
		}
		moves = append(moves, p)
	}
	return moves
}

func TestAnswer(t *testing.T) {
	for _, c := range []struct{ problem, moves, want string }{
		{"straight three", "da", "{works true true []}"},
		{"straight three", "ca", "{fails false false [da]}"},
		{"straight three", "hd", "{fails false false [da]}"}, // outside the region
		{"straight three", "pass", "{fails false false [da]}"},
		{"snapback", "da", "{works true false [ea]}"},
		{"snapback", "da ea da", "{works true true []}"},
		{"rectangular six dies in the corner", "ba", "{ko false false [bb]}"},
		{"three stones in five points are seki", "ea", "{seki true true []}"},
		{"escape by capturing", "dd", "{fails false false [cd ed ee]}"},
	} {
		verdict, err := Answer(NoPause, classic(t, c.problem), points(t, c.moves)...)
		if got := fmt.Sprint(verdict); got != c.want || err != nil {
			t.Errorf("%s, %s: got %s (%v), want %s", c.problem, c.moves, got, err, c.want)
		}
	}
}

func TestALadderCrossesTheBoardUnlessItIsBroken(t *testing.T) {
	b, _ := board.New(19, 19)
	b.Set(board.At(2, 2), white)
	for _, p := range points(t, "cb bc bd") {
		b.Set(p, black)
	}
	if reading, _ := Read(NoPause, Ladder(&b, black, board.At(2, 2))); reading.Best != Works || len(reading.Line) < 60 {
		t.Errorf("the ladder %s in %d moves", reading.Best, len(reading.Line))
	}
	b.Set(board.At(15, 15), white)
	if verdict, _ := Answer(NoPause, Ladder(&b, black, board.At(2, 2)), board.At(3, 2)); verdict.Outcome != Fails || len(verdict.Line) < 40 {
		t.Errorf("the broken ladder %s in %d moves", verdict.Outcome, len(verdict.Line))
	}
}

func TestPastTheBudgetNothingIsGuessed(t *testing.T) {
	p := classic(t, "rectangular six dies in the corner")
	exact, _ := Survey(NoPause, p)
	for p.Budget = 1; p.Budget < 300; p.Budget *= 3 {
		reading, _ := Read(NoPause, p)
		if reading.Best != Unknown || !reading.Right.IsZero() {
			t.Errorf("within %d: %s by %v", p.Budget, reading.Best, reading.Right)
		}
		for move, outcome := range reading.Moves {
			if outcome != Unknown && outcome != exact.Moves[move] {
				t.Errorf("within %d: %v %s, not %s", p.Budget, move, outcome, exact.Moves[move])
			}
		}
	}
}

func TestMeaninglessProblemsAreRefused(t *testing.T) {
	open := "..........\n..o.......\n" + strings.Repeat("..........\n", 8)
	for cause, p := range map[string]Problem{
		"must be black stones": pose(black, Escape, open),
		"both colours":         pose(black, Race, open),
		"is not a goal":        pose(black, "invade", open),
		"not enclosed":         pose(black, Kill, open),
		"the depth must":       within(-1, 0, pose(black, Capture, open)),
	} {
		if _, err := Read(NoPause, p); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	if _, err := Answer(NoPause, pose(black, Capture, open), board.At(2, 1)); !errors.Is(err, board.ErrOccupied) {
		t.Errorf("got %v for a move on a stone", err)
	}
}

func BenchmarkRead(b *testing.B) {
	for _, c := range classics {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Read(NoPause, c.problem); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
