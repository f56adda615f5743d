package problem

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/diagram"
	"tengen/internal/judge/solve"
	"tengen/internal/learn/puzzle"
)

// corner is a white group with three points in a row, aa to ca.
const corner = "AW[ab:db][da]AB[ac:ec][ea][eb]"

func problemsIn(t *testing.T, text string) (problems []*Problem) {
	t.Helper()
	read, err := Import(t.Context(), "", []byte(text), "")
	if err != nil || read.Skipped > 0 {
		t.Fatalf("%s: %v %v", text, err, read.Reasons)
	}
	for _, source := range read.Sources {
		p, err := source.Problem()
		if err != nil {
			t.Fatal(err)
		}
		problems = append(problems, p)
	}
	return problems
}

func points(text string) (line []board.Point) {
	for word := range strings.FieldsSeq(text) {
		var p board.Point
		if err := p.UnmarshalText([]byte(word)); err != nil {
			panic(err)
		}
		line = append(line, p)
	}
	return line
}

func TestProblemsAsPeopleKeepThem(t *testing.T) {
	// @ stands for the stones. A problem is told as its colour, stones, key, right first moves and length.
	for name, test := range map[string]struct{ text, want string }{
		"a comment":                  {"(;@(;B[aa];W[ba])(;B[ba];W[aa];B[ca]C[Correct]))", "black 12 marked [ba] 3"},
		"two right moves":            {"(;@(;B[aa]C[RIGHT])(;B[ca]C[Incorrect])(;B[ba]C[+]))", "black 12 marked [aa ba] 1"},
		"a closing remark":           {"(;@(;B[aa])(;B[ba];C[Correct]))", "black 12 marked [ba] 1"},
		"TE heads a line":            {"(;@(;B[aa];W[ba]TE[1])(;B[ba]TE[1];W[aa];B[ca]))", "black 12 marked [ba] 3"},
		"TE after a bad move":        {"(;@(;B[aa]BM[1];W[ba];B[ff]TE[1])(;B[ba]GB[1]))", "black 12 marked [ba] 1"},
		"GB is bad for White":        {"(;@(;W[aa]GB[1])(;W[ba]GW[1]))", "white 12 marked [ba] 1"},
		"no mark":                    {"(;@(;B[ba];W[aa];B[ca])(;B[aa]))", "black 12 main_line [ba] 3"},
		"only wrong ones are marked": {"(;@(;B[aa];W[ba]C[Wrong])(;B[ca]WV[])(;B[ba]))", "black 12 main_line [ba] 1"},
		"the question is no mark":    {"(;@C[Correct or not](;B[ba])(;B[aa]))", "black 12 main_line [ba] 1"},
		"headings over diagrams":     {"(;@(;N[失败];B[ba];W[aa];B[ff])(;N[正解];B[ba];W[aa];B[ca])(;N[变化];B[aa]))", "black 12 marked [ba] 3"},
		"White without PL":           {"(;@;W[ba])", "white 12 main_line [ba] 1"},
		"a PL that is wrong":         {"(;@PL[B];W[ba];B[ff];W[gg])", "white 12 main_line [ba] 3"},
		"the opponent leads":         {"(;@C[White to play];B[ff];W[ba]C[Correct])", "white 13 marked [ba] 1"},
		"if the other plays first":   {"(;@PL[W](;B[aa]C[Correct for Black])(;W[ba]))", "white 12 main_line [ba] 1"},
		"set-up in the first node":   {"(;SZ[9]GN[x];@;B[ba])", "black 12 main_line [ba] 1"},
		"set-up over several nodes":  {"(;AW[ab:db][da];AB[ac:ec][ea][eb];C[Go on];B[ba])", "black 12 main_line [ba] 1"},
		"a move beside the set-up":   {"(;@B[ba];W[aa];B[ca])", "black 12 main_line [ba] 3"},
		"variations of one root":     {"(;SZ[13](;@;B[ba])(;@AB[gg];W[ba]))", "black 12 main_line [ba] 1, white 13 main_line [ba] 1"},
		"stones that they share":     {"(;@(;AB[ff];B[ba])(;AE[da];W[da]))", "black 13 main_line [ba] 1, white 11 main_line [da] 1"},
		"one after another":          {"(;@;B[ba];AE[ba][da];W[da])", "black 12 main_line [ba] 1, white 11 main_line [da] 1"},
		"a diagram after the answer": {"(;@;B[ba];AE[ab:db][da]AW[gg])", "black 12 main_line [ba] 1"},
		"a collection":               {"(;@;B[ba])(;SZ[7:5]@;B[ba])", "black 12 main_line [ba] 1, black 12 main_line [ba] 1"},
		"bare positions":             {"(;@PL[W])(;@AB[ff]C[白先活])(;@AB[gg])", "white 12 none [] 0, white 13 none [] 0, black 13 none [] 0"},
		"played into place":          {"(;B[ba];W[aa]C[Black to capture.](;B[ab]C[Correct])(;B[bb]))", "black 2 marked [ab] 1"},
		"an illegal variation":       {"(;@(;B[ab])(;B[ba]C[Correct]))", "black 12 marked [ba] 1"},
		"a ko retaken at once":       {"(;AB[aa][bb]AW[ba][cb][da](;B[ff])(;B[ca];W[ba];B[ff]C[Correct]))", "black 5 marked [ca] 1"},
	} {
		var got []string
		for _, p := range problemsIn(t, strings.ReplaceAll(test.text, "@", corner)) {
			got = append(got, fmt.Sprint(p.Color, " ", p.Board.Area()-p.Board.Stones(board.Empty).Len(), " ", p.Key, " ", p.Right(), " ", p.Length()))
		}
		if strings.Join(got, ", ") != test.want {
			t.Errorf("%s: got %q, want %s", name, got, test.want)
		}
	}
}

