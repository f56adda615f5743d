package atarigo

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/atarigo/verify"
)

func accepted(t *testing.T, certificate []byte) verify.Theorem {
	t.Helper()
	theorem, err := verify.Check(bytes.NewReader(certificate), func(uint64) error { return nil })
	if err != nil {
		t.Fatal(err)
	}
	return theorem
}

// solveAndCheck solves g, and has the checker confirm that very solution.
func solveAndCheck(t *testing.T, g *game.Game, o SolveOptions) Solution {
	t.Helper()
	o.Certificate = filepath.Join(t.TempDir(), "certificate")
	s := solve(t, g, o)
	certificate, _ := os.ReadFile(o.Certificate)
	theorem, move := accepted(t, certificate), board.Pass
	if theorem.Move >= 0 {
		move = g.Board().Point(theorem.Move)
	}
	if about := board.MustParse(strings.Join(theorem.Rows, "\n")); about.String() != g.Board().String() ||
		(theorem.Mover == 'X') != (g.ToMove() == board.Black) || (theorem.Winner == 'X') != (s.Winner == board.Black) || move != s.Move {
		t.Fatalf("%+v is not %+v of\n%v", theorem, s, g.Board())
	}
	return s
}

func TestWinsAreCertified(t *testing.T) {
	crosscut := func(size int) *game.Game {
		b, _ := board.New(size, size)
		game.Crosscut(&b)
		return newGame(t, b, 1)
	}
	games := []*game.Game{emptyGame(t, 5, 5, 1), crosscut(6), crosscut(7)}
	if *thorough {
		games = append(games, emptyGame(t, 6, 5, 1), emptyGame(t, 6, 6, 1))
	}
	for _, g := range games {
		if s := solveAndCheck(t, g, SolveOptions{Threads: 2}); s.Winner != board.Black {
			t.Errorf("%+v on\n%v", s, g.Board())
		}
	}
}

// Random games reach ataris, captures at once, and positions with no legal move.
func TestEveryTurnOfAGameIsCertified(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 16))
	for _, sh := range []shape{{1, 1}, {2, 1}, {1, 9}, {9, 2}, {3, 4}} {
		for g := emptyGame(t, sh.width, sh.height, 1); g.Prisoners(board.Black)+g.Prisoners(board.White) == 0; {
			if solveAndCheck(t, g, SolveOptions{Threads: 1}); over(g) {
				break
			}
			points := legalPoints(g)
			play(t, g, points[random.IntN(len(points))])
		}
	}
}

// The certifier here has a tiny table with no proof in it, and few slots.
func TestCertifierNeedsLittleMemory(t *testing.T) {
	random, shapes, openings := rand.New(rand.NewPCG(17, 18)), []shape{{4, 4}, {5, 4}, {7, 3}}, 4
	if *thorough {
		shapes, openings = append(shapes, shape{5, 5}, shape{9, 3}, shape{6, 4}), 40
	}
	for _, sh := range shapes {
		p := newProof(position{}, sh, 1, segmentBytes)
		for opening := range openings {
			root := randomOpening(position{empty: sh.cells()}, 2+opening%6, random)
			p.provers[0].quota = 1 << 62
			v, _ := p.provers[0].prove(root, unlimited, unlimited)
			p.table, p.provers[0].precedents = newProofTable(segmentBytes), newPrecedents(0)

			var file bytes.Buffer
			w := newCertificateWriter(&file, sh, certificateHeader(sh, root, board.Black, map[bool]board.Color{true: board.Black, false: board.White}[v.isWon()]))
			if _, err := newCertifier(t.Context(), w, p.provers[0], newKeptClaims(1<<20, 5, 12)).certify(root, v.isWon()); err != nil {
				t.Fatal(err)
			}
			accepted(t, file.Bytes())
		}
	}
}
