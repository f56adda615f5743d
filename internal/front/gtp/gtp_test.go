package gtp

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/player"
	"tengen/internal/protocol"
	"tengen/sgf"
)

func testConfig(level int) Config {
	files := map[string]string{
		"my game.sgf": "(;SZ[5:3]KM[2.5]RU[Japanese];B[aa];W[ba];B[cc];W[ab])",
		"plain.sgf":   "(;SZ[2];B[aa];W[bb];B[ab];W[ba];B[aa];W[ab];B[aa];W[bb];B[ab];W[ba])",
	}
	return Config{
		Name: "Tengen", Version: "1.2",
		Engine: engine.New(network.Embedded(), engine.Config{Threads: 1}),
		Player: player.Config{Level: level, Seed: 1, Visits: 8},
		LoadRecord: func(path string) (*sgf.Record, error) {
			records, err := sgf.Parse([]byte(files[path]), "")
			if err != nil {
				return nil, err
			}
			return records[0], nil
		},
		SaveRecord: func(path string, data []byte) error {
			files[path] = string(data)
			return nil
		},
	}
}

// replies runs a script, and returns each reply without its blank line.
func replies(t testing.TB, config Config, script string) []string {
	t.Helper()
	var output strings.Builder
	if err := Serve(t.Context(), strings.NewReader(script), &output, config); err != nil {
		t.Fatal(err)
	}
	list := strings.Split(output.String(), "\n\n")
	if list[len(list)-1] != "" {
		t.Fatalf("the output does not end in a blank line: %q", output.String())
	}
	return list[:len(list)-1]
}

// converse checks lines of "command → reply". Without an arrow the reply is a bare
// "=", and one that ends in "…" is a prefix.
func converse(t *testing.T, config Config, transcript string) {
	t.Helper()
	var commands, wanted []string
	for line := range strings.Lines(strings.TrimSpace(transcript)) {
		command, want, found := strings.Cut(strings.TrimSpace(line), " → ")
		if !found {
			want = "="
		}
		commands, wanted = append(commands, command), append(wanted, want)
	}
	got := replies(t, config, strings.Join(commands, "\n"))
	if len(got) != len(wanted) {
		t.Fatalf("%d replies to %d commands: %q", len(got), len(wanted), got)
	}
	for i, want := range wanted {
		reply := strings.ReplaceAll(strings.TrimSpace(got[i]), "\n", "|")
		if prefix, isPrefix := strings.CutSuffix(want, "…"); reply != want && (!isPrefix || !strings.HasPrefix(reply, prefix)) {
			t.Errorf("%.80s\n gives %s\n  want %s", commands[i], reply, want)
		}
	}
}

type scriptCase struct {
	File   string
	Expect struct {
		Flags   []string
		Replies []struct {
			ID       int
			OK       bool
			Text     string
			Set, Not []string
		}
	}
	script string
}

func scriptCases(t testing.TB) []scriptCase {
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join("../../../testdata/cases", name))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	var cases []scriptCase
	if err := json.Unmarshal(read("index.json"), &cases); err != nil {
		t.Fatal(err)
	}
	cases = slices.DeleteFunc(cases, func(c scriptCase) bool { return !strings.HasSuffix(c.File, ".gtp") })
	for i := range cases {
		cases[i].script = string(read(cases[i].File))
	}
	return cases
}

func TestCases(t *testing.T) {
	for _, c := range scriptCases(t) {
		weakest := player.MaxLevel
		if strings.Contains(c.script, "genmove") {
			weakest = 1
		}
		for level := weakest; level <= player.MaxLevel; level++ {
			t.Run(fmt.Sprintf("%s/level%d", c.File, level), func(t *testing.T) { c.check(t, level) })
		}
	}
}

