package tactics

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"tengen/board"
)

// fightFor fills a small region at random. Some have a gap in the wall, and one runs around a safe stone.
func fightFor(random *rand.Rand) Problem {
	shells := []string{
		",,,OX.\n,,,OX.\nOOOOX.\nXXXXX.", ",,,,OX.\n,OOOOX.\nOOXXXX.\nXXX....", "XO,X,X,OX.\nXOOOOOOOX.\nXXXXXXXXX.",
		",,,,X.\n,O,OX.\nOOOOX.\nXXXXX.", ",,,,..\n,OOOX.\nOOXXX.\nXXX...", ",OOO,X.\nO,XOOX.\nOX.XOX.\nO,X,OX.\nOOOOOX.\nXXXXXX.",
	}
	for {
		p := pose(white, Live, shells[random.IntN(len(shells))])
		p.Target = p.Board.Stones(white)
		for range random.IntN(4) {
			next := p.Board
			m := board.Move{Color: black + board.Color(random.IntN(2)), Point: p.Region.Points()[random.IntN(p.Region.Len())]}
			if removed, err := next.Play(m); err == nil && removed.IsZero() {
				p.Board = next
			}
		}
		if p.Target, _ = p.Board.Chain(p.Target.First()); random.IntN(2) == 0 {
			p.Target = p.Board.Stones(white)
		}
		if p.Region = p.Region.Intersect(p.Board.Stones(board.Empty)); p.Region.Len() > 1 {
			return p
		}
	}
}

// plainlyAlive reports whether Black, moving as often as it likes, must leave a target stone.
func plainlyAlive(b board.Board, targets, playable board.Set, seen map[uint64]bool) bool {
	if targets.IsZero() || seen[b.Hash()] {
		return !targets.IsZero()
	}
	seen[b.Hash()] = true
	for p := range playable.All() {
		next := b
		if removed, err := next.Play(board.Move{Color: black, Point: p}); err == nil && !removed.Has(p) && !plainlyAlive(next, targets.Minus(removed), playable, seen) {
			return false
		}
	}
	return true
}

func TestLifeAgreesWithPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	tally := map[Outcome]int{}
	for range *positions {
		p := fightFor(random)
		playable := p.Board.Stones(black).Union(p.Board.Stones(white)).Union(p.Region)
		start, moves := plainState{board: p.Board, mover: white, targets: p.Target}, []board.Point{}
		if random.IntN(3) > 0 {
			start.mover, moves = black, []board.Point{board.Pass}
		}
		proves := func(prover, master board.Color) bool {
			return refuted != plainProof(start, playable, claim{prover: prover, master: master}, func(s *plainState) int {
				switch alive := plainlyAlive(s.board, s.targets, playable, map[uint64]bool{}); {
				case !alive && !s.targets.IsZero():
					return open
				case alive == (prover == white):
					return 0
				}
				return refuted
			})
		}
		want := Seki
		switch {
		case proves(white, black):
			want = Works
		case proves(black, white):
			want = Fails
		case proves(black, black):
			want = Ko
		}
		if random.IntN(2) == 0 {
			p.Prior = new(Prior)
			for point := range p.Region.All() {
				p.Prior[point] = random.Float32()
			}
		}
		got, err := Solve(NoPause, p, moves...)
		if tally[got]++; got != want || err != nil {
			t.Errorf("%v in %v after %v: got %s (%v), want %s\n%s", p.Target, p.Region, moves, got, err, want, &p.Board)
		}
	}
	if len(tally) < 4 {
		t.Errorf("the positions are too alike: %v", tally)
	}
}

func TestArenaAgreesWithGrid(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 200 {
		problem := fightFor(random)
		g := newGrid(&problem, problem.Region)
		a := newArena(g, white)
		p := a.position(g, black)
		for range 30 {
			move, mover, next := random.IntN(len(a.points)), [2]board.Color{black, white}[p.mover], p
			if g.cells[a.points[move]] != free {
				continue
			}
			legal := a.play(&next, uint8(move))
			if legal != g.play(a.points[move], mover) {
				t.Fatalf("%v is legal in only one, from\n%s", a.points[move], &problem.Board)
			} else if !legal {
				continue
			}
			p = next
			want := a.position(g, mover.Opponent())
			if want.spent = p.spent; p.situation != want.situation || p.safe != want.safe || want.room&^p.room != 0 {
				t.Fatalf("got %+v, want %+v, from\n%s", p, want, &problem.Board)
			}
		}
	}
}

func TestATwoHeadedDragonLivesWithFalseEyes(t *testing.T) {
	p := pose(black, Kill, `
		,oooooo
		oXXXXXo
		oX.X.Xo
		oXXXXXo
		oooooo,`)
	if outcome, err := Solve(NoPause, p); outcome != Fails {
		t.Errorf("got %s, %v", outcome, err)
	}
}

func TestAFenceIsNoWayOut(t *testing.T) {
	p := pose(black, Live, `
		,,x,,..
		xxxOO..
		OOOO...
		.......`)
	if outcome, _ := Solve(NoPause, p); outcome != Fails {
		t.Errorf("White blocks the way, and yet it %s", outcome)
	}
	p.Region.Remove(board.At(4, 0))
	if outcome, _ := Solve(NoPause, p); outcome != Works {
		t.Errorf("a step to the region's edge %s", outcome)
	}
	p.Fenced = true
	if outcome, _ := Solve(NoPause, p); outcome != Fails {
		t.Errorf("a step to a fenced edge %s", outcome)
	}
}

func TestWinnersAreTheRightMoves(t *testing.T) {
	for _, c := range classics {
		if !c.problem.aboutLife() {
			continue
		}
		outcome, winners, err := Winners(NoPause, c.problem, nil)
		if outcome != c.best || fmt.Sprint(winners) != c.right || err != nil {
			t.Errorf("%s: %s by %v (%v), want %s by %s", c.name, outcome, winners, err, c.best, c.right)
		}
	}
}

func TestTheCarpentersSquareIsAKo(t *testing.T) {
	p := pose(black, Kill, `
		.....X.
		...oXX.
		...oX..
		.oooX..
		.XXXX..
		XX.....`)
	p.Budget = 1_000_000
	if outcome, err := Solve(NoPause, p); outcome != Ko {
		t.Errorf("got %s, %v", outcome, err)
	}
}
