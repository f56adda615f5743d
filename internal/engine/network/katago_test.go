package network

import (
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/contest/gtpclient"
)

// findModel returns the path of a network in TENGEN_MODELS, or of our own.
func findModel(t *testing.T, prefix string) (found string) {
	if prefix == "tengen" {
		return "tengen-b7c192.bin.gz"
	}
	_ = filepath.WalkDir(needed(t, "TENGEN_MODELS"), func(path string, d fs.DirEntry, err error) error {
		if err == nil && strings.HasPrefix(d.Name(), prefix) && strings.HasSuffix(path, ".bin.gz") {
			found = path
			return fs.SkipAll
		}
		return nil
	})
	if found == "" {
		t.Skipf("TENGEN_MODELS holds no %s", prefix)
	}
	return found
}

type kataGo struct {
	t      *testing.T
	client *gtpclient.Client
}

func startKataGo(t *testing.T, model string) kataGo {
	program, config := needed(t, "TENGEN_KATAGO"), filepath.Join(t.TempDir(), "gtp.cfg")
	settings := "rules=chinese\nnumSearchThreads=1\nnumEigenThreadsPerModel=1\nnnCacheSizePowerOfTwo=8\nnnMutexPoolSizePowerOfTwo=4\n" +
		"logAllGTPCommunication=false\nlogSearchInfo=false\nponderingEnabled=false\nassumeMultipleStartingBlackMovesAreHandicap=false\n"
	if err := os.WriteFile(config, []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	client, err := gtpclient.Start(program, "gtp", "-model", model, "-config", config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Close)
	return kataGo{t, client}
}

func (k kataGo) send(format string, args ...any) string {
	reply, err := k.client.Send(k.t.Context(), format, args...)
	if err != nil {
		k.t.Fatalf("%s %v: %v\n%s", format, args, err, k.client.Stderr())
	}
	return reply
}

func (k kataGo) setUp(g *game.Game) {
	b, rules, setup := g.Board(), g.Rules(), g.Setup()
	k.send("rectangular_boardsize %d %d", b.Width(), b.Height())
	k.send("clear_board")
	k.send(`kata-set-rules {"ko":%q,"scoring":%q,"tax":%q,"suicide":%t,"hasButton":false,"whiteHandicapBonus":%q,"friendlyPassOk":true}`,
		[]string{"POSITIONAL", "SIMPLE", "SITUATIONAL"}[rules.Ko], strings.ToUpper(rules.Scoring.String()),
		[]string{"NONE", "SEKI"}[rules.Scoring], rules.Suicide, []string{"N", "0"}[rules.Scoring])
	k.send("komi %v", g.Komi())
	if setup.Handicap > 0 {
		var vertices []string
		for p := range setup.Board.Stones(board.Black).All() {
			vertices = append(vertices, b.Vertex(p))
		}
		k.send("set_free_handicap %s", strings.Join(vertices, " "))
	}
	for _, m := range g.Moves() {
		k.send("play %v %s", m.Color, b.Vertex(m.Point))
	}
}

// raw returns the numbers of kata-raw-nn by their headings.
func (k kataGo) raw(symmetry, optimism int) map[string][]float32 {
	numbers, heading := map[string][]float32{}, ""
	k.send("kata-set-param rootPolicyOptimism %d", optimism)
	for word := range strings.FieldsSeq(k.send("kata-raw-nn %d", symmetry)) {
		x, err := strconv.ParseFloat(word, 32)
		switch {
		case err != nil:
			heading = word
		case math.IsNaN(x): // an illegal move
			numbers[heading] = append(numbers[heading], 0)
		default:
			numbers[heading] = append(numbers[heading], float32(x))
		}
	}
	return numbers
}

func (k kataGo) evaluate(g *game.Game, symmetry int) Output {
	k.setUp(g)
	raw, optimistic := k.raw(symmetry, 0), k.raw(symmetry, 1)
	one := func(heading string) float32 { return append(raw[heading], 0)[0] }
	out := Output{
		Policy:     append(raw["policy"], raw["policyPass"]...),
		Optimistic: append(optimistic["policy"], optimistic["policyPass"]...),
		Ownership:  raw["whiteOwnership"],
		Win:        one("whiteWin"), Loss: one("whiteLoss"), NoResult: one("noResult"),
		Lead: one("whiteLead"), ScoreMean: one("whiteScoreSelfplay"), TimeLeft: max(0, one("varTimeLeft")),
		ValueError: max(0, one("shorttermWinlossError")), ScoreError: max(0, one("shorttermScoreError")),
	}
	// KataGo gives the mean square, and scales it as it does the mean.
	played := 1 - out.NoResult
	out.ScoreDeviation = sqrt(max(0, one("whiteScoreSelfplaySq")/played-out.ScoreMean*out.ScoreMean/played/played))
	if g.ToMove() == board.Black {
		out.Win, out.Loss, out.Lead, out.ScoreMean = out.Loss, out.Win, -out.Lead, -out.ScoreMean
		for i := range out.Ownership {
			out.Ownership[i] *= -1
		}
	}
	return out
}
