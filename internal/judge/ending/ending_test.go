package ending

import (
	"math"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
)

// marked reads a diagram in which x and o are marked stones, and * a marked free point.
func marked(diagram string) (b board.Board, marks board.Set) {
	b = board.MustParse(strings.NewReplacer("x", "X", "o", "O", "*", ".").Replace(diagram))
	for i, symbol := range strings.Fields(diagram) {
		if strings.Contains("xo*", symbol) {
			marks.Add(b.Point(i))
		}
	}
	return b, marks
}

func TestSeki(t *testing.T) {
	for name, diagram := range map[string]string{
		"no eyes": `
			. X o . x O .
			X X o . x O O
			. X o o x O .
			X X X X O O O`,
		"one eye each": `
			. o . x . x O .
			o o o x x x O O
			X X X O O O O .
			. X . X O . O O`,
		"three stones inside": `
			. o o o . x O .
			x x x x x x O O
			O O O O O O O .`,
		"a race that White's outside liberties win": `
			. X . O . X O .
			X X . O . X O O
			. X X O O X O .
			X X X X X O O O`,
		"only neutral points": `
			. X . O .
			X X . O O
			. X . O .`,
		"each side must connect before it fills": `
			. X . X O .
			X X X X O O
			. X X X O .
			X O X O O O
			. O O . O .`,
		"an unfinished board": `
			. . X O . .
			. . X O . .
			. . . . . .`,
	} {
		b, want := marked(diagram)
		if got := Seki(&b, board.Set{}); got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestDeadStonesAreInNoSeki(t *testing.T) {
	b, dead := marked(`
		. o o o . X O .
		X X X X X X O O
		O O O O O O O .`)
	if got := Seki(&b, dead); !got.IsZero() {
		t.Errorf("got %v", got)
	}
}

func TestOpenBorders(t *testing.T) {
	for name, diagram := range map[string]string{
		"a gap in Black's wall": `
			. . X O . .
			. . X O . .
			. . * O . .
			. . X O . .`,
		"both walls stop short of the edge": `
			. . X O . .
			. . X O . .
			. . X O . .
			. . * * . .`,
		"neutral points": `
			. X . O .
			X X . O O
			. X . O .`,
		"a seki": `
			. O O O . X O .
			X X X X X X O O
			O O O O O O O .`,
		"an empty board": ". .\n. .",
	} {
		b, want := marked(diagram)
		if got := OpenBorders(&b, board.Set{}); got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

const withDeadStones = `
	. X . X O . O
	. X o X O O .
	X X . X O . O
	. X X X O O O
	X X . X O x .
	. X X X O . .
	X . X O O O .`

func judge(t *testing.T, g *game.Game) Judgement {
	t.Helper()
	j, err := Judge(t.Context(), engine.New(network.Embedded(), engine.Config{}), engine.Ticket{}, g)
	if err != nil {
		t.Fatal(err)
	}
	return j
}

func TestAFinishedBoardIsEstimatedAsItCounts(t *testing.T) {
	b, dead := marked(withDeadStones)
	for rules, lead := range map[game.Rules]float64{game.Chinese(): 27 - 22 - 0.5 - 2, game.Japanese(): 10 - 9 - 0.5} {
		g, _ := game.New(game.Setup{Board: b, Komi: 0.5, Handicap: 2, Rules: rules})
		for _, passes := range []int{0, 2} {
			j := judge(t, g)
			if j.Marks != (game.Marks{Dead: dead}) || !j.Unsettled.IsZero() || j.Lead != lead {
				t.Errorf("%v after %d passes: %+v, unsettled %v, lead %v", rules.Scoring, passes, j.Marks, j.Unsettled, j.Lead)
			}
			if owner := j.Ownership[b.Index(dead.First())]; owner != 1 {
				t.Errorf("a dead white stone's point is owned %v", owner)
			}
			_ = g.Play(board.Move{Color: board.White})
			_ = g.Play(board.Move{Color: board.Black})
		}
	}
}

func TestAnUnfinishedBoard(t *testing.T) {
	b, gap := marked(`
		. . . X O . .
		. . . X O . .
		. X . X O . .
		. . . X O O .
		. . . X X O .
		. X . X O O .
		. . . . * O .`)
	g, _ := game.New(game.Setup{Board: b, Komi: 0.5, First: board.White})
	j := judge(t, g)
	if !j.Unsettled.Has(gap.First()) || !j.Marks.Dead.IsZero() || math.Abs(j.Lead-6) > 5 || j.Ownership[0] < 0.7 {
		t.Errorf("unsettled %v, dead %v, lead %v, Black's corner %v", j.Unsettled, j.Marks.Dead, j.Lead, j.Ownership[0])
	}
}
