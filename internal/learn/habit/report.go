package habit

import (
	"cmp"
	"slices"

	"tengen/board"
	"tengen/internal/engine/human"
	"tengen/internal/learn/cause"
	"tengen/internal/learn/review"
)

const (
	// Window is how many of the last games make a report on the page.
	Window = 20
	// History is how many its trends go back over. People improve too slowly for it to show within the Window.
	History      = 100
	examplesKept = 3
)

// A Played game is a tally, and what the caller knows its game by.
type Played struct {
	Tally
	Game string
}

// Report is what some games cost their player.
type Report struct {
	Games int `json:"games"`
	// Overall is what all the moves lost. It scatters least, so a change shows there first.
	Overall Cost `json:"overall"`
	// Course has its points for each run of 10 games, the earliest first, allowing for their sizes and lengths. It is empty with fewer than 30.
	Course []float64 `json:"course"`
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

// Sum adds up the first so many games, the latest first, for a player of a rank, or of none. The rest serve the trends.
func Sum(history []Played, count int, rank human.Rank) Report {
	return peers().sum(history, count, rank)
}

func (p Peers) sum(history []Played, count int, rank human.Rank) Report {
	games := history[:count]
	cost := func(name string) Cost { return costOf(p.outings(history, rank, name), count, rank) }
	report := Report{Games: count, Course: []float64{}, Habits: []HabitCost{}, Phases: []PhaseCost{}}
	if len(games) == 0 {
		return report
	}
	overall := p.outings(history, rank, string(Opening), string(Middlegame), string(Endgame))
	report.Overall, report.Course = costOf(overall, count, rank), courseOf(overall, count)
	for _, phase := range Phases {
		report.Phases = append(report.Phases, PhaseCost{phase, cost(string(phase))})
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
		report.Habits = append(report.Habits, HabitCost{habit, cost(string(habit)), len(all), all[:min(len(all), examplesKept)], lesson, theme})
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
