package sgf_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tengen/board"
	"tengen/sgf"
)

const casesFolder = "../testdata/cases"

type recordCase struct {
	File   string
	Expect map[string]any
	data   []byte
}

func (c recordCase) charset() string {
	charset, _ := c.Expect["charset"].(string)
	return charset
}

func recordCases(t testing.TB) []recordCase {
	var cases []recordCase
	if err := json.Unmarshal(readFile(t, filepath.Join(casesFolder, "index.json")), &cases); err != nil {
		t.Fatal(err)
	}
	cases = slices.DeleteFunc(cases, func(c recordCase) bool { return strings.HasSuffix(c.File, ".gtp") })
	for i := range cases {
		cases[i].data = readFile(t, filepath.Join(casesFolder, cases[i].File))
	}
	return cases
}

func TestCases(t *testing.T) {
	for _, c := range recordCases(t) {
		t.Run(c.File, func(t *testing.T) {
			records, err := sgf.Parse(c.data, c.charset())
			games, isArchive := c.Expect["games"].([]any)
			if !isArchive {
				games = []any{c.Expect}
			}
			if len(records) != len(games) {
				t.Fatalf("it gives %d games and the error %v", len(records), err)
			}
			for i, record := range records {
				checkCase(t, record, games[i].(map[string]any))
			}
			if c.charset() != "" {
				if _, err := sgf.Parse(c.data, ""); errorCode(err) != "charset" {
					t.Errorf("without its charset, the error is %v", err)
				}
			}
		})
	}
}

func checkCase(t *testing.T, record *sgf.Record, expect map[string]any) {
	facts := factsOf(record)
	for name, want := range expect {
		got, known := facts[name]
		if !known && !slices.Contains([]string{"note", "charset", "encoding", "format", "komi_also_ok"}, name) {
			t.Errorf("the index expects %s, which is not checked", name)
		} else if known && fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s is %v, want %v", name, got, want)
		}
	}
	again := parse(t, record.String(), "")
	if len(again.Repairs) > 0 || again.String() != record.String() {
		t.Errorf("written and read again, it is %s with repairs %v, want %s", again, again.Repairs, record)
	}
}

func TestHowAFileWasSavedChangesNothing(t *testing.T) {
	lineEnds := func(end string) func([]byte) []byte {
		return func(data []byte) []byte {
			return bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\n"), []byte(end))
		}
	}
	around := func(before, after string) func([]byte) []byte {
		return func(data []byte) []byte { return slices.Concat([]byte(before), data, []byte(after)) }
	}
	variants := map[string]func([]byte) []byte{
		"LF": lineEnds("\n"), "CRLF": lineEnds("\r\n"), "CR": lineEnds("\r"),
		"blank lines": around("\n \n", "\n\n"),
		"mail":        around("From: Ren\xe9 (Pine[5k]) (;-)\nSubject: a game (W+R); look\n\n", "\n-- \nsent (today)\n"),
		"padding":     around("", "\x1a\x00\x00"),
	}
	for _, c := range recordCases(t) {
		if strings.Contains(c.File, "bom") || strings.HasSuffix(c.File, ".zip") {
			continue
		}
		want := parse(t, string(c.data), c.charset()).String()
		for name, change := range variants {
			if got := parse(t, string(change(c.data)), c.charset()).String(); got != want {
				t.Errorf("%s with %s gives %s, want %s", c.File, name, got, want)
			}
		}
	}
}

// factsOf describes a record in the words of the index.
func factsOf(record *sgf.Record) map[string]any {
	info, start, end := record.Info(), record.Position(record.Root), record.Position(record.End())
	var mainLine []string
	passes, variations := 0, 0
	for n := range record.Root.MainLine() {
		if m, ok := n.Move(); ok {
			mainLine = append(mainLine, initial(m.Color)+" "+m.Point.String())
			if m.Point == board.Pass {
				passes++
			}
		}
		variations += max(len(n.Children())-1, 0)
	}
	facts := map[string]any{
		"size": info.Width, "black": info.Black, "white": info.White, "result": info.Result,
		"handicap": info.Handicap, "komi": nil, "moves": end.Moves, "passes": passes,
		"variations": variations, "main_line": mainLine, "first": initial(start.ToMove),
		"setup_black": sorted(start.Board.Stones(board.Black)), "setup_white": sorted(start.Board.Stones(board.White)),
		"final_black": sorted(end.Board.Stones(board.Black)), "final_white": sorted(end.Board.Stones(board.White)),
		"view": record.Root.Get("VW"), "root_comment": record.Root.Get("C"), "comment_move_1": record.Root.Next().Get("C"),
		"warning": len(record.Repairs) > 0, "export_has": record.String()[len("(;GM[1]FF[4]"):][:len("CA[UTF-8]")],
	}
	if info.HasKomi {
		facts["komi"] = info.Komi
	}
	return facts
}

func initial(c board.Color) string { return strings.ToUpper(c.String()[:1]) }

func sorted(points board.Set) []string {
	var names []string
	for p := range points.All() {
		names = append(names, p.String())
	}
	slices.Sort(names)
	return names
}

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
