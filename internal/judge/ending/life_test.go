package ending

import (
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
)

// Black's ring has two false eyes, but both of its chains touch both of them.
const twoHeadedDragon = `
	. X X X X X X O .
	X O O O O O X O .
	X O . O . O X O O
	X O O O O O X X O
	X X X X X X . X O
	O O O O O X X O O
	. . . . O O O O .
	. . . . . . . . .
	. . . . . . . . .`

func TestAGroupThatPassesBensonsTestIsNeverDead(t *testing.T) {
	g, _ := game.New(game.Setup{Board: board.MustParse(twoHeadedDragon), Komi: 7.5})
	if j := judge(t, g); !j.Marks.Dead.IsZero() || j.Count.Lead() != -40.5 || j.Ownership[1] != 1 || j.Unsettled.Has(board.At(1, 0)) {
		t.Errorf("dead %v, unsettled %v, lead %v, the ring's ownership %v", j.Marks.Dead, j.Unsettled, j.Count.Lead(), j.Ownership[1])
	}
}

// In these diagrams, x and o are the stones in question, and all others are safe.
func TestReadingOverrulesAnyGuess(t *testing.T) {
	e := engine.New(network.Embedded(), engine.Config{Threads: 1})
	for name, c := range map[string]struct {
		diagram         string
		dead, undecided board.Color
		seki            bool
	}{
		"three stones inside": {seki: true, diagram: `
			. o o o . x O . O
			x x x x x x O O .
			O O O O O O O . O`},
		"an eye each, and a stone thrown into one": {seki: true, diagram: `
			. o . x . O x O . O
			o o o x x x x O O .
			X X X O O O O O . O
			. X . X O . O O O O`},
		"two kos": {seki: true, diagram: `
			. O . O . X . X .
			O O O O O X X X X
			O O O x x o o X .
			O O O x . x o X X
			x x x x x o o o o
			. x x x o . o o .`},
		"four stones that will make a dead shape": {dead: board.Black, diagram: `
			. o o x O . O
			o o . x O O .
			x x x x O . O
			O O O O O O O`},
		"two eyes around a stone": {dead: board.White, diagram: `
			. x . o . x O . O
			x x x x x x O O .
			O O O O O O O . O`},
		"three in a row": {undecided: board.Black, diagram: `
			. . . x O . O
			x x x x O O .
			O O O O O . O`},
	} {
		b, asked := marked(c.diagram)
		thrownIn := koStones(&b).Minus(asked)
		for _, guess := range []board.Color{board.Empty, board.Black, board.White} {
			l := &life{board: &b, doubtful: asked, dead: asked.Intersect(b.Stones(guess)).Union(thrownIn)}
			if err := l.read(t.Context(), e, engine.Ticket{}); err != nil {
				t.Fatal(err)
			}
			if l.undecided != asked.Intersect(b.Stones(c.undecided)) || (l.seki == asked) != c.seki ||
				c.undecided == board.Empty && l.dead != asked.Intersect(b.Stones(c.dead)).Union(thrownIn) {
				t.Errorf("%s, guessing %v dead: dead %v, undecided %v, seki %v", name, guess, l.dead, l.undecided, l.seki)
			}
		}
	}
}

func TestAGroupWhoseLifeTurnsOnTheFirstMoveIsNamed(t *testing.T) {
	b, group := marked(`
		. . . x O . .
		x x x x O . .
		O O O O O O O
		. . . . . O X
		O O O O O O X
		X X X X X X X
		. X . X . . .`)
	g, _ := game.New(game.Setup{Board: b, Komi: 0.5})
	if j := judge(t, g); j.Undecided != group || group.Minus(j.Unsettled).Len() > 0 {
		t.Errorf("undecided %v, unsettled %v", j.Undecided, j.Unsettled)
	}
}

func TestProtectivePoints(t *testing.T) {
	for name, diagram := range map[string]string{
		"whoever fills the neutral point": `
			. . X * X X . O .
			. . X X O O O O .
			X X X O O . O . O`,
		"one connection after another": `
			. X * X * X . O .
			. X X O X O O O .
			X X O O O O . O O
			. X O . O . O O .`,
		"an open ko": `
			. . X * X O . .
			. . X X O O . .`,
		"the owner can connect on the neutral point": `
			. . X . X . X .
			. . X X O X X .
			X X X O O O X X
			O O O O . O O O
			. O . O O O . O`,
		"a last eye is not filled": `
			. X O . O
			X X O O .`,
	} {
		b, want := marked(diagram)
		for rules, want := range map[game.Rules]board.Set{game.Japanese(): want, game.Chinese(): {}} {
			g, _ := game.New(game.Setup{Board: b, Rules: rules})
			marks := Mark(g, board.Set{})
			if marks.Protective != want || !want.Minus(g.Count(marks).Neutral).IsZero() {
				t.Errorf("%s, by %v: got %v, want %v", name, rules.Scoring, marks.Protective, want)
			}
		}
	}
}

func TestWhereAllStonesLiveTheDeadOnesAreLeftToPlayFor(t *testing.T) {
	b, dead := marked(withDeadStones)
	g, _ := game.New(game.Setup{Board: b, Rules: game.TrompTaylor()})
	j := judge(t, g)
	if !j.Marks.Dead.IsZero() || j.Unsettled != dead || j.Count != g.Count(game.Marks{Dead: dead}) || j.Count.Black.Stones != b.Stones(board.Black).Len() {
		t.Errorf("dead %v, unsettled %v, count %+v", j.Marks.Dead, j.Unsettled, j.Count)
	}
}
