package analysis

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/protocol"
)

// A reply is any line of output.
type reply struct {
	ID, Error, Warning, Field, Action, Version string
	TurnNumber                                 int
	IsDuringSearch, NoResults                  bool
	RootInfo                                   rootInfo
	MoveInfos                                  []moveInfo
	Ownership, Policy, HumanPolicy             []float32
}

func testConfig() Config {
	return Config{
		Engine:  engine.New(network.Embedded(), engine.Config{Threads: 1}),
		Version: "1.2", Settings: Settings{Visits: 2, View: ForBlack},
	}
}

func ask(t testing.TB, config Config, queries ...string) (replies []reply) {
	t.Helper()
	var output strings.Builder
	if err := Serve(t.Context(), strings.NewReader(strings.Join(queries, "\r\n")), &output, config); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(output.String()) {
		var r reply
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatalf("%v in %s", err, line)
		}
		replies = append(replies, r)
	}
	return replies
}

func small(id, more string) string {
	return `{"id":"` + id + `","rules":"chinese","boardXSize":4,"boardYSize":3,"moves":[]` + more + `}`
}

func TestAQueryOfKaTrains(t *testing.T) {
	got := ask(t, testConfig(), `{"rules":"japanese","priority":1000,"analyzeTurns":[2],"maxVisits":6,"komi":0.5,`+
		`"boardXSize":4,"boardYSize":3,"includeOwnership":true,"includeMovesOwnership":true,"includePolicy":true,`+
		`"initialStones":[["B","B1"],["B","B2"],["B","(1,0)"]],"initialPlayer":"W","moves":[["W","pass"],["B","C2"]],`+
		`"overrideSettings":{"reportAnalysisWinratesAs":"BLACK","wideRootNoise":0.04,"maxTime":1e20},`+
		`"avoidMoves":[{"moves":["D2","pass"],"player":"W","untilDepth":1}],"id":"QUERY:1"}`)
	r := got[0]
	if len(got) != 1 || r.ID != "QUERY:1" || r.TurnNumber != 2 || r.RootInfo.CurrentPlayer != "W" || r.RootInfo.Visits != 6 {
		t.Fatalf("got %+v", got)
	}
	var illegal []int
	for i, prior := range r.Policy {
		if prior == -1 {
			illegal = append(illegal, i)
		}
	}
	if !slices.Equal(illegal, []int{1, 5, 6, 9}) || len(r.Policy) != 13 || len(r.Ownership) != 12 {
		t.Errorf("the policy is %v, and the ownership %v", r.Policy, r.Ownership)
	}
	if r.RootInfo.Winrate < 0.5 || r.RootInfo.ScoreLead < 0 || r.Ownership[5] < 0.5 {
		t.Errorf("Black holds the board, but got %+v", r)
	}
	for order, m := range r.MoveInfos {
		if m.Order != order || m.Move == "D2" || m.Move == "pass" || m.PV[0] != m.Move || m.ScoreLead < 0 || m.Ownership[5] < 0 {
			t.Errorf("candidate %d is %+v", order, m)
		}
	}
}

func TestViews(t *testing.T) {
	winrate := func(view string) float32 {
		more := `,"initialPlayer":"W","overrideSettings":{"reportAnalysisWinratesAs":"` + view + `"}`
		return ask(t, testConfig(), small("a", more))[0].RootInfo.Winrate
	}
	black, white, mover := winrate("BLACK"), winrate("W"), winrate("SIDETOMOVE")
	if sum := black + white; sum < 0.9999 || sum > 1.0001 || mover != white || white < 0.6 {
		t.Errorf("with the move and komi, White's game is %v for Black, %v for White and %v for the mover", black, white, mover)
	}
}

