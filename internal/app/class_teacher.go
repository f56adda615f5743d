package app

import (
	"cmp"
	"context"
	"slices"

	"tengen/internal/app/access"
	"tengen/internal/fault"
	"tengen/internal/learn/lesson"
	"tengen/internal/learn/puzzle"
	"tengen/internal/play/class"
	"tengen/internal/play/table"
	"tengen/internal/store/saved"
)

// MaxClasses is for a data folder.
const MaxClasses = 100

// ClassList names a teacher's classes.
type ClassList struct {
	Classes []ClassHeading `json:"classes"`
}

// ClassHeading is a class as the list shows it.
type ClassHeading struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Pupils int    `json:"pupils"`
}

// NewClass asks for one.
type NewClass struct {
	Name string `json:"name" jsonschema:"required"`
	// Names has a pupil on each line, as typed or as copied from a spreadsheet.
	Names string `json:"names"`
}

// ClassCommandType says what a teacher's command does, and which of its fields it takes.
type ClassCommandType string

// The teacher's commands.
const (
	RenameClass ClassCommandType = "rename_class" // `name`
	Enrol       ClassCommandType = "enrol"        // `names`
	RenamePupil ClassCommandType = "rename"       // `pupil`, `name`
	FreeName    ClassCommandType = "free"         // `pupil` is shut out of every device
	NewCode     ClassCommandType = "new_code"     // `pupil` is also given other pictures
	RemovePupil ClassCommandType = "remove"       // `pupil`, with their progress and every game that they played in
	Attend      ClassCommandType = "attend"       // `pupil`, `present`
	SetActivity ClassCommandType = "set"          // `kind`, with `lesson` or `theme`; `games` goes back to the latest round
	BeginRound  ClassCommandType = "round"        // `settings`, `method`, `level`
	PairByHand  ClassCommandType = "pair"         // `black` and `white`, of which one may be `computer`, and `handicap`
	EnterResult ClassCommandType = "result"       // `result` of the `match`
	PlayAgain   ClassCommandType = "replay"       // the `match` begins anew, and its game is erased
)

// ClassCommand is what a teacher asks for.
type ClassCommand struct {
	Type     ClassCommandType    `json:"type" jsonschema:"required"`
	Name     string              `json:"name"`
	Names    string              `json:"names"`
	Pupil    string              `json:"pupil"`
	Present  bool                `json:"present"`
	Kind     class.ActivityKind  `json:"kind"`
	Lesson   string              `json:"lesson"`
	Theme    puzzle.Theme        `json:"theme"`
	Settings table.AskedSettings `json:"settings"`
	Method   class.Method        `json:"method"`
	// Level is that of the computer, which plays an odd pupil.
	Level    int    `json:"level"`
	Black    string `json:"black"`
	White    string `json:"white"`
	Handicap int    `json:"handicap"`
	// Match is its place in the latest round, from 0. It is stale unless `black` and `white` play in it.
	Match  int               `json:"match"`
	Result class.MatchResult `json:"result"`
}

func mayTeach(owner string) error {
	if owner != access.LocalOwner {
		return fault.New(fault.Forbidden, "classes are for whoever opened the link that Tengen prints when it starts")
	}
	return nil
}

// teachersRoom is the way in for all that a teacher does with a class.
func (a *App) teachersRoom(ctx context.Context, owner, id string) (*room, *class.Class, error) {
	if err := mayTeach(owner); err != nil {
		return nil, nil, err
	}
	return a.room(ctx, id)
}

// Classes lists them by name.
func (a *App) Classes(ctx context.Context, owner string) (ClassList, error) {
	if err := mayTeach(owner); err != nil {
		return ClassList{}, err
	}
	classes, err := documents[class.Class](ctx, a, schoolOwner, classDocument)
	list := ClassList{[]ClassHeading{}}
	for _, c := range classes {
		list.Classes = append(list.Classes, ClassHeading{c.ID, c.Name, len(c.Pupils)})
	}
	slices.SortFunc(list.Classes, func(x, y ClassHeading) int { return cmp.Or(cmp.Compare(x.Name, y.Name), cmp.Compare(x.ID, y.ID)) })
	return list, err
}

func tooManyClasses() error {
	return fault.New(fault.TooManyClasses, "there are %d classes at most: delete one", MaxClasses).With("limit", MaxClasses)
}

// MakeClass makes one.
func (a *App) MakeClass(ctx context.Context, owner string, asked NewClass) (ClassView, error) {
	list, err := a.Classes(ctx, owner)
	if err != nil {
		return ClassView{}, err
	} else if len(list.Classes) >= MaxClasses {
		return ClassView{}, tooManyClasses()
	}
	c, err := class.New(asked.Name)
	if err := cmp.Or(err, c.Enrol(asked.Names)); err != nil {
		return ClassView{}, err
	}
	if err := a.store.PutDocument(ctx, schoolOwner, classDocument, c.ID, c); err != nil {
		return ClassView{}, err
	}
	return a.Class(ctx, owner, c.ID)
}

