package score

import (
	"bufio"
	"compress/gzip"
	"crypto/sha256"
	"flag"
	"maps"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/judge/ending"
	"tengen/internal/player"
	"tengen/sgf"
)

var amateurs = flag.String("amateurs", "", "count the amateurs' games of this half of the players: tuning or held-out")

// half sorts the players by a hash of their ids. A game belongs to a half if both of its players do.
func half(player string) string {
	if sha256.Sum256([]byte(player))[0]%2 == 0 {
		return "tuning"
	}
	return "held-out"
}

var countedResult = regexp.MustCompile(`^(?:([BW])\+(\d+\.?\d*)|0|Draw|Jigo)$`)

// recordedLead returns how far Black was ahead, if the record gives a count.
func recordedLead(r *sgf.Record) (lead float64, ok bool) {
	match := countedResult.FindStringSubmatch(r.Info().Result)
	if match == nil {
		return 0, false
	}
	lead, _ = strconv.ParseFloat(match[2], 64)
	if match[1] == "W" {
		lead = -lead
	}
	return lead, true
}

func endsInTwoPasses(r *sgf.Record) bool {
	passes := 0
	for n := range r.Root.MainLine() {
		if m, ok := n.Move(); ok && m.Point == board.Pass {
			passes++
		} else if ok {
			passes = 0
		}
	}
	return passes >= 2
}

// countedGames returns the games of one half that ended in two passes and a count, by their line in the file.
func countedGames(t *testing.T, size, wanted string) map[int]*sgf.Record {
	file, err := os.Open(filepath.Join(os.Getenv("TENGEN_SHARED"), "amateurs", size+".sgf.gz"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	games := map[int]*sgf.Record{}
	lines := bufio.NewScanner(text)
	for line := 1; lines.Scan(); line++ {
		records, err := sgf.Parse(lines.Bytes(), "")
		if err != nil {
			t.Fatalf("line %d: %v", line, err)
		}
		r, info := records[0], records[0].Info()
		if _, counted := recordedLead(r); counted && endsInTwoPasses(r) && half(info.Black) == wanted && half(info.White) == wanted {
			games[line] = r
		}
	}
	if err := lines.Err(); err != nil || len(games) == 0 {
		t.Fatalf("no games in the half %q: %v", wanted, err)
	}
	return games
}

// TestAmateursResults measures how often a count without flags gives the recorded winner and margin.
func TestAmateursResults(t *testing.T) {
	if *amateurs == "" {
		t.Skip("it takes minutes: set TENGEN_SHARED, and -amateurs held-out")
	}
	e := engine.New(network.Embedded(), engine.Config{})
	for size, goal := range map[string]float64{"9x9": 93, "19x19": 85} {
		t.Run(size, func(t *testing.T) {
			games, causes, strictlyRight := countedGames(t, size, *amateurs), map[string][]int{}, 0
			for line, r := range games {
				AssumeRules(r)
				g, err := r.Game(r.End())
				if err != nil {
					t.Fatal(err)
				}
				report, err := Count(t.Context(), e, player.Filler(e), g, CustomOf(r))
				if err != nil {
					t.Fatal(err)
				}
				lead, _ := recordedLead(r)
				if report.Black.Total-report.White.Total != lead {
					cause := causeOfMiss(g, report, lead)
					causes[cause] = append(causes[cause], line)
				}
				if g.Count(ending.Mark(g, report.Dead)).Lead() == lead {
					strictlyRight++
				}
			}
			right := len(games)
			for _, cause := range slices.Sorted(maps.Keys(causes)) {
				right -= len(causes[cause])
				t.Logf("%3d %s: lines %v", len(causes[cause]), cause, slices.Sorted(slices.Values(causes[cause])))
			}
			share := func(n int) float64 { return 100 * float64(n) / float64(len(games)) }
			t.Logf("%d of %d results as recorded: %.1f%%; with --strict, %.1f%%", right, len(games), share(right), share(strictlyRight))
			if share(right) < goal {
				t.Errorf("want at least %v%%", goal)
			}
		})
	}
}

// causeOfMiss returns the first explanation that fits the recorded lead.
func causeOfMiss(g *game.Game, r Report, recorded float64) string {
	gives := func(dead board.Set) bool {
		return g.Count(ending.Mark(g, dead)).Lead() == recorded || g.Count(game.Marks{Dead: dead}).Lead() == recorded
	}
	gap := r.Black.Total - r.White.Total - recorded
	switch {
	case gap != math.Trunc(gap):
		return "the result does not fit the komi"
	case gives(r.Dead):
		return "seki or protective points were counted the other way"
	case !r.Dead.IsZero() && gives(board.Set{}):
		return "marking no stone dead gives the result"
	}
	for _, stones := range markings(g.Board(), r.Dead) {
		switch {
		case !gives(r.Dead.Union(stones).Minus(r.Dead.Intersect(stones))):
		case !stones.Intersect(r.Unsettled.Union(r.Seki)).IsZero():
			return "marking an unsettled group or a seki the other way gives the result"
		default:
			return "marking a settled group the other way gives the result"
		}
	}
	switch {
	case !r.Undecided.Union(ending.OpenBorders(g.Board(), r.Dead)).IsZero():
		return "a border or a group was left open"
	case math.Abs(gap) <= 2:
		return "unexplained, by one or two points"
	}
	return "unexplained, by more"
}

// markings returns the sets of stones that a player might mark at once: each chain, and
// each group of chains that no living stone of the opponent's divides.
func markings(b *board.Board, dead board.Set) (sets []board.Set) {
	for stones := range b.Chains() {
		own := b.Stones(b.At(stones.First()))
		open := *b
		open.Remove(own.Union(dead))
		region, _ := open.Region(stones.First())
		sets = append(sets, stones, region.Intersect(own))
	}
	return sets
}
