package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"

	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/tactics"
)

// plan is a step as its teacher wrote it. docs/internals/lessons.md explains each field.
type plan struct {
	ID   string
	Task string
	// Path puts the step on the short way to a first game.
	Path    bool
	Cover   bool
	Board   string
	History []string
	// AlsoMarked and AlsoRight name points that the history changes, and so the diagram cannot mark.
	AlsoMarked []string `yaml:"marked"`
	AlsoRight  []string `yaml:"answers"`

	Goal   tactics.Goal
	Expect tactics.Outcome

	Show, Refusal       string
	Replies             []string
	Answered, Territory bool

	Letters, Then, View []string
	Follow              int

	Choices     []string
	RightChoice string `yaml:"answer"`
	ScoringName string `yaml:"scoring"`
	Komi        *float64
	Prisoners   struct{ Black, White int }

	// Game is the game that the step offers: one of games.
	Game string
	// From is the lesson that a step of a test asks about.
	From string
}

var games = []string{"atari", "coached", "handicap", "ranked"}

var commonFields = []string{"id", "task", "path", "cover", "board", "history", "marked", "answers", "show", "from", "view"}

// newStep checks a plan's form, and sets up its position. Whether the teacher
// is right about that position is for the test to prove.
func newStep(p plan, at fields) (*Step, error) {
	s := &Step{plan: p, task: tasks[p.Task], source: fmt.Sprintf("%s:%d", at.file, at.line(""))}
	s.endgameValues, s.pause = new(atomic.Pointer[endgameValues]), tactics.NoPause
	if err := s.checkFields(at); err != nil {
		return nil, err
	}
	var row int
	var err error
	if s.drawing, row, err = parseDrawing(p.Board); err != nil {
		return nil, faultAt(at.file, at.line("board")+1+row, err)
	}
	if err = s.scoring.UnmarshalText([]byte(cmp.Or(p.ScoringName, "area"))); err != nil {
		return nil, at.fault("scoring", err)
	}
	if err = s.playHistory(); err != nil {
		return nil, at.fault("history", err)
	}
	if err = s.addPoints(&s.marked, p.AlsoMarked); err != nil {
		return nil, at.fault("marked", err)
	}
	if err = s.addPoints(&s.answers, p.AlsoRight); err != nil {
		return nil, at.fault("answers", err)
	}
	if err = s.addPoints(&s.replies, p.Replies); err != nil {
		return nil, at.fault("replies", err)
	}
	if err = s.addPoints(&s.corners, p.View); err != nil {
		return nil, at.fault("view", err)
	}
	if err = s.placeLetters(); err != nil {
		return nil, at.fault("letters", err)
	}
	if s.show, err = s.stones.ParseVertex(cmp.Or(p.Show, "pass")); err != nil {
		return nil, at.fault("show", err)
	}
	if s.task.hasTarget && s.target().IsZero() {
		return nil, at.fault("board", errors.New("mark the stones that the task is about, with Y or Q"))
	}
	if !s.target().Intersect(s.start.Board().Stones(board.Empty)).IsZero() {
		return nil, at.fault("history", errors.New("a marked point holds no stone"))
	}
	return s, nil
}

func (s *Step) checkFields(at fields) error {
	if s.task.judge == nil {
		return at.fault("task", fmt.Errorf("%q is not a task: use one of %s", s.Task, strings.Join(slices.Sorted(maps.Keys(tasks)), ", ")))
	}
	for _, name := range slices.Sorted(maps.Keys(at.nodes)) {
		if !slices.Contains(slices.Concat(commonFields, s.task.needs, s.task.takes), name) {
			return at.fault(name, fmt.Errorf("the task %q has no use for %q", s.Task, name))
		}
	}
	for _, name := range append([]string{"board"}, s.task.needs...) {
		if _, found := at.nodes[name]; !found {
			return at.fault(name, fmt.Errorf("the task %q needs %q", s.Task, name))
		}
	}
	if s.Input() == Choose && (len(s.Choices) < 2 || !slices.Contains(s.Choices, s.RightChoice)) {
		return at.fault("choices", errors.New("give two choices or more, with the answer among them"))
	}
	if s.Input() == StartGame && !slices.Contains(games, s.Game) {
		return at.fault("game", fmt.Errorf("%q is not a game: use one of %s", s.Game, strings.Join(games, ", ")))
	}
	return nil
}

// playHistory plays the moves that lead up to the task. The last is White's.
func (s *Step) playHistory() (err error) {
	setup := game.Setup{Board: s.stones, First: learner, Rules: game.Rules{Scoring: s.scoring}}
	if len(s.History)%2 == 1 {
		setup.First = opponent
	}
	if setup.Komi = setup.Rules.DefaultKomi(0); s.Komi != nil {
		setup.Komi = *s.Komi
	}
	if s.start, err = game.New(setup); err != nil {
		return err
	}
	return PlayVertices(s.start, s.History...)
}

func (s *Step) addPoints(set *board.Set, vertices []string) error {
	for _, vertex := range vertices {
		p, err := s.stones.ParseVertex(vertex)
		if err != nil {
			return err
		}
		set.Add(p)
	}
	return nil
}
