package rating

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"tengen/board"
	"tengen/internal/engine/human"
	"tengen/internal/player"
)

var start = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

// gameVariance is about that of one game's moves.
const gameVariance = 25

// play has someone of a true rank and style play the game that is offered.
func play(b Belief, truth, style float64, random *rand.Rand) (next Belief, won bool) {
	against := Even(b.Rank(), 9).Against()
	won = truth+luck*random.NormFloat64() > against
	moves := Evidence{truth + style + math.Sqrt(gameVariance)*random.NormFloat64(), gameVariance}
	return b.After(Game{At: b.At.Add(24 * time.Hour), Moves: &moves, Result: &Result{against, won}}), won
}

func TestTheRankFollowsAPlayerWhoImproves(t *testing.T) {
	const players, games, from, to = 100, 150, 3.0, 21.0 // 28 kyu to 10 kyu
	random := rand.New(rand.NewPCG(1, 2))
	var miss, lag, inRange, wins, firm float64
	for range players {
		b, style := Newcomer(start), math.Sqrt(styleVariance)*random.NormFloat64()
		for game := range games {
			truth := from + (to-from)*float64(game)/games
			var won bool
			b, won = play(b, truth, style, random)
			e, nearest := b.Estimate(), human.Rank(math.Round(truth))
			miss, lag = miss+math.Abs(b.Rank()-truth), lag+truth-b.Rank()
			inRange, wins, firm = inRange+one(e.Weakest <= nearest && nearest <= e.Strongest), wins+one(won), firm+one(e.Firm)
		}
	}
	const all = players * games
	t.Logf("mean error %.2f, behind by %.2f, in range %.2f, won %.2f, firm %.2f", miss/all, lag/all, inRange/all, wins/all, firm/all)
	if miss/all > 2 || lag/all > 1.5 || inRange/all < 0.78 || math.Abs(wins/all-0.5) > 0.07 || firm/all < 0.7 {
		t.Fail()
	}
}

func one(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

func TestAStrongPlayerIsFoundWhateverTheySaid(t *testing.T) {
	random, truth := rand.New(rand.NewPCG(3, 4)), float64(human.Kyu(3))
	for name, c := range map[string]struct {
		prior Belief
		games int
	}{"nothing": {Newcomer(start), 6}, "that they play": {Unplaced(start), 3}, "10 kyu": {Stated(human.Kyu(10), start), 12}} {
		miss := 0.0
		for range 100 {
			b, style := c.prior, math.Sqrt(styleVariance)*random.NormFloat64()
			for range c.games {
				b, _ = play(b, truth, style, random)
			}
			miss += math.Abs(b.Rank()-truth) / 100
		}
		if miss > 4 {
			t.Errorf("having said %s, they are %.1f ranks off after %d games", name, miss, c.games)
		}
	}
}

func TestAResultMovesTheRankAsBayesRuleDoes(t *testing.T) {
	for _, against := range []float64{0, 16, 35} {
		b := Unplaced(start)
		var mass, sum, squares float64
		for r := -50.0; r < 80; r += 0.01 {
			p := math.Exp(-(r-b.Rank())*(r-b.Rank())/2/b.covariance[rank][rank]) * math.Erfc((against-r)/luck/math.Sqrt2)
			mass, sum, squares = mass+p, sum+p*r, squares+p*r*r
		}
		b.seeResult(Result{against, true}, 1)
		if mean := sum / mass; math.Abs(b.Rank()-mean) > 0.01 || math.Abs(b.covariance[rank][rank]-(squares/mass-mean*mean)) > 0.01 {
			t.Errorf("after beating %v: got %+v, want a mean of %v", against, b, mean)
		}
	}
}

func TestHelpCountsForLess(t *testing.T) {
	before := Stated(human.Kyu(15), start)
	gain := func(help Help) float64 {
		return before.After(Game{start, help, &Evidence{25, gameVariance}, &Result{20, true}}).Rank() - before.Rank()
	}
	for _, help := range []Help{{Coach: true}, {Hints: 1}, {Hints: 1, Undos: 2}} {
		if share := gain(help) / gain(Help{}); share < 0.4 || share > 0.7 {
			t.Errorf("%+v counts %.2f", help, share)
		}
	}
	if got := gain(Help{Hints: 2, Undos: 2}); got != 0 {
		t.Errorf("much help gains %v", got)
	}
}

func TestAFirmRankLoosensInAYearAway(t *testing.T) {
	b, random := Stated(human.Kyu(8), start), rand.New(rand.NewPCG(5, 6))
	if b.Estimate().Firm {
		t.Error("a rank is firm by being stated")
	}
	for range 30 {
		b, _ = play(b, float64(human.Kyu(8)), 0, random)
	}
	if now, later := b.Estimate(), b.Until(b.At.AddDate(1, 0, 0)).Estimate(); !now.Firm || later.Firm || later.Rank != now.Rank {
		t.Errorf("got %+v, and a year later %+v", now, later)
	}
}

func TestAnEvenGameIsOfferedAtEveryRank(t *testing.T) {
	for _, size := range []int{9, 13, 19} {
		for r := human.Kyu(30); r <= human.Dan(7); r++ {
			p := Even(float64(r), size)
			if math.Abs(p.Against()-float64(r)) > 3 {
				t.Errorf("%v is offered %+v, which suits %.1f", r, p, p.Against())
			}
			if r >= player.MinRank && r <= player.MaxRank && (p.Rank != r || p.Handicap != 0) {
				t.Errorf("%v is offered %+v, and not their own rank", r, p)
			}
		}
		if p := Even(-100, size); p.Level != 1 || p.Handicap < 5 || p.Color != board.Black {
			t.Errorf("the weakest player is offered %+v", p)
		}
	}
	if got := (Pairing{19, 3, human.Kyu(5), 4, board.Black}).Against(); math.Abs(got-(float64(human.Kyu(5))-3.5)) > 0.1 {
		t.Errorf("four stones from 5 kyu suit %v", got)
	}
}
