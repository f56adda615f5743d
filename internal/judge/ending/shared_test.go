package ending

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
)

// readEnding reads a final position and its dead stones, as online-go/score-estimator stores them.
func readEnding(t *testing.T, path string) (g *game.Game, dead board.Set) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(text)) {
		if row := strings.Fields(line); len(row) > 2 && row[0] != "#" {
			rows = append(rows, row)
		}
	}
	b, err := board.New(len(rows[0]), len(rows)/2)
	if err != nil {
		t.Fatal(err)
	}
	for p := range b.Points() {
		b.Set(p, map[string]board.Color{"1": board.Black, "-1": board.White}[rows[p.Y()][p.X()]])
		if b.At(p) != board.Empty && rows[b.Height()+p.Y()][p.X()] == "1" {
			dead.Add(p)
		}
	}
	if g, err = game.New(game.Setup{Board: b, Komi: 7.5}); err != nil {
		t.Fatal(err)
	}
	return g, dead
}

func TestRealEndings(t *testing.T) {
	shared := os.Getenv("TENGEN_SHARED")
	if shared == "" {
		t.Skip("TENGEN_SHARED is not set")
	}
	paths, _ := filepath.Glob(filepath.Join(shared, "endings", "*.game"))
	e := engine.New(network.Embedded(), engine.Config{Precision: network.Float32})
	right := 0
	for _, path := range paths {
		g, dead := readEnding(t, path)
		j, err := Judge(t.Context(), e, engine.Ticket{}, g)
		if err != nil {
			t.Fatal(err)
		}
		if j.Marks.Dead == dead {
			right++
		} else {
			t.Logf("%s: missed %v, and wrongly marked %v", filepath.Base(path), dead.Minus(j.Marks.Dead), j.Marks.Dead.Minus(dead))
		}
	}
	t.Logf("%d of %d exactly right", right, len(paths))
	if right < 53 {
		t.Error("want at least 53")
	}
}
