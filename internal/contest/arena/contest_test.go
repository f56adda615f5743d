package arena

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/contest/pybot"
	"tengen/sgf"
)

func allAlive(context.Context, *game.Game) (game.Marks, error) { return game.Marks{}, nil }

func newContest(t *testing.T, size int, rules game.Rules, entrants ...Entrant) *Contest {
	t.Helper()
	setup, err := game.Standard(size, 0, rules)
	if err != nil {
		t.Fatal(err)
	}
	return &Contest{Entrants: entrants, Setup: setup, Pairs: 1, Judge: allAlive, Dir: t.TempDir(), Workers: 2}
}

func atariContest(t *testing.T, names ...string) *Contest {
	c := newContest(t, 7, game.AtariGo(1))
	for _, name := range names {
		c.Entrants = append(c.Entrants, Random(name))
	}
	c.Pairs, c.OpeningMoves = 2, 2
	return c
}

// run returns all the games, without their timings, and how many it had to play.
func run(t *testing.T, c *Contest) (games []Game, played int) {
	t.Helper()
	c.Finished = func([]Game) { played++ }
	games, err := c.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for i := range games {
		games[i].Black.Thinking, games[i].White.Thinking = 0, 0
	}
	return games, played
}

func records(c *Contest) []string {
	files, _ := filepath.Glob(filepath.Join(c.Dir, "games", "*.sgf"))
	return files
}

// scripted plays the points in turn, whatever its colour.
func scripted(name string, points ...board.Point) Entrant {
	return Entrant{Name: name, Join: func(context.Context, uint64) (Player, error) {
		return moveFunc(func(_ context.Context, g *game.Game) (board.Point, error) { return points[g.Len()], nil }), nil
	}}
}

func TestOpeningsArePairedVariedAndSeeded(t *testing.T) {
	c := atariContest(t, "a", "b")
	c.Pairs, c.OpeningMoves = 50, 4
	game.Crosscut(&c.Setup.Board)
	jobs, err := c.schedule()
	if err != nil {
		t.Fatal(err)
	}
	positions := map[board.Board]bool{}
	for pair := range slices.Chunk(jobs, 2) {
		if !slices.Equal(pair[0].opening, pair[1].opening) || pair[0].black.Name != pair[1].white.Name {
			t.Fatalf("not a pair: %v", pair)
		}
		b, _ := (&Game{Moves: pair[0].opening}).Replay(c.Setup)
		if positions[b] || hasAtari(&b) || b.Stones(board.Empty).Len() != 49-8 {
			t.Errorf("repeated or unquiet:\n%s", &b)
		}
		positions[b] = true
	}
	c.Seed++
	if others, _ := c.schedule(); slices.Equal(others[0].opening, jobs[0].opening) {
		t.Error("another seed gave the same opening")
	}
	c.OpeningMoves = 40
	if _, err := c.schedule(); err == nil {
		t.Error("an opening of 40 moves was accepted")
	}
}

func TestAMatchMayKeepItsColors(t *testing.T) {
	swapped := atariContest(t, "a", "b")
	for _, color := range []board.Color{board.Black, board.White} {
		c := atariContest(t, "a", "b")
		c.FirstPlays = color
		games, _ := run(t, c)
		if _, again := run(t, c); len(games) != 4 || len(records(c)) != 4 || again != 0 || c.ID() == swapped.ID() {
			t.Errorf("%d games left %d records, and %d to play again", len(games), len(records(c)), again)
		}
		if slices.ContainsFunc(games, func(g Game) bool { return g.ColorOf("a") != color }) {
			t.Errorf("a did not always have %v: %+v", color, games)
		}
	}
}

func TestEveryoneHasPlayedAboutAsMuchAtAnyTime(t *testing.T) {
	for _, names := range []string{"abcdefg", "abcdefgh"} {
		jobs, _ := atariContest(t, strings.Split(names, "")...).schedule()
		played := make([]int, len(names))
		for _, j := range jobs {
			played[j.black.Name[0]-'a']++
			played[j.white.Name[0]-'a']++
			if slices.Max(played)-slices.Min(played) > 6 {
				t.Fatalf("they have played %v", played)
			}
		}
	}
}

func TestInterruptedRunResumesToTheSameGames(t *testing.T) {
	want, _ := run(t, atariContest(t, "a", "b", "c"))

	c := atariContest(t, "a", "b", "c")
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	c.Finished = func(games []Game) {
		if len(games) == 5 {
			interrupt()
		}
	}
	if games, err := c.Run(ctx); len(games) != 5 || !errors.Is(err, context.Canceled) {
		t.Fatalf("got %d games and %v", len(games), err)
	}
	// A power cut tears the last line.
	path := filepath.Join(c.Dir, "journal.jsonl")
	info, _ := os.Stat(path)
	if err := os.Truncate(path, info.Size()-20); err != nil {
		t.Fatal(err)
	}
	for _, toPlay := range []int{8, 0} {
		if got, played := run(t, c); played != toPlay || !reflect.DeepEqual(got, want) {
			t.Errorf("played %d games, want %d; the same games: %t", played, toPlay, reflect.DeepEqual(got, want))
		}
	}
}

