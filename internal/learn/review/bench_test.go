package review

import (
	"fmt"
	"testing"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/player"
	"tengen/sgf"
)

// BenchmarkReview times the review of a game between two level 1 players, who
// make enough mistakes to use up every close look.
func BenchmarkReview(b *testing.B) {
	for _, c := range []struct{ size, moves int }{{9, 90}, {19, 250}} {
		b.Run(fmt.Sprintf("%dx%[1]d", c.size), func(b *testing.B) {
			record := weakGame(b, c.size, c.moves)
			for b.Loop() {
				start := time.Now()
				r, err := New(record, Options{})
				for graphed := false; err == nil && !r.Done; {
					if err = r.Step(b.Context(), testEngine(), ""); !graphed && len(r.Leads()) > r.Len() {
						graphed = true
						b.ReportMetric(time.Since(start).Seconds(), "s/graph")
					}
				}
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(time.Since(start).Seconds(), "s/review")
				b.ReportMetric(float64(r.Len()), "moves")
			}
		})
	}
}

func weakGame(b *testing.B, size, moves int) *sgf.Record {
	setup, _ := game.Standard(size, 0, game.Chinese())
	g, _ := game.New(setup)
	for weak := player.New(testEngine(), player.Config{Level: 1, Seed: 1}); g.Len() < moves && g.Passes() < 2; {
		decision, err := weak.Move(b.Context(), g, g.ToMove())
		if err == nil {
			err = g.Play(board.Move{Color: g.ToMove(), Point: decision.Point})
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	return sgf.FromGame(g, "", "", nil)
}
