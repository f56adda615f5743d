package sgf_test

import (
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tengen/sgf"
)

// outcomes gives each game's text and repairs, or its error's code.
func outcomes(data, charset string) (list []string) {
	for record, err := range sgf.Records([]byte(data), charset) {
		if err != nil {
			list = append(list, errorCode(err))
		} else {
			list = append(list, brief(record)+codes(record.Repairs))
		}
	}
	return list
}

func TestWhereGamesBeginAndEnd(t *testing.T) {
	const next = "(;SZ[9];B[cc])"
	for text, want := range map[string]string{
		// Cut off, with the next game behind.
		"(;SZ[9];B[aa];W[" + next:             "(;SZ[9];B[aa];)cut_short " + next,
		"(;SZ[9];B[aa];W" + next:              "(;SZ[9];B[aa];)cut_short " + next,
		"(;SZ[9];B[aa]C[so \\" + next:         "(;SZ[9];B[aa])cut_short " + next,
		"(;SZ[9];B[aa]C[\xe9\x9d\n" + next:    "(;SZ[9];B[aa])cut_short " + next,
		"(;SZ[9];B[aa](;W[bb])(" + next:       "(;SZ[9];B[aa];W[bb])cut_short " + next,
		"(;SZ[9]PB[Pi" + next:                 "syntax " + next,
		"(;" + next:                           "syntax " + next,
		"(;B[aa];W[\n(;B[cc])":                "(;B[aa];)cut_short (;B[cc])",
		"(;AB[aa];W[bb]\n(;AB[cc](;W[dd]))":   "(;AB[aa];W[bb])cut_short (;AB[cc];W[dd])",
		"(;SZ[9];B[aa](;C[x]PB[a];B[cc])":     "(;SZ[9];B[aa])cut_short (;C[x]PB[a];B[cc])",
		"(;SZ[9];B[aa](;SZ[9];B[bb]?)" + next: "(;SZ[9];B[aa])cut_short syntax " + next,
		"(;GM[1];B[aa](;GM[1];B[bb]))":        "(;;B[aa])cut_short (;;B[bb])",

		// Broken in the middle, or at the start.
		"(;SZ[9];B[aa]?(;W[bb])(;W[cc]))" + next:      "syntax " + next,
		"(;B[aa]?(;W[bb])(;W[cc]))(;B[dd])":           "syntax (;B[dd])",
		"(;SZ[9];B[aa])(;W[bb])(;W[cc]))" + next:      "(;SZ[9];B[aa])stray_moves " + next,
		next + "(?SZ[9];B[aa](;W[bb])(;W[cc]))":       next + " no_start",
		"(;SZ[9];B[aa]C[x];)(\x00\x00[4]SZ[9];B[bb])": "(;SZ[9];B[aa]C[x];) no_start",
		"a];W[bb];B[cc])" + next:                      "no_start " + next,
		"(;SZ[9]C[\xe9];B[aa])(;SZ[9]?)" + next:       "charset syntax " + next,
		"(;SZ[9]?)(;SZ[9]C[\xe9];B[aa])" + next:       "syntax charset " + next,

		// Sound, however it looks.
		"(;SZ[9];B[aa]" + "(;PB[a];W[bb])(;SZ[9];W[cc]))":       "(;SZ[9];B[aa](;PB[a];W[bb])(;SZ[9];W[cc]))",
		"(;SZ[9];B[aa](;SZ[9](;PB[a])(;PB[b]))":                 "(;SZ[9];B[aa])cut_short (;SZ[9](;PB[a])(;PB[b]))",
		`(;C[try (;GM[1\]SZ[9\];B[aa\])]PB[a])`:                 `(;C[try (;GM[1\]SZ[9\];B[aa\])]PB[a])`,
		"Is KM[6]HA[2] right? I played ;B[aa];W[bb] :) " + next: next,
		next + ") :) (;B[aa]) :)":                               next + " (;B[aa])",
		"(;)(;;)(;(;B[aa])(;B[bb]))":                            "(;) (;;) (;(;B[aa])(;B[bb]))",
		"The game (;C[x];B[aa]) and another (SZ[9]PB[a])":       "(;C[x];B[aa]) (;SZ[9]PB[a])missing_semicolon",

		// Web pages.
		"<script>for(;;){}</script>": "no_record",
		"for (;;);{}":                "no_record",
		"for(;a[i];b[i]++);for (;B[i];);for(;(x=y););f(PC[i]);x=(AB[0]) (;)": "no_record",
		"<script>for(;;){}</script><pre>" + next + "</pre>for(;;)":           next,
	} {
		if got := strings.Join(outcomes(text, ""), " "); got != want {
			t.Errorf("%q\n gives %s\n  want %s", text, got, want)
		}
	}
}

