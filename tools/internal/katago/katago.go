// Package katago asks KataGo's analysis engine about positions, for the tools that hold our own answers to it.
package katago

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

// Several searches at once fill the batches of one thread's network.
const settings = "numAnalysisThreads=%d,numSearchThreadsPerAnalysisThread=1,numEigenThreadsPerModel=%d," +
	"nnMaxBatchSize=2,nnCacheSizePowerOfTwo=16,nnMutexPoolSizePowerOfTwo=8,nnRandomize=false,wideRootNoise=0," +
	"maxBoardXSizeForNNBuffer=%d,maxBoardYSizeForNNBuffer=%d,reportAnalysisWinratesAs=BLACK,logToStderr=false"

// Engine keeps a process for each size of board, since the network's work is that of the largest it allows. It must be closed.
type Engine struct {
	Program, Model string
	// Threads is for each process, and 1 by default.
	Threads int

	processes map[image.Point]*child.Process
}

// An Analysis is of one position, from Black's side.
type Analysis struct {
	ID        string
	RootInfo  struct{ ScoreLead float64 }
	MoveInfos []struct{ Move string }
	Ownership []float32
}

// Close ends its processes.
func (e *Engine) Close() {
	for _, process := range e.processes {
		process.Stop()
	}
}

// Analyse looks at where each game stands. Their boards have one size.
func (e *Engine) Analyse(ctx context.Context, visits int, games ...*game.Game) ([]Analysis, error) {
	process, err := e.processFor(games[0].Board())
	if err != nil {
		return nil, err
	}
	all := make([]Analysis, len(games))
	for i, g := range games {
		query := Query(g, visits)
		query["id"] = strconv.Itoa(i)
		line, _ := json.Marshal(query) // it holds only text and numbers
		process.Send(string(line) + "\n")
	}
	for range games {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case line := <-process.Lines():
			var a Analysis
			if json.Unmarshal([]byte(line), &a) != nil || a.Ownership == nil {
				return nil, fmt.Errorf("KataGo gave no analysis, but %q %s", line, process.Stderr())
			}
			i, _ := strconv.Atoi(a.ID) // it is ours
			all[i] = a
		}
	}
	return all, nil
}

func (e *Engine) processFor(b *board.Board) (*child.Process, error) {
	size, threads := image.Pt(b.Width(), b.Height()), max(e.Threads, 1)
	if process := e.processes[size]; process != nil {
		return process, nil
	}
	process, err := child.Start(exec.Command(e.Program, "analysis", "-model", e.Model, "-config", os.DevNull,
		"-override-config", fmt.Sprintf(settings, 6*threads, threads, size.X, size.Y)))
	if err != nil {
		return nil, err
	}
	if e.processes == nil {
		e.processes = map[image.Point]*child.Process{}
	}
	e.processes[size] = process
	return process, nil
}

// Query is all that is asked about a game, and so can be the key of a cache.
func Query(g *game.Game, visits int) map[string]any {
	b, rules := g.BoardAfter(0), "chinese-ogs"
	if g.Rules().Scoring != game.Area {
		rules = "japanese"
	}
	name := func(m board.Move) [2]string { return [2]string{m.Color.String()[:1], b.Vertex(m.Point)} }
	stones, moves := [][2]string{}, [][2]string{}
	for p := range b.Stones(board.Black).Union(b.Stones(board.White)).All() {
		stones = append(stones, name(board.Move{Color: b.At(p), Point: p}))
	}
	for _, m := range g.Moves() {
		moves = append(moves, name(m))
	}
	first := g.ToMove()
	if g.Len() > 0 {
		first = g.Move(1).Color
	}
	return map[string]any{
		"rules": rules, "whiteHandicapBonus": "0", "komi": g.Komi(), "boardXSize": b.Width(), "boardYSize": b.Height(),
		"initialStones": stones, "initialPlayer": first.String()[:1], "moves": moves, "maxVisits": visits, "includeOwnership": true,
	}
}