func TestZoom(t *testing.T) {
	for text, want := range map[string]diagram.Zoom{
		"(;@;B[ba])":                      {Right: 6, Bottom: 6},
		"(;@AW[jb];B[ba])":                {Right: 9, Bottom: 6},
		"(;@AW[kb];B[ba])":                {Right: 11, Bottom: 6},
		"(;@AW[pp];B[ba])":                {Right: 18, Bottom: 18},
		"(;@AW[pp]VW[aa:fd];B[ba])":       {Right: 5, Bottom: 3},
		"(;VW[aa][fd];@;B[ba];W[aa])":     {Right: 5, Bottom: 3},
		"(;VW[aa:fd];@VW[];B[ba])":        {Right: 6, Bottom: 6},
		"(;@VW[aa:fd];B[ba];W[aa];B[ha])": {Right: 7, Bottom: 3},
	} {
		if got := problemsIn(t, strings.ReplaceAll(text, "@", corner))[0].Zoom(); got != want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

// opinion is a reader that says the same of every move.
type opinion solve.Verdict

func (o opinion) Solve(context.Context, *game.Game) (solve.Solution, error) {
	return solve.Solution{Moves: points("ba"), Line: points("ba aa"), Proven: o.Proven}, nil
}

func (o opinion) Answer(context.Context, *game.Game, board.Point, []board.Point) (solve.Verdict, error) {
	return solve.Verdict(o), nil
}

func TestAnswers(t *testing.T) {
	problems := problemsIn(t, "(;"+corner+"(;B[ba]C[Good.](;W[ca];B[ff])(;W[aa];B[ca]C[RIGHT]))(;B[aa];W[ba]C[Two eyes.])(;B[ca]))(;"+corner+")")
	refutes, proves, guesses := opinion{Line: points("ba")}, opinion{Right: true, Proven: true}, opinion{Right: true}
	for _, test := range []struct {
		problem int
		reader  opinion
		moves   string
		want    string
	}{
		{0, refutes, "ba", "more author [aa] Good."},
		{0, refutes, "ba aa ca", "right author [] "},
		{0, proves, "aa", "wrong author [ba] Two eyes."},
		{0, refutes, "ca", "wrong author [ba] "},
		{0, proves, "ca", "wrong author [] "},
		{0, refutes, "gg", "wrong judged [ba] "},
		{0, proves, "gg", "near judged [] "},
		{0, guesses, "gg", "near judged [] "},
		{1, proves, "ba", "right proven [aa] "},
		{1, guesses, "aa", "right judged [] "},
		{1, refutes, "aa", "wrong judged [ba] "},
	} {
		reply, err := problems[test.problem].Answer(t.Context(), test.reader, points(test.moves))
		if got := fmt.Sprintf("%s %s %v %s", reply.Ruling, reply.By, reply.Line, reply.Note.Comment); err != nil || got != test.want {
			t.Errorf("%+v: got %q, %v", test, got, err)
		}
	}
	for _, p := range problems {
		for _, moves := range []string{"", "ba aa", "aa ba ca", "ba aa ca ba aa"} {
			if _, err := p.Answer(t.Context(), proves, points(moves)); !errors.Is(err, puzzle.ErrAttempt) {
				t.Errorf("%q is answered, with %v", moves, err)
			}
		}
	}
}
