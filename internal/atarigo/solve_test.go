package atarigo

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
)

func solve(t testing.TB, g *game.Game, o SolveOptions) Solution {
	t.Helper()
	s, err := Solve(t.Context(), g, o)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestKnownResults(t *testing.T) {
	for sh, want := range map[shape]board.Color{
		{1, 1}: board.White, {2, 2}: board.White, {3, 3}: board.Black, {4, 4}: board.White, {5, 4}: board.Black, {6, 3}: board.Black,
	} {
		for _, threads := range []int{1, 3} {
			g := emptyGame(t, sh.width, sh.height, 1)
			s := solve(t, g, SolveOptions{Threads: threads})
			if s.Winner != want || (s.Move != board.Pass) != (want == board.Black) {
				t.Fatalf("%v on %d threads: %+v", sh, threads, s)
			}
			if want == board.Black {
				if play(t, g, s.Move); solve(t, g, SolveOptions{Threads: threads}).Winner != want {
					t.Errorf("%v: %v does not win", sh, s.Move)
				}
			}
		}
	}
}

func TestSolveSeesCapturesOnTheBoard(t *testing.T) {
	g := newGame(t, board.MustParse(`
		O X . . . . . . .
		. . . . . . . . .
		. . . . . . . O X`), 1)
	if s := solve(t, g, SolveOptions{}); s.Winner != board.Black || s.Move != board.At(0, 1) {
		t.Errorf("before the capture: %+v", s)
	}
	play(t, g, board.At(0, 1))
	if s := solve(t, g, SolveOptions{}); s.Winner != board.Black || s.Move != board.Pass {
		t.Errorf("after the capture: %+v", s)
	}
}

func TestUnfinishedProofIsUnknown(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s, err := Solve(ctx, emptyGame(t, 9, 9, 1), SolveOptions{Progress: func(Solution) { cancel() }})
	if err != nil || s.Winner != board.Empty || s.Move != board.Pass || s.Moves.Of != 15 || s.Replies.Of == 0 {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestSolveRefuses(t *testing.T) {
	if _, err := Solve(t.Context(), emptyGame(t, 3, 3, 3), SolveOptions{}); err == nil {
		t.Error("a goal of three was accepted")
	}
	if _, err := Solve(t.Context(), emptyGame(t, 3, 3, 1), SolveOptions{Memory: 1 << 20}); err == nil {
		t.Error("one megabyte was accepted")
	}
}

func TestCheckpoint(t *testing.T) {
	path := filepath.Join(t.TempDir(), "proof")
	g := emptyGame(t, 5, 4, 1)
	root, _ := newPosition(g.Board(), board.Black)
	fresh := solve(t, g, SolveOptions{Threads: 1})

	partial := newProof(root, shape{5, 4}, 1, 1<<20)
	partial.provers[0].quota = fresh.Positions * 3 / 4
	partial.provers[0].prove(root, unlimited, unlimited)
	if err := partial.save(path); err != nil {
		t.Fatal(err)
	}
	resumed := solve(t, g, SolveOptions{Threads: 1, Checkpoint: path})
	if resumed.Winner != board.Black || resumed.Positions >= fresh.Positions*3/4 {
		t.Errorf("resumed %+v, fresh %+v", resumed, fresh)
	}
	if again := solve(t, g, SolveOptions{Checkpoint: path}); again != resumed {
		t.Errorf("a finished proof gave %+v, then %+v", resumed, again)
	}

	refused := func(g *game.Game, content []byte, why string) {
		t.Helper()
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Solve(t.Context(), g, SolveOptions{Checkpoint: path}); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("got %v, want %q", err, why)
		}
		if kept, _ := os.ReadFile(path); string(kept) != string(content) {
			t.Error("the refused file was changed")
		}
	}
	saved, _ := os.ReadFile(path)
	refused(emptyGame(t, 4, 5, 1), saved, "another position")
	refused(g, []byte("my notes"), "no checkpoint")
	refused(g, saved[:len(saved)-4], "damaged")
	saved[len(saved)-6] ^= 1
	refused(g, saved, "damaged")
}

// A checkpoint that a release wrote must resume in every later one.
func TestReleasedCheckpointResumes(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	g := emptyGame(t, 4, 4, 1)
	fresh := solve(t, g, SolveOptions{Threads: 1})
	resumed := solve(t, g, SolveOptions{Threads: 1, Checkpoint: filepath.Join(dir, "4x4.proof")})
	if resumed.Winner != fresh.Winner || resumed.Positions >= fresh.Positions/2 {
		t.Errorf("resumed %+v, fresh %+v", resumed, fresh)
	}
}

func TestTableGrowsWithinItsBound(t *testing.T) {
	const bound = 40 * segmentBytes
	table, random := newProofTable(bound), rand.New(rand.NewPCG(7, 8))
	first := len(table.segments)
	precious, zone := position{own: cells{1, 2}}, cells{4, 0}
	table.store(&precious, precious.hash(), won(zone), 1000)
	table.store(&precious, precious.hash(), verdict{win: 1, lose: 1}, 1)
	for range 40 * segmentSize * bucketSize {
		p := position{own: cells{random.Uint64(), 0}}
		table.store(&p, p.hash(), verdict{win: 1, lose: 1}, 1)
		table.makeRoom()
	}
	if n := len(table.segments); n <= first || int64(n)*segmentBytes > bound {
		t.Errorf("it grew from %d segments to %d", first, n)
	}
	if v, _ := table.find(&precious, precious.hash()); v != won(zone) || !table.full() {
		t.Errorf("it kept %+v among %d", v, table.used.Load())
	}
	if _, found := table.find(&position{own: cells{2, 1}}, precious.hash()); found {
		t.Error("another position with the same hash was found")
	}
}

func TestProofOutgrowsItsTable(t *testing.T) {
	root, _ := newPosition(emptyGame(t, 6, 4, 1).Board(), board.Black)
	p := newProof(root, shape{6, 4}, 1, segmentBytes)
	s, err := p.run(t.Context(), SolveOptions{})
	if err != nil || s.Winner != board.Black || s.Positions < segmentSize*bucketSize {
		t.Errorf("got %+v, %v", s, err)
	}
}

func BenchmarkSolve(b *testing.B) {
	crosscut, _ := board.New(6, 6)
	game.Crosscut(&crosscut)
	for name, g := range map[string]*game.Game{"5x5": emptyGame(b, 5, 5, 1), "6x6 crosscut": newGame(b, crosscut, 1)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(solve(b, g, SolveOptions{}).Positions), "positions")
			}
		})
	}
}
