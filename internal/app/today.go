package app

import (
	"context"
	"errors"
	"iter"
	"slices"

	"tengen/internal/learn/lesson"
)

// TodayView is a short plan.
type TodayView struct {
	// Begun is false for a newcomer, who has not opened a lesson, tried a puzzle, finished a game of Go or stated a rank.
	Begun bool `json:"begun"`
	// Learning says that a lesson has been opened, or that the first ones are skipped.
	Learning bool `json:"learning"`
	// Lesson is the next step, or null when all are done.
	Lesson *lesson.Place `json:"lesson"`
	// Due counts the puzzles that wait to be tried again.
	Due int `json:"due"`
	// Set is the problem set with the most that wait to be tried again, if any do.
	Set *ProblemSetView `json:"set"`
	// Review is the last finished game of Go of 20 moves or more, unless it has been reviewed.
	Review *ListingView `json:"review"`
	Rank   RankView     `json:"rank"`
	// Habit is null until there are three games to tell one from.
	Habit *HabitToday `json:"habit"`
}

// Today shows the owner's plan.
func (a *App) Today(ctx context.Context, owner string) (TodayView, error) {
	view, _, err := a.today(ctx, owner)
	return view, err
}

// FollowToday judges the games that wait for it, the latest first, with a view after
// each, and ends when none is left. So a rank that nobody looks at costs nothing.
func (a *App) FollowToday(ctx context.Context, owner string) iter.Seq2[TodayView, error] {
	return func(yield func(TodayView, error) bool) {
		for {
			view, c, err := a.today(ctx, owner)
			if !yield(view, err) || err != nil || view.Rank.Waiting == 0 {
				return
			}
			if err := a.judge(ctx, owner, c.games[slices.IndexFunc(c.games, playedGame.awaitsJudgement)]); err != nil {
				yield(TodayView{}, err)
				return
			}
		}
	}
}

func (a *App) today(ctx context.Context, owner string) (TodayView, career, error) {
	c, careerErr := a.career(ctx, owner)
	learner, learnerErr := a.Learner(ctx, owner)
	plays, playsErr := a.alreadyPlays(ctx, owner)
	sets, setsErr := a.ProblemSets(ctx, owner)
	progress, err := a.progress(ctx, owner)
	if err := errors.Join(careerErr, learnerErr, playsErr, setsErr, err); err != nil {
		return TodayView{}, c, err
	}
	view := TodayView{Learning: learner.Begun || plays, Lesson: learner.Continue, Due: newStanding(progress).Due, Rank: c.view()}
	view.Begun = view.Learning || len(progress.Cards) > 0 || len(c.games) > 0
	for _, set := range sets.Sets {
		view.Begun = view.Begun || set.Solved+set.Due > 0
		if set.Due > 0 && (view.Set == nil || set.Due > view.Set.Due) {
			view.Set = &set
		}
	}
	if view.Habit, err = a.habitToday(ctx, owner, c); err != nil {
		return view, c, err
	}
	if last := slices.IndexFunc(c.games, playedGame.isLongEnough); last >= 0 {
		var review struct{ Done bool }
		if err = a.document(ctx, owner, reviewDocument, c.games[last].ID, &review); !review.Done {
			view.Review = new(c.games[last].listed(owner))
		}
	}
	return view, c, err
}
