package analysis

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The boards are lopsided and not square, so that a wrong sign or order shows.
var comparedPositions = []string{
	`"rules":"japanese","komi":0.5,"boardXSize":9,"boardYSize":7,"initialStones":[["B","C5"],["B","C3"]],"moves":[["W","G4"],["B","F2"]]`,
	`"rules":"chinese","komi":20.5,"boardXSize":7,"boardYSize":9,"moves":[["B","C7"],["W","E3"],["B","A1"],["W","C3"]]`,
	`"rules":"aga","komi":0.5,"boardXSize":9,"boardYSize":7,"initialStones":[["B","C5"],["B","G3"]],"moves":[["W","G5"]]`,
}

// kataGoOnly are statistics of KataGo's own search, which no client that we know reads.
var kataGoOnly = []string{
	"edgeWeight", "weight", "playSelectionValue", "symHash", "thisHash", "rawLead", "rawNoResultProb", "rawScoreSelfplay",
	"rawScoreSelfplayStdev", "rawStScoreError", "rawStWrError", "rawVarTimeLeft", "rawWinrate",
}

func TestTheSameQueriesAsKataGo(t *testing.T) {
	var queries []string
	for _, position := range comparedPositions {
		for _, view := range []View{ForBlack, ForWhite, ForMover} {
			queries = append(queries, fmt.Sprintf(`{"id":"%d",%s,"maxVisits":16,"includeOwnership":true,"includeMovesOwnership":true,`+
				`"includePolicy":true,"overrideSettings":{"reportAnalysisWinratesAs":%q}}`, len(queries), position, view))
		}
	}
	theirs := byID(t, askKataGo(t, queries))
	var output strings.Builder
	if err := Serve(t.Context(), strings.NewReader(strings.Join(queries, "\n")), &output, testConfig()); err != nil {
		t.Fatal(err)
	}
	ours := byID(t, strings.Split(strings.TrimSpace(output.String()), "\n"))
	for i := range queries {
		id := fmt.Sprint(i)
		// The searches differ, so the move compared is our favourite.
		favorite := ours[id]["moveInfos"].([]any)[0].(map[string]any)
		same := slices.IndexFunc(theirs[id]["moveInfos"].([]any), func(m any) bool { return m.(map[string]any)["move"] == favorite["move"] })
		if same < 0 {
			t.Fatalf("query %s: KataGo never tried %v", id, favorite["move"])
		}
		ours[id]["moveInfos"], theirs[id]["moveInfos"] = favorite, theirs[id]["moveInfos"].([]any)[same]
		compare(t, "query "+id, "", ours[id], theirs[id])
	}
}

// tolerances allow for two searches of a few visits; other numbers need only be numbers.
var tolerances = map[string]float64{
	"turnNumber": 0, "winrate": 0.15, "utility": 0.35, "scoreLead": 3, "scoreMean": 3, "scoreSelfplay": 5, "scoreStdev": 5,
	"prior": 0.2, "policy": 0.2, "ownership": 0.45,
}

func compare(t *testing.T, where, name string, ours, theirs any) {
	if fmt.Sprintf("%T", ours) != fmt.Sprintf("%T", theirs) {
		t.Errorf("%s is %v, and in KataGo %v", where, ours, theirs)
		return
	}
	switch theirs := theirs.(type) {
	case map[string]any:
		fields := maps.Clone(theirs)
		maps.Copy(fields, ours.(map[string]any))
		for field := range fields {
			if !slices.Contains(kataGoOnly, field) && field != "pv" {
				compare(t, where+" "+field, field, ours.(map[string]any)[field], theirs[field])
			}
		}
	case []any:
		if len(ours.([]any)) != len(theirs) {
			t.Fatalf("%s has %d items, and in KataGo %d", where, len(ours.([]any)), len(theirs))
		}
		for i, item := range ours.([]any) {
			compare(t, fmt.Sprint(where, " ", i), name, item, theirs[i])
		}
	case float64:
		if tolerance, ok := tolerances[name]; ok && math.Abs(ours.(float64)-theirs) > tolerance {
			t.Errorf("%s is %v, and in KataGo %v", where, ours, theirs)
		}
	default:
		if ours != theirs {
			t.Errorf("%s is %v, and in KataGo %v", where, ours, theirs)
		}
	}
}

func byID(t *testing.T, lines []string) map[string]map[string]any {
	replies := map[string]map[string]any{}
	for _, line := range lines {
		var fields map[string]any
		if err := json.Unmarshal([]byte(line), &fields); err != nil || fields["moveInfos"] == nil {
			t.Fatalf("%s is no result", line)
		}
		replies[fields["id"].(string)] = fields
	}
	return replies
}

func askKataGo(t *testing.T, queries []string) []string {
	program := os.Getenv("TENGEN_KATAGO")
	if program == "" {
		t.Skip("set TENGEN_KATAGO to run this")
	}
	config := filepath.Join(t.TempDir(), "analysis.cfg")
	settings := "numAnalysisThreads=1\nnumSearchThreadsPerAnalysisThread=1\nnumEigenThreadsPerModel=1\nnnMaxBatchSize=1\n" +
		"nnCacheSizePowerOfTwo=12\nmaxBoardSizeForNNBuffer=9\nnnRandSeed=1\nsearchRandSeed=1\nwideRootNoise=0\n"
	if err := os.WriteFile(config, []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	models, _ := filepath.Glob("../../engine/network/*.bin.gz")
	katago := exec.CommandContext(t.Context(), program, "analysis", "-model", models[0], "-config", config)
	katago.Stdin = strings.NewReader(strings.Join(queries, "\n") + "\n")
	output, err := katago.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(output)), "\n")
}
