package store

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/store/saved"
)

var firstDay = time.Date(1965, 1, 1, 0, 0, 0, 0, time.UTC)

// shelve gives the owner so many records, most of them games of "Heron" against someone new, and catalogues them.
func shelve(t testing.TB, s *Store, owner string, count int, random *rand.Rand) []saved.Listing {
	t.Helper()
	syllables := strings.Fields("ka ri to Mo su ne ba LI ho da ve xu 李 昌 镐 이 세 돌 7 42 _")
	name := func() (name string) {
		for range 2 + random.IntN(3) {
			name += syllables[random.IntN(len(syllables))]
		}
		return name
	}
	studies, lines := make([]saved.Study, count), make([]saved.Listing, count)
	for i := range lines {
		players := []string{[]string{"Heron", "Heron", "Heron", name()}[random.IntN(4)], name()}
		black := random.IntN(2)
		record := &saved.Record{
			Black: players[black], White: players[1-black], Date: firstDay.AddDate(0, 0, random.IntN(4000)).Format(time.DateOnly),
			Result: &game.Result{Winner: []board.Color{board.Black, board.White}[random.IntN(2)], Reason: game.ByResignation},
		}
		studies[i].ID = fmt.Sprint(owner, i)
		lines[i] = saved.Listing{
			ID: studies[i].ID, Kind: saved.StudyKind, Phase: saved.Finished, Record: record, Updated: time.UnixMicro(int64(i + 1)),
			Settings: saved.Settings{Size: []int{9, 13, 19, 19}[random.IntN(4)]},
		}
	}
	must(t, s.CreateStudies(t.Context(), owner, studies, lines))
	for some := range slices.Chunk(lines, 200) {
		must(t, s.Catalogue(t.Context(), owner, some))
	}
	return lines
}

// fits is a search done plainly.
func fits(q Query, l saved.Listing) bool {
	side := l.Side("", q.Names)
	outcomes := map[Outcome]bool{
		"": true, BlackWon: l.Winner() == board.Black, WhiteWon: l.Winner() == board.White,
		Won: side == l.Winner(), Lost: side != board.Empty && side != l.Winner(),
	}
	for word := range strings.FieldsSeq(strings.ToLower(q.Text)) {
		if !strings.Contains(strings.ToLower(l.Record.Black+" "+l.Record.White), word) {
			return false
		}
	}
	return outcomes[q.Outcome] && (q.Size == 0 || q.Size == l.Settings.Size) && (!q.Mine || side != board.Empty) &&
		!l.Played().Before(q.From) && (q.Until.IsZero() || l.Played().Before(q.Until))
}

func TestASearchFindsWhatAScanDoes(t *testing.T) {
	s, random := open(t, t.TempDir()), rand.New(rand.NewPCG(1, 2))
	lines := shelve(t, s, "ann", 80, random)
	shelve(t, s, "bo", 20, random)
	hits := 0
	for range 60 {
		q := Query{
			Text: []string{"", "", "HERO", "李", "이세", "kari", "to 4", "n", "heronka", "rika her"}[random.IntN(10)], Names: []string{"heron"},
			Size: []int{0, 0, 9, 19}[random.IntN(4)], Outcome: append([]Outcome{"", "", ""}, Outcomes...)[random.IntN(8)], Mine: random.IntN(4) == 0,
		}
		if random.IntN(3) == 0 {
			q.From, q.Until = firstDay.AddDate(2, 0, 0), firstDay.AddDate(8, 0, 0)
		}
		var want, got []string
		for _, l := range slices.SortedStableFunc(slices.Values(lines), func(a, b saved.Listing) int { return a.Played().Compare(b.Played()) }) {
			if fits(q, l) {
				want = append([]string{l.ID}, want...)
			}
		}
		for {
			page, err := s.Search(t.Context(), "ann", q, 15)
			must(t, err)
			for _, found := range page {
				got, q.Below = append(got, found.ID), &found.Place
			}
			if len(page) < 15 {
				break
			}
		}
		if hits += len(got); !slices.Equal(got, want) {
			t.Errorf("%+v found %v, want %v", q, got, want)
		}
	}
	if hits < 200 {
		t.Errorf("only %d were found in all", hits)
	}
}

func TestAChangedLineLeavesTheCatalogue(t *testing.T) {
	s := open(t, t.TempDir())
	lines := shelve(t, s, "ann", 3, rand.New(rand.NewPCG(1, 2)))
	edited := lines[0]
	edited.Title, edited.Updated = "Renamed", time.UnixMicro(99)
	must(t, s.AppendStudyEdit(t.Context(), 1, nil, edited))
	must(t, s.Delete(t.Context(), "ann", lines[1].ID))
	must(t, s.Catalogue(t.Context(), "ann", lines)) // as they were read before
	var rows int
	must(t, s.one(t.Context(), do(`SELECT count(*) FROM catalogue`), &rows))
	waiting, err := s.Uncatalogued(t.Context(), "ann", 10)
	if must(t, err); rows != 1 || len(waiting) != 1 || waiting[0].Title != "Renamed" {
		t.Errorf("%d are catalogued, and these wait: %+v", rows, waiting)
	}
}

func TestOldBinsAreErased(t *testing.T) {
	s := open(t, t.TempDir())
	var tokens []string
	for _, l := range shelve(t, s, "ann", binsKept+2, rand.New(rand.NewPCG(1, 2))) {
		token, err := s.Bin(t.Context(), "ann", []string{l.ID})
		must(t, err)
		tokens = append(tokens, token)
	}
	wantKept := func(want int) {
		t.Helper()
		var studies, listings int
		must(t, s.one(t.Context(), do(`SELECT (SELECT count(*) FROM studies), count(*) FROM listings`), &studies, &listings))
		if studies != want || listings != want {
			t.Errorf("%d studies and %d listings are kept, want %d", studies, listings, want)
		}
	}
	wantKept(binsKept)
	must(t, s.Unbin(t.Context(), "ann", tokens[2], nil))
	must(t, s.write(t.Context(), do(`UPDATE bins SET made = made - ?`, binLife.Microseconds())))
	must(t, s.start(t.Context()))
	wantKept(1)
}

// BenchmarkSearch times a first page, of a word in most games, in few and in none, and of all the filters at once.
func BenchmarkSearch(b *testing.B) {
	for _, games := range []int{2_000, 20_000} {
		s := open(b, b.TempDir())
		lines := shelve(b, s, "ann", games, rand.New(rand.NewPCG(1, 2)))
		one := lines[0]
		one.Title, one.Updated = "The Quagga Cup", time.Now()
		must(b, s.AppendStudyEdit(b.Context(), 1, nil, one))
		must(b, s.Catalogue(b.Context(), "ann", []saved.Listing{one}))
		for _, search := range []struct {
			name string
			Query
		}{
			{"common", Query{Text: "heron"}},
			{"rare", Query{Text: "quagga"}},
			{"absent", Query{Text: "nobody"}},
			{"filters", Query{Text: "ka", Size: 19, Outcome: Lost, Names: []string{"Heron"}, Until: firstDay.AddDate(6, 0, 0)}},
		} {
			b.Run(fmt.Sprintf("%s/%d", search.name, games), func(b *testing.B) {
				for b.Loop() {
					_, err := s.Uncatalogued(b.Context(), "ann", 200) // as every search does first
					must(b, err)
					_, err = s.Search(b.Context(), "ann", search.Query, 25)
					must(b, err)
				}
			})
		}
	}
}
