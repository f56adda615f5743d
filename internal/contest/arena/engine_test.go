package arena

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"tengen/board"
	"tengen/game"
)

// TestMain doubles as an engine that answers every genmove in the same way.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "be-an-engine" {
		os.Exit(m.Run())
	}
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		command, _, _ := strings.Cut(input.Text(), " ")
		switch manner := os.Args[2]; {
		case input.Text() == "boardsize 25":
			fmt.Print("? unacceptable size\n\n")
		case command == "genmove" && manner == "crash":
			fmt.Fprint(os.Stderr, "last words")
			os.Exit(9)
		case command == "genmove" && manner == "hang":
			time.Sleep(time.Hour)
		default:
			replies := map[string]string{"genmove": manner, "final_score": "b+2.50", "final_status_list": "A1 B2\nC3"}
			fmt.Printf("= %s\n\n", replies[command])
		}
		if command == "quit" {
			_ = os.Stdout.Close()
		}
	}
}

func fakeEngine(t *testing.T, manner string, setup game.Setup) (*Engine, error) {
	e, err := NewEngine(t.Context(), fmt.Sprintf(`"%s" be-an-engine %s`, os.Args[0], manner), setup, time.Minute)
	if err == nil {
		t.Cleanup(e.Close)
	}
	return e, err
}

func TestEnginesThatMisbehaveLoseEveryGame(t *testing.T) {
	for manner, want := range map[string]string{
		"crash":  "exit status 9",
		"hang":   "silent for 50ms",
		"A1":     "played A1, but the point is occupied",
		"Z9":     "off the board",
		"banana": "is not a point",
		"RESIGN": "resigned",
	} {
		t.Run(manner, func(t *testing.T) {
			t.Parallel()
			c := newContest(t, 5, game.Chinese())
			e, err := fakeEngine(t, manner, c.Setup)
			if err != nil {
				t.Fatal(err)
			}
			if manner == "hang" {
				e.timeout = 50 * time.Millisecond
			}
			c.Entrants, c.Workers = []Entrant{e.Entrant("engine"), Random("random")}, 1
			games, _ := run(t, c)
			for _, g := range games {
				if g.Points("engine") != 0 || !strings.Contains(g.Outcome(), want) {
					t.Errorf("got %q, want %q", g.Outcome(), want)
				}
				if manner == "crash" && g.Forfeit.Details != "last words" {
					t.Errorf("the log is %q", g.Forfeit.Details)
				}
			}
		})
	}
}

func TestRefereeEngineAndDisputedCount(t *testing.T) {
	c := newContest(t, 5, game.Chinese())
	e, err := fakeEngine(t, "pass", c.Setup)
	if err != nil {
		t.Fatal(err)
	}
	c.Entrants, c.Judge = []Entrant{e.Entrant("a"), e.Entrant("b")}, e.Judge
	games, _ := run(t, c)
	dead := board.SetOf(board.At(0, 4), board.At(1, 3), board.At(2, 2))
	if g := games[0]; g.Result.String() != "W+7.5" || g.White.Claim != "B+2.5" || !g.Disputed() || g.Dead != dead {
		t.Errorf("got %+v", g)
	}
}

func TestUnusableEngineIsAnErrorNotAForfeit(t *testing.T) {
	setup := newContest(t, 25, game.Chinese()).Setup
	if _, err := fakeEngine(t, "pass", setup); err == nil || !strings.Contains(err.Error(), "unacceptable size") {
		t.Errorf("got %v", err)
	}
	if _, err := NewEngine(t.Context(), "no-such-engine --gtp", setup, time.Minute); err == nil || !strings.Contains(err.Error(), "whole path") {
		t.Errorf("got %v", err)
	}
}

func TestGNUGoBeatsARandomMoverWithAHandicap(t *testing.T) {
	gnugo := os.Getenv("TENGEN_GNUGO")
	if gnugo == "" {
		t.Skip("TENGEN_GNUGO is not set")
	}
	c := newContest(t, 7, game.Chinese())
	c.Setup, _ = game.Standard(7, 2, game.Chinese())
	e, err := NewEngine(t.Context(), `"`+gnugo+`" --mode gtp --chinese-rules --positional-superko --level 1 --seed 1`, c.Setup, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	c.Entrants, c.Judge = []Entrant{e.Entrant("gnugo"), Random("random")}, e.Judge
	games, _ := run(t, c)
	if g := games[0]; g.Points("gnugo") != 1 || g.Black.Claim == "" || g.Disputed() || games[1].Forfeit != nil {
		t.Errorf("got %+v", games)
	}
}