func TestABadQueryGetsAnErrorAndTheEngineGoesOn(t *testing.T) {
	cases := []struct{ query, id, field, text string }{
		{`nonsense`, "", "", "not a JSON object"},
		{`{"id":"a", cut`, "a", "", "not a JSON object"},
		{`{"id":7}`, "", "", `string "id"`},
		{`{"id":"a"}`, "a", "boardXSize", "needs the field"},
		{`{"id":"a","action":"dance"}`, "a", "action", "Unknown action"},
		{`{"id":"a","action":"terminate"}`, "a", "terminateId", "needs the field"},
		{small("a", `,"boardYSize":26`), "a", "boardYSize", "2 to 25 lines"},
		{small("a", `,"rules":"chess"`), "a", "rules", "unknown rules"},
		{small("a", `,"rules":{"ko":"NEVER"}`), "a", "rules", "ko is one of"},
		{small("a", `,"komi":"six"`), "a", "komi", "Could not read"},
		{small("a", `,"komi":1e6`), "a", "komi", "komi is between"},
		{small("a", `,"moves":[["B","A1"],["W","A1"]]`), "a", "moves", "Illegal move 1: A1"},
		{small("a", `,"moves":[["B","E1"]]`), "a", "moves", "location: E1"},
		{small("a", `,"moves":[["red","A1"]]`), "a", "moves", "A player is"},
		{small("a", `,"moves":[["B"]]`), "a", "moves", "pairs"},
		{small("a", `,"initialStones":[["B","pass"]]`), "a", "initialStones", "needs a point"},
		{small("a", `,"analyzeTurns":[1]`), "a", "analyzeTurns", "Invalid turn number: 1"},
		{small("a", `,"priorities":[1,2]`), "a", "priorities", "as long as"},
		{small("a", `,"maxVisits":0`), "a", "maxVisits", "from 1"},
		{small("a", `,"overrideSettings":{"maxTime":"soon"}`), "a", "overrideSettings", "seconds"},
		{small("a", `,"x":"`+strings.Repeat("x", protocol.MaxLine)+`"`), "a", "", "over the limit"},
	}
	var queries []string
	for _, c := range cases {
		queries = append(queries, c.query, "")
	}
	got := ask(t, testConfig(), append(queries, small("good", `,"typo":1,"rules":"stone_scoring"`))...)
	if len(got) != len(cases)+3 {
		t.Fatalf("got %+v", got)
	}
	for i, c := range cases {
		if r := got[i]; r.ID != c.id || r.Field != c.field || !strings.Contains(r.Error, c.text) {
			t.Errorf("%.100s gives %+v", c.query, r)
		}
	}
	if last := got[len(cases):]; last[0].Field != "rules" || last[1].Field != "typo" || last[1].Warning == "" || last[2].RootInfo.Visits != 2 {
		t.Errorf("want two warnings and a result, got %+v", last)
	}
}

func TestEveryTurnIsAnsweredEvenPastAKo(t *testing.T) {
	got := ask(t, testConfig(), small("a", `,"initialStones":[["B","A2"],["W","B2"],["W","C1"],["W","A1"]],`+
		`"moves":[["B","B1"],["W","A1"]],"analyzeTurns":[0,1,2]`))
	var turns []string
	for _, r := range got {
		turns = append(turns, fmt.Sprint(r.TurnNumber, r.RootInfo.CurrentPlayer))
	}
	if slices.Sort(turns); !slices.Equal(turns, []string{"0B", "1W", "2B"}) {
		t.Errorf("got %+v", got)
	}
}

func TestPonderingPrioritiesAndTermination(t *testing.T) {
	inputReader, input := io.Pipe()
	outputReader, output := io.Pipe()
	go func() { output.CloseWithError(Serve(t.Context(), inputReader, output, testConfig())) }()
	defer outputReader.Close()
	send := func(lines ...string) { go fmt.Fprintln(input, strings.Join(lines, "\n")) }
	decoder := json.NewDecoder(outputReader)
	next := func(wanted func(reply) bool) reply {
		for {
			var r reply
			if err := decoder.Decode(&r); err != nil {
				t.Fatal(err)
			}
			if wanted(r) {
				return r
			}
		}
	}
	final := func() reply { return next(func(r reply) bool { return !r.IsDuringSearch && r.Action == "" }) }

	const endless = `,"maxVisits":1e9,"reportDuringSearchEvery":0.01`
	send(small("p1", endless), small("p2", endless), small("p3", endless),
		small("low", `,"priority":-1`), small("dropped", ""), small("first", `,"priority":5`), small("second", `,"priority":5`))
	next(func(r reply) bool { return r.ID == "p1" && r.IsDuringSearch })
	send(`{"id":"x","action":"terminate","terminateId":"dropped"}`, `{"id":"y","action":"terminate","terminateId":"p1"}`)
	if r := final(); r.ID != "dropped" || !r.NoResults {
		t.Fatalf("got %+v", r)
	}
	for _, id := range []string{"p1", "first", "second", "low"} {
		if r := final(); r.ID != id || len(r.MoveInfos) == 0 {
			t.Fatalf("got %+v, want the result of %s", r, id)
		}
	}
	send(`{"id":"v","action":"query_version"}`, `{"id":"z","action":"terminate_all"}`)
	if r := next(func(r reply) bool { return r.ID == "v" }); r.Version != "1.2" {
		t.Errorf("got %+v", r)
	}
	final()
	final()
	input.Close()
	if err := decoder.Decode(new(reply)); !errors.Is(err, io.EOF) {
		t.Errorf("it ends with %v", err)
	}
}

func FuzzQuery(f *testing.F) {
	f.Add(small("a", `,"moves":[["B","A1"],["W","(1,1)"]],"analyzeTurns":[0,2],"allowMoves":[{"player":"b","moves":[],"untilDepth":2}]`))
	f.Add(`{"id":"a","action":"terminate","terminateId":"b","turnNumbers":[1]}`)
	f.Fuzz(func(t *testing.T, query string) {
		config := testConfig()
		config.QuitAtOnce = true
		got := ask(t, config, query, `{"id":"last","action":"clear_cache"}`)
		if !slices.ContainsFunc(got, func(r reply) bool { return r.ID == "last" }) {
			t.Errorf("the engine did not go on: %+v", got)
		}
	})
}
