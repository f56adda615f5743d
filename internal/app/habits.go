package app

import (
	"context"
	"errors"
	"slices"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/learn/habit"
	"tengen/internal/learn/review"
	"tengen/internal/store/saved"
)

// leastForHabits is how many games it takes before Today speaks of habits.
const leastForHabits = 3

// HabitsView is what the caller's last 20 games cost them. A game counts if they played one side of it, for 20 moves or more, on 9×9 or larger.
type HabitsView struct {
	habit.Report
	// Rank is that of the peers.
	Rank human.Rank `json:"rank,omitempty"`
	// Unseen counts those that have not been looked at yet, and so are not in the report.
	Unseen int `json:"unseen"`
	// UnseenEarlier counts those of the 80 before them that have not. The others are in the trends.
	UnseenEarlier int `json:"unseenEarlier"`
	// Sources are the games that the examples are from.
	Sources []ListingView `json:"sources"`
	// Lately and Earlier are what the trends compare, if there are any.
	Lately  *Period `json:"lately,omitempty"`
	Earlier *Period `json:"earlier,omitempty"`
}

// Period is a run of games.
type Period struct {
	Games int         `json:"games"`
	First ListingView `json:"first"`
	Last  ListingView `json:"last"`
}

// periodOf takes some of the games, the latest first.
func periodOf(some []habit.Played, games []playedGame, owner string) *Period {
	listed := func(p habit.Played) ListingView {
		return games[slices.IndexFunc(games, func(g playedGame) bool { return g.ID == p.Game })].listed(owner)
	}
	return &Period{len(some), listed(some[len(some)-1]), listed(some[0])}
}

// skimmed is a game's tally. It is only a cache.
type skimmed struct {
	Method  int    `json:"method"`
	Edition string `json:"edition,omitempty"`
	// Tally is nil for a game that the engine cannot judge.
	Tally *habit.Tally `json:"tally"`
}

// Habits shows the owner's, as far as their games have been looked at.
func (a *App) Habits(ctx context.Context, owner string) (HabitsView, error) {
	c, err := a.career(ctx, owner)
	if err != nil {
		return HabitsView{}, err
	}
	return a.habits(ctx, owner, c, habit.History)
}

func (a *App) habits(ctx context.Context, owner string, c career, history int) (HabitsView, error) {
	last, earlier := lastGames(c.games, history)
	seen, unseen, err := a.tallies(ctx, owner, last)
	seenEarlier, unseenEarlier, earlierErr := a.tallies(ctx, owner, earlier)
	if err := errors.Join(err, earlierErr); err != nil {
		return HabitsView{}, err
	}
	all := slices.Concat(seen, seenEarlier)
	view := HabitsView{Unseen: len(unseen), UnseenEarlier: len(unseenEarlier), Sources: []ListingView{}}
	if estimate := c.view().Estimate; estimate != nil {
		view.Rank = estimate.Rank.Clamped()
	}
	view.Report = habit.Sum(all, len(seen), view.Rank)
	if view.Overall.Trend != nil {
		lately, earlier := habit.Periods(all, len(seen))
		view.Lately, view.Earlier = periodOf(lately, c.games, owner), periodOf(earlier, c.games, owner)
	}
	isSource := map[string]bool{}
	for _, h := range view.Habits {
		for _, example := range h.Examples {
			isSource[example.Game] = true
		}
	}
	for _, g := range c.games {
		if isSource[g.ID] {
			view.Sources = append(view.Sources, g.listed(owner))
		}
	}
	return view, nil
}

func (g playedGame) showsHabits() bool {
	return g.side != board.Empty && g.Settings.Size >= minRatedSize && g.isLongEnough()
}

// lastGames returns those of a report, and those before them, up to so many in all.
func lastGames(games []playedGame, history int) (last, earlier []playedGame) {
	games = slices.DeleteFunc(slices.Clone(games), func(g playedGame) bool { return !g.showsHabits() })
	count := min(len(games), habit.Window)
	return games[:count], games[count:min(len(games), history)]
}

// tallies divides games into those that have one and those that need one.
func (a *App) tallies(ctx context.Context, owner string, games []playedGame) (seen []habit.Played, unseen []saved.Listing, err error) {
	for _, g := range games {
		var kept skimmed
		if err := a.document(ctx, owner, skimmedGames, g.ID, &kept); err != nil {
			return nil, nil, err
		}
		if kept.Method != habit.Method || kept.Edition != g.edition() {
			unseen = append(unseen, g.Listing)
		} else if kept.Tally != nil {
			seen = append(seen, habit.Played{Tally: *kept.Tally, Game: g.ID})
		}
	}
	return seen, unseen, nil
}

// QueueHabits has the owner's last games looked at in the background, ahead of any reviews, and perhaps the earlier ones too.
func (a *App) QueueHabits(ctx context.Context, owner string, earlierToo bool) (QueueView, error) {
	played, gamesErr := a.playedGames(ctx, owner)
	games, earlier := lastGames(played, habit.History)
	if earlierToo {
		games = append(games, earlier...)
	}
	_, unseen, err := a.tallies(ctx, owner, games)
	if err := errors.Join(gamesErr, err); err != nil {
		return QueueView{}, err
	}
	return a.enqueue(ctx, owner, queuedSkims, unseen)
}

// skim tallies one of the owner's games, and judges it for their rank if that is still to be done.
func (a *App) skim(ctx context.Context, owner, id string) error {
	games, err := a.playedGames(ctx, owner)
	i := slices.IndexFunc(games, func(g playedGame) bool { return g.ID == id && g.showsHabits() })
	if err != nil || i < 0 {
		return err
	}
	g := games[i]
	if g.awaitsJudgement() {
		if err := a.judge(ctx, owner, g); err != nil {
			return err
		}
	}
	found := skimmed{Method: habit.Method, Edition: g.edition()}
	p, err := a.playOf(ctx, owner, g.Listing)
	if err == nil {
		var tally habit.Tally
		ticket := engine.Ticket{Owner: owner, Priority: engine.Background}
		if tally, err = habit.Skim(ctx, a.engine, ticket, habit.Game{Game: p.game, Earlier: p.earlier, IsOwn: p.isOwn}, g.side); len(tally.Moves) > 0 {
			found.Tally = &tally
		}
	}
	if err != nil && !concernsOneGame(err) {
		return err
	}
	return a.store.PutDocumentAbout(ctx, owner, skimmedGames, id, found)
}

// HabitToday is the habit to work on.
type HabitToday struct {
	// Costliest is left out until three games have been looked at. It costs so many Points a game.
	Costliest review.Habit `json:"costliest,omitempty"`
	Points    float64      `json:"points"`
}

// habitToday is nil while there is nothing to say or to find out.
func (a *App) habitToday(ctx context.Context, owner string, c career) (*HabitToday, error) {
	view, err := a.habits(ctx, owner, c, habit.Window)
	switch {
	case view.Games >= leastForHabits && len(view.Habits) > 0:
		return &HabitToday{view.Habits[0].Habit, view.Habits[0].Points}, err
	case view.Games+view.Unseen >= leastForHabits && view.Unseen > 0:
		return &HabitToday{}, err
	}
	return nil, err
}
