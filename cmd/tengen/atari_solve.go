package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"time"

	"golang.org/x/term"

	"tengen/board"
	"tengen/game"
	"tengen/internal/atarigo"
)

type atariSolveCmd struct {
	Size       atariSize     `default:"7" help:"The board: 5, or 4x3 with the width first. At most 9 lines."`
	Start      startFlag     `embed:""`
	Moves      string        `placeholder:"\"X,Y …\"" help:"The moves so far, Black first, counted from 0,0 at the top left."`
	Time       time.Duration `default:"10m" help:"When to give up and answer unknown; 0 for never."`
	Memory     memorySize    `default:"1GB" help:"The most memory to use, such as 256MB or 8GB."`
	Threads    int           `placeholder:"N" help:"Threads to think on (default: one for each core)."`
	Checkpoint string        `type:"path" placeholder:"FILE" help:"Save the proof here each minute, and resume from it."`
	JSON       bool          `name:"json" help:"Print the answer as JSON."`
}

func (c *atariSolveCmd) Run(ctx context.Context) error {
	if c.Time < 0 || c.Threads < 0 {
		return errors.New("--time and --threads cannot be negative")
	}
	g, err := c.game()
	if err != nil {
		return err
	}
	if c.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.Time)
		defer cancel()
	}
	start := time.Now()
	logged := start
	bar := newProgressBar(-1, "solving")
	solution, err := atarigo.Solve(ctx, g, atarigo.SolveOptions{
		Memory: int64(c.Memory), Threads: c.Threads, Checkpoint: c.Checkpoint,
		Progress: func(s atarigo.Solution) {
			bar.Describe(describeProof(s))
			_ = bar.Set64(int64(s.Positions))
			if time.Since(logged) >= time.Minute && !term.IsTerminal(int(os.Stderr.Fd())) {
				logged = time.Now()
				fmt.Fprintf(os.Stderr, "%v: %d positions; %s\n", time.Since(start).Round(time.Second), s.Positions, describeProof(s))
			}
		},
	})
	_ = bar.Finish()
	// A proof is worth printing even if its last checkpoint could not be saved.
	if err == nil || solution.Winner != board.Empty {
		c.print(solution, time.Since(start))
	}
	return err
}

func (c *atariSolveCmd) game() (*game.Game, error) {
	setup, err := c.Start.setup(c.Size)
	if err != nil {
		return nil, err
	}
	g, err := game.New(setup)
	if err != nil {
		return nil, err
	}
	points, err := parseAtariPoints(c.Moves, c.Size)
	if err != nil {
		return nil, fmt.Errorf("--moves: %w", err)
	}
	for i, p := range points {
		if err := g.Play(board.Move{Color: g.ToMove(), Point: p}); err != nil {
			return nil, fmt.Errorf("--moves: move %d, at %s, cannot be played: %w", i+1, atariPoint(p), err)
		}
	}
	return g, nil
}

func (c *atariSolveCmd) print(s atarigo.Solution, took time.Duration) {
	if c.JSON {
		_ = json.NewEncoder(stdout).Encode(solutionJSON(s, took))
		return
	}
	winner := map[board.Color]string{board.Black: "Black", board.White: "White"}[s.Winner]
	switch {
	case s.Winner == board.Empty:
		stdout.Printf("Unknown: %s.\n", describeProof(s))
	case s.Move == board.Pass:
		stdout.Printf("%s wins.\n", winner)
	default:
		stdout.Printf("%s wins by playing %s.\n", winner, atariPoint(s.Move))
	}
	fmt.Fprintf(os.Stderr, "%d positions in %v.\n", s.Positions, took.Round(time.Millisecond))
	if s.Winner == board.Empty && c.Checkpoint == "" {
		fmt.Fprintln(os.Stderr, "Allow more --time, and name a --checkpoint file to keep the work between runs.")
	} else if s.Winner == board.Empty {
		fmt.Fprintln(os.Stderr, "Run the same command again to resume.")
	}
}

func solutionJSON(s atarigo.Solution, took time.Duration) map[string]any {
	answer := map[string]any{"winner": s.Winner.String(), "positions": s.Positions, "seconds": float64(took.Milliseconds()) / 1000}
	if s.Move != board.Pass {
		answer["move"] = []int{s.Move.X(), s.Move.Y()}
	}
	if s.Winner == board.Empty {
		answer["winner"] = "unknown"
		answer["progress"] = map[string]any{
			"moves": s.Moves.Of, "moves_refuted": s.Moves.Count,
			"candidate": []int{s.Candidate.X(), s.Candidate.Y()},
			"replies":   s.Replies.Of, "replies_refuted": s.Replies.Count,
		}
	}
	return answer
}

func describeProof(s atarigo.Solution) string {
	return fmt.Sprintf("%d of %d moves refuted, and %d of %d replies to %s",
		s.Moves.Count, s.Moves.Of, s.Replies.Count, s.Replies.Of, atariPoint(s.Candidate))
}
