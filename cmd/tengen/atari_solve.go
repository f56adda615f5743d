package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/atarigo"
	"tengen/internal/atarigo/cluster"
)

type atariSolveCmd struct {
	Size        atariSize     `default:"7" help:"The board: 5, or 4x3 with the width first. At most 9 lines."`
	Start       startFlag     `embed:""`
	Moves       string        `placeholder:"\"X,Y …\"" help:"The moves so far, Black first, counted from 0,0 at the top left."`
	Time        time.Duration `default:"10m" help:"When to give up and answer unknown; 0 for never."`
	Memory      memorySize    `default:"1GB" help:"The most memory to use, such as 256MB or 8GB."`
	Threads     int           `placeholder:"N" help:"Threads to think on (default: one for each core)."`
	Checkpoint  string        `type:"path" placeholder:"FILE" help:"Save the proof here each minute, and resume from it."`
	Certificate string        `type:"path" placeholder:"FILE" help:"Write the finished proof here, for atari verify."`
	NATS        string        `name:"nats" placeholder:"URL" help:"Hand the proof out as jobs to 'atari work', through this NATS server, which keeps the results."`
	JobSize     uint64        `default:"1000000" placeholder:"N" help:"The most positions in a job, with --nats or --estimate (default: ${default})."`
	Estimate    int           `placeholder:"N" help:"If the answer is unknown, estimate the work that is left from N sampled jobs."`
	JSON        bool          `name:"json" help:"Print the answer as JSON."`
}

func (c *atariSolveCmd) Run(ctx context.Context) error {
	switch {
	case c.Time < 0 || c.Threads < 0 || c.Estimate < 0:
		return errors.New("--time, --threads and --estimate cannot be negative")
	case c.JobSize < 1 || c.JobSize > atarigo.MostJobSize:
		return fmt.Errorf("--job-size is from 1 to %d", atarigo.MostJobSize)
	case c.NATS != "" && c.Checkpoint != "":
		return errors.New("with --nats the server keeps the work: leave --checkpoint out")
	case c.Checkpoint != "" && c.Checkpoint == c.Certificate:
		return errors.New("--checkpoint and --certificate must be different files")
	}
	g, err := c.game()
	if err != nil {
		return err
	}
	start := time.Now()
	meter := newMeter("solving")
	options := atarigo.SolveOptions{
		Memory: int64(c.Memory), Threads: c.Threads, Time: c.Time, Checkpoint: c.Checkpoint, Certificate: c.Certificate, JobSize: c.JobSize,
		Progress: func(s atarigo.Solution) {
			if s.Winner == board.Empty {
				meter.show(s.Positions, "positions", describeProof(s))
			} else {
				meter.show(s.Steps, "steps", "proven, and writing the certificate")
			}
		},
	}
	if c.NATS != "" {
		server, err := cluster.Connect(ctx, c.NATS, noteOnStderr)
		if err != nil {
			return err
		}
		defer server.Close()
		if options.Jobs, err = server.NewQueue(ctx); err != nil {
			return err
		}
	}
	solution, err := atarigo.Solve(ctx, g, options)
	took := time.Since(start)
	var rest atarigo.Estimate
	if err == nil && solution.Winner == board.Empty {
		rest = atarigo.EstimateRest(ctx, g, solution, c.Estimate, options, func(e atarigo.Estimate) {
			meter.show(uint64(e.Samples), "samples", describeEstimate(e))
		})
	}
	meter.finish()
	// A proof is worth printing even if its last checkpoint or its certificate could not be saved.
	if err == nil || solution.Winner != board.Empty {
		c.print(solution, rest, took)
	}
	if errors.Is(err, context.Canceled) {
		return errors.New("stopped before the certificate was whole, so none was written")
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

func (c *atariSolveCmd) print(s atarigo.Solution, rest atarigo.Estimate, took time.Duration) {
	if c.JSON {
		_ = json.NewEncoder(stdout).Encode(solutionJSON(s, rest, took))
		return
	}
	winner := map[board.Color]string{board.Black: "Black", board.White: "White"}[s.Winner]
	switch {
	case s.Winner == board.Empty:
		stdout.Printf("Unknown: %s.\n", describeProof(s))
		stdout.Printf("Refuted replies: %s\nOpen replies: %s\n", atariPoints(s.RefutedReplies), atariPoints(s.OpenReplies))
		if rest.Samples > 0 {
			stdout.Printf("Estimate: %s.\n", describeEstimate(rest))
		}
	case s.Move == board.Pass:
		stdout.Printf("%s wins.\n", winner)
	default:
		stdout.Printf("%s wins by playing %s.\n", winner, atariPoint(s.Move))
	}
	fmt.Fprintf(os.Stderr, "%d positions in %v.\n", s.Positions, took.Round(time.Millisecond))
	if s.Winner == board.Empty && c.Checkpoint+c.NATS == "" {
		fmt.Fprintln(os.Stderr, "Allow more --time, and name a --checkpoint file to keep the work between runs.")
	} else if s.Winner == board.Empty {
		fmt.Fprintln(os.Stderr, "Run the same command again to resume.")
	}
}

func solutionJSON(s atarigo.Solution, rest atarigo.Estimate, took time.Duration) map[string]any {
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
			"refuted": atariPairs(s.RefutedReplies), "open": atariPairs(s.OpenReplies),
		}
	}
	if rest.Samples > 0 {
		answer["estimate"] = map[string]any{
			"positions": rest.Positions, "standard_error": rest.StandardError, "samples": rest.Samples, "upsets": rest.Upsets,
		}
	}
	return answer
}

func describeProof(s atarigo.Solution) string {
	return fmt.Sprintf("%d of %d moves refuted, and %d of %d replies to %s",
		s.Moves.Count, s.Moves.Of, s.Replies.Count, s.Replies.Of, atariPoint(s.Candidate))
}

func describeEstimate(e atarigo.Estimate) string {
	return fmt.Sprintf("the open replies take %.2g ± %.1g positions, from %d samples, of which %d went the other way",
		e.Positions, e.StandardError, e.Samples, e.Upsets)
}

func atariPairs(points board.Set) [][2]int {
	pairs := [][2]int{}
	for p := range points.All() {
		pairs = append(pairs, [2]int{p.X(), p.Y()})
	}
	return pairs
}

func atariPoints(points board.Set) string {
	var names []string
	for p := range points.All() {
		names = append(names, atariPoint(p))
	}
	return cmp.Or(strings.Join(names, " "), "none")
}
