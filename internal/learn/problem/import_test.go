package problem

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/simplifiedchinese"

	"tengen/board"
	"tengen/internal/fault"
	"tengen/internal/learn/puzzle"
	"tengen/sgf"
)

// archive takes names and contents in turn.
func archive(files ...string) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for pair := range slices.Chunk(files, 2) {
		file, _ := w.Create(pair[0])
		fmt.Fprint(file, pair[1])
	}
	w.Close()
	return data.Bytes()
}

// numbered returns a problem that differs from that of any other number.
func numbered(n int) string {
	return fmt.Sprintf("(;%sAB[%v]AW[%v];B[ba])", corner, board.At(n%19, 4+n/19%7), board.At(n/133%19, 11+n/133/19))
}

func TestAnArchiveOpensInOrderAndNamesItsDamage(t *testing.T) {
	read, err := Import(t.Context(), `C:\go\Life.and.death.zip`, archive(
		"a/p10.sgf", numbered(10), "a/p9.sgf", numbered(9), "a/copy.sgf", numbered(9), "a/p2.sgf", strings.TrimSuffix(numbered(2), ")"),
		"game.sgf", "(;B[dd];W[pp])", "noise.sgf", "noise", "taken.sgf", "(;"+corner+"(;B[ab]C[Correct])(;B[aa]))", "notes.txt", "hello",
	), "")
	if err != nil {
		t.Fatal(err)
	}
	got := []string{read.Name, fmt.Sprint(read.Repeated, read.Skipped)}
	for _, source := range read.Sources {
		got = append(got, source.Title)
	}
	for _, told := range slices.Concat(read.Reasons, read.Damaged) {
		got = append(got, fmt.Sprint(told.Params["file"], " ", told.Code))
	}
	want := []string{"Life.and.death", "1 3", "p2", "p9", "p10", "game.sgf no_problem", "noise.sgf no_record", "taken.sgf bad_answer", "a/p2.sgf cut_short"}
	if !slices.Equal(got, want) || read.Check() != nil {
		t.Errorf("got %q, %v", got, read.Check())
	}
}

func TestACharsetIsAskedForAndThenDamageIsNamed(t *testing.T) {
	gbk, _ := simplifiedchinese.GBK.NewEncoder().String("(;" + corner + "C[黑先](;B[aa]C[失败])(;B[ba]C[正解]))")
	file := archive("1.sgf", gbk, "2.sgf", numbered(2))
	if _, err := Import(t.Context(), "", file, ""); err == nil || fault.Of(err).Code != "charset" {
		t.Errorf("got %v", err)
	}
	if read, err := Import(t.Context(), "", file, "gbk"); err != nil || read.Keys[Marked] != 1 || !strings.Contains(read.Sources[0].SGF, "黑先") {
		t.Errorf("got %+v, %v", read, err)
	}
	if read, err := Import(t.Context(), "", file, "utf-8"); err != nil || read.Keys[Marked] != 0 || len(read.Damaged) != 1 {
		t.Errorf("got %+v, %v", read, err)
	}
}

