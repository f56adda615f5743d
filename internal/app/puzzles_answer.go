package app

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/lesson"
	"tengen/internal/learn/puzzle"
	"tengen/internal/learn/review"
	"tengen/internal/store/saved"
)

// PuzzleReply is the judgement of an answer to a puzzle.
type PuzzleReply struct {
	Verdict lesson.Verdict  `json:"verdict"`
	Outcome tactics.Outcome `json:"outcome"`
	// Moves are those that stand: with the opponent's reply, and without a wrong move.
	Moves []board.Point `json:"moves"`
	// Frames has a position for each move that the caller has not seen.
	Frames []Position `json:"frames"`
	// Next is the right point, in a solution.
	Next     board.Point `json:"next,omitempty"`
	Standing Standing    `json:"standing"`
	// Common says that the wrong move is the one that people play most.
	Common bool `json:"common,omitempty"`
	// Change is what this reply did to the rating, which another tab may have moved too.
	Change int `json:"change"`
}

// setPuzzle is a puzzle in the variant that was set.
type setPuzzle struct {
	puzzle.Puzzle
	id  string
	own bool
}

// findPuzzle takes a PuzzleView's ID.
func (a *App) findPuzzle(ctx context.Context, owner, name string) (setPuzzle, error) {
	id, suffix, _ := strings.Cut(name, "-")
	variant, err := strconv.Atoi(suffix)
	if err != nil || variant < 0 || variant >= puzzle.Variants {
		return setPuzzle{}, saved.ErrNotFound
	}
	chosen, shipped := puzzle.Find(id)
	if !shipped {
		if err := a.store.Document(ctx, owner, ownPuzzles, id, &chosen); err != nil {
			return setPuzzle{}, err
		}
	}
	return setPuzzle{chosen.Variant(variant), id, !shipped}, nil
}

// AnswerPuzzle judges the last of the moves.
func (a *App) AnswerPuzzle(ctx context.Context, owner, id string, tried Line) (PuzzleReply, error) {
	set, err := a.findPuzzle(ctx, owner, id)
	if err != nil {
		return PuzzleReply{}, err
	}
	verdict, err := a.judgeAnswer(ctx, owner, set.Puzzle, tried.Moves)
	if err != nil {
		return PuzzleReply{}, err
	}
	seen, line := len(tried.Moves)-1, slices.Concat(tried.Moves, verdict.Line)
	reply := PuzzleReply{Verdict: lesson.More, Outcome: verdict.Outcome, Moves: line}
	if verdict.Done {
		reply.Verdict = lesson.Right
	} else if !verdict.Right {
		reply.Verdict, reply.Moves, reply.Common = lesson.Wrong, line[:seen], set.IsMistake(tried.Moves)
	}
	if reply.Frames, err = set.frames(line, seen); err != nil {
		return PuzzleReply{}, err
	}
	if reply.Verdict == lesson.More || verdict.Outcome == tactics.Unknown {
		progress, err := a.progress(ctx, owner)
		reply.Standing = newStanding(progress)
		return reply, err
	}
	reply.Standing, reply.Change, err = a.recordAttempt(ctx, owner, set, verdict.Done)
	return reply, err
}

func (a *App) judgeAnswer(ctx context.Context, owner string, p puzzle.Puzzle, moves []board.Point) (tactics.Verdict, error) {
	if !p.Proven() && p.IsMistake(moves) {
		return tactics.Verdict{Outcome: tactics.Fails, Line: p.Mistake[1:]}, nil
	} else if !p.Proven() {
		return review.Answer(ctx, a.engine, owner, p, moves, cmp.Or(a.reviewVisits, review.DefaultVisits))
	}
	return think(ctx, a, owner, engine.Reply, func(pause func()) (tactics.Verdict, error) { return p.Answer(pause, moves) })
}

// SolvePuzzle gives the hint, and the rest of the answer. Asking for it fails the puzzle.
func (a *App) SolvePuzzle(ctx context.Context, owner, id string, tried Line) (PuzzleReply, error) {
	set, err := a.findPuzzle(ctx, owner, id)
	if err != nil {
		return PuzzleReply{}, err
	}
	rest, err := think(ctx, a, owner, engine.Reply, func(pause func()) ([]board.Point, error) {
		return set.Solution(pause, tried.Moves)
	})
	if err != nil {
		return PuzzleReply{}, err
	}
	reply := PuzzleReply{Verdict: lesson.Right, Outcome: tactics.Works, Moves: slices.Concat(tried.Moves, rest), Next: rest[0]}
	if reply.Frames, err = set.frames(reply.Moves, len(tried.Moves)); err != nil {
		return PuzzleReply{}, err
	}
	reply.Standing, reply.Change, err = a.recordAttempt(ctx, owner, set, false)
	return reply, err
}

// recordAttempt stores how a puzzle went, in the progress and in the log, unless it was settled before.
func (a *App) recordAttempt(ctx context.Context, owner string, set setPuzzle, solved bool) (_ Standing, change int, err error) {
	a.savingProgress.Lock()
	defer a.savingProgress.Unlock()
	progress, err := a.progress(ctx, owner)
	if err != nil || !slices.Contains(progress.Open, set.id) {
		return newStanding(progress), 0, err
	}
	now := time.Now()
	attempt := puzzle.Attempt{At: now.UnixMicro(), Puzzle: set.id, Difficulty: set.Rating, Solved: solved, Before: progress.Rating}
	change = progress.Record(set.id, set.Rating, solved, now)
	attempt.After = progress.Rating
	batch := a.store.NewBatch(owner)
	batch.PutDocument(puzzleProgress, "", progress)
	batch.PutDocument(puzzleAttempts, attempt.Key(), attempt)
	return newStanding(progress), change, cmp.Or(batch.Commit(ctx), a.notePuzzle(ctx, owner, solved))
}

// attempts returns the owner's log, the oldest first.
func (a *App) attempts(ctx context.Context, owner string) ([]puzzle.Attempt, error) {
	log, err := documents[puzzle.Attempt](ctx, a, owner, puzzleAttempts)
	return slices.SortedFunc(maps.Values(log), func(x, y puzzle.Attempt) int {
		return cmp.Or(cmp.Compare(x.At, y.At), cmp.Compare(x.Puzzle, y.Puzzle))
	}), err
}

func (p setPuzzle) frames(line []board.Point, seen int) ([]Position, error) {
	g, err := p.Start()
	if err != nil {
		return nil, err
	}
	return playFrames(g, inTurn(g.ToMove(), line), seen)
}
