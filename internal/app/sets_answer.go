package app

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"tengen/board"
	"tengen/internal/diagram"
	"tengen/internal/learn/lesson"
	"tengen/internal/learn/problem"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

// ProblemName names a problem by its set and its number there, from 1.
type ProblemName struct {
	Set    string
	Number int
}

// setProblem is a problem in its set.
type setProblem struct {
	*problem.Problem
	source problem.Source
	set    problem.Set
	number int
}

func (p setProblem) id() string { return p.set.Problems[p.number-1] }

func (a *App) findProblem(ctx context.Context, owner string, name ProblemName) (p setProblem, err error) {
	if p.set, err = a.set(ctx, owner, name.Set); err != nil {
		return p, err
	}
	if p.number = name.Number; p.number < 1 || p.number > len(p.set.Problems) {
		return p, saved.ErrNotFound
	}
	if err = a.store.Document(ctx, owner, setProblems, sourceKey(p.set.ID, p.id()), &p.source); err == nil {
		p.Problem, err = p.source.Problem()
	}
	return p, err
}

// SetProblemView is one of the player's own problems, without its answer.
type SetProblemView struct {
	// Set's next problem is the one after this.
	Set      ProblemSetView `json:"set"`
	Title    string         `json:"title"`
	State    ProblemState   `json:"state"`
	Position Position       `json:"position"`
	View     diagram.Zoom   `json:"view"`
	Question problem.Note   `json:"question"`
	// SaysTurn says that the question tells who is to play.
	SaysTurn bool        `json:"saysTurn"`
	Key      problem.Key `json:"key"`
	// Length counts the moves of both sides in the author's answer.
	Length  int  `json:"length"`
	CanPass bool `json:"canPass"`
}

// Problem shows one of a set.
func (a *App) Problem(ctx context.Context, owner string, name ProblemName) (SetProblemView, error) {
	p, err := a.findProblem(ctx, owner, name)
	if err != nil {
		return SetProblemView{}, err
	}
	g, err := p.Start()
	if err != nil {
		return SetProblemView{}, err
	}
	return SetProblemView{
		Set: newProblemSetView(p.set, p.number), Title: p.source.Title, State: stateOf(p.set, p.id()), Position: newPosition(g),
		View: p.Zoom(), Question: p.Question(), SaysTurn: p.SaysTurn(), Key: p.Key, Length: p.Length(), CanPass: p.CanPass(),
	}, nil
}

// ProblemAttempt is a try at a problem.
type ProblemAttempt struct {
	Line
	// Again says that the first try is over, so that this one counts for nothing.
	Again bool `json:"again"`
}

// ProblemReply is the judgement of an answer to one of the player's own problems.
type ProblemReply struct {
	Verdict lesson.Verdict    `json:"verdict"`
	Ruling  problem.Ruling    `json:"ruling"`
	By      problem.Authority `json:"by"`
	// Moves are those that stand: with the opponent's reply, and without a wrong move.
	Moves []board.Point `json:"moves"`
	// Frames has a position for each move that the caller has not seen.
	Frames []Position `json:"frames"`
	// Next is the right point, in a solution.
	Next board.Point    `json:"next,omitempty"`
	Note problem.Note   `json:"note"`
	Set  ProblemSetView `json:"set"`
}

// AnswerProblem judges the last of the moves.
func (a *App) AnswerProblem(ctx context.Context, owner string, name ProblemName, tried ProblemAttempt) (ProblemReply, error) {
	p, err := a.findProblem(ctx, owner, name)
	if err != nil {
		return ProblemReply{}, err
	}
	judged, err := p.Answer(ctx, problemReader{a, owner, p}, tried.Moves)
	if err != nil {
		return ProblemReply{}, err
	}
	seen, line := len(tried.Moves)-1, slices.Concat(tried.Moves, judged.Line)
	reply, err := p.reply(judged, line, seen)
	if err != nil {
		return reply, err
	}
	switch judged.Ruling {
	case problem.Right:
	case problem.More:
		reply.Verdict = lesson.More
		return reply, nil
	case problem.Near:
		reply.Verdict, reply.Moves = lesson.Wrong, line[:seen]
		return reply, nil
	case problem.Wrong:
		reply.Verdict, reply.Moves = lesson.Wrong, line[:seen]
	}
	return a.recordProblem(ctx, owner, p, reply, tried, reply.Verdict == lesson.Right)
}

// SolveProblem gives the hint, and the rest of the answer. Asking for it fails the problem.
func (a *App) SolveProblem(ctx context.Context, owner string, name ProblemName, tried ProblemAttempt) (ProblemReply, error) {
	p, err := a.findProblem(ctx, owner, name)
	if err != nil {
		return ProblemReply{}, err
	}
	rest, err := p.Solution(ctx, problemReader{a, owner, p}, tried.Moves)
	if err != nil {
		return ProblemReply{}, err
	}
	reply, err := p.reply(rest, slices.Concat(tried.Moves, rest.Line), len(tried.Moves))
	if reply.Next = rest.Line[0]; err != nil {
		return reply, err
	}
	return a.recordProblem(ctx, owner, p, reply, tried, false)
}

// reply shows a line as right.
func (p setProblem) reply(judged problem.Reply, line []board.Point, seen int) (ProblemReply, error) {
	g, err := p.Start()
	if err != nil {
		return ProblemReply{}, err
	}
	frames, err := playFrames(g, inTurn(p.Color, line), seen)
	return ProblemReply{
		Verdict: lesson.Right, Ruling: judged.Ruling, By: judged.By, Moves: line, Frames: frames, Note: judged.Note,
		Set: newProblemSetView(p.set, p.number),
	}, err
}

func (a *App) recordProblem(ctx context.Context, owner string, p setProblem, reply ProblemReply, tried ProblemAttempt, solved bool) (ProblemReply, error) {
	if tried.Again {
		return reply, nil
	}
	set, err := a.updateSet(ctx, owner, p.set.ID, func(set *problem.Set) error { set.Record(p.id(), solved, time.Now()); return nil })
	reply.Set = newProblemSetView(set, p.number)
	return reply, err
}

// StudyProblem opens a problem as a study, with all its author's variations. Doing so again finds the same one.
func (a *App) StudyProblem(ctx context.Context, owner string, name ProblemName) (ImportView, error) {
	p, err := a.findProblem(ctx, owner, name)
	if err != nil {
		return ImportView{}, err
	}
	r, err := sgf.Reread(p.source.SGF)
	if err != nil {
		return ImportView{}, err
	}
	r.Root.Set("GN", cmp.Or(p.source.Title, fmt.Sprintf("%s %d", p.set.Name, p.number)))
	return a.Import(ctx, owner, []byte(r.String()), "")
}