// DeleteClass erases a class, with all its pupils' progress and games.
func (a *App) DeleteClass(ctx context.Context, owner, id string) error {
	r, _, err := a.teachersRoom(ctx, owner, id)
	if err != nil {
		return err
	}
	r.writing.Lock()
	defer r.writing.Unlock()
	c := r.class.Load()
	if c == nil {
		return errNoClass
	}
	owners := []string{r.holder()}
	for _, p := range c.Pupils {
		owners = append(owners, r.ownerOf(p.ID))
	}
	// The class goes last, so that a deletion which fails can be asked for again.
	if err := a.erase(ctx, owners, nil); err != nil {
		return err
	}
	if err := a.store.DeleteDocument(ctx, schoolOwner, classDocument, id); err != nil {
		return err
	}
	r.class.Store(nil)
	a.rooms.mu.Lock()
	delete(a.rooms.byID, id) // a backup may bring it back
	a.rooms.mu.Unlock()
	a.wakeClass(r, c)
	return nil
}

func (a *App) erase(ctx context.Context, owners, games []string) error {
	erased, err := a.store.EraseOwners(ctx, owners, games)
	for _, id := range erased {
		a.hall.Forget(id)
	}
	return err
}

// CommandClass carries a teacher's command out, and has stored it when it returns.
func (a *App) CommandClass(ctx context.Context, owner, id string, command ClassCommand) (ClassView, error) {
	r, _, err := a.teachersRoom(ctx, owner, id)
	if err == nil {
		err = a.changeClass(ctx, r, func(c *class.Class, _ map[string]saved.Listing) error { return a.carryOut(ctx, r, c, command) })
	}
	if err != nil {
		return ClassView{}, err
	}
	return a.Class(ctx, owner, id)
}

func (a *App) carryOut(ctx context.Context, r *room, c *class.Class, command ClassCommand) error {
	switch command.Type {
	case RenameClass:
		return c.SetName(command.Name)
	case Enrol:
		return c.Enrol(command.Names)
	case RenamePupil, FreeName, NewCode, RemovePupil, Attend:
		return a.changePupil(ctx, r, c, command)
	case SetActivity:
		return setActivity(c, command)
	case BeginRound:
		return beginRound(c, command)
	case PairByHand:
		return c.Pair(command.Black, command.White, command.Handicap)
	case EnterResult, PlayAgain:
		return changeMatch(c, command)
	}
	return fault.New(fault.Malformed, "there is no command of the type %.40q", command.Type)
}

func (a *App) changePupil(ctx context.Context, r *room, c *class.Class, command ClassCommand) error {
	p := c.Pupil(command.Pupil)
	if p == nil {
		return class.ErrNoPupil
	}
	r.atDesk(p.ID, func(d *desk) { d.guesses = guesses{} })
	switch command.Type {
	case RenamePupil:
		return c.Rename(p, command.Name)
	case FreeName:
		p.Free()
	case NewCode:
		c.NewCode(p)
	case Attend:
		c.Attend(p, command.Present)
	case RemovePupil:
		c.Remove(p)
		return cmp.Or(a.erase(ctx, []string{r.ownerOf(command.Pupil)}, nil), a.store.DeleteDocument(ctx, r.holder(), classWork, command.Pupil))
	}
	return nil
}

func setActivity(c *class.Class, command ClassCommand) error {
	activity := class.Activity{Kind: command.Kind}
	switch command.Kind {
	case class.Lesson:
		if activity.Lesson = command.Lesson; stepsOf(command.Lesson) == nil {
			return noSuchLesson(command.Lesson)
		}
	case class.Puzzles:
		if activity.Theme = string(command.Theme); command.Theme != "" && !slices.Contains(puzzle.Themes, command.Theme) {
			return fault.New(fault.NoPuzzles, "there is no theme %.40q", command.Theme)
		}
	case class.Games:
		if c.Latest() == nil {
			return class.ErrNoMatch
		}
	case class.Free:
	default:
		return fault.New(fault.Malformed, "the kind is free, lesson, puzzles or games")
	}
	c.Set(activity)
	return nil
}

// stepsOf returns the headings of a lesson's steps, or nil if there is no such lesson.
func stepsOf(id string) []lesson.Heading {
	if course, err := lesson.Builtin(); err == nil && course.Lesson(id) != nil {
		return course.Lesson(id).Headings
	}
	return nil
}

func beginRound(c *class.Class, command ClassCommand) error {
	level := cmp.Or(command.Level, 1)
	settings, err := roundSettings(command.Settings, level)
	if err != nil {
		return err
	}
	return c.BeginRound(class.Round{Settings: settings, Method: cmp.Or(command.Method, class.AtRandom), Level: level})
}

func roundSettings(asked table.AskedSettings, level int) (saved.Settings, error) {
	asked.Handicap, asked.From = 0, nil // each match has its own
	return table.Request{Settings: asked, Seats: saved.Seats{White: saved.Seat{Level: level}}}.Check()
}

// askedAgain keeps the komi of an even game, and leaves that of a handicap game to the rules.
func askedAgain(settings saved.Settings) table.AskedSettings {
	asked := table.AskedSettings{Settings: settings}
	if settings.Handicap == 0 {
		asked.Komi = &settings.Komi
	}
	return asked
}

func changeMatch(c *class.Class, command ClassCommand) error {
	round := c.Latest()
	if round == nil || command.Match < 0 || command.Match >= len(round.Matches) {
		return class.ErrNoMatch
	}
	m := &round.Matches[command.Match]
	if m.Black != command.Black || m.White != command.White {
		return saved.ErrStale
	}
	if command.Type == PlayAgain {
		m.Game = ""
		return m.Enter(class.Unplayed)
	}
	return m.Enter(command.Result)
}
