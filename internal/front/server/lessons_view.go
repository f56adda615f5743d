package server

import (
	"tengen/board"
	"tengen/internal/learn/lesson"
)

// lessonOutline is a lesson as the list shows it.
type lessonOutline struct {
	ID       string        `json:"id"`
	Title    string        `json:"title"`
	Summary  string        `json:"summary"`
	Language string        `json:"language"`
	Section  string        `json:"section"`
	Steps    []stepOutline `json:"steps"`
	Cover    lessonCover   `json:"cover"`
}

type stepOutline struct {
	ID    string       `json:"id"`
	Input lesson.Input `json:"input"`
	Path  bool         `json:"path"`
}

type lessonCover struct {
	Width  int       `json:"width"`
	Height int       `json:"height"`
	Black  board.Set `json:"black"`
	White  board.Set `json:"white"`
}

func newLessonOutline(l *lesson.Lesson, words lesson.Words) lessonOutline {
	b := l.Cover().Start().Board()
	outline := lessonOutline{
		ID: l.ID, Title: words.Title, Summary: words.Summary, Language: words.Language.String(), Section: l.Section,
		Cover: lessonCover{b.Width(), b.Height(), b.Stones(board.Black), b.Stones(board.White)},
	}
	for _, s := range l.Steps {
		outline.Steps = append(outline.Steps, stepOutline{s.ID, s.Input(), s.Path})
	}
	return outline
}

// lessonView is a lesson with all that the page needs to set its tasks.
type lessonView struct {
	ID       string     `json:"id"`
	Title    string     `json:"title"`
	Language string     `json:"language"`
	Steps    []stepView `json:"steps"`
}

type stepView struct {
	stepOutline
	Text lesson.Text `json:"text"`
	// Frames ends with the task's position. Any before it are the moves that led there.
	Frames  []position `json:"frames"`
	Marked  board.Set  `json:"marked"`
	Choices []string   `json:"choices,omitempty"`
	Game    string     `json:"game,omitempty"`
}

func newLessonView(l *lesson.Lesson, words lesson.Words) lessonView {
	view := lessonView{ID: l.ID, Title: words.Title, Language: words.Language.String()}
	for _, s := range l.Steps {
		g := s.Start()
		frames := make([]position, g.Len()+1)
		for n := g.Len(); n >= 0; n-- {
			frames[n] = newPosition(g)
			g.Undo()
		}
		view.Steps = append(view.Steps, stepView{stepOutline{s.ID, s.Input(), s.Path}, words.Steps[s.ID], frames, s.Marked(), s.Choices, s.Game})
	}
	return view
}

// stepReply is a judgement, with a position for each move that is new to the page.
type stepReply struct {
	lesson.Response
	Frames []position `json:"frames"`
	// Next is the right point or choice, in a solution.
	Next string `json:"next,omitempty"`
}

func newStepReply(step *lesson.Step, response lesson.Response, seen int) (stepReply, error) {
	reply, g := stepReply{Response: response, Frames: []position{}}, step.Start()
	for i, move := range response.Line {
		if err := g.Play(move); err != nil {
			return reply, err
		}
		if i >= seen {
			reply.Frames = append(reply.Frames, newPosition(g))
		}
	}
	return reply, nil
}
