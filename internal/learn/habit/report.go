package habit

import (
	"cmp"
	"math"
	"slices"

	"tengen/board"
	"tengen/internal/engine/human"
	"tengen/internal/learn/cause"
	"tengen/internal/learn/review"
)

const (
	// Window is how many of the last games make a report on the page.
	Window = 20
	// leastForTrend is how many games a trend needs, and clearChange how many standard errors make it one.
	leastForTrend = 8
	clearChange   = 1.8
	examplesKept  = 3
)

// A Played game is a tally, and what the caller knows its game by.
type Played struct {
	Tally
	Game string
}

// Report is what some games cost their player.
type Report struct {
	Games int `json:"games"`
	// Habits has those that cost something, the most first.
	Habits []HabitCost `json:"habits"`
	// Phases are in the order of play.
	Phases []PhaseCost `json:"phases"`
}

// Cost is in points a game.
type Cost struct {
	Points float64 `json:"points"`
	// Peers is what players of the same rank lose in games as large and as long, or null if the rank is not known.
	Peers *float64 `json:"peers"`
	// Trend is null with fewer than 8 games.
	Trend *Trend `json:"trend"`
}

// Trend compares the later half of the games with the earlier, allowing for their sizes and lengths.
type Trend struct {
	Earlier float64 `json:"earlier"`
	Lately  float64 `json:"lately"`
	// Verdict is `unclear` unless the change is more than the games' own scatter would often make.
	Verdict string `json:"verdict" enum:"better,worse,unclear"`
}

// PhaseCost is what all the moves of a phase lost.
type PhaseCost struct {
	Phase Phase `json:"phase"`
	Cost
}

// HabitCost is what a family of causes lost.
type HabitCost struct {
	Habit review.Habit `json:"habit"`
	Cost
	// Count is the number of its mistakes, and Examples has the three costliest.
	Count    int       `json:"count"`
	Examples []Example `json:"examples"`
	// Lesson and Theme practise the costliest of its causes that has one, or are empty.
	Lesson string `json:"lesson"`
	Theme  string `json:"theme"`
}

// An Example is a slip, and the game that it is from.
type Example struct {
	Slip
	Game  string      `json:"game"`
	Size  int         `json:"size"`
	Color board.Color `json:"color"`
}

// Sum adds up games, the latest first, for a player of a rank, or of none.
func Sum(games []Played, rank human.Rank) Report { return peers().sum(games, rank) }

func (p Peers) sum(games []Played, rank human.Rank) Report {
	report := Report{Games: len(games), Habits: []HabitCost{}, Phases: []PhaseCost{}}
	if len(games) == 0 {
		return report
	}
	for _, phase := range Phases {
		report.Phases = append(report.Phases, PhaseCost{phase, p.cost(string(phase), games, rank)})
	}
	slips := map[review.Habit][]Example{}
	for _, g := range games {
		for _, slip := range g.Slips {
			if habit := slip.habit(); habit != "" {
				slips[habit] = append(slips[habit], Example{slip, g.Game, g.Size, g.Color})
			}
		}
	}
	for habit, all := range slips {
		slices.SortStableFunc(all, func(a, b Example) int { return cmp.Compare(b.Loss, a.Loss) })
		lesson, theme := practice(all)
		report.Habits = append(report.Habits, HabitCost{habit, p.cost(string(habit), games, rank), len(all), all[:min(len(all), examplesKept)], lesson, theme})
	}
	slices.SortFunc(report.Habits, func(a, b HabitCost) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.Habit, b.Habit))
	})
	return report
}

func practice(examples []Example) (lesson, theme string) {
	lost := map[string]float64{}
	for _, e := range examples {
		lost[e.Cause.Code] += e.Loss
	}
	for _, e := range slices.SortedStableFunc(slices.Values(examples), func(a, b Example) int { return cmp.Compare(lost[b.Cause.Code], lost[a.Cause.Code]) }) {
		itsLesson, itsTheme := cause.Practice(e.Cause.Code)
		lesson, theme = cmp.Or(lesson, itsLesson), cmp.Or(theme, itsTheme)
	}
	return lesson, theme
}

// An outing is what one game lost, and what it might be expected to.
type outing struct{ lost, usual float64 }

func total(outings []outing) (sum outing) {
	for _, o := range outings {
		sum = outing{sum.lost + o.lost, sum.usual + o.usual}
	}
	return sum
}

func (p Peers) cost(name string, games []Played, rank human.Rank) Cost {
	outings := make([]outing, len(games))
	for i, g := range games {
		outings[i].lost, _ = g.Measure(name)
		outings[i].usual = p.Lose(name, cmp.Or(rank, MiddleRank), g.Tally)
	}
	sum, count := total(outings), float64(len(games))
	cost := Cost{Points: tenths(sum.lost / count), Trend: trendOf(outings)}
	if rank != 0 {
		cost.Peers = new(tenths(sum.usual / count))
	}
	return cost
}

// Halves divides games, the latest first, into the periods that a trend compares.
func Halves[Game any](games []Game) (lately, earlier []Game) {
	return games[:len(games)/2], games[len(games)/2:]
}

// trendOf compares the halves by their losses as a multiple of the usual, so that a move to a larger board is no decline.
func trendOf(outings []outing) *Trend {
	count := float64(len(outings))
	later, former := Halves(outings)
	all, lately, earlier := total(outings), total(later), total(former)
	if len(outings) < leastForTrend || lately.usual == 0 || earlier.usual == 0 {
		return nil
	}
	multiple := func(o outing) float64 { return o.lost / o.usual }
	// The variance of a game's loss is taken to grow in step with its usual loss.
	var scatter float64
	for i, o := range outings {
		half := earlier
		if i < len(later) {
			half = lately
		}
		scatter += math.Pow(o.lost-multiple(half)*o.usual, 2)
	}
	standardError := math.Sqrt(scatter * count / (count - 2) / all.usual * (1/lately.usual + 1/earlier.usual))
	trend := &Trend{tenths(multiple(earlier) * all.usual / count), tenths(multiple(lately) * all.usual / count), "unclear"}
	if change := multiple(lately) - multiple(earlier); trend.Lately < trend.Earlier && change < -clearChange*standardError {
		trend.Verdict = "better"
	} else if trend.Lately > trend.Earlier && change > clearChange*standardError {
		trend.Verdict = "worse"
	}
	return trend
}

func tenths(points float64) float64 { return math.Round(10*points) / 10 }
