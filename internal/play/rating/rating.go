// Package rating estimates a player's rank from their games. It is pure: the
// same games give the same rank, so a better method can judge old games again.
//
// Ranks are numbers on the scale of [human.Rank]. Start with [Belief.After].
// game.go says what a game counts for, and pairing.go what makes the next one even.
package rating

import (
	"math"
	"time"

	"tengen/internal/engine/human"
)

// All variances are in ranks squared.
const (
	// luck is the deviation of a game's outcome: a player five ranks stronger wins three in four.
	luck = 5 / 0.6745
	// styleVariance is how far a player's moves look stronger or weaker than they are, in every game alike.
	styleVariance = 7
	// A rank drifts with each game, a beginner's most, and with each day.
	beginnersDrift, dansDrift, dailyDrift = 0.6, 0.05, 0.02
	// maxAbsence bounds the days that count as drift: nobody forgets the game.
	maxAbsence = 500
	// A game's moves are taken to look like no rank beyond these, so that one absurd game is soon made up for.
	weakestMoves, strongestMoves = -8, 45
	// firmVariance is the most at which one rank is shown in place of a range.
	firmVariance = 2.5 * 2.5
	// fourInFive is how many deviations hold that share of players.
	fourInFive = 1.2816
)

// A Belief is what is known of a player at some time: a Kalman filter over
// their rank and their style. Moves show the sum of the two, and results the rank
// alone. So moves find a rank quickly, and results correct it in the long run.
type Belief struct {
	At time.Time
	// mean and covariance are indexed by rank and style.
	mean       [2]float64
	covariance [2][2]float64
}

const rank, style = 0, 1

func believe(mean, deviation float64, at time.Time) Belief {
	return Belief{at, [2]float64{rank: mean}, [2][2]float64{{deviation * deviation, 0}, {0, styleVariance}}}
}

// Newcomer is someone who has said nothing: most likely a beginner, but possibly anyone.
func Newcomer(at time.Time) Belief { return believe(float64(human.Kyu(27)), 9, at) }

// Unplaced is someone who says that they play, but not how well.
func Unplaced(at time.Time) Belief { return believe(float64(human.Kyu(15)), 8, at) }

// Stated is someone who gives a rank, which may be of another scale, or old.
func Stated(r human.Rank, at time.Time) Belief { return believe(float64(r), 3, at) }

// Rank is the likeliest one.
func (b Belief) Rank() float64 { return b.mean[rank] }

// Until returns the belief at a later time, with no games since.
func (b Belief) Until(t time.Time) Belief {
	if t.After(b.At) {
		b.covariance[rank][rank] += dailyDrift * min(t.Sub(b.At).Hours()/24, maxAbsence)
		b.At = t
	}
	return b
}

// After returns the belief after one more game.
func (b Belief) After(g Game) Belief {
	share := g.Help.Share()
	if share == 0 {
		return b
	}
	b = b.Until(g.At)
	grown := min(max(b.Rank()/float64(human.FirstDan), 0), 1)
	b.covariance[rank][rank] += beginnersDrift + grown*(dansDrift-beginnersDrift)
	if g.Moves != nil {
		b.seeMoves(*g.Moves, share)
	}
	if g.Result != nil {
		b.seeResult(*g.Result, share)
	}
	return b
}

func (b *Belief) seeMoves(moves Evidence, share float64) {
	c := b.covariance
	with := [2]float64{c[rank][rank] + c[rank][style], c[style][rank] + c[style][style]}
	variance := with[rank] + with[style] + moves.Variance/share
	b.shift(with, (min(max(moves.Rank, weakestMoves), strongestMoves)-b.mean[rank]-b.mean[style])/variance, 1/variance)
}

// seeResult matches the mean and variance of the exact posterior, as TrueSkill does.
func (b *Belief) seeResult(result Result, share float64) {
	variance, sign := b.covariance[rank][rank]+luck*luck, -1.0
	if result.Won {
		sign = 1
	}
	// Past six deviations the quotient below loses its precision, and the game was no contest.
	lead := max(sign*(b.Rank()-result.Against)/math.Sqrt(variance), -6)
	surprise := math.Exp(-lead*lead/2) / math.Sqrt(2*math.Pi) / (math.Erfc(-lead/math.Sqrt2) / 2)
	b.shift(b.covariance[rank], share*sign*surprise/math.Sqrt(variance), share*surprise*(surprise+lead)/variance)
}

// shift takes in an observation that has the given covariance with rank and style.
func (b *Belief) shift(with [2]float64, pull, precision float64) {
	for i := range with {
		b.mean[i] += with[i] * pull
		for j := range with {
			b.covariance[i][j] -= with[i] * with[j] * precision
		}
	}
}

// An Estimate is a rank, with a range that holds four players in five.
type Estimate struct {
	Rank      human.Rank `json:"rank"`
	Strongest human.Rank `json:"strongest"`
	Weakest   human.Rank `json:"weakest"`
	// Firm says that the range is narrow enough to name the rank alone.
	Firm bool `json:"firm"`
}

// Estimate names ranks from 30 kyu to 9 dan. Someone beyond those is given the range at that end.
func (b Belief) Estimate() Estimate {
	clamp := func(x float64) float64 { return min(max(x, float64(human.Kyu(30))), float64(human.Dan(9))) }
	nearest := func(x float64) human.Rank { return human.Rank(math.Round(clamp(x))) }
	middle, variance := clamp(b.Rank()), b.covariance[rank][rank]
	reach := fourInFive * math.Sqrt(variance)
	return Estimate{nearest(middle), nearest(middle + reach), nearest(middle - reach), variance <= firmVariance}
}
