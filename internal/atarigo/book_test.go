package atarigo

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"tengen/board"
)

func TestStrongestLevelOpensAsTheProofsDo(t *testing.T) {
	if g := emptyGame(t, 6, 6, 1); chooseAfter(t, g, MaxLevel, 1, 0) != shapeOf(g.Board()).bookMove(position{empty: shape{6, 6}.cells()}).point() {
		t.Error("6×6 is not opened from the book")
	}
	// Most of these replies are in the book only as their mirror images.
	sh, found := shape{5, 5}, 0
	judge, start := newProof(position{}, sh, 1, 4<<20).provers[0], position{empty: sh.cells()}
	start, judge.quota = start.place(sh.bookMove(start).set()), 1<<62
	for replies := start.empty; replies.any(); replies = replies.rest() {
		p := start.place(replies.one())
		if move := sh.bookMove(p); move != noCell {
			found++
			if v, _ := judge.prove(p.place(move.set()), unlimited, unlimited); !v.isLost() {
				t.Errorf("%v does not win %v", move.point(), p)
			}
		}
	}
	if found < 20 { // a stone in a corner is simply caught
		t.Errorf("only %d replies are answered", found)
	}
	if s, _ := NewSearch(emptyGame(t, 5, 5, 3), board.Black, MaxLevel, 1); s.done {
		t.Error("the book was used in a game to three captures")
	}
}

func TestBookLinesAreWinningMoves(t *testing.T) {
	linesOf := func(width, height int, moves ...board.Point) ([]string, error) {
		path, g := filepath.Join(t.TempDir(), "certificate"), emptyGame(t, width, height, 1)
		for _, p := range moves {
			play(t, g, p)
		}
		solve(t, g, SolveOptions{Threads: 1, Certificate: path})
		certificate, _ := os.ReadFile(path)
		return BookLines(bytes.NewReader(certificate))
	}
	lines, err := linesOf(4, 3)
	if err != nil || len(lines) < 10 {
		t.Fatalf("got %q, %v", lines, err)
	}
	later, err := linesOf(4, 3, board.At(1, 1), board.At(2, 0))
	if err != nil || len(later) == 0 || !strings.HasPrefix(later[0], "__O_-_X__-____ ") {
		t.Fatalf("after two moves: %q, %v", later, err)
	}
	o := oracle{}
	for _, line := range append(lines, later...) {
		name, move, _ := strings.Cut(strings.TrimSpace(line), " ")
		number, _ := strconv.Atoi(move)
		sh, p, err := Job{Position: name}.position()
		if err != nil || o.wins(p.place(sh.numbered(number).set())) {
			t.Errorf("%q does not win: %v", line, err)
		}
	}
	if _, err := linesOf(4, 4); err == nil {
		t.Error("a book was made of a board that Black loses")
	}
}
