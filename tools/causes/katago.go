package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/cause"
	"tengen/internal/learn/coach"
)

const (
	kataGoVisits   = 100
	kataGoSettings = "numAnalysisThreads=1,numSearchThreadsPerAnalysisThread=1,numEigenThreadsPerModel=1," +
		"nnMaxBatchSize=1,nnCacheSizePowerOfTwo=16,maxBoardSizeForNNBuffer=%d,nnRandSeed=1," +
		"wideRootNoise=0,reportAnalysisWinratesAs=BLACK,logToStderr=false"
	// leastPart is how much of a loss KataGo must find.
	leastPart = 0.4
	// leastMove is the change in ownership, out of 2, that counts as one.
	leastMove = 0.2
	// settled is the ownership from which points are one side's.
	settled = 0.4
)

// An opinion is KataGo's on a position, from Black's side.
type opinion struct {
	RootInfo  struct{ ScoreLead float64 }
	Ownership []float32
}

// confirm has KataGo look at the position after the played move and after the better one, for each cause.
func (c *commandLine) confirm(ctx context.Context, mistakes []*mistake) error {
	katago := exec.CommandContext(ctx, c.KataGo, "analysis", "-model", c.Model, "-config", os.DevNull,
		"-override-config", fmt.Sprintf(kataGoSettings, c.Size))
	katago.Stderr = os.Stderr
	input, err := katago.StdinPipe()
	if err != nil {
		return err
	}
	output, err := katago.StdoutPipe()
	if err != nil {
		return err
	}
	if err := katago.Start(); err != nil {
		return err
	}
	defer func() {
		_ = input.Close()
		_ = katago.Wait() // the answers show whether it worked
	}()
	answers := bufio.NewScanner(output)
	for _, m := range mistakes {
		if m.Cause == nil {
			continue
		}
		var after [2]opinion
		for i, point := range []board.Point{m.Point, m.Better} {
			query := queryFor(m.game, board.Move{Color: m.Color, Point: point})
			after[i], err = cached(c.Dir, "katago", fmt.Sprint(filepath.Base(c.Model), query), func() (o opinion, err error) {
				if err := json.NewEncoder(input).Encode(query); err != nil {
					return o, err
				}
				if !answers.Scan() || json.Unmarshal(answers.Bytes(), &o) != nil || o.Ownership == nil {
					return o, fmt.Errorf("KataGo gave no analysis, but %q", answers.Text())
				}
				return o, nil
			})
			if err != nil {
				return err
			}
		}
		m.asked, m.doubt = true, m.doubtOf(after[0], after[1])
	}
	return nil
}

func queryFor(g *game.Game, move board.Move) map[string]any {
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
	return map[string]any{
		"id": "position", "rules": rules, "komi": g.Komi(), "boardXSize": b.Width(), "boardYSize": b.Height(),
		"initialStones": stones, "moves": append(moves, name(move)), "maxVisits": kataGoVisits, "includeOwnership": true,
	}
}

// doubtOf returns what KataGo does not confirm of the cause, or "".
func (m *mistake) doubtOf(played, better opinion) string {
	if loss := m.Color.Sign() * (better.RootInfo.ScoreLead - played.RootInfo.ScoreLead); loss < leastPart*m.Loss {
		return fmt.Sprintf("it finds %.1f of %.1f points", loss, m.Loss)
	}
	if m.Cause.Points.IsZero() {
		return ""
	}
	b, points := m.game.Board(), m.Cause.Points
	if m.Cause.Code == cause.MissedBlock { // it is the ground in front of them that is lost
		points = tactics.Touching(b, points).Intersect(b.Stones(board.Empty))
	}
	was, is := coach.Share(b, better.Ownership, points, m.Color), coach.Share(b, played.Ownership, points, m.Color)
	holds := was-is >= leastMove
	switch m.Cause.Code {
	case cause.FilledTerritory, cause.AddedToLiving, cause.CapturedDead: // the mover's even without the move
		holds = was >= settled
	case cause.RanLadder, cause.SelfAtari, cause.ChasedLadder, cause.AddedToDead, cause.DoomedStone, cause.HelpedOpponent: // the opponent's in spite of it
		holds = is <= -settled
	case cause.SavedSmall, cause.CapturedSmall: // won by it
		holds = is-was >= leastMove
	case cause.WrongAtari, cause.EmptyTriangle, cause.CuttingPoint: // nothing is said of their fate
		holds = true
	}
	if holds {
		return ""
	}
	return fmt.Sprintf("the marked points are %+.2f with the better move and %+.2f with the played", was, is)
}
