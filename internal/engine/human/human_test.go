package human

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"

	"tengen/internal/engine/kernel"
)

func TestGoAgreesWithTheScriptThatFitted(t *testing.T) {
	var fitted struct {
		Channels [][Channels]float32
		Policies map[Rank][]float64
	}
	text, err := os.ReadFile("testdata/fitted.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(text, &fitted); err != nil || len(fitted.Policies) == 0 {
		t.Fatal("no policies:", err)
	}
	moves := len(fitted.Channels)
	input := make([]float32, moves*kernel.Blocks(Channels)*kernel.Lanes)
	for move, channels := range fitted.Channels {
		for c, x := range channels {
			input[(c/kernel.Lanes*moves+move)*kernel.Lanes+c%kernel.Lanes] = x
		}
	}
	for _, set := range []*kernel.Set{kernel.Best(), kernel.Plain()} {
		head := Head{work: kernel.NewWorkspace(set)}
		opinion := head.run(nil, input, slices.Repeat([]float32{1}, moves))
		for rank, want := range fitted.Policies {
			for move, got := range opinion.Policy(nil, rank) {
				if !(math.Abs(float64(got)/want[move]-1) < 1e-3) {
					t.Errorf("%s, %v, move %d: %g, but the script has %g", set.Name, rank, move, got, want[move])
				}
			}
		}
	}
}

func TestRanksAreReadAsWritten(t *testing.T) {
	for text, want := range map[string]Rank{"30k": 1, "25k": Weakest, "1k": Dan(1) - 1, "1d": Kyu(1) + 1, "5d": Strongest} {
		if got, err := ParseRank(text); got != want || err != nil || got.String() != text {
			t.Errorf("%s is read as %d, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "0k", "0d", "31k", "10d", "5", "k", "-3k", "1p"} {
		if got, err := ParseRank(text); err == nil {
			t.Errorf("%q is read as %v", text, got)
		}
	}
}
