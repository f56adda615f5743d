package app

import (
	"context"
	"iter"
	"time"

	"tengen/board"
	"tengen/internal/learn/lesson"
	"tengen/internal/play/class"
	"tengen/internal/store/saved"
)

// PupilView is a class as one pupil sees it, with nothing of the others' progress.
type PupilView struct {
	Class     string         `json:"class"`
	ClassName string         `json:"className"`
	Name      string         `json:"name"`
	Activity  class.Activity `json:"activity"`
	// Match is theirs in the latest round.
	Match *OwnMatch `json:"match"`
	// Standing is theirs, with no place.
	Standing class.Standing  `json:"standing"`
	Board    *ClassBoardView `json:"board"`
}

// OwnMatch is a match as one of its players sees it.
type OwnMatch struct {
	Color board.Color `json:"color"`
	// Opponent is a name, or empty for the computer.
	Opponent string            `json:"opponent"`
	Settings saved.Settings    `json:"settings"`
	Result   class.MatchResult `json:"result"`
	// Entered says that the result is the teacher's word.
	Entered bool   `json:"entered"`
	Game    string `json:"game,omitempty"`
	// Watch is the token to watch a game that is being played on the opponent's device.
	Watch string `json:"watch,omitempty"`
	// Together says that both play on one device.
	Together bool `json:"together"`
	// Fresh says that the game may be begun, or begun another way: both have not yet moved.
	Fresh bool `json:"fresh"`
}

// FollowOwnClass shows a pupil's class now and after each change. The teacher sees them as here meanwhile.
func (a *App) FollowOwnClass(ctx context.Context, owner string) iter.Seq2[PupilView, error] {
	return func(yield func(PupilView, error) bool) {
		r, _, p, err := a.pupilsRoom(ctx, owner)
		if err != nil {
			yield(PupilView{}, err)
			return
		}
		count := func(devices int) {
			r.atDesk(p.ID, func(d *desk) { d.devices += devices })
			a.store.WakeList(r.holder())
		}
		count(1)
		defer count(-1)
		changed, stop := a.store.WatchList(owner)
		defer stop()
		follow(ctx, func() (PupilView, <-chan struct{}, error) {
			view, err := a.OwnClass(ctx, owner)
			return view, changed, err
		})(yield)
	}
}

// OwnClass shows a pupil's class as it stands.
func (a *App) OwnClass(ctx context.Context, owner string) (PupilView, error) {
	r, c, p, err := a.pupilsRoom(ctx, owner)
	if err != nil {
		return PupilView{}, err
	}
	c, games, err := a.withResults(ctx, r, c, p.ID)
	view := PupilView{Class: c.ID, ClassName: c.Name, Name: p.Name, Activity: c.Activity, Standing: c.StandingOf(p.ID), Board: r.boardView(p.ID)}
	m := c.MatchOf(p.ID)
	if m == nil {
		return view, err
	}
	own := &OwnMatch{Color: board.Black, Settings: c.Latest().Settings, Result: m.Result, Entered: m.Entered, Fresh: isFresh(*m, games)}
	if own.Settings.Handicap = m.Handicap; m.White == p.ID {
		own.Color = board.White
	}
	if opponent := c.Pupil(m.Opponent(p.ID)); opponent != nil {
		own.Opponent = opponent.Name
	}
	if l, found := games[m.Game]; found {
		own.Game, own.Settings, own.Together = l.ID, l.Settings, l.Seats.Black.Owner == l.Seats.White.Owner
		if l.Seats.Of(own.Color).Owner != owner {
			own.Watch = a.token(watching, l.ID)
		}
	}
	view.Match = own
	return view, err
}

func isFresh(m class.Match, games map[string]saved.Listing) bool {
	return m.Result == class.Unplayed && games[m.Game].Moves < 2
}

// Sitting says how a match is to be played.
type Sitting struct {
	// Code is the opponent's, for both to play on this device. Without it, each plays on their own.
	Code string `json:"code"`
}

