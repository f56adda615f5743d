package app

import (
	"tengen/board"
	"tengen/internal/learn/lesson"
)

// LessonOutline is a lesson as the list shows it.
type LessonOutline struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	// Language is that of the text: English, where the lesson has no translation.
	Language string        `json:"language"`
	Section  string        `json:"section" enum:"basics,next"`
	Steps    []StepOutline `json:"steps"`
	Cover    LessonCover   `json:"cover"`
}

// StepOutline is a step as the list shows it.
type StepOutline struct {
	ID    string       `json:"id"`
	Input lesson.Input `json:"input"`
	// Path says that it is on the short path to a first game.
	Path bool `json:"path"`
}

// LessonCover is the picture of a lesson in the list.
type LessonCover struct {
	Width  int       `json:"width"`
	Height int       `json:"height"`
	Black  board.Set `json:"black"`
	White  board.Set `json:"white"`
}

func newLessonOutline(l *lesson.Lesson, words lesson.Words) LessonOutline {
	b := l.Cover().Start().Board()
	outline := LessonOutline{
		ID: l.ID, Title: words.Title, Summary: words.Summary, Language: words.Language.String(), Section: l.Section,
		Cover: LessonCover{b.Width(), b.Height(), b.Stones(board.Black), b.Stones(board.White)},
	}
	for _, s := range l.Steps {
		outline.Steps = append(outline.Steps, StepOutline{s.ID, s.Input(), s.Path})
	}
	return outline
}

// LessonView is a lesson with all that the page needs to set its tasks.
type LessonView struct {
	ID       string     `json:"id"`
	Title    string     `json:"title"`
	Language string     `json:"language"`
	Steps    []StepView `json:"steps"`
}

// StepView is a step with its words and its position.
type StepView struct {
	StepOutline
	Text lesson.Text `json:"text"`
	// Frames ends with the task's position. Any before it are the moves that led there.
	Frames []Position `json:"frames"`
	Marked board.Set  `json:"marked"`
	// Choices are for the input `choose`.
	Choices []string `json:"choices,omitempty"`
	// Game is for the input `game`.
	Game string `json:"game,omitempty" enum:"atari,coached,handicap"`
}

func newLessonView(l *lesson.Lesson, words lesson.Words) LessonView {
	view := LessonView{ID: l.ID, Title: words.Title, Language: words.Language.String()}
	for _, s := range l.Steps {
		g := s.Start()
		frames := make([]Position, g.Len()+1)
		for n := g.Len(); n >= 0; n-- {
			frames[n] = newPosition(g)
			g.Undo()
		}
		view.Steps = append(view.Steps, StepView{StepOutline{s.ID, s.Input(), s.Path}, words.Steps[s.ID], frames, s.Marked(), s.Choices, s.Game})
	}
	return view
}

// StepReply is the judgement of an answer to a step.
type StepReply struct {
	lesson.Response
	// Frames has a position for each move that the caller has not seen.
	Frames []Position `json:"frames"`
	// Next is the right point or choice, in a solution.
	Next string `json:"next,omitempty"`
}

func newStepReply(step *lesson.Step, response lesson.Response, seen int) (StepReply, error) {
	frames, err := playFrames(step.Start(), response.Line, seen)
	return StepReply{Response: response, Frames: frames}, err
}
