package search

import (
	"math"
	"slices"
	"sync"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/network"
)

func newGame(t testing.TB, diagram string, komi float64) *game.Game {
	t.Helper()
	g, err := game.New(game.Setup{Board: board.MustParse(diagram), Komi: komi})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func play(t testing.TB, g *game.Game, points ...board.Point) {
	t.Helper()
	for _, p := range points {
		if err := g.Play(board.Move{Color: g.ToMove(), Point: p}); err != nil {
			t.Fatal(err)
		}
	}
}

// counting is stoneCounter, with a count of its evaluations.
type counting struct{ evaluations int }

func (c *counting) Evaluate(g *game.Game, query network.Query, out *network.Output) {
	c.evaluations++
	stoneCounter{}.Evaluate(g, query, out)
}

// grow searches to so many visits, and returns the evaluations that it took.
func grow(tree *Tree, visits int) int {
	var evaluator counting
	walker := tree.NewWalker()
	for more := true; more; {
		more = walker.Visit(&evaluator, visits)
	}
	return evaluator.evaluations
}

func searched(g *game.Game, options Options, visits int, restrictions ...Restriction) *Tree {
	tree := NewTree(options)
	tree.SetRoot(g, g.ToMove(), restrictions)
	grow(tree, visits)
	return tree
}

const empty = `
	. . . . .
	. . . . .
	. . . . .
	. . . . .
	. . . . .`

const threeInAtari = `
	. X X X .
	X O O O .
	. X X X .
	. . . . O
	O . . O .`

var everything = Detail{Ownership: true, MoveOwnership: true, Policy: true}

func TestFindsTheCapture(t *testing.T) {
	for _, plain := range []bool{false, true} {
		s := searched(newGame(t, threeInAtari, 2.5), Options{Plain: plain}, 400).Snapshot(everything)
		best := s.Candidates[0]
		if best.Point != board.At(4, 1) || best.PV[0] != best.Point || len(best.PV) < 2 {
			t.Errorf("plain %v: the best line is %v", plain, best.PV)
		}
		if s.Visits != 400 || best.Winrate < 0.5 || best.Lead < 0 || best.LCB >= best.Winrate {
			t.Errorf("plain %v: %d visits, and the best move is %+v", plain, s.Visits, best)
		}
	}
}

func TestSnapshotIsFromTheMoversView(t *testing.T) {
	g := newGame(t, threeInAtari, 20)
	tree := NewTree(Options{})
	tree.SetRoot(g, board.White, nil)
	grow(tree, 50)
	s, b := tree.Snapshot(everything), g.Board()
	if s.Mover != board.White || s.Winrate < 0.8 || s.Lead < 10 {
		t.Errorf("White, with a large komi, sees %v %+v", s.Mover, s.Value)
	}
	for _, v := range []Value{s.Value, s.Candidates[0].Value} {
		if own, other := v.Ownership[b.Index(board.At(3, 4))], v.Ownership[b.Index(board.At(1, 2))]; own < 0.9 || other > -0.9 {
			t.Errorf("a white stone is owned %v, and a black one %v", own, other)
		}
	}
	if s.Policy[b.Index(board.At(0, 0))] != -1 || s.Policy[b.Index(board.Pass)] <= 0 {
		t.Errorf("the policy has a suicide, or no pass: %v", s.Policy)
	}
}

func TestOneVisitGivesThePolicysMove(t *testing.T) {
	g := newGame(t, threeInAtari, 0)
	s := searched(g, Options{}, 1).Snapshot(everything)
	if len(s.Candidates) != 1 || s.Policy[g.Board().Index(s.Candidates[0].Point)] != slices.Max(s.Policy) {
		t.Errorf("got %+v", s.Candidates)
	}
}

func TestKeepsWhatLiesBelowTheNewRoot(t *testing.T) {
	g := newGame(t, threeInAtari, 2.5)
	tree := searched(g, Options{}, 500)
	best := tree.Snapshot(Detail{}).Candidates[0]
	play(t, g, best.Point)
	tree.SetRoot(g, g.ToMove(), nil)
	if evaluations := grow(tree, 1); evaluations != 1 || tree.Visits() != best.Visits {
		t.Errorf("%d evaluations left %d visits of %d", evaluations, tree.Visits(), best.Visits)
	}

	otherKomi := newGame(t, threeInAtari, 0.5)
	play(t, otherKomi, best.Point)
	undone := newGame(t, threeInAtari, 0.5)
	for _, other := range []*game.Game{otherKomi, undone} {
		tree.SetRoot(other, other.ToMove(), nil)
		if grow(tree, 1); tree.Visits() != 1 {
			t.Errorf("%d visits were kept for another game", tree.Visits())
		}
		grow(tree, 50)
	}
}

func TestTranspositionsShareAnEvaluation(t *testing.T) {
	g := newGame(t, "X . .\n. . .\n. . O", 0.5)
	tree := NewTree(Options{})
	tree.SetRoot(g, board.Black, nil)
	if evaluations := grow(tree, 1000); evaluations > 700 {
		t.Errorf("1000 visits took %d evaluations", evaluations)
	}
}

func TestTheLastSearchsEvaluationsServeOnlyTheSameGame(t *testing.T) {
	const visits = 200
	for komi, shared := range map[float64]bool{2.5: true, 0.5: false} {
		ahead := newGame(t, threeInAtari, 2.5)
		play(t, ahead, board.At(4, 1))
		tree := searched(ahead, Options{}, visits)
		g := newGame(t, threeInAtari, komi)
		fresh := searched(g, Options{}, 1)
		tree.SetRoot(g, board.Black, nil)
		grow(tree, 1)
		if got, alone := grow(tree, visits), grow(fresh, visits); (got < alone) != shared {
			t.Errorf("komi %v: %d evaluations, and %d with no search before", komi, got, alone)
		}
	}
}

func TestMirroredMovesShareASearch(t *testing.T) {
	g := newGame(t, empty, 0.5)
	s := searched(g, Options{}, 600).Snapshot(everything)
	own, prior := 0, 0.0
	for _, c := range s.Candidates {
		if prior += c.Prior; c.MirrorOf == board.Pass {
			own++
		}
		if c.PV[0] != c.Point || c.Point != board.Pass && c.Ownership[g.Board().Index(c.Point)] < 0.5 {
			t.Errorf("%v has the line or the ownership of another move: %v", c.Point, c.PV)
		}
	}
	// There are six kinds of point, and the pass is never tried.
	if own != 6 || len(s.Candidates) != 25 || math.Abs(prior-1) > 0.01 {
		t.Errorf("%d searches serve %d moves, with a policy of %v", own, len(s.Candidates), prior)
	}
	for i, owner := range s.Ownership {
		if opposite := s.Ownership[len(s.Ownership)-1-i]; math.Abs(float64(owner-opposite)) > 1e-6 {
			t.Errorf("point %d is owned by %v, and its mirror image by %v", i, owner, opposite)
		}
	}
	if mirrors := mirrorsOf(newGame(t, ". . .\n. . .", 0)); len(mirrors) != 3 {
		t.Errorf("a rectangle has the mirrors %v", mirrors)
	}
}

func TestRestrictions(t *testing.T) {
	g := newGame(t, threeInAtari, 2.5)
	capture, quiet := board.At(4, 1), board.At(1, 3)
	avoid := Restriction{Color: board.Black, Points: []board.Point{capture}, Depth: 3}
	for _, c := range searched(g, Options{}, 300, avoid).Snapshot(Detail{}).Candidates {
		if i := slices.Index(c.PV, capture); i == 0 || i == 2 {
			t.Errorf("an avoided move is in %v", c.PV)
		}
	}
	allow := Restriction{Color: board.Black, Points: []board.Point{quiet}, Allow: true, Depth: 1}
	if got := searched(g, Options{}, 50, allow).Snapshot(Detail{}).Candidates; len(got) != 1 || got[0].Point != quiet {
		t.Errorf("one move is allowed, but the candidates are %+v", got)
	}
	nothing := Restriction{Color: board.Black, Allow: true, Depth: 1}
	if got := searched(g, Options{}, 50, nothing).Snapshot(Detail{}).Candidates; len(got) != 0 {
		t.Errorf("no move is allowed, but the candidates are %+v", got)
	}
}

// On tiny boards nearly every line meets superko, a cached position or two passes.
func TestEveryLineIsLegal(t *testing.T) {
	for _, rules := range []game.Rules{game.Chinese(), game.Japanese(), {Ko: game.SituationalSuperko, Suicide: true}} {
		g, _ := game.New(game.Setup{Board: board.MustParse(". . .\n. . ."), Rules: rules})
		tree := NewTree(Options{})
		for range 20 {
			tree.SetRoot(g, g.ToMove(), nil)
			grow(tree, tree.Visits()+200)
			candidates := tree.Snapshot(Detail{}).Candidates
			for _, c := range candidates {
				play(t, g.Clone(), c.PV...)
			}
			play(t, g, candidates[0].Point)
		}
	}
}

func TestWalkersShareABoundedTree(t *testing.T) {
	const walkers, visits, maxNodes = 4, 3000, 200
	tree := NewTree(Options{MaxNodes: maxNodes})
	tree.SetRoot(newGame(t, threeInAtari, 2.5), board.Black, nil)
	var group sync.WaitGroup
	for range walkers {
		group.Go(func() { grow(tree, visits) })
	}
	group.Go(func() { tree.Snapshot(everything) })
	group.Wait()
	s := tree.Snapshot(Detail{})
	if s.Visits != visits || s.Candidates[0].Point != board.At(4, 1) {
		t.Errorf("%d visits chose %v", s.Visits, s.Candidates[0].Point)
	}
	if nodes := tree.root.countAbove(0); nodes != tree.nodes || nodes > maxNodes || len(tree.cache) > maxNodes || len(tree.biases) > maxNodes {
		t.Errorf("%d nodes (counted as %d), %d evaluations, %d shapes", nodes, tree.nodes, len(tree.cache), len(tree.biases))
	}
	if !tree.Settled(10) || tree.Settled(visits) {
		t.Error("the move should be safe from 10 more visits, and not from as many again")
	}
}

func TestAnOpenChoiceIsMoreDifficultThanACapture(t *testing.T) {
	difficulty := func(diagram string, komi float64) float64 {
		return searched(newGame(t, diagram, komi), Options{}, 300).Difficulty()
	}
	open, decided, plain := difficulty(empty, 0.5), difficulty(empty, 100), difficulty(threeInAtari, 2.5)
	if open < 1.5 || decided > open/2 || plain > 1 {
		t.Errorf("an open board has %v, a decided game %v and a capture %v", open, decided, plain)
	}
}

func TestRootNoiseTriesMoreMovesAndKeepsTheValue(t *testing.T) {
	g := newGame(t, threeInAtari, 0.5)
	plain, wide := searched(g, Options{}, 400).Snapshot(Detail{}), searched(g, Options{RootNoise: 1}, 400).Snapshot(Detail{})
	best := wide.Candidates[0]
	if best.Point != plain.Candidates[0].Point || 2*best.Visits > plain.Candidates[0].Visits {
		t.Errorf("the best move is %+v with noise, and %+v without", best, plain.Candidates[0])
	}
	if math.Abs(wide.Winrate-best.Winrate) > 0.05 {
		t.Errorf("the position is worth %v, and its best move %v", wide.Winrate, best.Winrate)
	}
}

func TestOneSeedGrowsOneTree(t *testing.T) {
	g := newGame(t, threeInAtari, 2.5)
	a, b := searched(g, Options{MaxNodes: 100}, 300), searched(g, Options{MaxNodes: 100}, 300)
	if a.root.total != b.root.total {
		t.Errorf("%+v, then %+v", a.root.total, b.root.total)
	}
}

func TestExpectedUtilityMatchesIntegration(t *testing.T) {
	scale := scoreScale{width: 9, center: 3, moving: Published.Score}
	for _, c := range [][2]float64{{0, 1}, {5, 4}, {-12, 8}, {30, 12}} {
		want := 0.0
		for z := -6.0; z < 6; z += 0.01 {
			want += 0.01 * math.Exp(-z*z/2) / math.Sqrt(2*math.Pi) * scale.utility(c[0]+z*c[1])
		}
		if got := scale.expectedUtility(c[0], c[1]); math.Abs(got-want) > 0.01 {
			t.Errorf("%v ± %v is worth %v, not %v", c[0], c[1], want, got)
		}
	}
}

// BenchmarkVisit is the search's own cost, with an evaluator that has next to none.
func BenchmarkVisit(b *testing.B) {
	setup, _ := game.Standard(19, 0, game.Chinese())
	g, _ := game.New(setup)
	tree := NewTree(Options{})
	tree.SetRoot(g, board.Black, nil)
	walker := tree.NewWalker()
	for b.Loop() {
		walker.Visit(stoneCounter{}, math.MaxInt)
	}
}
