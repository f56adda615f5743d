package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"log"
	"os"
	"slices"
	"strings"

	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/puzzle"
	"tengen/tools/internal/katago"
)

const (
	kataGoVisits = 32
	// batch is how many puzzles are checked between two writes of the verdicts.
	batch = 60
	// leastLoss is how many points KataGo must find that the mistake in an endgame loses.
	leastLoss    = 1.5
	clearVerdict = "clear"
)

type checkCmd struct {
	Verdicts string   `arg:"" type:"path" help:"The file to add the verdicts to. A puzzle that has one is skipped."`
	Files    []string `arg:"" type:"existingfile" help:"The puzzles."`
	Katago   string   `default:"katago" help:"KataGo's program."`
	Model    string   `required:"" type:"existingfile" help:"Its network, g170e-b10c128."`
	Whole    bool     `help:"Show KataGo the whole of a large board, which takes much longer."`
}

// A trial is the positions of a puzzle that KataGo searches.
type trial struct {
	puzzle.Puzzle
	frame frame
	games []*game.Game
}

func (c *checkCmd) Run(ctx context.Context, m *mind) error {
	puzzles, readErr := readPuzzles(c.Files...)
	out, known, err := openToAdd(c.Verdicts)
	if err := errors.Join(readErr, err); err != nil {
		return err
	}
	defer out.Close()
	verdicts := parseVerdicts(known)
	puzzles = slices.DeleteFunc(puzzles, func(p puzzle.Puzzle) bool {
		_, done := verdicts[p.ID()]
		return done
	})
	peer := &katago.Engine{Program: c.Katago, Model: c.Model}
	defer peer.Close()
	left := len(puzzles)
	for some := range slices.Chunk(puzzles, batch) {
		bySize := map[image.Point][]trial{}
		for _, p := range some {
			t, err := c.trialOf(m, p)
			if err != nil {
				return fmt.Errorf("%s: %w", p.Line(), err)
			}
			bySize[t.frame.size()] = append(bySize[t.frame.size()], t)
		}
		for _, trials := range bySize {
			if err := try(ctx, peer, trials, out); err != nil {
				return err
			}
		}
		left -= len(some)
		log.Printf("%d left", left)
	}
	return out.Close()
}

// trialOf sets up a fight after the answer and after a pass, each with the reader's
// reply, or an endgame as it stands and after the mistake.
func (c *checkCmd) trialOf(m *mind, p puzzle.Puzzle) (trial, error) {
	t, komi := trial{Puzzle: p, frame: frameOf(p.Problem)}, usualKomi
	if c.Whole {
		t.frame = frame(image.Rect(0, 0, p.Board.Width(), p.Board.Height()))
	}
	var lines [][]board.Point
	if p.Proven() {
		for _, try := range []board.Point{p.Right.First(), board.Pass} {
			verdict, err := tactics.Answer(tactics.NoPause, p.Problem, try)
			if err != nil {
				return t, err
			}
			lines = append(lines, withReply(try, verdict))
		}
	} else {
		lines, komi = [][]board.Point{nil, p.Mistake[:1]}, m.closeKomi(p.Problem)
	}
	for _, line := range lines {
		g, err := t.frame.game(p.Problem, komi, line...)
		if err != nil {
			return t, err
		}
		t.games = append(t.games, g)
	}
	return t, nil
}

// try writes the verdicts of trials whose frames have one size.
func try(ctx context.Context, peer *katago.Engine, trials []trial, out *os.File) error {
	var games []*game.Game
	for _, t := range trials {
		games = append(games, t.games...)
	}
	analyses, err := peer.Analyse(ctx, kataGoVisits, games...)
	if err != nil {
		return err
	}
	for _, t := range trials {
		verdict := "unclear"
		isClear, figures := t.judge(analyses[:len(t.games)])
		if analyses = analyses[len(t.games):]; isClear {
			verdict = clearVerdict
		}
		if _, err := fmt.Fprintln(out, t.ID(), verdict, figures); err != nil {
			return err
		}
	}
	return nil
}

func (t trial) judge(after []katago.Analysis) (isClear bool, figures string) {
	if t.Proven() {
		won, lost := t.frame.share(after[0].Ownership, t.Target), t.frame.share(after[1].Ownership, t.Target)
		return agrees(t.Puzzle, true, won) && agrees(t.Puzzle, false, lost), fmt.Sprintf("%+.2f %+.2f", won, lost)
	}
	loss, choice := after[0].RootInfo.ScoreLead-after[1].RootInfo.ScoreLead, after[0].MoveInfos[0].Move
	point, err := t.Board.ParseVertex(choice)
	return err == nil && t.Right.Has(point) && loss >= leastLoss, fmt.Sprintf("%+.1f %s", loss, choice)
}

// parseVerdicts returns, by ID, whether KataGo found each puzzle clear.
func parseVerdicts(text string) map[string]bool {
	verdicts := map[string]bool{}
	for line := range strings.Lines(text) {
		if fields := strings.Fields(line); len(fields) > 1 && fields[0] != "#" {
			verdicts[fields[0]] = fields[1] == clearVerdict
		}
	}
	return verdicts
}
