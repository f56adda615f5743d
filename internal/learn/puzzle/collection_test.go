package puzzle

import (
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"tengen/board"
	"tengen/internal/diagram"
	"tengen/internal/engine/human"
	"tengen/internal/judge/tactics"
)

var sample = flag.Int("sample", 30, "how many shipped puzzles to prove again")

func shipped(t *testing.T) (puzzles []Puzzle) {
	t.Helper()
	for _, id := range slices.Sorted(maps.Keys(Shipped(""))) {
		p, ok := Find(id)
		if !ok {
			t.Fatalf("%s cannot be read", id)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

// table reads a file of test data, in which each line begins with an ID.
func table(t *testing.T, name string) map[string]string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string]string{}
	for line := range strings.Lines(string(text)) {
		if id, rest, _ := strings.Cut(strings.TrimSpace(line), " "); id != "#" {
			rows[id] = rest
		}
	}
	return rows
}

func play(p Puzzle, moves []board.Point) error {
	g, err := p.Start()
	for i := 0; i < len(moves) && err == nil; i++ {
		err = g.Play(board.Move{Color: g.ToMove(), Point: moves[i]})
	}
	return err
}

func TestASampleIsProvenAgain(t *testing.T) {
	puzzles, random := slices.DeleteFunc(shipped(t), func(p Puzzle) bool { return !p.Proven() }), rand.New(rand.NewPCG(7, 7))
	random.Shuffle(len(puzzles), func(i, j int) { puzzles[i], puzzles[j] = puzzles[j], puzzles[i] })
	for _, p := range puzzles[:min(*sample, len(puzzles))] {
		line := p.Line()
		// Any variant must do as well, and every wrong move near the target have a legal refutation.
		p = p.Variant(random.IntN(Variants))
		reading, err := tactics.Survey(tactics.NoPause, p.Problem)
		if err != nil || reading.Right != p.Right || reading.Best != tactics.Works || reading.Pass != tactics.Fails {
			t.Errorf("%s\nhas the answer %v, not %v (%v)", line, reading.Right, p.Right, err)
		}
		if err := tactics.Verify(tactics.NoPause, p.Problem); err != nil {
			t.Errorf("%s\n%v", line, err)
		}
		for move := range tactics.Around(&p.Board, p.Target, 1).All() {
			if _, legal := reading.Moves[move]; !legal {
				continue
			}
			verdict, err := p.Answer(tactics.NoPause, []board.Point{move})
			if err != nil || verdict.Right != p.Right.Has(move) || verdict.Outcome == tactics.Unknown {
				t.Errorf("%s\njudges %v as %+v (%v)", line, move, verdict, err)
			}
			if err := play(p, append([]board.Point{move}, verdict.Line...)); err != nil {
				t.Errorf("%s\nanswers %v with %v: %v", line, move, verdict.Line, err)
			}
		}
		if len(p.Mistake) > 0 {
			if outcome, err := tactics.Solve(tactics.NoPause, p.Problem, p.Mistake...); err != nil || outcome == tactics.Works {
				t.Errorf("%s\nis %s after its mistake (%v)", line, outcome, err)
			}
		}
	}
}

func TestEveryPuzzleIsCheckedAndFitsAPhone(t *testing.T) {
	verdicts, listed := table(t, "verdicts.txt"), Shipped("")
	for _, p := range shipped(t) {
		id := p.ID()
		if listed[id] != (Listing{p.Theme, p.Rating}) || !strings.HasPrefix(verdicts[id], "clear") {
			t.Errorf("%s\nis listed as %v, and KataGo says %q", p.Line(), listed[id], verdicts[id])
		}
		zoom := diagram.Around(&p.Board, p.Stones())
		if zoom.Lines() > diagram.TapLines || slices.ContainsFunc(p.Right.Points(), func(right board.Point) bool { return !zoom.Has(right) }) {
			t.Errorf("%s\nis shown as %+v", p.Line(), zoom)
		}
		if err := play(p, p.Mistake); err != nil || len(p.Mistake) > 0 && p.Right.Has(p.Mistake[0]) {
			t.Errorf("%s\nhas no mistake: %v", p.Line(), err)
		}
	}
}

func TestTheCollectionIsLargeAndVaried(t *testing.T) {
	themes, bands, lines := map[Theme]int{}, map[human.Rank]int{}, 0
	for _, listing := range Shipped("") {
		themes[listing.Theme]++
		bands[(RankOf(listing.Rating)-human.Weakest)/5]++
	}
	for _, theme := range Themes {
		if lines += len(linesOf(string(theme))); themes[theme] < 20 {
			t.Errorf("%d of the theme %s", themes[theme], theme)
		}
	}
	if different := len(Shipped("")); different != lines || lines < 5000 {
		t.Errorf("%d different puzzles on %d lines", different, lines)
	}
	for band := range human.Rank(5) {
		if bands[band] < lines/20 {
			t.Errorf("%d of the five ranks from %v", bands[band], human.Weakest+5*band)
		}
	}
}
