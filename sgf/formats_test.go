package sgf_test

import (
	"path/filepath"
	"strings"
	"testing"
)

func ngf(handicap, komi, result string, moves ...string) string {
	return strings.Join(append([]string{"Club", "9", "Grey Heron  3DP", "Pine 4K*", "", handicap, "0", komi, "20240512 [14:05]", "5", result, "2"}, moves...), "\n")
}

const (
	ngfRoot = "PB[Pine]BR[4k*]PW[Grey Heron]WR[3p]GN[Club]DT[2024-05-12]"
	ugfHead = "[Header]\nVer=UGF3,200\nSize=9\n"
)

func TestServersFormats(t *testing.T) {
	for text, want := range map[string]string{
		ngf("2", "0", "White wins by 3.5!", "PMABWFFFF", "PMACBAAAA"):                          "(;SZ[9]RU[Japanese]KM[0]" + ngfRoot + "HA[2]AB[gc][cg]RE[W+3.5];W[ee];B[])",
		ngf("0", "7", "", "PMABBBCCB", "PMACW"):                                                "(;SZ[9]RU[Japanese]KM[7.5]" + ngfRoot + ";B[ab])cut_short",
		ngf("0", "7", "", "PMABBBCCB\n"):                                                       "(;SZ[9]RU[Japanese]KM[7.5]" + ngfRoot + ";B[ab])cut_short",
		ngf("0", "7", ""):                                                                      "no_moves",
		ngf("0", "7", "", "PMABBBTTB", "PMACWFFFF"):                                            "bad_line",
		ngf("0", "7", "", "PMAB?", "PMACWFFFF"):                                                "bad_line",
		"GICup\nGIPine\nGIHeron\nGI\nGI\nGI2006-9-5\nGI19\nGI0\nGI0\nGI6\nGI1\nPMABBREER\nGI1": "(;SZ[19]RU[Japanese]KM[6.5]GN[Cup]GC[Pine, Heron]DT[2006-09-05];B[qd])",

		ugfHead + "Hdcp=2,-5.50\nWinner=W,C\n[Data]\nCB,B1,0,0\nGG,B1,0,0\nAB,W1,1,0 '00:00:31\nYA,B1,2,0\nYZ,MK,3,0": "(;SZ[9]HA[2]KM[-5.5]RE[W+R]AB[cb][gg];W[ab];B[])",
		ugfHead + "Lang=SJIS\nPlayerB=\x95\x5c,5k\n[Data]\n":                                                          "(;SZ[9]PB[表]BR[5k])",
		ugfHead + "Lang=UTF8\nComment=for(;a[i];)\n[Data]\n":                                                          `(;SZ[9]GC[for(;a[i\];)])`,
		ugfHead + "[Data]\nAA,B1,1,0\nBB,W":                                                                           "(;SZ[9];B[aa])cut_short",
		ugfHead + "Moves=2\n[Data]\nAA,B1,1,0\n":                                                                      "(;SZ[9];B[aa])cut_short",
		ugfHead + "[Data]\nAA,B1,1,0\nCC,B1,3,0\n":                                                                    "bad_line",
		ugfHead + "[Data]\nAK,B1,1,0\n":                                                                               "bad_line",
		ugfHead + "Size=99\n[Data]\n":                                                                                 "bad_size",
		ugfHead:                                                                                                       "no_moves",
		"[Header]\nDate=2024\n[Data]\nSample,1\n":                                                                     "no_record",
		ugfHead + "[Data]\nAA,B1,1,0\n[Figure]\n.Text,1\nBad.\n[5k] says so\n.#,2,3,A\n.EndText\n.Fig,1\nBB,B1,1,0\n.Text\nBetter.\n.EndText\n.EndFig\n": `(;SZ[9];B[aa]LB[bc:A]C[Bad.[5k\] says so])figures`,
		ugfHead + "CoordinateType=IGS\n[Data]\nAA,B1,1,0\nBB,W1,2,0\n[ReviewNode]\nNODE,1,0,0,0\nNODE,2,1,1,1\n VARIATION,\n NODE,5,2,3,3\n NODE,6,1,20,20\n VARIATIONEND,\n" +
			"NODE,3,2,2,2\n VARIATION,\n NODE,7,1,4,4\n VARIATIONEND,\n[ReviewComment]\n.Comment,1\nHello\n.Comment,5\nBetter\n": "(;SZ[9]C[Hello];B[ai](;W[bh](;)(;B[df]))(;W[cg]C[Better];B[]))",
	} {
		if got := strings.Join(outcomes(text, ""), " "); got != want {
			t.Errorf("%q\n gives %s\n  want %s", text, got, want)
		}
	}
}

func TestNGFResults(t *testing.T) {
	for sentence, want := range map[string]string{
		"Black wins by  resign!": "B+R", "White loses on time": "B+T", "Black loses by 12!": "W+12",
		"백 불계승": "W+R", "흑 3집반승": "B+3.5", "黑中盘胜": "B+R", "白半目勝ち": "W+0.5", "黑胜3/4子": "黑胜3/4子", "Draw": "Draw",
	} {
		if got := parse(t, ngf("0", "6", sentence, "PMABBBBBB", "PMACWCCCC"), "").Info().Result; got != want {
			t.Errorf("%q is read as %q, want %q", sentence, got, want)
		}
	}
}

// Wherever the first of two joined files is cut, the second opens, and lost moves are told of.
func TestJoinedFilesAreACollection(t *testing.T) {
	for name, charset := range map[string]string{"wbaduk-even.ngf": "", "pandanet.ugf": "", "tygem-handicap3.gib": "euc-kr"} {
		text := string(readFile(t, filepath.Join(casesFolder, name)))
		whole := outcomes(text, charset)[0]
		for at := len(text) * 2 / 3; at <= len(text); at++ {
			got := outcomes(text[:at]+"\n"+text, charset)
			if len(got) != 2 || got[1] != whole {
				t.Fatalf("%s cut at %d gives %q", name, at, got)
			}
			_, moves, _ := strings.Cut(whole, ";B[")
			if strings.HasSuffix(got[0], ")") && !strings.HasSuffix(got[0], moves) {
				t.Errorf("%s cut at %d gives %s without a word", name, at, got[0])
			}
		}
	}
}

func TestFoxsZeroKomiIsDoubted(t *testing.T) {
	for properties, want := range map[string]string{
		"AP[GNU Go:3.8]KM[0]HA[0]AP[foxwq];B[aa]": "zero_komi",
		"AP[YuanYu]KM[0];B[aa];W[bb]":             "zero_komi",
		"BR[3段]KM[0];B[aa]":                       "zero_komi",
		"AP[foxwq]KM[0]HA[1];B[aa]":               "",
		"AP[foxwq]KM[0]HA[2];AB[dd][pp];W[aa]":    "",
		"AP[foxwq]KM[0];AB[dd][pp];W[aa]":         "",
		"AP[foxwq]KM[0];B[dd];B[pp];W[aa]":        "",
		"AP[foxwq];B[aa]":                         "",
		"BR[七段]DT[1846]KM[0];B[aa]":               "",
	} {
		if record := parse(t, "(;"+properties+")", ""); codes(record.Repairs) != want || record.Info().HasKomi && record.Info().Komi != 0 {
			t.Errorf("%s gives %v", properties, record.Repairs)
		}
	}
}
