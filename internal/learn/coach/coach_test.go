package coach

import (
	"fmt"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/ending"
	"tengen/internal/judge/tactics"
)

// play sets up a diagram, and plays moves such as "dd pass" from first on.
func play(t *testing.T, first board.Color, diagram, moves string) *game.Game {
	t.Helper()
	g, err := game.New(game.Setup{Board: board.MustParse(diagram), First: first})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range strings.Fields(moves) {
		if err := g.Play(board.Move{Color: g.ToMove(), Point: point(t, name)}); err != nil {
			t.Fatal(name, err)
		}
	}
	return g
}

func point(t *testing.T, name string) (p board.Point) {
	t.Helper()
	if err := p.UnmarshalText([]byte(name)); err != nil {
		t.Fatal(err)
	}
	return p
}

func describe(notes ...Note) string {
	var parts []string
	for _, note := range notes {
		parts = append(parts, fmt.Sprint(note.Code, " ", note.Points))
	}
	return strings.Join(parts, "; ")
}

const ladder = `
	.........
	..O......
	.OX......
	.O.......
	.........
	.........
	.........
	.........
	.........`

var brokenLadder = strings.Replace(ladder, ".........\n\t.........\n\t.........\n\t.........\n\t.........", ".........\n\t.........\n\t......X..\n\t.........\n\t.........", 1)

const snapback = `
	.OO..OX..
	.OXOOOX..
	..XXXXX..
	.........`

func TestAdvise(t *testing.T) {
	const open = ".......\n..O....\n.OX....\n.......\n.......\n.......\n......."
	for _, c := range []struct {
		name                 string
		first                board.Color
		diagram, moves, want string
	}{
		{"a quiet move", board.White, open, "ff", ""},
		{"running works", board.White, open, "dc", "atari_run [cc]"},
		{"an old atari is not repeated", board.White, open, "dc ff fb", ""},
		{"a ladder", board.White, ladder, "dc", "atari_lost [cc]"},
		{"a broken ladder", board.White, brokenLadder, "dc", "atari_run [cc]"},
		{"only a capture saves", board.White, `
			.........
			..XO.....
			.XOX.....
			.....O...
			...O.....
			.........`, "ec", "atari_capture [dc]"},
		{"a self-atari", board.Black, ".O...\nO.O..\n.....\n.....", "bb", "self_atari [bb]"},
		{"a self-atari punished", board.Black, ".O...\nO.O..\n.....\n.....", "bb bc", "self_atari_taken [bb]"},
		{"a snapback is no self-atari", board.Black, snapback, "da", ""},
		{"a capture", board.Black, ".......\n..X....\n.XO....\n.......\n.......\n.......", "dc ff", "can_capture [cc]"},
		{"a stone that cannot run can wait", board.Black, "OX...\n.....\nXX...\n.....", "pass ed", ""},
		{"a ko that may not be taken yet", board.White, "......\n..XO..\n.X.XO.\n..XO..\n......", "cc", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := describe(Advise(tactics.NoPause, play(t, c.first, c.diagram, c.moves), board.Black)...); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

// owned reads an ownership map: X for Black, O for White, and a dot for neither.
func owned(diagram string) (ownership []float32) {
	for _, c := range strings.Join(strings.Fields(diagram), "") {
		ownership = append(ownership, map[rune]float32{'X': 1, 'O': -1}[c])
	}
	return ownership
}

const (
	gap       = "..XO...\n..XO...\n..XO...\n...O...\n..XO...\n..XO...\n..XO..."
	closed    = "..XO...\n..XO...\n..XO...\n..XO...\n..XO...\n..XO...\n..XO..."
	halfAndUp = "XXXOOOO XXXOOOO XXXOOOO XXXOOOO XXXOOOO XXXOOOO XXXOOOO"
)

func TestAdviseEnding(t *testing.T) {
	unfinished := ending.Judgement{Unsettled: board.SetOf(board.At(2, 3)), Ownership: owned(halfAndUp)}
	for _, c := range []struct {
		name, diagram, moves string
		judgement            ending.Judgement
		want                 string
	}{
		{"finished", closed, "fb", ending.Judgement{}, "time_to_pass []"},
		{"finished, with a dead stone", closed, "ab", ending.Judgement{Marks: game.Marks{Dead: board.SetOf(board.At(0, 1))}}, "time_to_pass [ab]"},
		{"in mid-game", gap, "fb", unfinished, ""},
		{"after a pass", gap, "pass", unfinished, "borders_open [cd]"},
		{"after filling territory", closed, "fb ab ff", unfinished, "points_left [cd]"},
	} {
		if got := describe(AdviseEnding(tactics.NoPause, play(t, board.White, c.diagram, c.moves), board.Black, c.judgement)...); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
