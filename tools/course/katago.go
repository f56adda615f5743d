package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"

	"tengen/board"
	"tengen/game"
)

const kataGoSettings = "numAnalysisThreads=1,numSearchThreadsPerAnalysisThread=1,numEigenThreadsPerModel=1," +
	"nnMaxBatchSize=1,nnCacheSizePowerOfTwo=16,maxBoardSizeForNNBuffer=%d,nnRandSeed=1," +
	"wideRootNoise=0,reportAnalysisWinratesAs=BLACK,logToStderr=false"

// kataGo runs a process for one size of board at a time, since it pads every board to the largest that it takes.
type kataGo struct {
	program, model string

	size    int
	process *exec.Cmd
	queries io.WriteCloser
	answers *bufio.Scanner
}

func (k *kataGo) start(ctx context.Context, size int) (err error) {
	k.close()
	process := exec.CommandContext(ctx, k.program, "analysis", "-model", k.model, "-config", os.DevNull,
		"-override-config", fmt.Sprintf(kataGoSettings, size))
	process.Stderr = os.Stderr
	if k.queries, err = process.StdinPipe(); err != nil {
		return err
	}
	output, err := process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}
	k.size, k.process, k.answers = size, process, bufio.NewScanner(output)
	return nil
}

func (k *kataGo) close() {
	if k.process != nil {
		_ = k.queries.Close()
		_ = k.process.Wait() // the answers have shown whether it worked
		k.size, k.process = 0, nil
	}
}

func (k *kataGo) look(ctx context.Context, g *game.Game, visits int) (opinion, error) {
	b := g.BoardAfter(0)
	if size := max(b.Width(), b.Height()); size != k.size {
		if err := k.start(ctx, size); err != nil {
			return opinion{}, err
		}
	}
	name := func(m board.Move) [2]string { return [2]string{m.Color.String()[:1], b.Vertex(m.Point)} }
	stones, moves := [][2]string{}, [][2]string{}
	for p := range b.Stones(board.Black).Union(b.Stones(board.White)).All() {
		stones = append(stones, name(board.Move{Color: b.At(p), Point: p}))
	}
	for _, m := range g.Moves() {
		moves = append(moves, name(m))
	}
	err := json.NewEncoder(k.queries).Encode(map[string]any{
		"id": "step", "rules": "chinese-ogs", "whiteHandicapBonus": "0", "komi": g.Komi(), "boardXSize": b.Width(), "boardYSize": b.Height(),
		"initialStones": stones, "initialPlayer": g.Setup().First.String()[:1], "moves": moves, "maxVisits": visits, "includeOwnership": true,
	})
	if err != nil {
		return opinion{}, err
	}
	var answer struct {
		RootInfo  struct{ ScoreLead float64 }
		Ownership []float32
	}
	if !k.answers.Scan() || json.Unmarshal(k.answers.Bytes(), &answer) != nil || answer.Ownership == nil {
		return opinion{}, fmt.Errorf("KataGo gave no analysis, but %q", k.answers.Text())
	}
	return opinion{lead: answer.RootInfo.ScoreLead, ownership: answer.Ownership}, nil
}
