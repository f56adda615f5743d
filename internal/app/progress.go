package app

import (
	"context"
	"errors"
	"slices"
	"time"

	"tengen/internal/fault"
	"tengen/internal/play/rating"
)

const (
	// maxPoints bounds each history, which is thinned evenly beyond it.
	maxPoints = 200
	// recentGames is how many the progress accounts for.
	recentGames = 20
	// maxZone is the farthest that a time zone is from UTC.
	maxZone = 14 * time.Hour
)

// ProgressView is how a player has come along.
type ProgressView struct {
	Rank RankView `json:"rank"`
	// Ranks has the estimate after each game that counts, and after a stated rank: 200 at most, the oldest first.
	Ranks   []RankPoint `json:"ranks"`
	Puzzles Standing    `json:"puzzles"`
	// Ratings is the same for the puzzle rating.
	Ratings []RatingPoint `json:"ratings"`
	// Days are those with a move or a puzzle, as 2006-01-02, in order.
	Days []string `json:"days"`
	// Games are the last 20 finished games of Go.
	Games []CountedGame `json:"games"`
}

// RankPoint is the rank at one time.
type RankPoint struct {
	At time.Time `json:"at"`
	rating.Estimate
}

// RatingPoint is the puzzle rating at one time.
type RatingPoint struct {
	At     time.Time `json:"at"`
	Rating int       `json:"rating"`
}

// CountedGame says what a game counts for towards the rank, and why.
type CountedGame struct {
	Game ListingView `json:"game"`
	// Share is 1, 0.5 or 0, or null until the game is judged.
	Share    *float64    `json:"share"`
	Help     rating.Help `json:"help"`
	Excluded Exclusion   `json:"excluded,omitempty"`
}

// Progress shows the owner's, with the days of a time zone that is so far ahead of UTC.
func (a *App) Progress(ctx context.Context, owner string, ahead time.Duration) (ProgressView, error) {
	if ahead.Abs() > maxZone {
		return ProgressView{}, fault.New(fault.Malformed, "zone is the minutes ahead of UTC, from -%[1]v to %[1]v", maxZone.Minutes())
	}
	c, careerErr := a.career(ctx, owner)
	progress, progressErr := a.progress(ctx, owner)
	attempts, attemptsErr := a.attempts(ctx, owner)
	days, err := a.store.DaysPlayed(ctx, owner, ahead)
	if err := errors.Join(careerErr, progressErr, attemptsErr, err); err != nil {
		return ProgressView{}, err
	}
	view := ProgressView{c.view(), []RankPoint{}, newStanding(progress), []RatingPoint{}, []string{}, []CountedGame{}}
	// Where a placement begins is nobody's estimate, and would be drawn as a leap or a fall.
	history := slices.DeleteFunc(rating.History(ratedGames(c.games), c.stated), func(b rating.Belief) bool {
		return c.stated.IsPlacement() && b == c.stated.Belief()
	})
	for _, belief := range thinned(history) {
		view.Ranks = append(view.Ranks, RankPoint{belief.At, belief.Estimate()})
	}
	for i, attempt := range attempts {
		at := time.UnixMicro(attempt.At).UTC()
		if i == 0 {
			view.Ratings = append(view.Ratings, RatingPoint{at, attempt.Before})
		}
		view.Ratings, days = append(view.Ratings, RatingPoint{at, attempt.After}), append(days, at.Add(ahead))
	}
	for _, day := range days {
		view.Days = append(view.Days, day.Format(time.DateOnly))
	}
	slices.Sort(view.Days)
	view.Ratings, view.Days = thinned(view.Ratings), slices.Compact(view.Days)
	for _, g := range c.games[:min(len(c.games), recentGames)] {
		view.Games = append(view.Games, g.counted(owner, c.stated))
	}
	return view, nil
}

func (g playedGame) counted(owner string, stated *rating.Statement) CountedGame {
	counted := CountedGame{Game: g.listed(owner), Excluded: g.exclusion()}
	if g.judgement != nil {
		counted.Help = g.Help
	}
	switch rated, counts := g.rated(); {
	case counts && stated.Precedes(rated):
		counted.Share = new(g.Help.Share())
	case counts:
		counted.Share, counted.Excluded = new(0.0), Superseded
	case !g.awaitsJudgement():
		counted.Share = new(0.0)
	}
	return counted
}

// thinned keeps the first and the last, and others evenly between them.
func thinned[T any](all []T) []T {
	if len(all) <= maxPoints {
		return all
	}
	kept := make([]T, maxPoints)
	for i := range kept {
		kept[i] = all[i*(len(all)-1)/(maxPoints-1)]
	}
	return kept
}
