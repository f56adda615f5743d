package sgf_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tengen/sgf"
)

func parse(t testing.TB, text, charset string) *sgf.Record {
	t.Helper()
	records, err := sgf.Parse([]byte(text), charset)
	if err != nil || len(records) != 1 {
		t.Fatalf("%.200q gives %d records and the error %v", text, len(records), err)
	}
	return records[0]
}

func errorCode(err error) string {
	if fault, ok := errors.AsType[*sgf.Error](err); ok {
		return fault.Code
	}
	return fmt.Sprint(err)
}

func codes(repairs sgf.Repairs) string {
	var list []string
	for _, repair := range repairs {
		list = append(list, repair.Code)
	}
	return strings.Join(list, " ")
}

// brief is a record as written, without its header and line breaks.
func brief(record *sgf.Record) string {
	return strings.NewReplacer("GM[1]FF[4]CA[UTF-8]", "", "\n", "").Replace(record.String())
}

func TestReadingAndMending(t *testing.T) {
	for _, c := range []struct{ text, want, repairs string }{
		// Valid records come back as they were.
		{`(;)`, "", ""},
		{`(;SZ[9:13]XY[a\:b][\]]LZ2[x];B[aa](;W[bb](;B[cc])(;B[]))(;W[cc]C[x]))`, "", ""},
		{`(;C[sad :[])`, "", ""},
		{`(;C[ok :\])\\]LB[aa:1\:2])`, "", ""},
		{`(;B[jj];W[aa];B[bb])`, "", ""},
		{`(;KM[50.0];B[aa]KO[])`, "", ""},
		{"(;C[a \uFFFD that was there])", "", ""},

		// Other spellings of the same thing.
		{`(;AP[a]KM[1]AP[b])`, `(;AP[a][b]KM[1])`, ""},
		{`(;B[aa](;W[bb](;B[cc])))`, `(;B[aa];W[bb];B[cc])`, ""},
		{`(;B[aa]()((;W[bb])(;W[cc]))(;W[dd]))`, `(;B[aa](;W[bb])(;W[cc])(;W[dd]))`, ""},
		{"(\u00a0; SZ [ 9 ]\u3000; B\n[tt];W[pass];B[ ])", `(;SZ[9];B[];W[];B[])`, ""},
		{`(;SZ[21];B[tt])`, "", ""},
		{`(;FF[3]L[aa][bb]M[cc]AB[])`, `(;LB[aa:a][bb:b]MA[cc])`, ""},
		{`(;C[sad :[]) a signature`, `(;C[sad :[])`, ""},
		{`(;CA[no-such]PB[Pine])`, `(;PB[Pine])`, ""},
		{"(;CA [ latin1 ]PB[Ren\xe9])", `(;PB[René])`, ""},
		{`(;CA[UTF-16]PB[Pine])`, `(;PB[Pine])`, ""},
		{`(;C[CA[GBK\] is wrong]PB[René])`, "", ""},

		// Brackets that were not escaped.
		{`(;PB[Pine[5k]]PW[[1d]Heron])`, `(;PB[Pine[5k\]]PW[[1d\]Heron])`, "unescaped_bracket"},
		{`(;C[pine [12k]: hi];B[aa])`, `(;C[pine [12k\]: hi];B[aa])`, "unescaped_bracket"},
		{`(;C[pine [12k] (guest) hi];B[aa])`, `(;C[pine [12k\] (guest) hi];B[aa])`, "unescaped_bracket"},
		{`(;C[(by pine [12k]) hi];B[aa])`, `(;C[(by pine [12k\]) hi];B[aa])`, "unescaped_bracket"},
		{`(;C[pine[1k] heron[2k]; good];B[aa])`, `(;C[pine[1k\] heron[2k\]; good];B[aa])`, "unescaped_bracket"},
		{`(;B[aa]C[nice :] move])`, `(;B[aa]C[nice :\] move])`, "unescaped_bracket"},

		// Other broken syntax.
		{`(SZ[9];B[aa]W[bb](B[cc]))`, `(;SZ[9];B[aa];W[bb];B[cc])`, "missing_semicolon"},
		{`(;Black[aa]White [bb][cc])`, `(;B[aa];W[bb];W[cc])`, "missing_semicolon"},
		{`(;sz[9];b[aa])`, `(;SZ[9];B[aa])`, "lower_case_name"},
		{`(;SZ[9];B[aa](;W[bb]`, `(;SZ[9];B[aa];W[bb])`, "cut_short"},
		{`(;SZ[9];B[aa];W[b`, `(;SZ[9];B[aa];)`, "cut_short"},
		{`(;SZ[9];B[aa]);W[bb])`, `(;SZ[9];B[aa])`, "stray_moves"},
		{`(;CA[no-such]PB[René])`, `(;PB[René])`, "other_charset"},

		// Values.
		{`(;SZ[9x13])`, `(;SZ[9:13])`, "size"},
		{`(;;SZ[9];B[jj];W[aa])`, `(;;SZ[9];B[];W[aa])`, "move_off_board"},
		{`(;;SZ[13];B[jj];W[aa])`, "", ""}, // the repair above touched no other record
		{`(;B[PD];W[ dd];B[D4])`, `(;B[pd];W[dd];B[])`, "move_spelling move_off_board"},
		{`(;SZ[9]AB[aa][jj][CC])`, `(;SZ[9]AB[aa][cc])`, "points_off_board"},
		{`(;KO[7.5])`, `(;KM[7.5])`, "komi_in_ko"},
		{`(;KM[none])`, "", "unreadable_komi"},
		{`(;KM[NaN])`, "", "unreadable_komi"},
		{`(;SZ[9]HA[2];W[ee])`, `(;SZ[9]HA[2]AB[gc][cg];W[ee])`, "handicap_stones"},
		{`(;HA[2];AB[dd][pp];W[ee])`, "", ""},
		{`(;HA[2];B[dd];B[pp];W[ee])`, "", ""},
		{`(;HA[13];W[ee])`, "", "handicap_unplaced"},

		// GIB.
		{"\\HS\n\\[GAMEBLACKNICK=pine\\]\n\\[GAMETAG=S1,G65,W3,Z0,C2016:3:26:17:29\\]\n\\HE\n\\GS\nSTO 0 2 1 3 3\nSKI 0 3\nSKI 0 4\n\\GE",
			`(;SZ[19]RU[Japanese]PB[pine]KM[6.5]RE[B+R]DT[2016-03-26];B[dd];W[];B[])`, ""},
		{"\\HS\n\\GS\nSTO 0 2 1 3 3\nSTO 0 3", `(;SZ[19]RU[Japanese];B[dd])`, "cut_short"},
		{`(;C[\HS])`, "", ""},
	} {
		record := parse(t, c.text, "")
		if c.want == "" {
			c.want = c.text
		}
		if got := brief(record); got != c.want || codes(record.Repairs) != c.repairs {
			t.Errorf("%q\n gives %s with %q\n  want %s with %q", c.text, got, codes(record.Repairs), c.want, c.repairs)
		}
		for _, repair := range record.Repairs {
			if text := repair.String(); len(text) < 20 || strings.Contains(text, "{") {
				t.Errorf("the repair %s reads %q", repair.Code, text)
			}
		}
	}
}

