//go:build !js

package network

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/contest/gtpclient"
)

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

func TestAgreesWithKataGo(t *testing.T) {
	for _, c := range []struct {
		model string
		games int // of each kind
	}{{"tengen", 40}, {"g170e-b10c128", 15}, {"kata1-b28c512nbt", 4}} {
		t.Run(c.model, func(t *testing.T) {
			path, r := findModel(t, c.model), rand.New(rand.NewPCG(3, 4))
			oracle, games := startKataGo(t, path), realGames(t, "19x19", c.games, r)
			if c.games > 10 { // KataGo reloads its network for each size
				games = slices.Concat(games, realGames(t, "13x13", c.games, r), realGames(t, "9x9", c.games, r),
					ownGames(9, 9, c.games, r), ownGames(5, 7, c.games, r))
			}
			n, err := Load(path)
			if err != nil {
				t.Fatal(err)
			}
			e, agreed := n.NewEvaluator(Float32), 0
			var got Output
			for i, g := range games {
				symmetry := i % board.Symmetries
				if g.Board().Width() != g.Board().Height() {
					symmetry %= 4 // KataGo does not swap the axes of an oblong
				}
				e.Evaluate(g, Query{Symmetry: symmetry}, &got)
				if d := disagreement(got, oracle.evaluate(g, symmetry)); d != "" {
					t.Logf("differs in %s: %s", d, describe(g))
				} else {
					agreed++
				}
			}
			if t.Logf("%d of %d positions agree", agreed, len(games)); agreed*100 < len(games)*97 {
				t.Error("that is under 97%")
			}
		})
	}
}

// No trained network of most versions is at hand, so KataGo runs random ones.
func TestAgreesWithKataGoOnEveryVersion(t *testing.T) {
	g := selfPlay(newGame(19, 19, game.Japanese(), 6.5), 30, 1, rand.New(rand.NewPCG(1, 2)))
	for version := oldestVersion; version <= newestVersion; version++ {
		t.Run(fmt.Sprint(version), func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "tiny.bin.gz")
			if err := os.WriteFile(path, zipped(tinyFile(version, false)), 0o600); err != nil {
				t.Fatal(err)
			}
			want := startKataGo(t, path).evaluate(g, 0)
			n, err := Load(path)
			if err != nil {
				t.Fatal(err)
			}
			var got Output
			n.NewEvaluator(Float32).Evaluate(g, Query{}, &got)
			if d := disagreement(got, want); d != "" {
				t.Errorf("differs in %s", d)
			}
		})
	}
}

var record = flag.Bool("record", false, "ask TENGEN_KATAGO for new recorded outputs")

func TestRecordKataGo(t *testing.T) {
	if !*record {
		t.Skip("-record is not set")
	}
	oracle, r := startKataGo(t, findModel(t, "tengen")), rand.New(rand.NewPCG(5, 6))
	var all []recording
	for i, g := range slices.Concat(ownGames(9, 9, 32, r), ownGames(13, 13, 4, r), ownGames(19, 19, 4, r), ownGames(5, 7, 4, r)) {
		s := g.Setup()
		all = append(all, recording{s.Board.String(), s.Rules, s.Komi, s.Handicap, g.Moves(), i % board.Symmetries, oracle.evaluate(g, i%board.Symmetries)})
	}
	text, err := json.Marshal(all)
	if err == nil {
		err = os.WriteFile(recordingsFile, zipped(text), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}
