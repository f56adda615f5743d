package server

import (
	"errors"
	"net/http"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/learn/review"
	"tengen/internal/learn/study"
	"tengen/internal/store"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

// reviewDocument is the kind under which a review's findings are kept, by the game's id.
const reviewDocument = "review"

// reviewVisits is a variable so that tests can be quick.
var reviewVisits = review.DefaultVisits

// reviewRoutes serve finished games and studies alike.
func (s *Server) reviewRoutes() {
	s.route("GET", "games/{id}/review", s.onReview(func(_ *request, found *reviewed) (any, error) { return found.view(), nil }))
	s.route("GET", "games/{id}/review/events", s.followReview)
	s.route("GET", "games/{id}/review/positions/{number}", s.reviewPosition)
	s.route("POST", "games/{id}/review/try", s.onReview(s.tryAgain))
}

// reviewed is a review, with what it is of.
type reviewed struct {
	*review.Review
	kind  string // as in the list
	seats map[string]seatView
}

// newReview begins a review of the game or study that the path names, if it is the caller's.
func (s *Server) newReview(r *request) (*reviewed, error) {
	found := &reviewed{kind: saved.GameKind, seats: map[string]seatView{}}
	var game *sgf.Record
	options := review.Options{Visits: reviewVisits}
	state, _, err := s.hall.State(r.Context(), r.owner, r.PathValue("id"))
	switch {
	case errors.Is(err, store.ErrNotFound):
		err := s.shelf.Read(r.Context(), r.owner, r.PathValue("id"), func(studied *study.Study) error {
			game = studied.MainLine(review.MaxNodes + 1)
			return nil
		})
		if err != nil {
			return nil, err
		}
		info := game.Info()
		found.kind = saved.StudyKind
		found.seats["black"] = seatView{Seat: saved.Seat{Kind: saved.Human, Name: info.Black}}
		found.seats["white"] = seatView{Seat: saved.Seat{Kind: saved.Human, Name: info.White}}
	case err != nil:
		return nil, err
	case state.Phase != saved.Finished:
		return nil, fail(http.StatusUnprocessableEntity, "unfinished", "a game is reviewed once it is over: finish it first")
	default:
		game = state.Record()
		options.Hints, options.Level = state.Hints, max(state.Seats.Black.Level, state.Seats.White.Level)
		options.Given = state.Given
		for _, color := range []board.Color{board.Black, board.White} {
			found.seats[color.String()] = seatView{Seat: *state.Seats.Of(color), Mine: state.Seated(r.owner, color)}
		}
	}
	if found.Review, err = review.New(game, options); err != nil {
		return nil, unreviewable(err)
	}
	return found, nil
}

// unreviewable is the refusal for any record that review.New does not take.
func unreviewable(err error) *apiError {
	refusal := fail(http.StatusUnprocessableEntity, "unreviewable", err.Error())
	switch {
	case errors.Is(err, review.ErrNoMoves):
		return refusal.with("reason", "no_moves")
	case errors.Is(err, review.ErrTooLong):
		return refusal.with("reason", "too_long").with("limit", review.MaxNodes)
	case errors.Is(err, review.ErrTooSmall):
		return refusal.with("reason", "too_small").with("limit", review.MinSize)
	case errors.Is(err, engine.ErrNotGo):
		return refusal.with("reason", "not_go")
	}
	return refusal.with("reason", "bad_settings")
}

// findReview is newReview with what has been found out so far.
func (s *Server) findReview(r *request) (*reviewed, error) {
	found, err := s.newReview(r)
	if err != nil {
		return nil, err
	}
	var stored review.Findings
	if err := s.store.Document(r.Context(), r.owner, reviewDocument, r.PathValue("id"), &stored); err == nil {
		found.Resume(stored)
	} else if !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	return found, nil
}

func (s *Server) onReview(h func(*request, *reviewed) (any, error)) handler {
	return func(r *request) (any, error) {
		found, err := s.findReview(r)
		if err != nil {
			return nil, err
		}
		return h(r, found)
	}
}

// followReview does the work itself, a step between each two views. So a
// review that nobody watches costs nothing, and the store holds all its state.
func (s *Server) followReview(r *request) (any, error) {
	begun := false
	return s.stream(func() (any, <-chan struct{}, error) {
		found, err := s.findReview(r)
		if err != nil {
			return nil, nil, err
		}
		if begun && !found.Done {
			// The browser is told, since after a full disk it would only reconnect for ever.
			if err := s.advanceReview(r, found); err != nil {
				return reviewFailure{describe(r.Request, err)}, nil, nil
			}
		}
		if begun = true; found.Done {
			return found.view(), nil, nil
		}
		return found.view(), atOnce, nil
	}, nil), nil
}

// advanceReview does a step and stores it. After the last, the caller's provable mistakes join their puzzles.
func (s *Server) advanceReview(r *request, found *reviewed) (err error) {
	if err := found.Step(r.Context(), s.engine, r.owner); err != nil {
		return err
	}
	for i, m := range found.Mistakes {
		if m.Problem != nil && found.seats[m.Color.String()].Mine {
			if found.Mistakes[i].Puzzle, err = s.keepPuzzle(r.Context(), r.owner, *m.Problem); err != nil {
				return err
			}
		}
	}
	// A game deleted during the step must not leave its review behind.
	if _, err := s.newReview(r); err != nil {
		return err
	}
	return s.store.PutDocument(r.Context(), r.owner, reviewDocument, r.PathValue("id"), found.Findings)
}

// reviewFailure ends a review's stream in the place of a view.
type reviewFailure struct {
	Error *apiError `json:"error"`
}

type reviewView struct {
	Key      string              `json:"key"`
	Kind     string              `json:"kind"`
	Seats    map[string]seatView `json:"seats"`
	Stage    review.Stage        `json:"stage"`
	Progress float64             `json:"progress"`
	Leads    []float64           `json:"leads"`
	Moves    []review.Move       `json:"moves"`
	Mistakes []review.Mistake    `json:"mistakes"`
}

func (found *reviewed) view() reviewView {
	stage, progress := found.Progress()
	return reviewView{found.Key, found.kind, found.seats, stage, progress, found.Leads(), found.Moves(), found.Mistakes}
}

func (s *Server) reviewPosition(r *request) (any, error) {
	found, err := s.newReview(r)
	if err != nil {
		return nil, err
	}
	number, err := positionNumber(r, found.Len())
	if err != nil {
		return nil, err
	}
	return recordPosition(found.Position(number)), nil
}

type attemptView struct {
	review.Attempt
	// Frames holds the position after each move of the attempt's line.
	Frames []position `json:"frames"`
}

func (s *Server) tryAgain(r *request, found *reviewed) (any, error) {
	var asked struct {
		Number int          `json:"number"`
		Point  *board.Point `json:"point"`
	}
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	if asked.Point == nil {
		return nil, malformed(`give the move to try as point: two letters, or "pass"`)
	}
	attempt, err := found.Try(r.Context(), s.engine, r.owner, asked.Number, *asked.Point)
	if errors.Is(err, review.ErrNoMistake) {
		return nil, fail(http.StatusUnprocessableEntity, "no_mistake", err.Error())
	} else if err != nil {
		return nil, err
	}
	view := attemptView{Attempt: attempt}
	for i, move := range attempt.Line {
		if err := attempt.Game.Play(move); err != nil {
			return nil, err
		}
		frame := newPosition(attempt.Game)
		frame.Number = asked.Number + i
		view.Frames = append(view.Frames, frame)
	}
	return view, nil
}
