package puzzle

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tengen/board"
	"tengen/internal/engine/human"
	"tengen/internal/judge/tactics"
)

func read(t *testing.T, line string) (p Puzzle) {
	t.Helper()
	if err := p.UnmarshalText([]byte(line)); err != nil {
		t.Fatal(err)
	}
	return p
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

func TestALineIsReadBack(t *testing.T) {
	for _, rest := range []string{
		"19 :cada--ba kill kill 800 3 Xo.*.oX/XoooooX/XXXXXXX",
		"9 :bbba best endgame 735 1 /*?XO///..XO 1.0 -",
	} {
		p, err := ParseLine("id " + rest)
		if err != nil || p.Line() != p.ID()+" "+rest || p.Board.Width() != p.Board.Height() {
			t.Errorf("%s became %s (%v)", rest, p.Line(), err)
		}
	}
}

func TestParseNamesTheLine(t *testing.T) {
	for _, bad := range []string{
		"2 : kill kill 800", "2 : kill tesuji 800 1 o*", "2 : kill kill 800 1 o*/...", "3 : kill kill 800 1 O..",
		"99 : kill kill 800 1 o*", "2 :a kill kill 800 1 o*",
	} {
		if _, err := Parse("# a comment\r\n\r\nid " + bad); err == nil || !strings.HasPrefix(err.Error(), "line 3: ") {
			t.Errorf("%q: got %v", bad, err)
		}
	}
}

func TestRatingIsTheRankThatSolvesReliably(t *testing.T) {
	from := func(first human.Rank) func(human.Rank) float64 {
		return func(rank human.Rank) float64 { return Reliably + float64(rank-first)/100 }
	}
	for rank := human.Weakest; rank <= human.FirstDan; rank++ {
		if rating, ok := RateByPeople(from(rank)); RankOf(rating) != rank || ok != (rank < human.FirstDan) {
			t.Errorf("%v is rated %d (%v)", rank, rating, ok)
		}
	}
	if rating, _ := RateByPeople(func(human.Rank) float64 { return 1 }); rating != lowestRating {
		t.Errorf("what nobody misses is rated %d", rating)
	}
}