func (c scriptCase) check(t *testing.T, level int) {
	texts := map[string]string{}
	config := testConfig(level)
	config.Lenient = slices.Contains(c.Expect.Flags, "--lenient")
	for _, reply := range replies(t, config, c.script) {
		head, text, _ := strings.Cut(reply, " ")
		texts[head] = text
	}
	if text, failed := texts["?"]; failed {
		t.Errorf("an unnumbered command failed: %s", text)
	}
	for _, want := range c.Expect.Replies {
		text, found := texts[fmt.Sprint(map[bool]string{true: "=", false: "?"}[want.OK], want.ID)]
		if !found || want.Text != "" && text != want.Text || slices.Contains(want.Not, text) ||
			want.Set != nil && !slices.Equal(slices.Sorted(slices.Values(strings.Fields(text))), slices.Sorted(slices.Values(want.Set))) {
			t.Errorf("want %+v, in the replies %v", want, texts)
		}
	}
}

func TestAdministration(t *testing.T) {
	converse(t, testConfig(1), "\uFEFF"+`7 name → =7 Tengen
		version → = 1.2
		known_command loadsgf → = true
		known_command dance → = false
		list_commands → = protocol_version|name|version|…
		8 → ?8 unknown command
		play b → ? syntax error: an argument is missing (play COLOR VERTEX)
		play red A1 → ? syntax error: "red" is not a colour (play COLOR VERTEX)
		komi 7 5 → ? syntax error: "5" is not wanted (komi POINTS)
		komi NaN → ? syntax error…
		komi 1e9 → ? unacceptable komi…
		9 name `+strings.Repeat("x", protocol.MaxLine)+` → ?9 the line is over the limit…
		quit`)
	if got := replies(t, testConfig(1), "quit\nname\n"); len(got) != 1 {
		t.Errorf("it goes on after quit: %q", got)
	}
}

func TestSettingUp(t *testing.T) {
	converse(t, testConfig(1), `
		komi 3
		boardsize 1 → ? unacceptable size
		boardsize 26 → ? unacceptable size
		boardsize 4 3
		get_komi → = 3
		undo → ? cannot undo
		play b D3
		play b A4 → ? syntax error…
		komi -0.5
		showboard → = |   A B C D| 3 . . . X| 2 . . . .| 1 . . . .|To move: white.…
		printsgf → = (;GM[1]FF[4]CA[UTF-8]AP[Tengen:1]SZ[4:3]RU[Chinese]KM[-0.5];B[da])
		set_free_handicap A1 B1 → ? board not empty
		undo
		set_free_handicap A1 A1 → ? bad vertex list
		set_free_handicap A1 pass → ? bad vertex list
		set_free_handicap A1 → ? bad vertex list
		fixed_handicap 2 → ? invalid number of stones
		place_free_handicap 12 → ? invalid number of stones
		place_free_handicap 2 → = B2 A3
		undo → ? cannot undo
		set_position b A1 w A2 w B1 → ? illegal position: A1 has no liberty
		set_position b A1 w A2
		printsgf → = (;GM[1]FF[4]CA[UTF-8]AP[Tengen:1]SZ[4:3]RU[Chinese]KM[-0.5]AB[ac]AW[ab])
		rectangular_boardsize 19 19
		place_free_handicap 11 → = D4 Q16 D16 Q4 D10 Q10 K4 K16 K10 G13 N13`)
}

func TestRules(t *testing.T) {
	converse(t, testConfig(1), `
		kata-get-rules → = {"friendlyPassOk":true,"hasButton":false,"ko":"POSITIONAL","scoring":"AREA","suicide":false,"tax":"NONE","whiteHandicapBonus":"N"}
		kata-set-rules japanese
		kata-get-rules → = {"friendlyPassOk":false,"hasButton":false,"ko":"SIMPLE","scoring":"TERRITORY","suicide":false,"tax":"SEKI","whiteHandicapBonus":"0"}
		kata-set-rules stone-scoring → ? the group tax of stone scoring is not supported
		kata-set-rules chess → ? unknown rules…
		kata-set-rules {"ko": "SITUATIONAL", "suicide": true}
		boardsize 3
		set_position w A3 w B2 w B1
		play b A1
		play w C3
		play b A2
		kgs-rules chinese
		kata-get-rules → = {"friendlyPassOk":true,"hasButton":false,"ko":"POSITIONAL",…
		showboard → = |   A B C| 3 O . O| 2 . O .| 1 . O .|…`)
}

