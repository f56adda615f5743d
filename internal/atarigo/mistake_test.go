package atarigo

import (
	"math/rand/v2"
	"testing"

	"tengen/board"
)

func TestMistakeIsTheLastWinThrownAway(t *testing.T) {
	random, o := rand.New(rand.NewPCG(11, 12)), oracle{}
	for range 12 {
		g := emptyGame(t, 4, 3, 1)
		for !over(g) {
			play(t, g, chooseAfter(t, g, 1+random.IntN(2), random.Uint64(), 1))
		}
		result, _ := g.Decided()
		loser, want := result.Winner.Opponent(), 0
		var before position
		for number := 1; number <= g.Len(); number++ {
			if p, _ := newPosition(g.BoardAfter(number-1), loser); g.Move(number).Color == loser && o.wins(p) {
				want, before = number, p
			}
		}
		m, found := FindMistake(func() {}, g)
		if m.Number != want || found != (want > 0) || m.Wins != found {
			t.Fatalf("got %+v, want move %d of %v", m, want, g.Moves())
		}
		if found && before.capture() == noCell && o.wins(before.place(cellOf(m.Better).set())) {
			t.Errorf("%v does not win %v", m.Better, before)
		}
	}
}

func TestMistakeOnALargeBoardClaimsNoWin(t *testing.T) {
	for goal, wantFound := range map[int]bool{1: true, 3: false} {
		g := emptyGame(t, 7, 7, goal)
		for _, p := range [][2]int{{3, 3}, {3, 2}, {2, 2}, {2, 1}, {4, 2}, {5, 5}} {
			play(t, g, board.At(p[0], p[1]))
		}
		if _, found := FindMistake(func() {}, g); found {
			t.Error("an unfinished game has a losing move")
		}
		play(t, g, board.At(3, 1))
		m, found := FindMistake(func() {}, g)
		if found != wantFound || found && (m != Mistake{6, board.At(5, 5), board.At(3, 1), false}) {
			t.Errorf("goal %d: got %+v, %v", goal, m, found)
		}
	}
}

func TestQuickKillIsFoundThoughTheGuideOverlooksIt(t *testing.T) {
	p, _ := newPosition(new(board.MustParse(`
		. . . . . . .
		. . . . . . .
		. . . X . X .
		. . . O . . .
		. . X X O O .
		. O X O . . .
		. . O . . . .`)), board.Black)
	prover := newProof(p, shape{7, 7}, 1, 4<<20).provers[0]
	if v, _ := prover.decide(p); !v.isWon() || prover.work > spellWork {
		t.Errorf("%+v after %d positions", v, prover.work)
	}
}

func TestFindMistakePausesAllThroughItsWork(t *testing.T) {
	g, pauses := emptyGame(t, 7, 7, 1), 0
	for _, p := range [][2]int{{3, 3}, {3, 2}, {2, 2}, {2, 1}, {4, 2}, {5, 5}, {3, 1}} {
		play(t, g, board.At(p[0], p[1]))
	}
	if _, found := FindMistake(func() { pauses++ }, g); !found || pauses < spellWork {
		t.Errorf("found %v after %d pauses", found, pauses)
	}
}
