package puzzle

import (
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tengen/board"
	"tengen/internal/judge/tactics"
)

var all = flag.Bool("all", false, "prove every shipped puzzle again, not a sample")

func read(t *testing.T, line string) (p Puzzle) {
	t.Helper()
	if err := p.UnmarshalText([]byte(line)); err != nil {
		t.Fatal(err)
	}
	return p
}

func shipped(t *testing.T) []Puzzle {
	t.Helper()
	puzzles, err := Parse(builtinText)
	if err != nil {
		t.Fatal(err)
	}
	return puzzles
}

func TestASampleIsProvenAgain(t *testing.T) {
	puzzles, random := shipped(t), rand.New(rand.NewPCG(7, 7))
	random.Shuffle(len(puzzles), func(i, j int) { puzzles[i], puzzles[j] = puzzles[j], puzzles[i] })
	if !*all {
		puzzles = puzzles[:12]
	}
	for _, p := range puzzles {
		line, _ := p.MarshalText()
		// Any variant must do as well, and every wrong move near the target have a legal refutation.
		p = p.Variant(random.IntN(Variants))
		reading, err := tactics.Survey(tactics.NoPause, p.Problem)
		if err != nil || reading.Right != p.Right || reading.Best != tactics.Works || reading.Pass != tactics.Fails {
			t.Errorf("%s\nhas the answer %v, not %v (%v)", line, reading.Right, p.Right, err)
		}
		if err := tactics.Verify(tactics.NoPause, p.Problem); err != nil {
			t.Errorf("%s\n%v", line, err)
		}
		for move := range tactics.Around(&p.Board, p.Target, 1).All() {
			if _, legal := reading.Moves[move]; !legal {
				continue
			}
			verdict, err := p.Answer(tactics.NoPause, []board.Point{move})
			if err != nil || verdict.Right != p.Right.Has(move) || verdict.Outcome == tactics.Unknown {
				t.Errorf("%s\njudges %v as %+v (%v)", line, move, verdict, err)
			}
			g, _ := p.Start()
			for _, point := range append([]board.Point{move}, verdict.Line...) {
				if err := g.Play(board.Move{Color: g.ToMove(), Point: point}); err != nil {
					t.Errorf("%s\nanswers %v with %v: %v", line, move, verdict.Line, err)
				}
			}
		}
	}
}

func TestProve(t *testing.T) {
	for _, line := range []string{
		"capture capture 800 1 ......./..X..../.XoX.../..*..../..O..../......./.......",
		"capture double_atari 1000 3 ......./...X.../..Xo.O./.Xo*.../......./..O..../.......",
		"capture sacrifice 1000 3 .OO*.oX../.OXoooX../..XXXXX../.........",
		"kill kill 800 1 Xo.*.oX./XoooooX./XXXXXXX./........",
		"live live 800 1 Ox.*.xO./OxxxxxO./OOOOOOO./........",
	} {
		proven, err := Prove(tactics.NoPause, read(t, line).Problem)
		if got, _ := proven.MarshalText(); err != nil || string(got) != line {
			t.Errorf("got  %s (%v)\nwant %s", got, err, line)
		}
	}
}

func TestProveRefuses(t *testing.T) {
	for reason, line := range map[string]string{
		"passing does not provably fail": "kill kill 0 1 Xo*.oX./XooooX./XXXXXX./.......",
		"no move provably works":         "kill kill 0 1 .*.oX./.oooX./oooXX./XXXX../......",
		// The way out is a ladder, too long for seven moves to see.
		"deeper reading": "escape escape 0 1 ........./..O....../.OxO...../.O*....../........./........./........./........./.........",
	} {
		if _, err := Prove(tactics.NoPause, read(t, line).Problem); !errors.Is(err, ErrUnfit) || !strings.Contains(err.Error(), reason) {
			t.Errorf("%s: got %v, want %q", line, err, reason)
		}
	}
}

func TestVariantsDifferButShareAnID(t *testing.T) {
	p := read(t, "kill kill 800 1 Xo.*.oX./XoooooX./XXXXXXX./........")
	var boards []board.Board
	for n := range Variants {
		v := p.Variant(n)
		line, _ := v.MarshalText()
		if v.ID() != p.ID() || read(t, string(line)).ID() != p.ID() || slices.Contains(boards, v.Board) {
			t.Errorf("variant %d is %s", n, line)
		}
		if reading, _ := tactics.Survey(tactics.NoPause, v.Problem); reading.Right != v.Right {
			t.Errorf("variant %d has the answer %v, not %v", n, reading.Right, v.Right)
		}
		boards = append(boards, v.Board)
	}
}

func TestParseNamesTheLine(t *testing.T) {
	for _, bad := range []string{"kill kill 800", "kill tesuji 800 1 o*", "kill kill 800 1 o*/...", "kill kill 800 1 O.."} {
		if _, err := Parse("# a comment\r\n\r\n" + bad); err == nil || !strings.HasPrefix(err.Error(), "line 3: ") {
			t.Errorf("%q: got %v", bad, err)
		}
	}
}

func TestTheCollectionIsLargeAndVaried(t *testing.T) {
	collection, _ := Builtin()
	themes, lengths := map[Theme]int{}, map[int]int{}
	for _, p := range collection {
		themes[p.Theme]++
		lengths[p.Moves]++
	}
	if lines := len(shipped(t)); len(collection) != lines || lines < 500 {
		t.Errorf("%d different puzzles on %d lines", len(collection), lines)
	}
	for _, theme := range Themes {
		if themes[theme] < 20 {
			t.Errorf("%d of the theme %s", themes[theme], theme)
		}
	}
	for _, moves := range []int{1, 3, 5, 7} {
		if lengths[moves] < 50 {
			t.Errorf("%d of %d moves", lengths[moves], moves)
		}
	}
}
