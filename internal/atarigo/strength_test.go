package atarigo

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"tengen/board"
)

// BenchmarkLevels plays each level against the one below, on one thread, from
// random two-move openings with both colours. An iteration is a game.
func BenchmarkLevels(b *testing.B) {
	for _, size := range []int{5, 7, 9} {
		for _, goal := range []int{1, 3, 5} {
			for level := 2; level <= MaxLevel; level++ {
				b.Run(fmt.Sprintf("size=%d/goal=%d/level=%d", size, goal, level), func(b *testing.B) {
					var wins, moves int
					var thought time.Duration
					for i := uint64(0); b.Loop(); i++ {
						g, openings := emptyGame(b, size, size, goal), rand.New(rand.NewPCG(i/2, 0))
						for range 2 {
							points := legalPoints(g)
							play(b, g, points[openings.IntN(len(points))])
						}
						stronger := g.Move(1 + int(i%2)).Color
						for !over(g) {
							o, start := Options{Level: level, Seed: i, Time: 100 * time.Millisecond, Threads: 1}, time.Now()
							if g.ToMove() != stronger {
								o.Level--
							}
							choice, _ := Move(b.Context(), g, g.ToMove(), o)
							if o.Level == level {
								moves, thought = moves+1, thought+time.Since(start)
							}
							play(b, g, choice)
						}
						if result, _ := g.Decided(); result.Winner == stronger {
							wins++
						}
					}
					b.ReportMetric(100*float64(wins)/float64(b.N), "%won")
					b.ReportMetric(thought.Seconds()*1000/float64(moves), "ms/move")
				})
			}
		}
	}
}

// BenchmarkGuide plays level 5 against itself without the guide, at equal time
// on one thread, from random openings off the edge with both colours. An iteration is a game.
func BenchmarkGuide(b *testing.B) {
	for _, size := range []int{5, 6, 7} {
		b.Run(fmt.Sprintf("size=%d", size), func(b *testing.B) {
			wins := 0
			for i := uint64(0); b.Loop(); i++ {
				g, openings := emptyGame(b, size, size, 1), rand.New(rand.NewPCG(i/2, 0))
				for g.Len() < 2 {
					points := legalPoints(g)
					if p := points[openings.IntN(len(points))]; g.Board().Line(p) > 1 {
						play(b, g, p)
					}
				}
				guided := g.Move(1 + int(i%2)).Color
				for !over(g) {
					s, _ := NewSearch(g, g.ToMove(), MaxLevel, i)
					s.guided, s.done = g.ToMove() == guided, false // neither side has the book
					s.Work(b.Context(), 100*time.Millisecond)
					play(b, g, s.Best())
				}
				if result, _ := g.Decided(); result.Winner == guided {
					wins++
				}
			}
			b.ReportMetric(100*float64(wins)/float64(b.N), "%won")
		})
	}
}

// BenchmarkReading measures the alpha-beta search, on an early middle game.
func BenchmarkReading(b *testing.B) {
	root, _ := newRace(newGame(b, board.MustParse(`
		. . . . . . .
		. . . . . . .
		. . . X O . .
		. . X . O . .
		. . . X . O .
		. . . . . . .
		. . . . . . .`), 1), board.Black)
	nodes := 0
	for b.Loop() {
		w := newReader(4, true)
		w.search(root, noCell, 5, 0, -winScore, winScore)
		nodes += w.nodes
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "positions/s")
}

// BenchmarkMistakes counts the games between levels 2 and 3 on 7×7 in which the
// very move that lost is proven. An iteration is a game.
func BenchmarkMistakes(b *testing.B) {
	const firstSeed = 1000 // the constants of mistake.go were tuned on lower ones
	proven := 0
	for i := uint64(firstSeed); b.Loop(); i++ {
		g := emptyGame(b, 7, 7, 1)
		for !over(g) {
			play(b, g, chooseAfter(b, g, 2+(g.Len()+int(i))%2, i, 1))
		}
		if m, _ := FindMistake(func() {}, g); m.Wins {
			proven++
		}
	}
	b.ReportMetric(100*float64(proven)/float64(b.N), "%proven")
}