// BeginMatch begins a pupil's game of the round. If it has been begun that way, or is under way, nothing changes.
func (a *App) BeginMatch(ctx context.Context, owner string, sitting Sitting) (PupilView, error) {
	r, _, p, err := a.pupilsRoom(ctx, owner)
	if err != nil {
		return PupilView{}, err
	}
	err = a.changeClass(ctx, r, func(c *class.Class, games map[string]saved.Listing) error {
		m := c.MatchOf(p.ID)
		if m == nil {
			return class.ErrNoMatch
		}
		seats := r.seatsOf(c, *m)
		if sitting.Code != "" {
			if err := r.checkCode(c.Pupil(m.Opponent(p.ID)), sitting.Code); err != nil {
				return err
			}
			seats.Black.Owner, seats.White.Owner = owner, owner
		}
		old, begun := games[m.Game]
		if !isFresh(*m, games) || begun && old.Seats.Black.Owner == seats.Black.Owner && old.Seats.White.Owner == seats.White.Owner {
			return nil
		}
		settings, err := c.Latest().SettingsOf(*m)
		if err == nil {
			m.Game, err = a.hall.Arrange(ctx, r.holder(), askedAgain(settings), seats)
		}
		return err
	})
	if err != nil {
		return PupilView{}, err
	}
	return a.OwnClass(ctx, owner)
}

func (r *room) seatsOf(c *class.Class, m class.Match) saved.Seats {
	seat := func(id string) saved.Seat {
		if p := c.Pupil(id); p != nil {
			return saved.Seat{Kind: saved.Human, Owner: r.ownerOf(id), Name: p.Name}
		}
		return saved.Seat{Kind: saved.Computer, Level: c.Latest().Level}
	}
	return saved.Seats{Black: seat(m.Black), White: seat(m.White)}
}

// noteWork tells the teacher of what an owner did, if they are a pupil and their class is set just that.
func (a *App) noteWork(ctx context.Context, owner string, kind class.ActivityKind, lessonID string, note func(*desk) (isKept bool)) error {
	if !hasClasses || !isPupil(owner) {
		return nil
	}
	r, c, p, err := a.pupilsRoom(ctx, owner)
	if err != nil || c.Activity.Kind != kind || c.Activity.Lesson != lessonID {
		return err
	}
	var work class.Work
	var isKept bool
	r.atDesk(p.ID, func(d *desk) { isKept, work = note(d), d.work })
	defer a.store.WakeList(r.holder())
	if !isKept {
		return nil
	}
	return a.store.PutDocument(ctx, r.holder(), classWork, p.ID, work)
}

// noteStep is for a step that was opened or, with a verdict, answered.
func (a *App) noteStep(ctx context.Context, owner string, place lesson.Place, verdict lesson.Verdict) error {
	return a.noteWork(ctx, owner, class.Lesson, place.Lesson, func(d *desk) bool {
		d.effort.Reach(place.Step, time.Now())
		if verdict == lesson.Right || verdict == lesson.Wrong {
			d.effort.Answer(verdict == lesson.Right, time.Now())
		}
		if verdict == lesson.Right {
			d.work.AddStep(place.Key())
		}
		return verdict == lesson.Right
	})
}

// notePuzzleSeen starts the time after which one who tries nothing is stuck.
func (a *App) notePuzzleSeen(ctx context.Context, owner string) error {
	return a.noteWork(ctx, owner, class.Puzzles, "", func(d *desk) bool {
		d.effort.Reach("", time.Now())
		return false
	})
}

func (a *App) notePuzzle(ctx context.Context, owner string, solved bool) error {
	return a.noteWork(ctx, owner, class.Puzzles, "", func(d *desk) bool {
		if d.effort.Answer(solved, time.Now()); solved {
			d.work.PuzzlesSolved++
		} else {
			d.work.PuzzlesFailed++
		}
		return true
	})
}
