package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"

	"tengen/board"
	"tengen/internal/contest/gtpclient"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/coach"
	"tengen/internal/learn/puzzle"
)

type checkCmd struct {
	File   string `arg:"" type:"existingfile" help:"The puzzles."`
	Katago string `required:"" placeholder:"COMMAND" help:"KataGo's GTP command line, with Chinese rules, a limit on visits, and values reported for Black."`
	Sample int    `default:"60" help:"How many puzzles to check."`
	Seed   uint64 `default:"1" help:"Chooses them."`
}

// Run asks KataGo whose the target is after the answer, and after a pass and
// its refutation. It prints each puzzle on which KataGo disagrees.
func (c *checkCmd) Run(ctx context.Context) error {
	puzzles, err := readPuzzles(c.File)
	if err != nil {
		return err
	}
	words := gtpclient.Split(c.Katago)
	if len(words) == 0 {
		return errors.New("--katago needs a command line")
	}
	katago, err := gtpclient.Start(words[0], words[1:]...)
	if err != nil {
		return err
	}
	defer katago.Close()
	sample := rand.New(rand.NewPCG(c.Seed, 0)).Perm(len(puzzles))[:max(0, min(c.Sample, len(puzzles)))]
	agreed := 0
	for _, i := range sample {
		p := puzzles[i]
		won, err := shareAfter(ctx, katago, p, p.Right.First())
		if err != nil {
			return err
		}
		lost, err := shareAfter(ctx, katago, p, board.Pass)
		if err != nil {
			return err
		}
		if agrees(p, true, won) && agrees(p, false, lost) {
			agreed++
			continue
		}
		line, _ := p.MarshalText() // it cannot fail
		fmt.Printf("%s # %+.2f after the answer, %+.2f after a pass\n", line, won, lost)
	}
	fmt.Fprintf(os.Stderr, "KataGo agrees on %d of %d\n", agreed, len(sample))
	return nil
}

// shareAfter returns the solver's ownership of the target after a try and the reply to it.
func shareAfter(ctx context.Context, katago *gtpclient.Client, p puzzle.Puzzle, try board.Point) (float64, error) {
	verdict, err := tactics.Answer(tactics.NoPause, p.Problem, try)
	if err != nil {
		return 0, err
	}
	b, mover := &p.Board, p.Color
	stones := "set_position"
	for point := range b.Points() {
		if b.At(point) != board.Empty {
			stones += fmt.Sprintf(" %s %s", b.At(point), b.Vertex(point))
		}
	}
	commands := []string{fmt.Sprint("boardsize ", b.Width()), "komi 7.5", stones}
	for _, point := range withReply(try, verdict) {
		commands = append(commands, fmt.Sprintf("play %s %s", mover, b.Vertex(point)))
		mover = mover.Opponent()
	}
	var reply string
	for _, command := range append(commands, fmt.Sprintf("kata-search_analyze %s ownership true", mover)) {
		if reply, err = katago.Send(ctx, "%s", command); err != nil {
			return 0, err
		}
	}
	fields := strings.Fields(reply)
	if fields = fields[slices.Index(fields, "ownership")+1:]; !strings.Contains(reply, "ownership") || len(fields) < b.Area() {
		return 0, fmt.Errorf("KataGo gave no ownership: %q", reply)
	}
	ownership := make([]float32, b.Area())
	for i := range ownership {
		value, err := strconv.ParseFloat(fields[i], 32)
		if err != nil {
			return 0, err
		}
		ownership[i] = float32(value)
	}
	return coach.Share(b, ownership, p.Target, p.Color), nil
}