// A folder of results that a release wrote must resume in every later one.
func TestAStoredJournalStillCounts(t *testing.T) {
	bot := Bot(nil, pybot.Bot{Name: "Zoë", Source: []byte("pass")}, pybot.Options{MoveTime: time.Second, Megabytes: 512})
	bot.Join = func(context.Context, uint64) (Player, error) { return nil, &Forfeit{Reason: "exited"} }
	c := newContest(t, 7, game.AtariGo(1), bot, Random("a"), Level(1, time.Second))
	c.OpeningMoves, c.Seed = 2, 1
	if err := os.CopyFS(c.Dir, os.DirFS("testdata/results")); err != nil {
		t.Fatal(err)
	}
	games, played := run(t, c)
	table := Standings(named("Zoë", "a", "Tengen level 1"), games)
	if played != 0 || table[0].Wins != 4 || table[2].Forfeits != 4 || len(games[0].Moves) < 2 {
		t.Errorf("played %d games again, and got %+v", played, table)
	}
}

func TestOnlyAChangedEntrantPlaysAgain(t *testing.T) {
	c := atariContest(t, "a", "b", "c")
	run(t, c)
	c.Entrants[1].Version = "edited"
	if _, err := c.Run(t.Context()); !errors.Is(err, ErrOtherContest) {
		t.Errorf("got %v", err)
	}
	c.Replace = true
	if _, played := run(t, c); played != 8 || len(records(c)) != 12 {
		t.Errorf("after an edit: played %d, saved %d", played, len(records(c)))
	}
	c.Entrants = append([]Entrant{Random("late")}, c.Entrants...)
	if _, played := run(t, c); played != 12 || len(records(c)) != 24 {
		t.Errorf("after an entry: played %d, saved %d", played, len(records(c)))
	}
	c.Entrants = c.Entrants[:3]
	if _, played := run(t, c); played != 0 || len(records(c)) != 12 {
		t.Errorf("after a withdrawal: played %d, saved %d", played, len(records(c)))
	}
}

func TestEnoughStopsAndStaysStopped(t *testing.T) {
	c := atariContest(t, "a", "b")
	c.Pairs, c.Enough = 100, func(games []Game) bool { return len(games) >= 6 }
	for _, toPlay := range []int{6, 0} {
		if games, played := run(t, c); len(games) != 6 || played != toPlay {
			t.Errorf("got %d games, of which %d new", len(games), played)
		}
	}
}

func TestAFailedWriteIsAnErrorAndTheRunCanGoOn(t *testing.T) {
	want, _ := run(t, atariContest(t, "a", "b"))
	c := atariContest(t, "a", "b")
	obstacle := filepath.Join(c.Dir, "games", want[len(want)-1].File)
	if err := os.MkdirAll(obstacle, 0o755); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if _, err := c.Run(t.Context()); err == nil || !strings.Contains(err.Error(), "cannot save a game") {
			t.Fatalf("got %v", err)
		}
	}
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	if got, _ := run(t, c); !reflect.DeepEqual(got, want) || len(records(c)) != len(want) {
		t.Errorf("got %d games and %d records", len(got), len(records(c)))
	}
}

func TestOneRunAtATime(t *testing.T) {
	c := atariContest(t, "a", "b")
	journal, err := openJournal(c.Dir, c.Setup)
	if err != nil {
		t.Fatal(err)
	}
	defer journal.close()
	if _, err := c.Run(t.Context()); err == nil || !strings.Contains(err.Error(), "another run") {
		t.Errorf("got %v", err)
	}
}

func TestSelfCapture(t *testing.T) {
	moves := []board.Point{board.At(1, 0), board.At(5, 5), board.At(0, 1), board.At(0, 0)}
	for ordinary, want := range map[bool]game.Reason{true: game.ByCapture, false: game.ByForfeit} {
		c := newContest(t, 7, game.AtariGo(1), scripted("a", moves...), scripted("b", moves...))
		c.SelfCaptureLoses = ordinary
		games, _ := run(t, c)
		if g := games[0]; g.Result != (game.Result{Winner: board.Black, Reason: want}) || (g.Forfeit == nil) != ordinary {
			t.Errorf("got %+v", g)
		}
	}
}

func TestCountUsesTheJudgeAndIsSaved(t *testing.T) {
	moves := []board.Point{board.At(1, 1), board.At(0, 0), board.Pass, board.Pass}
	c := newContest(t, 3, game.Chinese(), scripted("a]", moves...), scripted("../b", moves...))
	c.Judge = func(context.Context, *game.Game) (game.Marks, error) {
		return game.Marks{Dead: board.SetOf(moves[1])}, nil
	}
	games, _ := run(t, c)
	data, _ := os.ReadFile(filepath.Join(c.Dir, "games", games[0].File))
	parsed, err := sgf.Parse(data, "")
	if err != nil || len(records(c)) != 2 {
		t.Fatal(err, records(c))
	}
	if info := parsed[0].Info(); info.Result != "B+1.5" || info.Black != "a]" || parsed[0].Position(parsed[0].End()).Moves != 4 {
		t.Errorf("saved %s", data)
	}
}

func TestRandomMoversFinishAGameOfGo(t *testing.T) {
	games, _ := run(t, newContest(t, 7, game.Chinese(), Random("a"), Random("b")))
	for _, g := range games {
		if g.Result.Reason != game.ByScore || g.Unfinished || len(g.Moves) < 40 {
			t.Errorf("got %+v", g)
		}
	}
}

func TestSlugsAreSafeAndDistinct(t *testing.T) {
	seen := map[string]bool{}
	for _, name := range []string{"a b", "a_b", "a/b", "a.b", "-rf", "<b>:*?", strings.Repeat("围", 80), strings.Repeat("围", 81)} {
		got := Slug(name)
		if seen[got] || len(got) > 110 || strings.ContainsAny(got, `/\.<>:*? `) || got[0] == '-' {
			t.Errorf("%q became %q", name, got)
		}
		seen[got] = true
	}
}