func TestTheQuickWayThroughMovesAgreesWithThePlainOne(t *testing.T) {
	const text = "(;SZ[9];B[aa];W[yy];B[zz]\n;W[bb](;B[cc];W[];B[dd]C[x];W[ee];)(;B[ff];W[gg]))"
	quick, plain := parse(t, text, ""), parse(t, strings.ReplaceAll(text, ";", "; "), "")
	if quick.String() != plain.String() {
		t.Errorf("got %s, want %s", quick, plain)
	}
	quick.Root.Next().Set("B", "ii")
	if again := parse(t, text, ""); again.String() != plain.String() {
		t.Errorf("after an edit of another record, got %s", again)
	}
}

func TestKomi(t *testing.T) {
	for written, want := range map[string]float64{
		"375": 7.5, "750": 7.5, "650": 6.5, "550": 5.5, "325": 6.5, "275": 5.5, "350": 7, "700": 7, "50": 0.5, "-650": -6.5,
		"3.75": 7.5, "2.75": 5.5, "3.5": 3.5, "0": 0, "65": 65, "100.0": 100, "+6.50": 6.5,
		"6,5": 6.5, "6.5 points": 6.5, "6目半": 6.5, "６．５": 6.5, "5½": 5.5, "3.75子": 7.5,
	} {
		if info := parse(t, "(;KM["+written+"])", "").Info(); !info.HasKomi || info.Komi != want {
			t.Errorf("KM[%s] is %v, want %v", written, info.Komi, want)
		}
	}
}