func TestHandicapPointsFollowTheRules(t *testing.T) {
	for _, c := range scriptCases(t) {
		if c.File != "handicap-area-score.gtp" {
			continue
		}
		got := replies(t, testConfig(1), strings.Replace(c.script, "1 final_score", "kata-set-rules aga\nfinal_score", 1))
		if score := got[len(got)-2]; score != "= B+7.5" {
			t.Errorf("under AGA rules the score is %s", score)
		}
	}
}

func TestRecords(t *testing.T) {
	converse(t, testConfig(1), `
		loadsgf my game.sgf 3
		printsgf → = (;GM[1]FF[4]CA[UTF-8]AP[Tengen:1]SZ[5:3]RU[Japanese]KM[2.5];B[aa];W[ba])
		printsgf copy.sgf
		loadsgf my game.sgf
		showboard → = |   A B C D E| 3 . O . . .| 2 O . . . .| 1 . . X . .|To move: black. Captured by Black (X): 0, by White (O): 1.
		loadsgf copy.sgf
		undo
		undo
		undo → ? cannot undo
		loadsgf missing.sgf → ? cannot load file: …
		loadsgf → ? syntax error…
		loadsgf plain.sgf
		showboard → = |   A B| 2 . O| 1 . O|…
		get_komi → = 2.5`)
}

func TestRegGenmoveDoesNotPlay(t *testing.T) {
	got := replies(t, testConfig(2), "boardsize 5\nreg_genmove b\nundo\ngenmove b\nundo")
	if got[1] != got[3] || got[2] != "? cannot undo" || got[4] != "= " {
		t.Errorf("got %q", got)
	}
}

func TestCleanupCapturesBeforePassing(t *testing.T) {
	// White's stone on A5 is dead, and only B5 takes it.
	converse(t, testConfig(player.MaxLevel), `
		boardsize 5
		komi 0.5
		set_position b C1 b C2 b C3 b C4 b C5 b A4 b B4 b A2 b B2 b D3 b E3 w A5
		play w pass
		reg_genmove b → = pass
		kgs-genmove_cleanup b → = B5`)
}

func TestAtariGo(t *testing.T) {
	config := testConfig(player.MaxLevel)
	config.Rules = game.AtariGo(1)
	converse(t, config, `
		known_command kata-analyze → = false
		boardsize 19 → ? unacceptable size
		boardsize 7
		play b A1
		play w pass → ? illegal move
		play w A2
		final_score → ? cannot score
		genmove w → = B1
		final_score → = W+
		final_status_list dead
		genmove b → = resign
		boardsize 2
		play b A1
		play b B2
		genmove w → = resign`)
}

func FuzzServe(f *testing.F) {
	f.Add("boardsize 3\n1 play b A1 # x\nkomi 2\nundo\nplace_free_handicap 3\nloadsgf plain.sgf 2\nshowboard\nprintsgf")
	f.Add("boardsize 2\nkgs-time_settings byoyomi 1 2 3\ntime_left w 0 0\nkata-set-rules {}\nset_position b a1\ngenmove w")
	f.Add("boardsize 2\nkata-analyze b 5 allow b A1:B2,pass 1 minmoves 3\nlz-genmove_analyze avoid w A1 2\nkata-raw-nn 0")
	f.Add("kata-set-rule ko SIMPLE\nkata-set-params {\"wideRootNoise\":1}\nkata-get-param maxTime\nclear_cache\nplay b a1\nplay b b1")
	f.Fuzz(func(t *testing.T, script string) {
		got := replies(t, testConfig(1), "boardsize 3\n"+script)
		for _, reply := range got {
			if !strings.HasPrefix(reply, "=") && !strings.HasPrefix(reply, "?") {
				t.Errorf("%q is no reply", reply)
			}
		}
	})
}
