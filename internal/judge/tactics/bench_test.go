package tactics

import (
	"os"
	"strings"
	"testing"
)

// shapes returns the groups in testdata that the guide's weights are fitted on, and the rest with the classic shapes.
func shapes(t testing.TB) (tuning, heldOut []Problem) {
	data, err := os.ReadFile("testdata/shapes.txt")
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		goal, diagram, _ := strings.Cut(line, " ")
		if p := pose(black, Goal(goal), strings.ReplaceAll(diagram, "/", "\n")); i/2%2 == 0 {
			tuning = append(tuning, p)
		} else {
			heldOut = append(heldOut, p)
		}
	}
	for _, c := range classics {
		if c.problem.aboutLife() {
			heldOut = append(heldOut, c.problem)
		}
	}
	return tuning, heldOut
}

// BenchmarkShapes reads every move of each shape. It uses nothing new, so it also runs in an earlier checkout.
func BenchmarkShapes(b *testing.B) {
	_, heldOut := shapes(b)
	for b.Loop() {
		for _, p := range heldOut {
			if reading, err := Read(NoPause, p); err != nil || reading.Best == Unknown {
				b.Fatal(reading.Best, err)
			}
		}
	}
}
