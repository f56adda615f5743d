package main

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strconv"

	"tengen/board"
	"tengen/game"
	"tengen/internal/contest/child"
)

const (
	kataGoVisits = 32
	// Several searches at once fill the batches of one thread's network.
	kataGoSettings = "numAnalysisThreads=6,numSearchThreadsPerAnalysisThread=1,numEigenThreadsPerModel=1," +
		"nnMaxBatchSize=2,nnCacheSizePowerOfTwo=12,nnMutexPoolSizePowerOfTwo=8,nnRandomize=false,wideRootNoise=0," +
		"maxBoardXSizeForNNBuffer=%d,maxBoardYSizeForNNBuffer=%d,reportAnalysisWinratesAs=BLACK,logToStderr=false"
)

// kataGo keeps a process for each size of board, since the network's work is that of the largest it allows.
type kataGo struct {
	program, model string
	processes      map[image.Point]*child.Process
}

// An analysis is KataGo's of one position, from Black's side.
type analysis struct {
	ID        string
	RootInfo  struct{ ScoreLead float64 }
	MoveInfos []struct{ Move string }
	Ownership []float32
}

func (k *kataGo) stop() {
	for _, process := range k.processes {
		process.Stop()
	}
}

// analyse takes games on boards of one size.
func (k *kataGo) analyse(ctx context.Context, games []*game.Game) ([]analysis, error) {
	size := image.Pt(games[0].Board().Width(), games[0].Board().Height())
	if k.processes[size] == nil {
		process, err := child.Start(exec.Command(k.program, "analysis", "-model", k.model, "-config", os.DevNull,
			"-override-config", fmt.Sprintf(kataGoSettings, size.X, size.Y)))
		if err != nil {
			return nil, err
		}
		k.processes[size] = process
	}
	process, all := k.processes[size], make([]analysis, len(games))
	for i, g := range games {
		query, _ := json.Marshal(queryFor(strconv.Itoa(i), g)) // it holds only text and numbers
		process.Send(string(query) + "\n")
	}
	for range games {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case line := <-process.Lines():
			var a analysis
			if json.Unmarshal([]byte(line), &a) != nil || a.Ownership == nil {
				return nil, fmt.Errorf("KataGo gave no analysis, but %q %s", line, process.Stderr())
			}
			i, _ := strconv.Atoi(a.ID) // it is ours
			all[i] = a
		}
	}
	return all, nil
}

func queryFor(id string, g *game.Game) map[string]any {
	b := g.BoardAfter(0)
	name := func(m board.Move) [2]string { return [2]string{m.Color.String()[:1], b.Vertex(m.Point)} }
	stones, moves := [][2]string{}, [][2]string{}
	for p := range stonesOn(b).All() {
		stones = append(stones, name(board.Move{Color: b.At(p), Point: p}))
	}
	for _, m := range g.Moves() {
		moves = append(moves, name(m))
	}
	return map[string]any{
		"id": id, "rules": "chinese", "whiteHandicapBonus": "0", "komi": g.Komi(), "boardXSize": b.Width(), "boardYSize": b.Height(),
		"initialStones": stones, "initialPlayer": "b", "moves": moves, "maxVisits": kataGoVisits, "includeOwnership": true,
	}
}
