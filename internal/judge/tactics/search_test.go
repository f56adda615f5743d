package tactics

import (
	"flag"
	"math/rand/v2"
	"testing"

	"tengen/board"
)

var positions = flag.Int("positions", 45, "how many positions to compare with the plain search")

// plainState is a position for the plain search, which knows only the rules:
// no pruning, no order of moves, no eyes.
type plainState struct {
	board   board.Board
	mover   board.Color
	ko      board.Point
	spent   int
	targets board.Set // those still standing
}

type plainKey struct {
	hash           uint64
	mover          board.Color
	ko             board.Point
	spent, targets int
}

func (s *plainState) key() plainKey {
	targets := 0
	for p := range s.targets.All() {
		targets = 1000*targets + int(p)
	}
	return plainKey{s.board.Hash(), s.mover, s.ko, s.spent, targets}
}

// successors returns the state after a pass and after every legal move.
func (s plainState) successors(playable board.Set, master board.Color) []plainState {
	passed := s
	passed.mover, passed.ko = s.mover.Opponent(), board.Pass
	all := append(make([]plainState, 0, 8), passed)
	for p := range playable.All() {
		if s.board.At(p) != board.Empty {
			continue
		}
		next := passed
		if p == s.ko {
			if next.spent++; s.mover != master || next.spent > koThreats {
				continue
			}
		}
		removed, err := next.board.Play(board.Move{Color: s.mover, Point: p})
		if err != nil || removed.Has(p) {
			continue
		}
		if stones, liberties := next.board.Chain(p); removed.Len() == 1 && stones.Len() == 1 && liberties.Len() == 1 {
			next.ko = removed.First()
		}
		next.targets = s.targets.Minus(removed)
		all = append(all, next)
	}
	return all
}

// plainProof lists every state within reach, and works back from those where
// the prover has won. It returns the length of the shortest proof, or refuted.
func plainProof(start plainState, playable board.Set, c claim, result func(*plainState) int) int {
	index, states := map[plainKey]int{start.key(): 0}, []plainState{start}
	var lengths []int
	var children [][]int
	for i := 0; i < len(states); i++ {
		lengths, children = append(lengths, result(&states[i])), append(children, nil)
		if lengths[i] != open {
			continue
		}
		for _, next := range states[i].successors(playable, c.master) {
			at, seen := index[next.key()]
			if !seen {
				at, index[next.key()], states = len(states), len(states), append(states, next)
			}
			children[i] = append(children[i], at)
		}
	}
	for length, grown := 1, true; grown; length++ {
		grown = false
		for i := range states {
			won := 0
			for _, child := range children[i] {
				if lengths[child] >= 0 && lengths[child] < length {
					won++
				}
			}
			if lengths[i] == open && won > 0 && (states[i].mover == c.prover || won == len(children[i])) {
				lengths[i], grown = length, true
			}
		}
	}
	return max(lengths[0], refuted)
}

// cornerFight fills a corner at random, inside a black wall that is safe.
func cornerFight(random *rand.Rand) (b board.Board, region board.Set) {
	for {
		b = board.MustParse("....X.\n....X.\nXXXXX.\n......")
		if random.IntN(2) == 0 {
			b = board.MustParse("...X.\n...X.\n..XX.\nXXX..")
		}
		region, _ = b.Region(board.At(0, 0))
		for p := range region.All() {
			b.Set(p, []board.Color{board.Empty, board.Empty, board.Empty, white, white, white, black}[random.IntN(7)])
		}
		legal := b.Stones(white).Len() > 2 && region.Intersect(b.Stones(board.Empty)).Len() > 1
		for _, liberties := range b.Chains() {
			legal = legal && !liberties.IsZero()
		}
		if legal {
			return b, region
		}
	}
}

