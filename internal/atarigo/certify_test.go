package atarigo

import (
	"testing"

	"tengen/board"
	"tengen/game"
)

// certifier checks a win with none of the solver's reasoning. It takes the
// winner's moves from a prover, tries every legal reply, and accepts only a
// real capture or an opponent without a move.
type certifier struct {
	prover *prover
	sound  map[position]bool
}

func (c *certifier) wins(p position) bool {
	move := p.capture()
	if move == noCell {
		if sound, known := c.sound[p]; known {
			return sound
		}
		if ladder, _ := p.ladder(p.opp, p.empty); ladder.any() && eachChainHasTwo(p.own, p.empty) {
			move = ladder.first()
		} else if _, move = c.prover.prove(p, unlimited, unlimited); move == noCell {
			return false
		}
	}
	next, legal := (&race{p, 1, 1, noCell}).play(move)
	if !legal || next.oppNeeds <= 0 {
		return legal
	}
	c.sound[p] = c.loses(next)
	return c.sound[p]
}

func (c *certifier) loses(r race) bool {
	for free := r.empty; free.any(); free = free.rest() {
		if next, legal := r.play(free.first()); legal && (next.oppNeeds <= 0 || !c.wins(next.position)) {
			return false
		}
	}
	return true
}

func TestWinsHoldAgainstEveryReply(t *testing.T) {
	crosscut := func(size int) *game.Game {
		b, _ := board.New(size, size)
		game.Crosscut(&b)
		return newGame(t, b, 1)
	}
	games := []*game.Game{emptyGame(t, 5, 4, 1)}
	if *thorough {
		games = append(games, emptyGame(t, 5, 5, 1), crosscut(6), crosscut(7))
	}
	for _, g := range games {
		root, _ := newPosition(g.Board(), board.Black)
		c := certifier{newProof(root, shapeOf(g.Board()), 1, 16<<20).provers[0], map[position]bool{}}
		c.prover.quota = 1 << 62
		if !c.wins(root) {
			t.Errorf("Black's win does not hold on\n%v", g.Board())
		}
		t.Log(len(c.sound), "positions")
	}
}
