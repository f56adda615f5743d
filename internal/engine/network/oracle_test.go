package network

import (
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
)

var record = flag.Bool("record", false, "ask TENGEN_KATAGO for new recorded outputs")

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

func writeRecordings(t *testing.T) {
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
	if *record {
		writeRecordings(t)
	}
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
