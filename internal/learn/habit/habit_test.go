package habit

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/engine/network"
	"tengen/internal/learn/cause"
	"tengen/internal/learn/review"
	"tengen/sgf"
)

func TestASkimFindsTheMissedCaptureUnlessItWasHinted(t *testing.T) {
	records, err := sgf.Parse([]byte("(;SZ[7]KM[7];B[cc];W[dc];B[db];W[dd];B[cd];W[ee];B[ec];W[fd];B[ed];W[fc];B[aa];W[eb])"), "")
	if err != nil {
		t.Fatal(err)
	}
	g, _ := records[0].Game(records[0].End())
	e := engine.New(network.Embedded(), engine.Config{})
	tally, err := Skim(t.Context(), e, engine.Ticket{}, Game{Game: g, IsOwn: func(number int) bool { return number == 11 }}, board.Black)
	if err != nil || len(tally.Slips) != 1 || tally.Slips[0].Number != 11 || !tally.Slips[0].Black.Has(tally.Slips[0].Point) {
		t.Fatalf("got %+v, %v", tally, err)
	}
	if lost, moves := tally.Measure(string(tally.Slips[0].habit())); lost < leastLoss || lost != tally.Lost[Middlegame] || moves != 1 {
		t.Errorf("%v were lost in %d moves, of %+v", lost, moves, tally)
	}
}

// even are peers who lose a tenth of a point a move to everything on 9×9, and half that on 19×19.
func even() Peers {
	p := Peers{9: {}, 19: {}}
	for _, name := range Names() {
		p[9][name], p[19][name] = Rate{0.1, -0.1}, Rate{0.05, -0.1}
	}
	return p
}

func played(size, moves int, code string, losses ...float64) Played {
	g := Played{Tally: Tally{Size: size, Moves: map[Phase]int{Middlegame: moves}, Lost: map[Phase]float64{}}}
	for _, loss := range losses {
		g.Lost[Middlegame] += loss
		g.Slips = append(g.Slips, Slip{Loss: loss, Cause: cause.Cause{Code: code}})
	}
	return g
}

func TestHabitsAreRankedByTheirCost(t *testing.T) {
	games := []Played{played(9, 30, "self_atari", 4, 5, 3), played(19, 100, "left_in_atari", 6), played(14, 40, "ran_ladder", 9)}
	report := even().sum(games, 3, MiddleRank)
	first := report.Habits[0]
	if len(report.Habits) != 2 || first.Habit != review.Liberties || first.Points != 6 || first.Count != 4 || first.Trend != nil || report.Phases[1].Points != 9 {
		t.Errorf("got %+v", report)
	}
	if lesson, _ := cause.Practice("self_atari"); len(first.Examples) != 3 || first.Examples[0].Loss != 6 || first.Lesson != lesson {
		t.Errorf("the first is %+v", first)
	}
	if peers, stronger := *first.Peers, *even().sum(games, 3, MiddleRank+7).Habits[0].Peers; peers != 3.7 || stronger != 1.8 {
		t.Errorf("the peers lose %v, and stronger ones %v", peers, stronger)
	}
	if even().sum(games, 3, 0).Habits[0].Peers != nil {
		t.Error("a player of no rank has peers")
	}
}

func TestATrendIsToldAsSurelyAsTheGamesShowIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	// verdicts counts them for 200 players who moved from 9×9 to 19×19, and now make so many times their earlier mistakes.
	verdicts := func(count int, lately float64) map[string]int {
		counts := map[string]int{}
		for range 200 {
			var games []Played
			for i := range count {
				size, moves, chance := 9, 30, 0.05
				if i < min(Window, count/2) {
					size, moves, chance = 19, 120, 0.025*lately
				}
				var losses []float64
				for range moves {
					if random.Float64() < chance {
						losses = append(losses, 3+10*random.Float64())
					}
				}
				games = append(games, played(size, moves, "let_die", losses...))
			}
			counts[trendOf(even().outings(games, 0, string(review.WeakGroups)), Window).Verdict]++
		}
		t.Logf("%d games, %v times the mistakes: %v", count, lately, counts)
		return counts
	}
	for _, count := range []int{Window, History} {
		if same := verdicts(count, 1); same["better"]+same["worse"] > 25 || same["unclear"] < 130 {
			t.Errorf("with no change in %d games: %v", count, same)
		}
	}
	if fewer, more := verdicts(Window, 0.2), verdicts(Window, 2.5); fewer["better"] < 170 || more["worse"] < 170 {
		t.Errorf("with a fifth %v, and with more %v", fewer, more)
	}
	if short, long := verdicts(Window, 0.67), verdicts(History, 0.67); long["better"] < short["better"]+30 || long["better"]+long["likely_better"] < 160 {
		t.Errorf("with a third fewer, %d games give %v, and %d give %v", Window, short, History, long)
	}
}

func TestEarlierGamesServeOnlyTheTrends(t *testing.T) {
	var games []Played
	for i := range 45 {
		games = append(games, played(9, 30, "self_atari", float64(4+i/10)))
	}
	report := even().sum(games, Window, MiddleRank)
	if all := report.Overall; report.Games != Window || report.Habits[0].Count != Window || all.Points != 4.5 || *all.Trend != (Trend{6.8, 4.5, "better"}) ||
		!slices.Equal(report.Course, []float64{7, 6, 5, 4}) {
		t.Errorf("got %+v, with %+v", report, all.Trend)
	}
}

func TestEveryHabitHasATitleAndPeers(t *testing.T) {
	for _, h := range review.Habits() {
		if strings.TrimSpace(Title(h)) == "" {
			t.Errorf("%s has no title", h)
		}
	}
	for _, size := range []int{9, 19} {
		for _, name := range Names() {
			if peers()[size][name].Middle <= 0 {
				t.Errorf("%s is not measured on size %d: run tools/peers", name, size)
			}
		}
		if rate := peers()[size][string(Middlegame)]; rate.At(human.Dan(1)) >= rate.At(human.Kyu(20)) {
			t.Errorf("on size %d, stronger players lose no less", size)
		}
	}
}
