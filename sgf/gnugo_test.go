package sgf_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tengen/board"
	"tengen/sgf"
)

func needs(t *testing.T, variable string) string {
	value := os.Getenv(variable)
	if value == "" {
		t.Skip("set " + variable + " to run this")
	}
	return value
}

func TestRealGamesEndAsInGNUGo(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(needs(t, "TENGEN_SHARED"), "records", "*", "*.sgf"))
	if len(paths) == 0 {
		t.Fatal("TENGEN_SHARED holds no records")
	}
	var records []*sgf.Record
	for _, path := range paths {
		records = append(records, parse(t, string(readFile(t, path)), ""))
	}
	compareWithGNUGo(t, paths, records)
	compareWithGNUGo(t, write(t, records), records)
}

func TestGNUGoReadsWhatWeWrite(t *testing.T) {
	var records []*sgf.Record
	for _, c := range recordCases(t) {
		games, err := sgf.Parse(c.data, c.charset())
		if err != nil {
			t.Fatal(err)
		}
		records = append(records, games...)
	}
	compareWithGNUGo(t, write(t, records), records)
}

func write(t *testing.T, records []*sgf.Record) (paths []string) {
	folder := t.TempDir()
	for i, record := range records {
		paths = append(paths, filepath.Join(folder, fmt.Sprintf("%d.sgf", i)))
		if err := os.WriteFile(paths[i], []byte(record.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return paths
}

func compareWithGNUGo(t *testing.T, paths []string, records []*sgf.Record) {
	var script strings.Builder
	for _, path := range paths {
		fmt.Fprintf(&script, "loadsgf %s\nlist_stones black\nlist_stones white\n", path)
	}
	gnugo := exec.CommandContext(t.Context(), needs(t, "TENGEN_GNUGO"), "--mode", "gtp")
	gnugo.Stdin = strings.NewReader(script.String())
	output, err := gnugo.Output()
	if err != nil {
		t.Fatal(err)
	}
	replies := strings.Split(string(output), "\n\n")
	for i, record := range records {
		end := record.Position(record.End())
		for side, color := range []board.Color{board.Black, board.White} {
			ours := []string{"="}
			for p := range end.Board.Stones(color).All() {
				ours = append(ours, end.Board.Vertex(p))
			}
			if theirs := strings.Fields(replies[3*i+1+side]); !slices.Equal(ours, theirs) {
				t.Errorf("%s (%s): %v has %v, but in GNU Go %v", paths[i], replies[3*i], color, ours, theirs)
			}
		}
	}
}