func TestAnErrorNamesItsGameIfThereAreSeveral(t *testing.T) {
	for text, want := range map[string]string{
		"(;SZ[9]?)":            ` line 1, column 8: found "?"`,
		"(;SZ[9]?)(;SZ[9])":    `1 line 1, column 8: found "?"`,
		"(;SZ[9])\n(;SZ[99])":  "2 the board size",
		"(;SZ[9]PB[\n(;SZ[9])": "1 line 2, column 1: found the next game",
	} {
		_, err := sgf.Parse([]byte(text), "")
		if fault, ok := errors.AsType[*sgf.Error](err); !ok || !strings.HasPrefix(fault.Params["game"]+" "+fault.Error(), want) {
			t.Errorf("%q gives %#v, want %s", text, err, want)
		}
	}
}

func TestTextThatLooksLikeAGameStaysText(t *testing.T) {
	for _, comment := range []string{"see (;GM[1", "(SZ[9", `\(;PB[a (;GM[1]FF[4`, "(;GM[1]SZ[9];B[aa])", "(;C[(;GM[1]"} {
		record := parse(t, "(;C[x]SZ[9];B[aa])", "")
		record.Root.Set("C", comment)
		if again := parse(t, record.String(), ""); again.Root.Get("C") != comment || again.String() != record.String() {
			t.Errorf("%q comes back as %s", comment, again)
		}
	}
	// Earlier releases stored such text without an escape.
	record, err := sgf.Reread("(;GM[1]FF[4]CA[UTF-8]\n;B[aa]C[see (;GM[1]FF[4];W[bb])\n")
	if err != nil || record.Root.Next().Get("C") != "see (;GM[1" || record.Position(record.End()).Moves != 2 {
		t.Errorf("got %v and %v", record, err)
	}
	for _, text := range []string{"", "()", "x", "(;SZ[9]?)"} {
		if _, err := sgf.Reread(text); errorCode(err) != "syntax" {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

// soundGames returns games in UTF-8 that need no repair, with real ones if there are any.
func soundGames(t *testing.T) (games []string) {
	paths, _ := filepath.Glob(filepath.Join(casesFolder, "*.sgf"))
	if shared := os.Getenv("TENGEN_SHARED"); shared != "" {
		for _, pattern := range []string{"records/*.sgf", "records/*/*.sgf", "problems/*.sgf"} {
			more, _ := filepath.Glob(filepath.Join(shared, pattern))
			paths = append(paths, more...)
		}
	}
	for _, path := range paths {
		text := strings.TrimSpace(string(readFile(t, path)))
		if records, err := sgf.Parse([]byte(text), "utf-8"); err == nil && len(records) == 1 && len(records[0].Repairs) == 0 &&
			strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") && records[0].Root.Next() != nil {
			games = append(games, text)
		}
	}
	return games
}

var seeds = flag.Uint64("seeds", 2, "how many seeds the property tests try")

func TestDamageToOneGameHarmsNoOther(t *testing.T) {
	games := soundGames(t)
	for seed := range *seeds {
		damageGames(t, games, seed)
	}
}

func damageGames(t *testing.T, games []string, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 2))
	const marks = `?()[];\a`
	damages := []struct {
		name        string
		alwaysShows bool
		do          func(game string, at int) string
	}{
		{"cut", true, func(game string, at int) string { return game[:max(at, strings.Index(game, "[")+1)] }},
		{"insertion", false, func(game string, at int) string {
			return game[:at] + string(marks[random.IntN(len(marks))]) + game[at:]
		}},
		{"deletion", false, func(game string, at int) string { return game[:at] + game[at+1:] }},
		{"zeros", false, func(game string, at int) string { return game[:at] + "\x00\x00\x00" + game[min(at+3, len(game)):] }},
	}
	for trial := range 2000 {
		damage, victim := damages[trial%len(damages)], random.IntN(4)
		var texts, want []string
		for range 4 {
			game := games[random.IntN(len(games))]
			texts, want = append(texts, game), append(want, outcomes(game, "utf-8")...)
		}
		at := random.IntN(len(texts[victim]))
		texts[victim] = damage.do(texts[victim], at)
		got := outcomes(strings.Join(texts, []string{"", "\n", "\r\n\r\n"}[random.IntN(3)]), "utf-8")
		if len(got) != len(want) || !slices.Equal(got[:victim], want[:victim]) || !slices.Equal(got[victim+1:], want[victim+1:]) ||
			damage.alwaysShows && got[victim] != "syntax" && !strings.Contains(got[victim], "cut_short") {
			t.Errorf("seed %d: %s at byte %d of game %d, %q\ngives %.40q", seed, damage.name, at, victim+1, texts[victim][max(at-40, 0):min(at+40, len(texts[victim]))], got)
		}
	}
}

// Each of these would take a hundred times as long if a game's damage made the reader search the rest of the file.
func TestManyDamagedGamesAreReadInOnePass(t *testing.T) {
	const count = 20_000
	for piece, want := range map[string]int{
		"(;GM[1];B[aa]": count, "(;GM[": count, "(;GM[1]?": count, "(;B[aa]?)": count, "(;B[": count, "(;)": count,
		"(;C[": 1, "x(;": 1, "x(;a[": 1, "GM[": 1, "GM[1]B[aa]:(;B[aa])": count, ";GM[1];B[aa])": count,
	} {
		if got := len(outcomes(strings.Repeat(piece, count), "")); got != want {
			t.Errorf("%q gives %d games, want %d", piece, got, want)
		}
	}
}