func TestLimits(t *testing.T) {
	var tooMany, game strings.Builder
	for n := range MaxProblems + 1 {
		tooMany.WriteString(numbered(n))
	}
	for n := range longestAnswer + 1 {
		fmt.Fprintf(&game, ";%c[%v]", "BW"[n%2], board.At(n%18, 4+2*(n/18)))
	}
	for want, text := range map[fault.Code]string{
		fault.SetTooLarge:     tooMany.String(),
		fault.ProblemTooLarge: "(;" + corner + strings.Repeat(";B[ba]", maxNodes+1) + ")",
		fault.NoProblem:       "(;" + corner + game.String() + ")",
	} {
		if _, err := Import(t.Context(), "", []byte(text), ""); err == nil || fault.Of(err).Code != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestResembles(t *testing.T) {
	const game = "(;HA[2]AB[dd][pp];W[dp]C[Correct];B[pd]C[Black first takes a corner];W[qq])"
	for text, want := range map[string]bool{
		numbered(1): true, "(;@C[Black to kill])": true, "(;@)(;@AB[gg])": true, numbered(1) + game + numbered(2): true,
		"(;@)": false, game: false, game + numbered(1): false, "(;@RE[B+R];B[ba])": false, "(;AP[Tengen:1]@;B[ba])": false, "noise": false,
	} {
		if got := Resembles([]byte(strings.ReplaceAll(text, "@", corner)), ""); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestASetComesInOrderWithMissesFirstOnceDue(t *testing.T) {
	set, now := Set{Problems: []string{"a", "b", "c", "d"}, Cards: puzzle.Cards{}}, time.Now()
	next := func(after, want int) {
		t.Helper()
		if got := set.Next(after, now); got != want {
			t.Errorf("after %d comes %d, not %d", after, got, want)
		}
	}
	next(0, 1)
	set.Record("c", false, now)
	set.Record("c", true, now) // with the answer just seen
	next(3, 4)
	set.Record("d", true, now)
	next(4, 1)
	if now = now.Add(time.Hour); set.Cards["c"].Solved {
		t.Error("a second try counted")
	}
	next(1, 3)
	for _, id := range set.Problems {
		set.Record(id, true, now)
	}
	next(0, 0)
	now = now.Add(25 * time.Hour)
	next(0, 3)
}

func sharedFiles(t *testing.T, pattern string) map[string][]byte {
	if os.Getenv("TENGEN_SHARED") == "" {
		t.Skip("TENGEN_SHARED names no folder of real problems")
	}
	names, _ := filepath.Glob(filepath.Join(os.Getenv("TENGEN_SHARED"), pattern))
	files := map[string][]byte{}
	for _, name := range names {
		files[filepath.Base(name)], _ = os.ReadFile(name)
	}
	if len(files) == 0 {
		t.Fatalf("no file is %s", pattern)
	}
	return files
}

// These authors begin a right line's last comment in one of a few ways, which makes a plain reading to compare with.
func TestRealProblemsAreReadAndSolved(t *testing.T) {
	for name, data := range sharedFiles(t, "problems/*.sgf") {
		records, _ := sgf.Parse(data, "")
		var want board.Set
		for n := range records[0].Root.All() {
			if text := n.Get("C"); strings.HasPrefix(text, "Correct") || strings.HasPrefix(text, "Also correct") || text == "This is also correct." {
				want.Add(moveOf(n.Path()[1]).Point)
			}
		}
		p := problemsIn(t, string(data))[0]
		if p.Key != Marked || p.Right() != want || !Resembles(data, "") {
			t.Errorf("%s: %s with %v, want %v", name, p.Key, p.Right(), want)
			continue
		}
		solution, _ := p.Solution(t.Context(), nil, nil)
		for end := 1; end <= len(solution.Line); end += 2 {
			reply, err := p.Answer(t.Context(), nil, solution.Line[:end])
			if err != nil || (reply.Ruling == Right) != (end >= len(solution.Line)-1) || !p.Zoom().Has(solution.Line[end-1]) {
				t.Errorf("%s: %v gets %+v, %v", name, solution.Line[:end], reply, err)
			}
		}
	}
}

func TestRealGamesResembleNoProblems(t *testing.T) {
	for name, data := range sharedFiles(t, "records/*/*") {
		if Resembles(data, "") {
			t.Errorf("%s is taken for problems", name)
		}
	}
}

func FuzzImport(f *testing.F) {
	for _, seed := range []string{"(;@(;N[正解];B[ba];W[aa];C[+])(;B[aa]BM[1]))", "(;SZ[7:5](;@B[ba]VW[aa:zz])(;@PL[W];B[];W[ba]))", "(;B[ba];W[aa]C[Black to play];B[ab])"} {
		f.Add(strings.ReplaceAll(seed, "@", corner))
	}
	f.Fuzz(func(t *testing.T, text string) {
		read, err := Import(t.Context(), "", []byte(text), "")
		if Resembles([]byte(text), ""); err != nil {
			return
		}
		if err := read.Check(); err != nil {
			t.Fatal(err)
		}
		for _, source := range read.Sources {
			p, _ := source.Problem()
			if solution, err := p.Solution(t.Context(), opinion{}, nil); err != nil || len(solution.Line) == 0 || p.Zoom().Lines() < 1 {
				t.Fatalf("%s has no solution: %v", source.SGF, err)
			}
		}
	})
}

func BenchmarkEmptyNodes(b *testing.B) {
	for _, nodes := range []int{maxNodes / 10, maxNodes - 2} {
		source := Source{SGF: "(;" + corner + ";B[ba]" + strings.Repeat(";", nodes) + ";W[aa])"}
		b.Run(fmt.Sprint(nodes), func(b *testing.B) {
			for b.Loop() {
				if p, err := source.Problem(); err != nil || p.Length() != 2 {
					b.Fatal(err)
				}
			}
		})
	}
}
