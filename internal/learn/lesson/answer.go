package lesson

import (
	"errors"
	"fmt"
	"slices"

	"tengen/board"
	"tengen/game"
)

// maxMoves is the most points in an attempt. A ladder across the board has 30.
const maxMoves = 100

// ErrAttempt means that an attempt is not of the form that its step takes.
var ErrAttempt = errors.New("this is not an answer to the step")

// Attempt is all that has been done in a step so far. The server keeps none of it.
type Attempt struct {
	// Moves holds the moves of both sides, the learner's first, or the points selected.
	Moves  []board.Point `json:"moves"`
	Choice string        `json:"choice"`
}

// Verdict is what an answer amounts to.
type Verdict string

// The verdicts.
const (
	Right Verdict = "right"
	More  Verdict = "more" // right so far
	Wrong Verdict = "wrong"
)

// Response is the judgement of the latest answer in an attempt.
type Response struct {
	Verdict Verdict `json:"verdict"`
	// Moves is what stands of the attempt: with White's reply, and without a wrong answer.
	Moves []board.Point `json:"moves"`
	// Line holds every move to show, from the step's start.
	Line []board.Move `json:"-"`
	// Note says what happened, where the teacher's text does not.
	Note  Note  `json:"note,omitzero"`
	Marks Marks `json:"marks"`
}

// Note is a sentence for the page to word.
type Note struct {
	Code   string `json:"code"`
	Params Params `json:"params,omitempty"`
}

// Params are the numbers in a Note.
type Params map[string]float64

func counted(code string, count int) Note { return Note{code, Params{"count": float64(count)}} }

// Marks is what to draw on the board once the line has been played.
type Marks struct {
	Found     board.Set `json:"found,omitzero"`
	Mistaken  board.Set `json:"mistaken,omitzero"`
	Refused   board.Set `json:"refused,omitzero"`
	Liberties board.Set `json:"liberties,omitzero"`
	Dead      board.Set `json:"dead,omitzero"`
	// Black and White are territory.
	Black board.Set `json:"black,omitzero"`
	White board.Set `json:"white,omitzero"`
}

// Answer judges the latest answer in an attempt. A move that the rules refuse
// gives their error, unless that is what the step asks for.
func (s *Step) Answer(pause func(), a Attempt) (Response, error) {
	pause() // Solve may try every point of the board
	s = s.pausingWith(pause)
	if err := s.checkAttempt(a); err != nil {
		return Response{}, err
	}
	r, err := s.task.judge(s, a)
	switch {
	case r.Verdict == Wrong && len(a.Moves) > 0:
		r.Moves = slices.Clone(a.Moves[:len(a.Moves)-1])
	case r.Moves == nil:
		r.Moves = append([]board.Point{}, a.Moves...)
	}
	return r, err
}

// pausingWith returns a copy of the step for one caller, whose reading calls pause.
func (s Step) pausingWith(pause func()) *Step {
	s.pause = pause
	return &s
}

func (s *Step) checkAttempt(a Attempt) error {
	input := s.Input()
	switch {
	case len(a.Moves) > maxMoves:
		return fmt.Errorf("%w: it has more than %d moves", ErrAttempt, maxMoves)
	case input == Choose && (!slices.Contains(s.Choices, a.Choice) || len(a.Moves) > 0):
		return fmt.Errorf("%w: choose one of %q", ErrAttempt, s.Choices)
	case input == Select && len(a.Moves) == 0:
		return fmt.Errorf("%w: select a point", ErrAttempt)
	case (input == Move || input == MoveOrPass || input == Pick) && len(a.Moves)%2 == 0:
		return fmt.Errorf("%w: the last move must be Black's", ErrAttempt)
	}
	for _, p := range a.Moves {
		if !s.stones.Contains(p) && (p != board.Pass || input == Select) {
			return board.ErrOffBoard
		}
	}
	return nil
}

// Solve finishes an attempt that is right so far. It returns the attempt with
// the next right answer added, for a hint, and the response to the last one.
func (s *Step) Solve(pause func(), a Attempt) (next Attempt, last Response, err error) {
	s = s.pausingWith(pause)
	if len(a.Moves) > maxMoves {
		return next, last, fmt.Errorf("%w: it has more than %d moves", ErrAttempt, maxMoves)
	}
	for first := true; first || last.Verdict == More; first = false {
		if a, err = s.suggest(a); err != nil {
			return next, last, err
		}
		if first {
			next = a
		}
		if last, err = s.Answer(pause, a); err != nil {
			return next, last, err
		}
		a = Attempt{Moves: last.Moves}
	}
	return next, last, nil
}

var errLost = fmt.Errorf("%w: no right answer follows these moves", ErrAttempt)

// suggest adds a right answer to an attempt.
func (s *Step) suggest(a Attempt) (Attempt, error) {
	switch {
	case len(a.Moves) == 0 && s.show != board.Pass:
		return a.then(s.show), nil
	case s.task.suggest != nil:
		return s.task.suggest(s, a)
	}
	for _, candidate := range s.candidates(a) {
		if r, err := s.Answer(s.pause, candidate); err == nil && r.Verdict == Right {
			return candidate, nil
		}
	}
	return a, errLost
}

// candidates lists every way to add one answer to an attempt.
func (s *Step) candidates(a Attempt) (all []Attempt) {
	switch s.Input() {
	case StartGame:
		return []Attempt{{}}
	case Choose:
		for _, choice := range s.Choices {
			all = append(all, Attempt{Choice: choice})
		}
		return all
	case Pick:
		for _, p := range s.letters {
			all = append(all, a.then(p))
		}
		return all
	case MoveOrPass:
		all = append(all, a.then(board.Pass))
	case Move, Select:
	}
	for p := range s.stones.Points() {
		all = append(all, a.then(p))
	}
	return all
}

func (a Attempt) then(moves ...board.Point) Attempt {
	return Attempt{Moves: slices.Concat(a.Moves, moves)}
}

func (a Attempt) last() board.Point { return a.Moves[len(a.Moves)-1] }

// play makes each move for the side whose turn it is.
func play(g *game.Game, moves ...board.Point) error {
	for _, p := range moves {
		if err := g.Play(board.Move{Color: g.ToMove(), Point: p}); err != nil {
			return err
		}
	}
	return nil
}

// lineOf returns the moves of g that follow the step's history.
func (s *Step) lineOf(g *game.Game) []board.Move { return g.Moves()[s.start.Len():] }
