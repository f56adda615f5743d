package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/term"

	"tengen/board"
	"tengen/game"
	"tengen/internal/atari"
)

type atariSolveCmd struct {
	Size       atariSize     `default:"7" help:"The board: 5, or 4x3 with the width first. At most 9 lines."`
	Crosscut   bool          `help:"Start from the crosscut."`
	Moves      string        `placeholder:"\"X,Y …\"" help:"The moves so far, Black first, counted from 0,0 at the top left."`
	Time       time.Duration `default:"10m" help:"When to give up and answer unknown; 0 for never."`
	Memory     memorySize    `default:"1GB" help:"The most memory to use, such as 256MB or 8GB."`
	Threads    int           `placeholder:"N" help:"How many cores to use (default: all)."`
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
	solution, err := atari.Solve(ctx, g, atari.SolveOptions{
		Memory: int64(c.Memory), Threads: c.Threads, Checkpoint: c.Checkpoint,
		Progress: func(s atari.Solution) {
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
	b, err := board.New(c.Size.width, c.Size.height)
	if err != nil {
		return nil, err
	}
	if c.Crosscut {
		if min(b.Width(), b.Height()) < 3 {
			return nil, errors.New("a crosscut needs at least 3 lines each way: raise --size")
		}
		game.Crosscut(&b)
	}
	g, err := game.New(game.Setup{Board: b, Rules: game.AtariGo(1)})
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

func (c *atariSolveCmd) print(s atari.Solution, took time.Duration) {
	if c.JSON {
		_ = json.NewEncoder(os.Stdout).Encode(solutionJSON(s, took))
		return
	}
	winner := map[board.Color]string{board.Black: "Black", board.White: "White"}[s.Winner]
	switch {
	case s.Winner == board.Empty:
		fmt.Printf("Unknown: %s.\n", describeProof(s))
	case s.Move == board.Pass:
		fmt.Printf("%s wins.\n", winner)
	default:
		fmt.Printf("%s wins by playing %s.\n", winner, atariPoint(s.Move))
	}
	fmt.Fprintf(os.Stderr, "%d positions in %v.\n", s.Positions, took.Round(time.Millisecond))
	if s.Winner == board.Empty && c.Checkpoint == "" {
		fmt.Fprintln(os.Stderr, "Allow more --time, and name a --checkpoint file to keep the work between runs.")
	} else if s.Winner == board.Empty {
		fmt.Fprintln(os.Stderr, "Run the same command again to resume.")
	}
}

func solutionJSON(s atari.Solution, took time.Duration) map[string]any {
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

func describeProof(s atari.Solution) string {
	return fmt.Sprintf("%d of %d moves refuted; after %s, %d of %d replies",
		s.Moves.Count, s.Moves.Of, atariPoint(s.Candidate), s.Replies.Count, s.Replies.Of)
}

// atariSize is a board's size on the command line: "5" or "4x3".
type atariSize struct{ width, height int }

func (s *atariSize) UnmarshalText(text []byte) error {
	width, height, found := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(string(text)), "x")
	if !found {
		height = width
	}
	s.width, _ = strconv.Atoi(width)
	s.height, _ = strconv.Atoi(height)
	if min(s.width, s.height) < 1 || max(s.width, s.height) > atari.MaxSize {
		return fmt.Errorf("%q is no size: write one such as 5 or 4x3, with 1 to %d lines", text, atari.MaxSize)
	}
	return nil
}

// memorySize is a number of bytes, written as "256MB" or "1.5GB".
type memorySize int64

var memoryPattern = regexp.MustCompile(`^(\d{1,6}(?:\.\d+)?) ?([MG])(?:I?B)?$`)

func (m *memorySize) UnmarshalText(text []byte) error {
	if match := memoryPattern.FindStringSubmatch(strings.ToUpper(string(text))); match != nil {
		number, _ := strconv.ParseFloat(match[1], 64)
		if *m = memorySize(number * map[string]float64{"M": 1 << 20, "G": 1 << 30}[match[2]]); *m >= atari.MinMemory {
			return nil
		}
	}
	return fmt.Errorf("%q will not do: write an amount such as 256MB or 8GB, and at least %dMB", text, atari.MinMemory>>20)
}
