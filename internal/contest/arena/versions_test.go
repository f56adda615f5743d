package arena

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"tengen/game"
	"tengen/internal/contest/pybot"
)

// A classroom is a copy of a class's folder, and of the journal that the first
// release wrote for it with `tengen atari tournament class`.
type classroom struct {
	*testing.T
	dir    string
	python *pybot.Python
}

const classGames, gamesOfOne = 12, 6

var playedAt = time.Now().Add(-time.Hour)

func newClassroom(t *testing.T, handedIn time.Time) classroom {
	t.Parallel()
	python, err := pybot.FindPython(t.Context())
	if err != nil {
		t.Skip(err)
	}
	r := classroom{t, t.TempDir(), python}
	r.must(os.CopyFS(r.dir, os.DirFS("testdata/first-release")))
	r.must(filepath.WalkDir(r.dir, func(path string, _ fs.DirEntry, err error) error {
		return errors.Join(err, os.Chtimes(path, handedIn, handedIn))
	}))
	r.must(os.Chtimes(filepath.Join(r.dir, "results/journal.jsonl"), playedAt, playedAt))
	return r
}

func (r classroom) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r classroom) write(file, text string) {
	r.must(os.WriteFile(filepath.Join(r.dir, "class", file), []byte(text), 0o644))
}

// resume runs the tournament, which must play so many games, and end with so many forfeits.
func (r classroom) resume(wantPlayed, wantForfeits int) {
	r.Helper()
	bots, _, err := pybot.NewClass(filepath.Join(r.dir, "class")).ReadAll()
	r.must(err)
	c := newContest(r.T, 7, game.AtariGo(1))
	for _, bot := range bots {
		c.Entrants = append(c.Entrants, Bot(r.python, bot, pybot.Options{MoveTime: time.Second, Megabytes: 512}))
	}
	c.Dir, c.OpeningMoves, c.Seed, c.SelfCaptureLoses, c.Replace = filepath.Join(r.dir, "results"), 2, 1, true, true
	games, played := run(r.T, c)
	forfeits := 0
	for _, g := range games {
		if g.Forfeit != nil {
			forfeits++
		}
	}
	if played != wantPlayed || forfeits != wantForfeits || len(games) != classGames || len(records(c)) != classGames {
		r.Fatalf("played %d of %d games, want %d; %d forfeits, want %d", played, len(games), wantPlayed, forfeits, wantForfeits)
	}
}

const mendedRules = `def choose(black, white):
    return min({(x, y) for x in range(7) for y in range(7)} - black - white)
`

func TestTheFirstReleasesFolderResumesWholeAndThenNoticesEveryEdit(t *testing.T) {
	r := newClassroom(t, playedAt.Add(-time.Hour))
	r.resume(0, gamesOfOne)
	r.resume(0, gamesOfOne)
	r.write("dan/parts/rules.py", mendedRules)
	r.must(os.Chtimes(filepath.Join(r.dir, "class/dan/parts/rules.py"), playedAt, playedAt)) // as from an archive
	r.resume(gamesOfOne, 0)
	r.resume(0, 0)
}

func TestAnEditSinceTheFirstReleasePlayedIsNoticed(t *testing.T) {
	r := newClassroom(t, playedAt.Add(-time.Hour))
	r.write("dan/parts/rules.py", mendedRules)
	r.resume(gamesOfOne, 0)
	r.resume(0, 0)
}

func TestACopiedClassReplaysOnlyForfeitsThatAnEditMayHaveMended(t *testing.T) {
	r := newClassroom(t, playedAt.Add(time.Minute))
	r.resume(gamesOfOne, gamesOfOne)
	r.resume(0, gamesOfOne)
}

func TestWhatABotWritesIsNoEdit(t *testing.T) {
	r := newClassroom(t, playedAt.Add(-time.Hour))
	r.write("dan/parts/rules.py", "print('a game', file=open('log.txt', 'a'), flush=True)\n"+mendedRules)
	r.resume(gamesOfOne, 0)
	r.resume(0, 0)
	r.write("ben/book.txt", "3 3")
	r.resume(gamesOfOne, 0)
	r.resume(0, 0)
}
