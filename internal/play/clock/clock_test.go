package clock

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

var (
	absolute = saved.Clock{System: saved.Absolute, Main: 60}
	fischer  = saved.Clock{System: saved.Fischer, Main: 60, Increment: 5}
	byoYomi  = saved.Clock{System: saved.ByoYomi, Main: 60, Periods: 3, Period: 10}
)

// run plays events such as "move:2.5", each after so many seconds. An undo takes back one move.
func run(terms saved.Clock, events string) (Clocks, *game.Game) {
	setup, _ := game.Standard(9, 0, game.Chinese())
	g, _ := game.New(setup)
	c := New(terms)
	for text := range strings.FieldsSeq(events) {
		kind, after, _ := strings.Cut(text, ":")
		spent, _ := strconv.ParseFloat(after, 64)
		c = c.After(saved.Event{Type: saved.EventType(kind), Spent: int64(spent * 1000), Moves: 1}, g.ToMove())
		switch saved.EventType(kind) {
		case saved.Move:
			_ = g.Play(board.Move{Color: g.ToMove(), Point: board.At(g.Len(), 0)})
		case saved.Undo:
			g.Undo()
		}
	}
	return c, g
}

func TestBlacksTime(t *testing.T) {
	for _, c := range []struct {
		terms        saved.Clock
		events, want string
	}{
		{absolute, "move:2.5 move:30 move:7", "50.5s"},
		{absolute, "hint:2 pause:3 unpause move:4", "51s"},
		{absolute, "timeout:60", "0s"},
		{absolute, "move:-5 move move:1e9", "0s"}, // from an edited file
		{fischer, "", "1m0s"},
		{fischer, "move:2 move:30 move:7", "1m1s"},
		{fischer, "move:2 undo:9 move:1 undo move:4", "1m1s"},
		{fischer, "move:2 move undo undo", "1m0s"},
		{byoYomi, "move:59", "1s"},
		{byoYomi, "move:60", "10s×3"},
		{byoYomi, "move:69.999", "10s×3"},
		{byoYomi, "move:70", "10s×2"},
		{byoYomi, "hint:73", "7s×2"},
		{byoYomi, "move:65 move move:9 move move:9", "10s×3"},
		{byoYomi, "move:65 move move:29.999", "10s×1"},
		{byoYomi, "move:85 undo", "1m0s"},
		{byoYomi, "timeout:90", "0s"},
	} {
		clocks, _ := run(c.terms, "move move "+c.events)
		shown, periods := Split(c.terms, clocks.Left(board.Black))
		if got := strings.TrimSuffix(fmt.Sprintf("%v×%d", shown, periods), "×0"); got != c.want {
			t.Errorf("%s, %s: got %s, want %s", c.terms.System, c.events, got, c.want)
		}
	}
}

func TestClocksBeginOnceBothHaveMovedInEachOthersPresence(t *testing.T) {
	for events, want := range map[string]bool{
		"": false, "move": false, "move undo move": false, "move move": true,
		"join move move": true, "move join move": false, "move join move move": true,
	} {
		if c, _ := run(fischer, events); c.Begun() != want || c.Left(board.Black) != seconds(60) {
			t.Errorf("%q: begun is %v, and Black has %v", events, c.Begun(), c.Left(board.Black))
		}
	}
}

func TestRecord(t *testing.T) {
	for terms, want := range map[saved.Clock]string{
		absolute: "TM[60];B[aa]BL[60];W[ba]WL[60];B[ca]BL[57.5];W[da]WL[0])",
		fischer:  "TM[60]OT[5 fischer];B[aa]BL[60];W[ba]WL[60];B[ca]BL[62.5];W[da]WL[5])",
		byoYomi:  "TM[60]OT[3x10 byo-yomi];B[aa]BL[60];W[ba]WL[60];B[ca]BL[57.5];W[da]WL[10]OW[2])",
	} {
		c, g := run(terms, "move move move:40 undo move:2.5 move:75 hint:3")
		r := sgf.FromGame(g, "", "", nil)
		c.Write(r, g.Moves())
		if got := strings.ReplaceAll(r.String(), "\n", ""); !strings.HasSuffix(got, want) {
			t.Errorf("got %s, want it to end %s", got, want)
		}
	}
}

func TestCheck(t *testing.T) {
	for terms, want := range map[saved.Clock]string{
		absolute: "<nil>", fischer: "<nil>", byoYomi: "<nil>",
		{System: saved.ByoYomi, Periods: 1, Period: 30}: "<nil>",
		{Main: 60}:               `absolute, not ""`,
		{System: saved.Absolute}: "main is 1 to 14400, not 0",
		{System: saved.Absolute, Main: 60, Increment: 5}:     "has no increment",
		{System: saved.Fischer, Main: 60}:                    "increment is 1 to 600, not 0",
		{System: saved.ByoYomi, Periods: 1 << 30, Period: 5}: "periods is 1 to 30",
		{System: saved.ByoYomi, Periods: 3, Period: -5}:      "period is 1 to 600, not -5",
	} {
		if got := fmt.Sprint(Check(terms)); !strings.Contains(got, want) {
			t.Errorf("%+v: got %s, want %s", terms, got, want)
		}
	}
}