func TestErrors(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "line 1, column 1: no game record"},
		{"\n\n  Dear all (and more)", "line 3, column 3: no game record"},
		{"(;SZ[9]\r\n;B[aa]\r\n;W[bb] 白 ;B[cc])", `line 3, column 8: found "白" where`},
		{"(;PB[青松] oops ;B[aa])", `line 1, column 15: found ";" where SGF needs "["`},
		{"(;PB[Pine], PW[Heron])", `line 1, column 11: found ","`},
		{"(;B[aa](;W[bb]);B[cc])", `line 1, column 16: found ";" where SGF needs "(" or ")"`},
		{"(;GM[1]C[no end", "line 1, column 16: found the end of the file"},
		{"(;GM[2];B[aa])", "another game than Go"},
		{"(;SZ[26])", "SZ[26] cannot be used"},
		{"(;SZ[0])", "SZ[0] cannot be used"},
		{"(;CA[UTF-8]\nPB[Ren\xe9])", "line 2, column 7: the text is not in the charset UTF-8"},
		{"\\HS\n\\GS\nSTO 0 2 1 19 3\n\\GE", "line 3, column 1: the GIB line"},
		{"(;sz[9]\n;B[aa]C[\xe9]\n;w[bb]b[cc])", "line 2, column 9: the text is not"},
		{"(;C[é\xe9]sz[9])", "line 1, column 6: the text is not"},
		{"\\HS\n", "ends before its moves"},
		{strings.Repeat("(;", 100_002), "nested more than 100000 deep"},
	} {
		if _, err := sgf.Parse([]byte(c.text), ""); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q gives the error %v, want %q", c.text, err, c.want)
		}
	}
	if _, err := sgf.Parse([]byte("(;)"), "klingon"); errorCode(err) != "unknown_charset" {
		t.Errorf("an unknown charset gives %v", err)
	}
	if _, err := sgf.Parse(make([]byte, sgf.MaxBytes+1), ""); errorCode(err) != "too_large" {
		t.Errorf("a file over the limit gives %v", err)
	}
}

func TestNamingTheCharsetOpensADamagedFile(t *testing.T) {
	record := parse(t, "(;PB[青松]C[\xe9\x9d])", "utf-8")
	if record.Info().Black != "青松" || codes(record.Repairs) != "lost_characters" {
		t.Errorf("got %s with %v", record, record.Repairs)
	}
}

func TestRepeatedRepairsAreCounted(t *testing.T) {
	repairs := parse(t, "(;SZ[9];B[zz];W[zy];B[zx])", "").Repairs
	if got, want := fmt.Sprint(repairs), "[the move B[zz] is not on the board, and was read as a pass (3 times in all)]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestACollectionGoesOnPastAnUnusableGame(t *testing.T) {
	var got []string
	for record, err := range sgf.Records([]byte("(;PB[a])\n(;GM[4]) Next: (;PB[b])(;PB[c]!;B[aa])(;PB[d])"), "") {
		if err != nil {
			got = append(got, errorCode(err))
		} else {
			got = append(got, record.Info().Black)
		}
	}
	if want := []string{"a", "not_go", "b", "syntax", "d"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAGameWithoutItsEndDoesNotSwallowTheNext(t *testing.T) {
	records, err := sgf.Parse([]byte("(;PB[a];B[aa]\n(;GM[1]PB[b];B[bb]\n(;EV[x](;B[cc])(;B[dd]))"), "")
	var got []string
	for _, record := range records {
		got = append(got, brief(record)+codes(record.Repairs))
	}
	if want := []string{"(;PB[a];B[aa])cut_short", "(;PB[b];B[bb])cut_short", "(;EV[x](;B[cc])(;B[dd]))"}; !slices.Equal(got, want) {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
}

func TestDeepVariationsSurviveARoundTrip(t *testing.T) {
	const depth = 20_000
	text := "(;" + strings.Repeat("(;B[]", depth) + strings.Repeat(")(;W[aa])", depth) + ")"
	record := parse(t, text, "")
	if moves := record.Position(record.End()).Moves; moves != depth || brief(record) != text {
		t.Errorf("it has %d moves, or is written differently", moves)
	}
}

func FuzzSGF(f *testing.F) { fuzzCases(f, ".sgf") }
func FuzzGIB(f *testing.F) { fuzzCases(f, ".gib") }
func FuzzNGF(f *testing.F) { fuzzCases(f, ".ngf") }
func FuzzUGF(f *testing.F) { fuzzCases(f, ".ugf") }
func FuzzZip(f *testing.F) { fuzzCases(f, ".zip") }

// fuzzCases checks that whatever is read can be replayed, and is written in a
// form that reads back unchanged.
func fuzzCases(f *testing.F, extension string) {
	for _, c := range recordCases(f) {
		if strings.HasSuffix(c.File, extension) && len(c.data) < 1000 {
			f.Add(c.data, c.charset())
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, charset string) {
		for record, err := range sgf.Records(data, charset) {
			if err != nil {
				continue
			}
			end := record.Position(record.End())
			if g, err := record.Game(record.End()); err == nil && (*g.Board() != end.Board || g.ToMove() != end.ToMove) {
				t.Errorf("the game of %s stands at\n%s", record, g.Board())
			}
			text := record.String()
			if again := parse(t, text, "").String(); again != text {
				t.Errorf("%q reads back as %q", text, again)
			}
		}
	})
}
