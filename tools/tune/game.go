package main

import (
	"math"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
)

// playPair plays one opening twice, with the colours swapped.
func playPair(judge *memory, seed uint64, rivals [2]search.Values) (o outcome) {
	start := opening(judge, seed)
	for _, first := range []board.Color{board.Black, board.White} {
		trees := map[board.Color]*search.Tree{
			first:            search.NewTree(search.Options{Seed: seed, Values: &rivals[0]}),
			first.Opponent(): search.NewTree(search.Options{Seed: seed, Values: &rivals[1]}),
		}
		choose := func(g *game.Game) (board.Point, float64) {
			best := think(judge, trees[g.ToMove()], g, *evaluations).Candidates[0]
			return best.Point, best.Winrate
		}
		if play(start.Clone(), choose) == first {
			o.Wins++
		}
	}
	return o
}

// opening draws a few moves from a flattened policy, and gives the komi that makes them even.
func opening(judge *memory, seed uint64) *game.Game {
	judge.forget()
	defer judge.forget() // the komi changes
	random := rand.New(rand.NewPCG(seed, 0))
	setup := must(game.Standard(*size, 0, game.Chinese()))
	g := must(game.New(setup))
	var out network.Output
	for range *size/2 + random.IntN(*size) {
		judge.Evaluate(g, network.Query{Mover: g.ToMove()}, &out)
		choice, soonest := 0, math.Inf(1)
		for i, chance := range out.Policy[:g.Board().Area()] {
			if wait := random.ExpFloat64() / math.Pow(float64(chance), 0.6); wait < soonest {
				choice, soonest = i, wait
			}
		}
		check(g.Play(board.Move{Color: g.ToMove(), Point: g.Board().Point(choice)}))
	}
	found := think(judge, search.NewTree(search.Options{}), g, 24)
	setup.Komi = math.Floor(setup.Komi+g.ToMove().Sign()*found.Lead) + 0.5
	even := must(game.New(setup))
	for _, m := range g.Moves() {
		check(even.Play(m))
	}
	return even
}

// play returns the winner, as soon as both players agree on one.
func play(g *game.Game, choose func(*game.Game) (p board.Point, winrate float64)) board.Color {
	const sure, agreements = 0.42, 2
	for streak := 0.0; ; {
		mover := g.ToMove()
		p, winrate := choose(g)
		check(g.Play(board.Move{Color: mover, Point: p}))
		blacks := mover.Sign() * (winrate - 0.5)
		if math.Abs(blacks) < sure || streak*blacks < 0 {
			streak = 0
		} else {
			streak += math.Copysign(1, blacks)
		}
		if math.Abs(streak) == agreements || g.Passes() == 2 || g.Len() > 2*g.Board().Area() {
			if blacks > 0 {
				return board.Black
			}
			return board.White
		}
	}
}

// think searches until it has asked for so many evaluations. Visits that the
// tree's cache serves are nearly free, as they are on a clock.
func think(judge *memory, tree *search.Tree, g *game.Game, evaluations int) search.Snapshot {
	const mostVisitsEach = 10
	tree.SetRoot(g, g.ToMove(), nil)
	counted := &counter{judge: judge}
	var group sync.WaitGroup
	for range *walkers {
		group.Go(func() {
			walker := tree.NewWalker()
			for i := 0; i < mostVisitsEach*evaluations && counted.asked.Load() < int64(evaluations); i++ {
				walker.Visit(counted, math.MaxInt)
			}
		})
	}
	group.Wait()
	return tree.Snapshot(search.Detail{})
}

type counter struct {
	judge *memory
	asked atomic.Int64
}

func (c *counter) Evaluate(g *game.Game, query network.Query, out *network.Output) {
	c.asked.Add(1)
	c.judge.Evaluate(g, query, out)
	runtime.Gosched() // the other walkers descend while this one is under way
}
