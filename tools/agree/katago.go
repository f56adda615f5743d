package main

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"tengen/board"
	"tengen/game"
	"tengen/internal/safefile"
	"tengen/sgf"
)

const kataGoSettings = "numAnalysisThreads=%d,numSearchThreadsPerAnalysisThread=1,numEigenThreadsPerModel=%d," +
	"nnMaxBatchSize=2,nnCacheSizePowerOfTwo=16,maxBoardSizeForNNBuffer=%d,nnRandSeed=1," +
	"wideRootNoise=0,reportAnalysisWinratesAs=BLACK,logToStderr=false"

// kataGoLosses returns what each move cost: the fall in its player's lead, by KataGo's search before and after it.
func (c *commandLine) kataGoLosses(ctx context.Context, record *sgf.Record) ([]float64, error) {
	g, err := record.Game(record.End())
	if err != nil {
		return nil, err
	}
	if start := g.BoardAfter(0); g.Len() == 0 || start.Hash() != 0 {
		return nil, errors.New("a record must be a legal game from an empty board")
	}
	leads, err := c.kataGoLeads(ctx, g)
	if err != nil {
		return nil, err
	}
	losses := make([]float64, g.Len())
	for i, m := range g.Moves() {
		if losses[i] = leads[i] - leads[i+1]; m.Color == board.White {
			losses[i] = -losses[i]
		}
	}
	return losses, nil
}

// kataGoLeads returns Black's lead after each number of moves, asking KataGo only for those not yet in the folder.
func (c *commandLine) kataGoLeads(ctx context.Context, g *game.Game) (map[int]float64, error) {
	b := g.Board()
	var moves [][2]string
	for _, m := range g.Moves() {
		moves = append(moves, [2]string{m.Color.String()[:1], b.Vertex(m.Point)})
	}
	query := map[string]any{
		"id": "game", "rules": "chinese-ogs", "komi": g.Komi(), "boardXSize": b.Width(), "boardYSize": b.Height(),
		"moves": moves, "maxVisits": c.Visits,
	}
	digest := sha256.Sum256(fmt.Append(nil, filepath.Base(c.Model), query))
	path := filepath.Join(c.Dir, fmt.Sprintf("katago-%x.json", digest[:6]))
	leads := map[int]float64{}
	if data, err := os.ReadFile(path); err == nil {
		_ = json.Unmarshal(data, &leads) // a file cut short is made again
	}
	var missing []int
	for turn := range g.Len() + 1 {
		if _, known := leads[turn]; !known {
			missing = append(missing, turn)
		}
	}
	if len(missing) == 0 {
		return leads, nil
	}
	query["analyzeTurns"] = missing
	return leads, c.ask(ctx, query, max(b.Width(), b.Height()), len(missing), func(turn int, lead float64) error {
		leads[turn] = lead
		data, err := json.Marshal(leads)
		return errors.Join(err, safefile.Write(path, data))
	})
}

// ask runs KataGo on one query that has so many answers.
func (c *commandLine) ask(ctx context.Context, query any, size, answers int, found func(turn int, lead float64) error) error {
	line, err := json.Marshal(query)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	katago := exec.CommandContext(ctx, c.KataGo, "analysis", "-model", c.Model, "-config", os.DevNull,
		"-override-config", fmt.Sprintf(kataGoSettings, 2*c.Threads, c.Threads, size))
	katago.Stdin, katago.Stderr = bytes.NewReader(append(line, '\n')), os.Stderr
	output, err := katago.StdoutPipe()
	if err != nil {
		return err
	}
	if err := katago.Start(); err != nil {
		return err
	}
	defer func() {
		stop()
		_ = katago.Wait() // the answers show whether it worked
	}()
	for lines := bufio.NewScanner(output); answers > 0; answers-- {
		var answer struct {
			TurnNumber int
			RootInfo   *struct{ ScoreLead float64 }
		}
		if !lines.Scan() || json.Unmarshal(lines.Bytes(), &answer) != nil || answer.RootInfo == nil {
			return errors.Join(ctx.Err(), fmt.Errorf("KataGo gave no analysis, but %q", lines.Text()))
		}
		if err := found(answer.TurnNumber, answer.RootInfo.ScoreLead); err != nil {
			return err
		}
	}
	return nil
}
