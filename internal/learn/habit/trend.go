package habit

import (
	"cmp"
	"math"
	"slices"

	"tengen/internal/engine/human"
)

const (
	// leastForTrend is how many games a trend needs. So many standard errors make a change clear, and a likely one.
	leastForTrend             = 8
	clearChange, likelyChange = 1.8, 1.1
	// A course has a value for so many games, and at least leastSpells of them.
	spell, leastSpells = 10, 3
)

// Trend compares the later games with the earlier, allowing for their sizes and lengths.
type Trend struct {
	Earlier float64 `json:"earlier"`
	Lately  float64 `json:"lately"`
	// Verdict is `better` or `worse` if the games' own scatter would seldom make such a change, and `likely` so if it would not often.
	Verdict string `json:"verdict" enum:"better,likely_better,unclear,likely_worse,worse"`
}

// An outing is what one game lost, and what it might be expected to.
type outing struct{ lost, usual float64 }

func total(outings []outing) (sum outing) {
	for _, o := range outings {
		sum = outing{sum.lost + o.lost, sum.usual + o.usual}
	}
	return sum
}

func (o outing) multiple() float64 { return o.lost / o.usual }

// outings adds up the named measures for each game.
func (p Peers) outings(games []Played, rank human.Rank, names ...string) []outing {
	outings := make([]outing, len(games))
	for i, g := range games {
		for _, name := range names {
			lost, _ := g.Measure(name)
			outings[i].lost += lost
			outings[i].usual += p.Lose(name, cmp.Or(rank, MiddleRank), g.Tally)
		}
	}
	return outings
}

// costOf is that of the first so many.
func costOf(outings []outing, count int, rank human.Rank) Cost {
	sum := total(outings[:count])
	cost := Cost{Points: tenths(sum.lost / float64(count)), Trend: trendOf(outings, count)}
	if rank != 0 {
		cost.Peers = new(tenths(sum.usual / float64(count)))
	}
	return cost
}

// inPoints gives what some outings lost as points a game, in games like the first so many of all.
func inPoints(some, all []outing, count int) float64 {
	return tenths(total(some).multiple() * total(all[:count]).usual / float64(count))
}

// courseOf leaves out the earliest few, which make no whole spell.
func courseOf(outings []outing, count int) []float64 {
	course := []float64{}
	for some := range slices.Chunk(outings, spell) {
		if len(some) == spell && len(outings) >= leastSpells*spell && total(some).usual > 0 {
			course = append(course, inPoints(some, outings, count))
		}
	}
	slices.Reverse(course)
	return course
}

// Periods divides games, the latest first, into those that a trend compares: the first so many, or half if that is fewer, and the rest.
func Periods[Game any](games []Game, count int) (lately, earlier []Game) {
	count = min(count, len(games)/2)
	return games[:count], games[count:]
}

// trendOf compares the periods by their losses as a multiple of the usual, so that a move to a larger board is no decline.
func trendOf(outings []outing, count int) *Trend {
	later, former := Periods(outings, count)
	lately, earlier := total(later), total(former)
	if len(outings) < leastForTrend || lately.usual == 0 || earlier.usual == 0 {
		return nil
	}
	// The variance of a game's loss is taken to grow in step with its usual loss.
	var scatter float64
	for i, o := range outings {
		period := earlier
		if i < len(later) {
			period = lately
		}
		scatter += math.Pow(o.lost-period.multiple()*o.usual, 2)
	}
	games := float64(len(outings))
	standardError := math.Sqrt(scatter * games / (games - 2) / (lately.usual + earlier.usual) * (1/lately.usual + 1/earlier.usual))
	trend := &Trend{inPoints(former, outings, count), inPoints(later, outings, count), "worse"}
	if trend.Lately < trend.Earlier {
		trend.Verdict = "better"
	}
	switch change := math.Abs(lately.multiple() - earlier.multiple()); {
	case trend.Lately == trend.Earlier || change <= likelyChange*standardError:
		trend.Verdict = "unclear"
	case change <= clearChange*standardError:
		trend.Verdict = "likely_" + trend.Verdict
	}
	return trend
}

func tenths(points float64) float64 { return math.Round(10*points) / 10 }
