package inputs

import (
	"math/rand/v2"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
)

// start sets up a diagram and plays moves such as "ab" or "pass", Black first.
func start(t *testing.T, diagram string, rules game.Rules, moves ...string) *game.Game {
	g, err := game.New(game.Setup{Board: board.MustParse(diagram), Rules: rules, Komi: 7.5})
	for i := 0; i < len(moves) && err == nil; i++ {
		m := board.Move{Color: g.ToMove()}
		if err = m.Point.UnmarshalText([]byte(moves[i])); err == nil {
			err = g.Play(m)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func encode(g *game.Game, mover board.Color) *Position {
	var p Position
	new(Encoder).Encode(&p, g, mover, MaxHistory)
	return &p
}

// plane lists the points that have a bit.
func plane(g *game.Game, mover board.Color, bit uint32) string {
	var points []string
	for i, bits := range encode(g, mover).Planes[:g.Board().Area()] {
		if bits&bit != 0 {
			points = append(points, g.Board().Point(i).String())
		}
	}
	return strings.Join(points, " ")
}

const ladderShape = `
	. . . . . . . .
	. . X . . . . .
	. X O . . . . .
	. X . . . . . .
	. . . . . . . .
	. . . . . . . .
	. . . . . . . .
	. . . . . . . .`

func TestLadders(t *testing.T) {
	for name, c := range map[string]struct {
		diagram        string
		moves          []string
		caught, starts string
	}{
		"works":  {ladderShape, nil, "cc", "dc"},
		"broken": {ladderShape, []string{"gb", "fg"}, "", ""},
		"double ko": {`
			X O . O O O . O X
			X X O O O O O X X
			X X X X X X X X X
			. . . . . . . . .`, nil, "ba da ea fa ha cb db eb fb gb", "ca ga"},
	} {
		g := start(t, c.diagram, game.Chinese(), c.moves...)
		if got := plane(g, board.Black, Laddered); got != c.caught {
			t.Errorf("%s: caught %q, want %q", name, got, c.caught)
		}
		if got := plane(g, board.Black, StartsLadder); got != c.starts {
			t.Errorf("%s: starts %q, want %q", name, got, c.starts)
		}
	}
	g := start(t, ladderShape, game.Chinese(), "gb", "fg")
	if got := plane(g, board.Black, Laddered<<1); got != "cc" {
		t.Errorf("caught before the breaker: %q", got)
	}
}

// Taking either ko only starts a fight that Black must win by taking the other.
func TestDoubleKoDeath(t *testing.T) {
	b := board.MustParse(`
		X O . O O O . O X
		X X O O O O O X X
		X X X X X X X X X`)
	l := ladder{prey: board.At(4, 0), defender: board.White}
	if !l.catchable(&b, board.Pass, 0) {
		t.Error("the chain escapes")
	}
	b.Set(board.At(1, 1), board.Empty)
	if l.diesInDoubleKo(&b, [2]board.Point{board.At(2, 0), board.At(6, 0)}) {
		t.Error("one ko counts as two")
	}
}

func TestAreaHoldsDeadStonesOnlyInsideCertainLife(t *testing.T) {
	g := start(t, `
		. O X . X O . .
		X X X X X O . X
		O O O O O O . .`, game.Chinese())
	if got, want := plane(g, board.Black, ownArea), "aa ba ca da ea ab bb cb db eb hb"; got != want {
		t.Errorf("Black's area is %q, want %q", got, want)
	}
}

func TestKoIsBannedButSuicideIsOnlyIllegal(t *testing.T) {
	g := start(t, `
		. X O . .
		X O . O .
		. X O . .`, game.Japanese(), "cb")
	if got := plane(g, board.White, koBan); got != "bb" {
		t.Errorf("banned: %q", got)
	}
	if legal := encode(g, board.White).Legal; legal.Has(board.At(0, 0)) || legal.Has(board.At(1, 1)) || legal.Len() != 5 {
		t.Errorf("legal: %v", legal)
	}
}

func TestASuicideThatRepeatsIsBanned(t *testing.T) {
	g := start(t, `
		. . O .
		O O O .`, game.Rules{Suicide: true}, "aa", "pass")
	if got := plane(g, board.Black, koBan); got != "ba" {
		t.Errorf("banned: %q", got)
	}
}

func TestHistory(t *testing.T) {
	const anyMove = LastMove<<MaxHistory - LastMove
	for name, c := range map[string]struct {
		rules    game.Rules
		moves    string
		mover    board.Color
		shown    string
		passEnds float32
	}{
		"five moves":           {game.Chinese(), "aa ca ea ac cc ec", board.Black, "ca ea ac cc ec", 0},
		"out of turn":          {game.Chinese(), "aa ca", board.White, "", 0},
		"a pass, by area":      {game.Chinese(), "aa pass", board.Black, "", 0},
		"a pass, by territory": {game.Japanese(), "aa pass", board.Black, "aa", 1},
		"two passes":           {game.Japanese(), "aa pass pass", board.White, "", 0},
		"resumed":              {game.Chinese(), "aa pass pass cc", board.Black, "cc", 0},
	} {
		g := start(t, ".....\n.....\n.....", c.rules, strings.Fields(c.moves)...)
		if got, ends := plane(g, c.mover, anyMove), encode(g, c.mover).Globals[passEndsPlay]; got != c.shown || ends != c.passEnds {
			t.Errorf("%s: shows %q, and %v for a pass ending play", name, got, ends)
		}
	}
}

func TestKomi(t *testing.T) {
	for _, c := range []struct {
		rules      game.Rules
		komi, want float32
	}{{game.Chinese(), 0.5, 4.5}, {game.Japanese(), 0.5, 4.5}, {game.Chinese(), -500, -101}} {
		setup, _ := game.Standard(9, 4, c.rules)
		setup.Komi = float64(c.komi)
		g, _ := game.New(setup)
		if white, black := encode(g, board.White), encode(g, board.Black); float32(white.Komi()) != c.want || black.Komi() != -white.Komi() {
			t.Errorf("%+v: White sees %v and Black %v", c, white.Komi(), black.Komi())
		}
	}
}

func TestAUsedEncoderMatchesAFreshOne(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var used Encoder
	var got Position
	for _, size := range [][2]int{{25, 25}, {1, 1}, {1, 9}, {5, 4}, {4, 5}, {7, 7}} {
		b, _ := board.New(size[0], size[1])
		g, _ := game.New(game.Setup{Board: b, Rules: game.Rules{Suicide: size[0] < 5}})
		for step := range min(6*b.Area(), 900) {
			_ = g.Play(board.Move{Color: g.ToMove(), Point: b.Point(r.IntN(b.Area() + 1))})
			if b.Area() > 100 && step < 890 {
				continue
			}
			got = Position{}
			if used.Encode(&got, g, g.ToMove(), MaxHistory); got != *encode(g, g.ToMove()) {
				t.Fatalf("they differ on\n%v", g.Board())
			}
		}
	}
}
