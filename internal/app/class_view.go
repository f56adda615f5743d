package app

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"time"

	"tengen/internal/learn/lesson"
	"tengen/internal/play/class"
	"tengen/internal/store/saved"
)

// lookAgainEvery is how often the teacher's view is made afresh, since a pupil gets stuck by doing nothing.
const lookAgainEvery = 20 * time.Second

// ClassView is a class as its teacher sees it.
type ClassView struct {
	ID       string         `json:"id"`
	Name     string         `json:"name"`
	Activity class.Activity `json:"activity"`
	// Steps is how many the lesson that is set has.
	Steps int `json:"steps"`
	// Pupils has those who are stuck first.
	Pupils    []DeskView       `json:"pupils"`
	Round     *RoundView       `json:"round"`
	Standings []class.Standing `json:"standings"`
	Board     *ClassBoardView  `json:"board"`
}

// DeskView is a pupil as the teacher sees them. It tells only of what the class was set.
type DeskView struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Code has a digit from 0 to 8 for each picture.
	Code   string `json:"code"`
	Absent bool   `json:"absent"`
	// Online says that a page of theirs is in view.
	Online bool `json:"online"`
	// Step is the number of the one that they are at, from 1, or else 0.
	Step int `json:"step"`
	// Done counts the steps done of the lesson that is set, or the puzzles solved in class.
	Done int `json:"done"`
	// Misses counts the wrong answers in a row.
	Misses int  `json:"misses"`
	Stuck  bool `json:"stuck"`
}

// RoundView is the latest round.
type RoundView struct {
	Number   int            `json:"number"`
	Settings saved.Settings `json:"settings"`
	Method   class.Method   `json:"method"`
	Level    int            `json:"level"`
	Matches  []MatchView    `json:"matches"`
}

// MatchView is a match with its board.
type MatchView struct {
	class.Match
	// Board and Watch, the token to watch the game, are set once it has begun.
	Board *ListingView `json:"board,omitempty"`
	Watch string       `json:"watch,omitempty"`
}

// withResults returns a copy of the class in which the latest round has its games' results, and those games.
// Given a pupil, it reads only theirs.
func (a *App) withResults(ctx context.Context, r *room, c *class.Class, pupil string) (*class.Class, map[string]saved.Listing, error) {
	c = c.Clone()
	round := c.Latest()
	if round == nil {
		return c, nil, nil
	}
	var ids []string
	for _, m := range round.Matches {
		if pupil == "" || m.Has(pupil) {
			ids = append(ids, m.Game)
		}
	}
	listings, err := a.store.Chosen(ctx, r.holder(), ids, nil)
	games := map[string]saved.Listing{}
	for _, l := range listings {
		games[l.ID] = l
	}
	for i, m := range round.Matches {
		if l, found := games[m.Game]; found {
			round.Matches[i].Follow(l.Result)
		}
	}
	return c, games, err
}

// Class shows a class as it stands.
func (a *App) Class(ctx context.Context, owner, id string) (ClassView, error) {
	r, c, err := a.teachersRoom(ctx, owner, id)
	if err != nil {
		return ClassView{}, err
	}
	c, games, err := a.withResults(ctx, r, c, "")
	steps := stepsOf(c.Activity.Lesson)
	view := ClassView{
		ID: c.ID, Name: c.Name, Activity: c.Activity, Steps: len(steps),
		Pupils: deskViews(r, c, steps), Standings: c.Standings(), Board: r.boardView(""),
	}
	if round := c.Latest(); round != nil {
		view.Round = &RoundView{len(c.Rounds), round.Settings, round.Method, round.Level, make([]MatchView, len(round.Matches))}
		for i, m := range round.Matches {
			view.Round.Matches[i].Match = m
			if l, found := games[m.Game]; found {
				view.Round.Matches[i] = MatchView{m, &listingViews(owner, []saved.Listing{l})[0], a.token(watching, m.Game)}
			}
		}
	}
	return view, err
}

// FollowClass shows a class now and after each change, in any of its games too.
func (a *App) FollowClass(ctx context.Context, owner, id string) iter.Seq2[ClassView, error] {
	return func(yield func(ClassView, error) bool) {
		changed, stop := a.store.WatchList(holderPrefix + id)
		defer stop()
		quiet := time.AfterFunc(lookAgainEvery, func() { a.store.WakeList(holderPrefix + id) })
		defer quiet.Stop()
		follow(ctx, func() (ClassView, <-chan struct{}, error) {
			quiet.Reset(lookAgainEvery)
			view, err := a.Class(ctx, owner, id)
			return view, changed, err
		})(yield)
	}
}

func deskViews(r *room, c *class.Class, steps []lesson.Heading) []DeskView {
	views, now := make([]DeskView, len(c.Pupils)), time.Now()
	for i, p := range c.Pupils {
		r.atDesk(p.ID, func(d *desk) {
			v := DeskView{
				ID: p.ID, Name: p.Name, Code: p.Code, Absent: p.Absent, Online: d.devices > 0, Misses: d.effort.Misses,
				Step: 1 + slices.IndexFunc(steps, func(h lesson.Heading) bool { return h.ID == d.effort.Step }),
				Done: stepsDone(d.work, c.Activity.Lesson),
			}
			if c.Activity.Kind == class.Puzzles {
				v.Done = d.work.PuzzlesSolved
			}
			v.Stuck = v.Online && d.effort.IsStuck(now) && (steps == nil || v.Done < len(steps))
			views[i] = v
		})
	}
	urgency := func(v DeskView) int {
		if v.Stuck {
			return 1 + v.Misses
		}
		return 0
	}
	slices.SortStableFunc(views, func(x, y DeskView) int { return cmp.Compare(urgency(y), urgency(x)) })
	return views
}

func stepsDone(work class.Work, lessonID string) (done int) {
	for _, h := range stepsOf(lessonID) {
		if slices.Contains(work.Steps, lesson.Place{Lesson: lessonID, Step: h.ID}.Key()) {
			done++
		}
	}
	return done
}
