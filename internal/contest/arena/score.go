package arena

import (
	"math"
	"time"
)

// z95 is the half-width of a 95% interval, in standard errors.
const z95 = 1.96

// Score is how one entrant of a match has done.
type Score struct {
	Wins, Losses, Draws int
	// Forfeits are among the losses.
	Forfeits int
	// Pairs counts the finished pairs by the points scored in them: 0, ½, 1, 1½
	// and 2. The statistics rest on pairs, because a lopsided opening makes its
	// two games depend on each other.
	Pairs [5]int
	// MoveTime is its mean time for a move.
	MoveTime time.Duration
}

// ScoreOf adds up an entrant's games of a match.
func ScoreOf(name string, games []Game) Score {
	var (
		s     Score
		spent Side
	)
	firstOfPair := map[int]float64{}
	for _, g := range games {
		points := g.Points(name)
		s.add(&g, name)
		if first, ok := firstOfPair[g.Pair]; ok {
			s.Pairs[int(2*(first+points))]++
		}
		firstOfPair[g.Pair] = points
		spent.addTime(g.Side(g.ColorOf(name)))
	}
	s.MoveTime = spent.Thinking / time.Duration(max(spent.Moves, 1))
	return s
}

func (s *Score) add(g *Game, name string) {
	switch g.Points(name) {
	case 1:
		s.Wins++
	case 0:
		s.Losses++
		if g.Forfeit != nil {
			s.Forfeits++
		}
	default:
		s.Draws++
	}
}

// Games returns how many games were played.
func (s Score) Games() int { return s.Wins + s.Losses + s.Draws }

// Share returns the share of the points won, from 0 to 1; a half before any game.
func (s Score) Share() float64 {
	if s.Games() == 0 {
		return 0.5
	}
	return (float64(s.Wins) + float64(s.Draws)/2) / float64(s.Games())
}

// moments describes the share won in a pair, after adding so many imagined
// pairs of either extreme. Without some, a few like results have no variance.
func (s Score) moments(imagined float64) (pairs, mean, variance float64) {
	var sum, squares float64
	for i, count := range s.Pairs {
		n, share := float64(count), float64(i)/4
		if i == 0 || i == 4 {
			n += imagined
		}
		pairs, sum, squares = pairs+n, sum+n*share, squares+n*share*share
	}
	mean = sum / pairs
	return pairs, mean, squares/pairs - mean*mean
}

// Elo returns the lead in Elo points and its 95% interval. They are infinite
// where the games set no bound, as after a clean sweep.
func (s Score) Elo() (elo, low, high float64) {
	pairs, mean, variance := s.moments(0.5)
	if pairs == 1 {
		return eloOf(s.Share()), math.Inf(-1), math.Inf(1)
	}
	// Wilson's interval, for as many independent games as would have the pairs' variance.
	n, share := (pairs-1)*mean*(1-mean)/variance, s.Share()
	center := (share + z95*z95/(2*n)) / (1 + z95*z95/n)
	half := z95 * math.Sqrt(share*(1-share)/n+z95*z95/(4*n*n)) / (1 + z95*z95/n)
	elo, low, high = eloOf(share), eloOf(center-half), eloOf(center+half)
	switch share {
	case 0:
		low = elo
	case 1:
		high = elo
	}
	return elo, low, high
}

func eloOf(share float64) float64 { return 400 * math.Log10(share/(1-share)) }
func shareOf(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

// SPRT is a sequential test between a lead of Elo0 and a larger one of Elo1,
// which errs either way 5% of the time.
type SPRT struct{ Elo0, Elo1 float64 }

// SPRTBound is the log-likelihood ratio at which the test accepts Elo1, and
// at whose negative it accepts Elo0.
var SPRTBound = math.Log(0.95 / 0.05)

// LLR returns the log-likelihood ratio, in the normal approximation.
func (t SPRT) LLR(s Score) float64 {
	const imagined = 1
	pairs, mean, variance := s.moments(imagined)
	share0, share1 := shareOf(t.Elo0), shareOf(t.Elo1)
	return (pairs - 2*imagined) * (share1 - share0) * (2*mean - share0 - share1) / (2 * variance)
}

// Verdict returns "H1" or "H0" for the lead that the test accepts, or "" if it needs more games.
func (t SPRT) Verdict(s Score) string {
	switch llr := t.LLR(s); {
	case llr >= SPRTBound:
		return "H1"
	case llr <= -SPRTBound:
		return "H0"
	}
	return ""
}
