package report

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/contest/arena"
)

// tournament has the first name beat the second by a capture, then by forfeit.
func tournament(winner, loser string, forfeit arena.Forfeit) *Tournament {
	setup, _ := game.Standard(7, 0, game.AtariGo(1))
	contest := &arena.Contest{Entrants: []arena.Entrant{{Name: loser}, {Name: winner}}, Setup: setup, Pairs: 1}
	a, b := arena.Side{Name: winner}, arena.Side{Name: loser}
	return NewTournament("Class", contest, time.Second, []arena.Game{
		{Pair: 1, Black: a, White: b, Moves: []board.Point{board.At(1, 0), board.At(0, 0), board.At(0, 1)}, Result: game.Result{Winner: board.Black, Reason: game.ByCapture}},
		{Pair: 1, Black: b, White: a, Forfeit: &forfeit, Result: game.Result{Winner: board.White, Reason: game.ByForfeit}},
	})
}

func written(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var text strings.Builder
	if err := write(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestNamesStayTextInTheCSV(t *testing.T) {
	for name, want := range map[string]string{
		"mary-jane": "mary-jane", `a, "b"`: `a, "b"`, "Zoë": "Zoë",
		"=1+1": "'=1+1", "+x": "'+x", "-x": "'-x", "@x": "'@x", " =x": "' =x", "a;=x": "a;'=x",
	} {
		text := written(t, tournament("winner", name, arena.Forfeit{}).writeCSV)
		text, marked := strings.CutPrefix(text, "\uFEFF")
		rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
		if err != nil || !slices.Equal(rows[2][:6], []string{"2", want, "2", "0", "2", "1"}) || marked != (name == "Zoë") {
			t.Errorf("%q gave %q, %v", name, rows, err)
		}
	}
}

func TestPageIsSelfContainedAndKeepsTextAsText(t *testing.T) {
	const nasty = `"></script><img src=x><!--`
	html := written(t, tournament(nasty, nasty+"2", arena.Forfeit{Reason: "crashed: " + nasty, Details: nasty}).writePage)
	if strings.Contains(html, "<img") || strings.Count(html, "</script>") != 2 || strings.Contains(html, "ZgotmplZ") {
		t.Error("a name became markup, or a value was refused")
	}
	if link := regexp.MustCompile(`(src|href)="[^#]|url\("?[^"#]|@import`).FindString(html); link != "" {
		t.Errorf("the page refers to something outside: %s", link)
	}
	for _, want := range []string{"It crashed: &#34;&gt;", `href="#game-2">As black`, ">2–0<", `class="lost forfeited"`} {
		if !strings.Contains(html, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
	var data replays
	if err := json.Unmarshal([]byte(regexp.MustCompile(`id="data">(.*?)</script>`).FindStringSubmatch(html)[1]), &data); err != nil {
		t.Fatal(err)
	}
	if g := data.Games; g[0].Black != nasty || g[0].Captured != board.SetOf(board.At(0, 0)) || g[1].Details != nasty {
		t.Errorf("the replays are %+v", g)
	}
}

func TestForfeitsOfOneKindAreListedOnce(t *testing.T) {
	many := tournament("a", "b", arena.Forfeit{Reason: "crashed: KeyError: 1"})
	for _, reason := range []string{"crashed: KeyError: 2", "crashed: IndexError", "returned: (1, 1)", "returned: (2, 2)", "crashed: IndexError"} {
		g := many.games[1]
		g.Forfeit = &arena.Forfeit{Reason: reason}
		many.games = append(many.games, g)
	}
	got := regexp.MustCompile(`It [^<]*`).FindAllString(written(t, many.writePage), -1)
	for _, want := range []string{"It crashed: KeyError: 1, and the like", "It crashed: IndexError", "It returned: (1, 1), and the like"} {
		if !slices.Contains(got, want) || len(many.forfeits()[0].Reasons) != 3 {
			t.Errorf("%q is not one of three in %q", want, got)
		}
	}
}

func TestPageOwnsUpToAnInterruption(t *testing.T) {
	partial := tournament("a", "b", arena.Forfeit{})
	partial.contest.Pairs = 3
	if !strings.Contains(written(t, partial.writePage), "interrupted after 2 of 6 games") {
		t.Error("no notice")
	}
}

func TestMatchAfterACleanSweep(t *testing.T) {
	match := Match{Names: [2]string{"a", "b"}, Games: tournament("a", "b", arena.Forfeit{Reason: "hung\x1b[2J"}).games}
	if text := written(t, match.WriteText); !strings.Contains(text, "+∞ (95%: -234 to +∞)") || !strings.Contains(text, "b hung [2J") {
		t.Errorf("got %s", text)
	}
	if text := written(t, match.WriteJSON); !strings.Contains(text, `"elo":null`) || !strings.Contains(text, `"forfeits":[0,1]`) {
		t.Errorf("got %s", text)
	}
}
