package app

import (
	"tengen/board"
	"tengen/internal/diagram"
	"tengen/internal/engine/human"
	"tengen/internal/learn/lesson"
)

// LessonOutline is a lesson as the list shows it.
type LessonOutline struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	// Language is that of the text: English, where the lesson has no translation.
	Language string `json:"language"`
	Section  string `json:"section" enum:"basics,next"`
	// Stage names the stretch of the course that it is in, and Rank the opponent in that stage's last game.
	Stage string     `json:"stage"`
	Rank  human.Rank `json:"rank"`
	// Test says that it is the stage's test, which gives no hints.
	Test  bool          `json:"test"`
	Steps []StepOutline `json:"steps"`
	Cover LessonCover   `json:"cover"`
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
	b := l.Cover()
	outline := LessonOutline{
		ID: l.ID, Title: words.Title, Summary: words.Summary, Language: words.Language.String(),
		Section: "next", Stage: l.Stage.ID, Rank: l.Stage.Rank, Test: l.IsTest(),
		Cover: LessonCover{b.Width(), b.Height(), b.Stones(board.Black), b.Stones(board.White)},
	}
	if l.Stage.IsBasics() {
		outline.Section = "basics"
	}
	for _, h := range l.Headings {
		outline.Steps = append(outline.Steps, StepOutline(h))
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
	// Labels are letters and numbers to write on the board while the step is asked.
	Labels map[board.Point]string `json:"labels,omitempty"`
	// Lettered are the points of the letters, from A on. They are the answers to the input `pick`.
	Lettered []board.Point `json:"lettered,omitempty"`
	// View is the part of the board to show.
	View diagram.Zoom `json:"view"`
	// Choices are for the input `choose`.
	Choices []string `json:"choices,omitempty"`
	// Game is for the input `game`. A ranked one is on a board like the step's, against the lesson's rank.
	Game string `json:"game,omitempty" enum:"atari,coached,handicap,ranked"`
	// From is the lesson that a step of a test asks about.
	From string `json:"from,omitempty"`
}

func newLessonView(l *lesson.Lesson, words lesson.Words) LessonView {
	view := LessonView{ID: l.ID, Title: words.Title, Language: words.Language.String()}
	for _, s := range l.Steps() {
		g := s.Start()
		frames := make([]Position, g.Len()+1)
		for n := g.Len(); n >= 0; n-- {
			frames[n] = newPosition(g)
			g.Undo()
		}
		view.Steps = append(view.Steps, StepView{
			StepOutline: StepOutline(s.Heading()), Text: words.Steps[s.ID], Frames: frames, Marked: s.Marked(),
			Labels: s.Labels(), Lettered: s.Lettered(), View: s.Zoom(), Choices: s.Choices, Game: s.Game, From: s.From,
		})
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
