package app

import (
	"bytes"
	"context"
	"errors"
	"iter"
	"strings"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/fault"
	"tengen/internal/learn/review"
	"tengen/internal/learn/study"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

// ReviewView is the review of a finished game or a study, as far as it has come.
type ReviewView struct {
	// Key changes when the reviewed game does.
	Key   string       `json:"key"`
	Kind  saved.Kind   `json:"kind"`
	Seats SeatViews    `json:"seats"`
	Stage review.Stage `json:"stage"`
	// Progress is from 0 to 1.
	Progress float64 `json:"progress"`
	// Leads are Black's, in each position so far.
	Leads    []float64         `json:"leads"`
	Moves    []review.Move     `json:"moves"`
	Mistakes []review.Mistake  `json:"mistakes"`
	Ranks    review.Ranks      `json:"ranks"`
	Praised  []review.GoodMove `json:"praised"`
	// Summary is null until the stage is done.
	Summary *review.Summary `json:"summary"`
	// Others are those of each player's three largest losses that are not among the mistakes.
	Others []review.Mistake `json:"others,omitempty"`
}

// reviewed is a review, with what it is of.
type reviewed struct {
	*review.Review
	// resumedAt is the progress that was stored.
	resumedAt float64
	kind      saved.Kind
	seats     saved.Seats
	options   review.Options
	// examined is set if the review stands only for that move.
	examined *review.Examined
}

func (r *reviewed) seatViews(owner string) SeatViews {
	seat := func(s saved.Seat) SeatView { return SeatView{Seat: s, Mine: s.Owner == owner} }
	return SeatViews{seat(r.seats.Black), seat(r.seats.White)}
}

func (r *reviewed) view(owner string) ReviewView {
	stage, progress := r.Progress()
	return ReviewView{r.Key, r.kind, r.seatViews(owner), stage, progress, r.Leads(), r.Moves(), r.Mistakes, r.Ranks(), r.Praised, r.Summary(), r.Others}
}

// Review shows what has been found out about a finished game or a study.
func (a *App) Review(ctx context.Context, owner, id string) (ReviewView, error) {
	found, err := a.findReview(ctx, owner, id)
	if err != nil {
		return ReviewView{}, err
	}
	return found.view(owner), nil
}

// FollowReview does the work itself, a step between each two views, until it is done.
// So a review that nobody watches costs nothing, and the store holds all its state.
func (a *App) FollowReview(ctx context.Context, owner, id string) iter.Seq2[ReviewView, error] {
	return func(yield func(ReviewView, error) bool) {
		for begun := false; ; begun = true {
			found, err := a.findReview(ctx, owner, id)
			if err == nil && (begun && !found.Done || len(found.unkept(owner)) > 0) {
				err = a.advanceReview(ctx, owner, id, found)
			}
			if err != nil {
				yield(ReviewView{}, err)
				return
			}
			if !yield(found.view(owner), nil) || found.Done {
				return
			}
		}
	}
}

// advanceReview does a step and stores it. After the last, the owner's clear mistakes join their puzzles.
func (a *App) advanceReview(ctx context.Context, owner, id string, found *reviewed) (err error) {
	if stage, _ := found.Progress(); stage == review.Survey {
		if err := a.fitReview(ctx, owner, found); err != nil {
			return err
		}
	}
	if err := found.Step(ctx, a.engine, owner); err != nil {
		return err
	}
	for _, number := range found.unkept(owner) {
		if err := a.keepMistake(ctx, owner, found, number); err != nil {
			return err
		}
	}
	if err := a.storeReview(ctx, owner, id, found); err != nil {
		return err
	}
	return a.recallWonBack(ctx, owner, found)
}

// fitReview gives the review the owner's rank, if they have one and played one side alone.
func (a *App) fitReview(ctx context.Context, owner string, found *reviewed) error {
	black, white := found.seats.Black.Owner == owner, found.seats.White.Owner == owner
	if black == white {
		return nil
	}
	career, err := a.career(ctx, owner)
	if estimate := career.view().Estimate; estimate != nil && black {
		found.FitTo(board.Black, estimate.Rank)
	} else if estimate != nil {
		found.FitTo(board.White, estimate.Rank)
	}
	return err
}

func (a *App) storeReview(ctx context.Context, owner, id string, found *reviewed) error {
	// A game deleted during the step must not leave its review behind.
	stored, err := a.findReview(ctx, owner, id)
	if err != nil {
		return err
	}
	// Nor may a slow step in the background take back what a page has done meanwhile.
	if found.Background && stored.resumedAt != found.resumedAt {
		return nil
	}
	return a.store.PutDocument(ctx, owner, reviewDocument, id, found.Findings)
}

// findReview is newReview with what has been found out so far.
func (a *App) findReview(ctx context.Context, owner, id string) (*reviewed, error) {
	found, err := a.newReview(ctx, owner, id)
	if err != nil {
		return nil, err
	}
	var stored review.Findings
	if err := a.document(ctx, owner, reviewDocument, id, &stored); err != nil {
		return nil, err
	}
	found.Resume(stored)
	_, found.resumedAt = found.Progress()
	return found, a.recallWonBack(ctx, owner, found)
}

// newReview begins a review of the owner's game or study.
func (a *App) newReview(ctx context.Context, owner, id string) (*reviewed, error) {
	var found reviewed
	var record *sgf.Record
	options := review.Options{Visits: a.reviewVisits}
	state, err := a.ownGame(ctx, owner, id)
	switch {
	case errors.Is(err, saved.ErrNotFound):
		record, err = readStudy(ctx, a, owner, id, func(s *study.Study) (*sgf.Record, error) { return s.MainLine(review.MaxNodes + 1), nil })
		if err != nil {
			return nil, err
		}
		info := record.Info()
		found.kind = saved.StudyKind
		found.seats = saved.Seats{Black: saved.Seat{Kind: saved.Human, Name: info.Black}, White: saved.Seat{Kind: saved.Human, Name: info.White}}
		if err := a.seatOwner(ctx, owner, &found.seats); err != nil {
			return nil, err
		}
	case err != nil:
		return nil, err
	case state.Phase != saved.Finished:
		return nil, fault.New(fault.Unfinished, "a game is reviewed once it is over: finish it first")
	default:
		record, found.kind, found.seats = state.Record(), saved.GameKind, state.Seats
		options.Hints, options.Level, options.Given = state.Hints, max(state.Seats.Black.Level, state.Seats.White.Level), state.Given
	}
	found.options = options
	if found.Review, err = review.New(record, options); err != nil {
		return nil, unreviewable(err)
	}
	return &found, nil
}

// unreviewable is the refusal for any record that review.New does not take.
func unreviewable(err error) error {
	refusal := fault.New(fault.Unreviewable, "%v", err)
	switch {
	case errors.Is(err, review.ErrNoMoves):
		return refusal.With("reason", "no_moves")
	case errors.Is(err, review.ErrTooLong):
		return refusal.With("reason", "too_long").With("limit", review.MaxNodes)
	case errors.Is(err, review.ErrTooSmall):
		return refusal.With("reason", "too_small").With("limit", review.MinSize)
	case errors.Is(err, engine.ErrNotGo):
		return refusal.With("reason", "not_go")
	}
	return refusal.With("reason", "bad_settings")
}

// ReviewPosition shows the reviewed game after so many moves.
func (a *App) ReviewPosition(ctx context.Context, owner, id string, number int) (Position, error) {
	found, err := a.newReview(ctx, owner, id)
	if err != nil {
		return Position{}, err
	}
	if err := checkPositionNumber(number, found.Len()); err != nil {
		return Position{}, err
	}
	return recordPosition(found.Position(number)), nil
}

// ReviewRecord returns the game or study as SGF, with its finished review written into it.
func (a *App) ReviewRecord(ctx context.Context, owner, id string) (File, error) {
	found, err := a.findReview(ctx, owner, id)
	if err != nil {
		return File{}, err
	}
	var plain File
	if found.kind == saved.StudyKind {
		plain, err = a.StudyRecord(ctx, owner, id)
	} else {
		plain, err = a.GameRecord(ctx, owner, GameLink{ID: id})
	}
	if err != nil {
		return File{}, err
	}
	// The review has only the main line, and the file keeps a study's variations too.
	var text bytes.Buffer
	if err := plain.Write(&text); err != nil {
		return File{}, err
	}
	records, err := sgf.Parse(text.Bytes(), "")
	if err != nil {
		return File{}, err
	}
	whole, err := review.New(records[0], found.options)
	if err != nil {
		return File{}, unreviewable(err)
	}
	if whole.Resume(found.Findings); !whole.Done {
		return File{}, fault.New(fault.Unfinished, "the review is not finished: follow its events until it is")
	}
	err = whole.Annotate()
	return fileOf(strings.TrimSuffix(plain.Name, ".sgf")+"-review.sgf", []byte(records[0].String())), err
}
