//go:build !js

package bench

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"time"

	"tengen/game"
	"tengen/internal/contest/gtpclient"
)

// kataGoSettings has two search threads feed each thread of the CPU backend,
// which is KataGo's fastest arrangement, and keeps it from stopping early.
const kataGoSettings = "rules=chinese,numEigenThreadsPerModel=%d,numSearchThreads=%d," +
	"logAllGTPCommunication=false,logSearchInfo=false,logToStderr=false,ponderingEnabled=false,allowResignation=false,resignThreshold=-1"

var rootVisits = regexp.MustCompile(`rootInfo visits (\d+)`)

// KataGo is a running KataGo.
type KataGo struct {
	client *gtpclient.Client
}

// StartKataGo runs the program with a network file on so many cores. The caller must Close it.
func StartKataGo(program, model string, threads int) (*KataGo, error) {
	client, err := gtpclient.Start(program, "gtp", "-model", model, "-config", os.DevNull,
		"-override-config", fmt.Sprintf(kataGoSettings, threads, 2*threads))
	if err != nil {
		return nil, err
	}
	return &KataGo{client}, nil
}

// Close ends the program.
func (k *KataGo) Close() { k.client.Close() }

// Search is a [Searcher].
func (k *KataGo) Search(ctx context.Context, g *game.Game, duration time.Duration) (int, time.Duration, error) {
	b := g.Board()
	commands := []string{fmt.Sprint("boardsize ", b.Width()), "clear_board", fmt.Sprint("komi ", g.Komi())}
	for _, m := range g.Moves() {
		commands = append(commands, fmt.Sprint("play ", m.Color, " ", b.Vertex(m.Point)))
	}
	// One evaluation warms it up, as ours is.
	commands = append(commands, "kata-raw-nn 0", "clear_cache", fmt.Sprint("kata-set-param maxTime ", duration.Seconds()))
	for _, command := range commands {
		if _, err := k.client.Send(ctx, "%s", command); err != nil {
			return 0, 0, fmt.Errorf("KataGo: %w", err)
		}
	}
	start := time.Now()
	reply, err := k.client.Send(ctx, "kata-search_analyze %s rootInfo true", g.ToMove())
	took := time.Since(start)
	if err != nil {
		return 0, 0, fmt.Errorf("KataGo: %w", err)
	}
	found := rootVisits.FindStringSubmatch(reply)
	if found == nil {
		return 0, 0, fmt.Errorf("KataGo reported no visits in %v: give a longer --time", duration)
	}
	visits, err := strconv.Atoi(found[1])
	return visits, took, err
}
