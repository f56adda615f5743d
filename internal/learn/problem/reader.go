package problem

import (
	"context"
	"errors"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/fault"
	"tengen/internal/judge/solve"
)

// A Reader works out what a file does not say. Its methods are those of [solve.Solver].
type Reader interface {
	Solve(ctx context.Context, g *game.Game) (solve.Solution, error)
	Answer(ctx context.Context, g *game.Game, answer board.Point, moves []board.Point) (solve.Verdict, error)
}

var errUnsolved = fault.New(fault.Unsolved, "the file has no answer to this problem, and Tengen finds none")

func replyOfReader(right, proven bool, line []board.Point) Reply {
	reply := Reply{Wrong, Judgement, line, noteAlong(nil)}
	if right {
		reply.Ruling = Right
	}
	if proven {
		reply.By = Proof
	}
	return reply
}

// answerOutside compares the last of the moves with the author's own move there. Not even a proof
// makes it right, since the reader can only guess what the author is asking for.
func (p *Problem) answerOutside(ctx context.Context, reader Reader, authors board.Point, moves []board.Point) (Reply, error) {
	g, err := p.Start()
	last := len(moves) - 1
	for i := 0; i < last && err == nil; i++ {
		err = g.Play(board.Move{Color: g.ToMove(), Point: moves[i]})
	}
	if err != nil {
		return Reply{}, err
	}
	verdict, err := reader.Answer(ctx, g, authors, moves[last:])
	if errors.Is(err, solve.ErrNoProblem) { // such as stones without a liberty, and then the tree is all there is
		return Reply{Wrong, Author, nil, noteAlong(nil)}, nil
	}
	if verdict.Right {
		return Reply{Near, Judgement, nil, noteAlong(nil)}, err
	}
	return replyOfReader(false, verdict.Proven, verdict.Line), err
}

func (p *Problem) read(ctx context.Context, reader Reader) (*game.Game, solve.Solution, error) {
	g, err := p.Start()
	if err != nil {
		return nil, solve.Solution{}, err
	}
	solution, err := reader.Solve(ctx, g)
	if errors.Is(err, solve.ErrNoProblem) || err == nil && len(solution.Line) == 0 {
		err = errUnsolved
	}
	return g, solution, err
}

// answerBare judges the first move in a position without a tree, which is all that is asked of one.
func (p *Problem) answerBare(ctx context.Context, reader Reader, move board.Point) (Reply, error) {
	g, solution, err := p.read(ctx, reader)
	switch {
	case err != nil:
		return Reply{}, err
	case move == solution.Line[0]:
		return replyOfReader(true, solution.Proven, solution.Line[1:]), nil
	case slices.Contains(solution.Moves, move):
		return replyOfReader(true, solution.Proven, nil), nil
	}
	verdict, err := reader.Answer(ctx, g, solution.Line[0], []board.Point{move})
	return replyOfReader(verdict.Right, verdict.Proven, verdict.Line), err
}

func (p *Problem) solveBare(ctx context.Context, reader Reader) (Reply, error) {
	_, solution, err := p.read(ctx, reader)
	return replyOfReader(true, solution.Proven, solution.Line), err
}