// eyeSpace scatters stones in the eye space of a white group.
func eyeSpace(random *rand.Rand) (b board.Board, region, group board.Set) {
	shells := []string{"...OX.\n...OX.\nOOOOX.\nXXXXX.", ".....X.\n.OOOOX.\nOOXXXX.\nXXX....", "....OX.\n..OOOX.\nOOOXXX.\nXXXX..."}
	b = board.MustParse(shells[random.IntN(len(shells))])
	group = b.Stones(white)
	region, _ = b.Region(board.At(0, 0))
	for range random.IntN(4) {
		next := b
		m := board.Move{Color: black + board.Color(random.IntN(2)), Point: region.Points()[random.IntN(region.Len())]}
		if removed, err := next.Play(m); err == nil && removed.IsZero() {
			b = next
		}
	}
	group, _ = b.Chain(group.First())
	return b, region.Union(group), group
}

func TestSearchAgreesWithPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tally := map[Outcome]int{}
	for i := range *positions {
		b, region := cornerFight(random)
		p := Problem{Board: b, Color: black, Goal: []Goal{Capture, Kill, Cut}[i%3], Region: region}
		for stones := range b.Chains() {
			if b.At(stones.First()) == white && (p.Target.IsZero() || p.Goal == Cut || random.IntN(3) == 0) {
				p.Target = p.Target.Union(stones)
			}
		}
		if i%2 == 0 && p.Goal != Cut {
			b, region, p.Target = eyeSpace(random)
			p.Board, p.Region = b, region
		}
		prover, result := black, func(s *plainState) int {
			switch stones, liberties := s.board.Chain(s.targets.First()); {
			case p.Goal == Capture && s.targets != p.Target, p.Goal == Kill && s.targets.IsZero():
				return 0
			case p.Goal == Cut && s.targets != p.Target:
				return refuted
			case p.Goal == Cut && p.Target.Minus(stones).IsZero() && liberties.Len() > 1:
				return 0
			}
			return open
		}
		if p.Goal == Cut {
			prover = white
		}
		if p.Goal == Capture {
			p.Depth = random.IntN(8)
		}
		var moves []board.Point
		start := plainState{board: b, mover: black, targets: p.Target}
		depth := p.Depth
		if random.IntN(2) == 0 {
			moves, start.mover, depth = []board.Point{board.Pass}, white, depth-1
		}
		proves := func(master board.Color) bool {
			length := plainProof(start, region, claim{prover: prover, master: master}, result)
			return length != refuted && (p.Depth == 0 || length <= depth)
		}
		want := map[bool]Outcome{true: Works, false: Fails}[prover == white]
		if proves(prover.Opponent()) {
			want = map[bool]Outcome{true: Works, false: Fails}[prover == black]
		} else if proves(prover) {
			want = Ko
		}
		got, err := Solve(NoPause, p, moves...)
		if tally[got]++; got == Seki {
			got = Fails // the plain search sees only that there is no capture
		}
		if got != want || err != nil {
			t.Errorf("%s %v within %d after %v: got %s (%v), want %s\n%s", p.Goal, p.Target, p.Depth, moves, got, err, want, &b)
		}
	}
	if tally[Works] == 0 || tally[Fails] == 0 || tally[Ko] == 0 {
		t.Errorf("the positions are too alike: %v", tally)
	}
}

func TestGridAgreesWithBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 50 {
		b, _ := board.New(5, 4)
		g := newGrid(&Problem{Board: b}, b.Stones(board.Empty))
		empty, start := g.cells, g.checkpoint()
		for range 80 {
			m := board.Move{Color: black + board.Color(random.IntN(2)), Point: b.Point(random.IntN(b.Area()))}
			next := b
			removed, err := next.Play(m)
			if err != nil {
				continue
			}
			if legal := g.play(m.Point, m.Color); legal == removed.Has(m.Point) {
				t.Fatalf("%v: legal is %v on\n%s", m, legal, &b)
			} else if legal {
				b = next
			}
			for p := range b.Points() {
				if g.cells[p].color() != b.At(p) || b.At(p) != board.Empty && g.countLiberties(p, 5) != b.CountLiberties(p, 5) {
					t.Fatalf("the grid differs at %v on\n%s", p, &b)
				}
			}
		}
		if g.restore(start); g.cells != empty {
			t.Fatal("taking the moves back left stones")
		}
	}
}
