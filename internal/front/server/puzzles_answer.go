package server

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/puzzle"
	"tengen/internal/store"
)

// puzzleAttempt is the moves of both sides, in the variant that was set.
type puzzleAttempt struct {
	Moves []board.Point `json:"moves"`

	id     string
	puzzle puzzle.Puzzle
}

func (p *puzzles) readAttempt(r *request) (a puzzleAttempt, err error) {
	builtin, err := puzzle.Builtin()
	if err != nil {
		return a, err
	}
	id, suffix, _ := strings.Cut(r.PathValue("puzzle"), "-")
	variant, err := strconv.Atoi(suffix)
	if err != nil || variant < 0 || variant >= puzzle.Variants {
		return a, store.ErrNotFound
	}
	chosen, shipped := builtin[id]
	if !shipped {
		if err := p.store.Document(r.Context(), r.owner, ownPuzzles, id, &chosen); err != nil {
			return a, err
		}
	}
	a.id, a.puzzle = id, chosen.Variant(variant)
	err = r.decode(&a)
	return a, err
}

// puzzleReply is a judgement, with a position for each move that is new to the page.
type puzzleReply struct {
	Verdict string          `json:"verdict"`
	Outcome tactics.Outcome `json:"outcome"`
	// Moves are those that stand: with the opponent's reply, and without a wrong move.
	Moves    []board.Point `json:"moves"`
	Frames   []position    `json:"frames"`
	Next     board.Point   `json:"next,omitempty"`
	Standing standing      `json:"standing"`
	// Change is what this reply did to the rating, which another tab may have moved too.
	Change int `json:"change"`
}

func (p *puzzles) answer(r *request) (any, error) {
	a, err := p.readAttempt(r)
	if err != nil {
		return nil, err
	}
	var verdict tactics.Verdict
	if err := p.read(r, func() (err error) { verdict, err = a.puzzle.Answer(a.Moves); return err }); err != nil {
		return nil, err
	}
	seen, line := len(a.Moves)-1, append(a.Moves, verdict.Line...)
	reply := puzzleReply{Verdict: "more", Outcome: verdict.Outcome, Moves: line}
	if verdict.Done {
		reply.Verdict = "right"
	} else if !verdict.Right {
		reply.Verdict, reply.Moves = "wrong", a.Moves[:seen]
	}
	if reply.Frames, err = a.frames(line, seen); err != nil {
		return nil, err
	}
	progress, err := p.update(r, func(progress *puzzle.Progress) {
		if reply.Verdict != "more" && verdict.Outcome != tactics.Unknown {
			reply.Change = progress.Record(a.id, a.puzzle.Rating, verdict.Done, time.Now())
		}
	})
	reply.Standing = newStanding(progress)
	return reply, err
}

// solution gives the hint, and the rest of the answer. Asking for it fails the puzzle.
func (p *puzzles) solution(r *request) (any, error) {
	a, err := p.readAttempt(r)
	if err != nil {
		return nil, err
	}
	var rest []board.Point
	if err := p.read(r, func() (err error) { rest, err = a.puzzle.Solution(a.Moves); return err }); err != nil {
		return nil, err
	}
	reply := puzzleReply{Verdict: "right", Outcome: tactics.Works, Moves: append(a.Moves, rest...), Next: rest[0]}
	if reply.Frames, err = a.frames(reply.Moves, len(a.Moves)); err != nil {
		return nil, err
	}
	progress, err := p.update(r, func(progress *puzzle.Progress) {
		reply.Change = progress.Record(a.id, a.puzzle.Rating, false, time.Now())
	})
	reply.Standing = newStanding(progress)
	return reply, err
}

// read runs some tactical reading in the caller's share of the engine's time.
func (p *puzzles) read(r *request, reading func() error) (err error) {
	if err := p.engine.Do(r.Context(), engine.Ticket{Owner: r.owner, Priority: engine.Reply}, func() { err = reading() }); err != nil {
		return err
	}
	if errors.Is(err, puzzle.ErrAttempt) {
		return malformed("%v", err)
	}
	return err
}

// frames returns the position after each move of a line, but for the first few that have been seen.
func (a puzzleAttempt) frames(line []board.Point, seen int) (frames []position, err error) {
	g, err := a.puzzle.Start()
	if err != nil {
		return nil, err
	}
	for i, point := range line {
		if err := g.Play(board.Move{Color: g.ToMove(), Point: point}); err != nil {
			return nil, err
		}
		if i >= seen {
			frames = append(frames, newPosition(g))
		}
	}
	return frames, nil
}
