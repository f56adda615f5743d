package arena

import (
	"math"
	"math/rand/v2"
	"testing"

	"tengen/board"
	"tengen/game"
)

func won(winner, loser string, pair int) Game {
	return Game{Pair: pair, Black: Side{Name: winner}, White: Side{Name: loser}, Result: game.Result{Winner: board.Black}}
}

// playPair adds two independent games by a player with a lead in Elo.
func (s *Score) playPair(random *rand.Rand, elo float64) {
	wins := 0
	for range 2 {
		if random.Float64() < shareOf(elo) {
			wins++
		}
	}
	s.Wins, s.Losses = s.Wins+wins, s.Losses+2-wins
	s.Pairs[2*wins]++
}

func TestScoreCountsWholePairs(t *testing.T) {
	draw := won("a", "b", 2)
	draw.Result.Winner = board.Empty
	got := ScoreOf("a", []Game{won("a", "b", 1), draw, won("b", "a", 3), won("a", "b", 2), won("a", "b", 1)})
	if want := (Score{Wins: 3, Losses: 1, Draws: 1, Pairs: [5]int{3: 1, 4: 1}}); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestElo(t *testing.T) {
	// Three in four is 190.8; 1,600 independent games give 0.75 ± 0.0212, or 171.6 to 210.9.
	elo, low, high := Score{Wins: 1200, Losses: 400, Pairs: [5]int{50, 0, 300, 0, 450}}.Elo()
	if math.Abs(elo-190.8) > 0.1 || math.Abs(low-171.6) > 0.6 || math.Abs(high-210.9) > 0.6 {
		t.Errorf("got %v, from %v to %v", elo, low, high)
	}
	if elo, low, high := (Score{Wins: 40, Pairs: [5]int{4: 20}}).Elo(); !math.IsInf(elo, 1) || !math.IsInf(high, 1) || low < 200 || low > 500 {
		t.Errorf("a sweep gave %v, from %v to %v", elo, low, high)
	}
}

func TestIntervalHoldsTheTruthAboutNineteenTimesInTwenty(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, truth := range []float64{0, 150, 400} {
		held := 0
		for range 1000 {
			var s Score
			for range 20 {
				s.playPair(random, truth)
			}
			if _, low, high := s.Elo(); low <= truth && truth <= high {
				held++
			}
		}
		if held < 930 {
			t.Errorf("a lead of %v was inside %d of 1000 intervals", truth, held)
		}
	}
}

func TestSPRTErrsAboutOnceInTwenty(t *testing.T) {
	test := SPRT{0, 50}
	for truth, wrong := range map[float64]string{0: "H1", 50: "H0"} {
		random := rand.New(rand.NewPCG(1, uint64(truth)))
		errors := 0
		for range 1000 {
			var s Score
			for test.Verdict(s) == "" {
				s.playPair(random, truth)
			}
			if test.Verdict(s) == wrong {
				errors++
			}
		}
		if errors < 25 || errors > 70 {
			t.Errorf("with a lead of %v it erred in %d of 1000 tests", truth, errors)
		}
	}
}

func TestStandings(t *testing.T) {
	var games []Game
	for i := range 400 {
		games = append(games, won("strong", "weak", i), won("strong", "weak", i), won("strong", "weak", i), won("weak", "strong", i))
	}
	// As in TestElo; each is half the lead, and half its error, from the mean.
	table := Standings(named("weak", "strong"), games)
	if s := table[0]; s.Name != "strong" || s.Wins != 1200 || math.Abs(s.Rating-1595.4) > 0.2 || math.Abs(s.Margin-9.8) > 0.2 {
		t.Errorf("got %+v", s)
	}

	forfeit := won("a", "d", 1)
	forfeit.Forfeit = &Forfeit{}
	table = Standings(named("d", "c", "b", "a"), []Game{
		won("a", "b", 1), won("a", "c", 1), forfeit, won("b", "c", 1), won("c", "b", 1), won("b", "d", 1), won("c", "d", 1),
	})
	for i, rank := range []int{1, 2, 2, 4} {
		if s := table[i]; s.Rank != rank || s.Forfeits != i/3 || math.Abs(s.Rating-MeanRating) > 1000 || !(s.Margin > 100) {
			t.Errorf("line %d is %+v", i+1, s)
		}
	}
}

func named(names ...string) (entrants []Entrant) {
	for _, name := range names {
		entrants = append(entrants, Entrant{Name: name})
	}
	return entrants
}

func TestALevelTakesNoRank(t *testing.T) {
	level := Level(3, 0)
	table := Standings(append(named("a", "b"), level), []Game{won(level.Name, "a", 1), won(level.Name, "b", 1), won("a", "b", 1)})
	for rank, name := range []string{level.Name, "a", "b"} {
		if s := table[rank]; s.Name != name || s.Rank != rank {
			t.Errorf("line %d is %+v", rank+1, s)
		}
	}
}
