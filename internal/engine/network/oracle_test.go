package network

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
)

// disagreement names the outputs that differ by more than rounding explains.
func disagreement(got, want Output) string {
	var found []string
	check := func(name string, tolerance float64, got, want []float32) {
		worst := 0.0
		for i := range want {
			worst = max(worst, math.Abs(float64(got[i]-want[i])))
		}
		if !(worst <= tolerance) || len(got) != len(want) {
			found = append(found, fmt.Sprintf("%s by %.4f", name, worst))
		}
	}
	check("policy", 0.002, got.Policy, want.Policy)
	check("optimistic policy", 0.002, got.Optimistic, want.Optimistic)
	check("ownership", 0.005, got.Ownership, want.Ownership)
	values := func(o Output) []float32 { return []float32{o.Win, o.Loss, o.NoResult, o.ValueError} }
	check("value", 0.002, values(got), values(want))
	points := func(o Output) []float32 { return []float32{o.Lead, o.ScoreMean, o.ScoreError, o.TimeLeft} }
	check("score", 0.05, points(got), points(want))
	check("deviation", 0.5, []float32{got.ScoreDeviation}, []float32{want.ScoreDeviation}) // from rounded squares
	return strings.Join(found, ", ")
}

func describe(g *game.Game) string {
	return fmt.Sprintf("%+v, komi %v, handicap %d, after %v\n%v", g.Rules(), g.Komi(), g.Setup().Handicap, g.Moves()[max(0, g.Len()-5):], g.Board())
}

// recording is what KataGo made of one of our games, with our network.
type recording struct {
	Board    string
	Rules    game.Rules
	Komi     float64
	Handicap int
	Moves    []board.Move
	Symmetry int
	Output   Output
}

const recordingsFile = "testdata/katago.json.gz"

func (r recording) game(t *testing.T) *game.Game {
	g, err := game.New(game.Setup{Board: board.MustParse(r.Board), Rules: r.Rules, Komi: r.Komi, Handicap: r.Handicap})
	for i := 0; i < len(r.Moves) && err == nil; i++ {
		err = g.Play(r.Moves[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func recordings(t *testing.T) (all []recording) {
	file, err := os.Open(recordingsFile)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err == nil {
		err = json.NewDecoder(text).Decode(&all)
	}
	if err != nil || len(all) == 0 {
		t.Fatalf("%d recordings: %v", len(all), err)
	}
	return all
}

func TestAgreesWithRecordedKataGo(t *testing.T) {
	e := Embedded().NewEvaluator(Float32)
	var got Output
	for _, r := range recordings(t) {
		g := r.game(t)
		e.Evaluate(g, Query{Symmetry: r.Symmetry}, &got)
		if d := disagreement(got, r.Output); d != "" {
			t.Errorf("differs in %s: %s", d, describe(g))
		}
	}
}

// rounding sums how far one precision is from another.
type rounding struct {
	divergence, lead, bias float64
	count                  int
}

func (r *rounding) add(got, want Output) {
	for i, p := range want.Policy {
		if p > 0 {
			r.divergence += float64(p) * math.Log(float64(p/got.Policy[i]))
		}
	}
	r.lead += math.Abs(float64(got.Lead - want.Lead))
	r.bias += float64(got.Lead - want.Lead)
	r.count++
}

func (r *rounding) check(t *testing.T) {
	n := float64(r.count)
	t.Logf("%d positions: policy KL %.5f, mean lead error %.3f, of which bias %+.3f", r.count, r.divergence/n, r.lead/n, r.bias/n)
	if !(r.divergence/n < 0.01 && r.lead/n < 0.4) {
		t.Error("the limits are 0.01 and 0.4")
	}
}

func TestDefaultPrecisionOnRecordedGames(t *testing.T) {
	e := Embedded().NewEvaluator(Auto)
	var got Output
	var sum rounding
	for _, r := range recordings(t) {
		e.Evaluate(r.game(t), Query{Symmetry: r.Symmetry}, &got)
		sum.add(got, r.Output)
	}
	sum.check(t)
}

func TestDefaultPrecisionOnRealGames(t *testing.T) {
	for model, count := range map[string]int{"tengen": 100, "g170e-b10c128": 100, "kata1-b28c512nbt": 4} {
		t.Run(model, func(t *testing.T) {
			games := realGames(t, "19x19", count, rand.New(rand.NewPCG(7, 8)))
			n, err := Load(findModel(t, model))
			if err != nil {
				t.Fatal(err)
			}
			exact, quick := n.NewEvaluator(Float32), n.NewEvaluator(Auto)
			var got, want Output
			var sum rounding
			for _, g := range games {
				exact.Evaluate(g, Query{}, &want)
				quick.Evaluate(g, Query{}, &got)
				sum.add(got, want)
			}
			sum.check(t)
		})
	}
}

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
