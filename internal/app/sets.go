package app

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"tengen/internal/learn/problem"
	"tengen/internal/learn/puzzle"
)

// ProblemSetView is a set of the player's own problems, and how they are doing at it.
type ProblemSetView struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Total  int    `json:"total"`
	Solved int    `json:"solved"`
	// Due counts those that wait to be tried again.
	Due int `json:"due"`
	// Next is the number, from 1, of the problem to go on with, or 0 if none is new or due.
	Next int `json:"next"`
}

// newProblemSetView takes the number of the problem on show, or 0.
func newProblemSetView(set problem.Set, shown int) ProblemSetView {
	standing := newStanding(puzzle.Progress{Cards: set.Cards})
	return ProblemSetView{set.ID, set.Name, len(set.Problems), standing.Solved, standing.Due, set.Next(shown, time.Now())}
}

// ProblemSetsView has the newest first.
type ProblemSetsView struct {
	Sets []ProblemSetView `json:"sets"`
}

// sets returns the owner's, the newest first.
func (a *App) sets(ctx context.Context, owner string) ([]problem.Set, error) {
	sets, err := documents[problem.Set](ctx, a, owner, problemSets)
	return slices.SortedFunc(maps.Values(sets), func(x, y problem.Set) int {
		return cmp.Or(cmp.Compare(y.Added, x.Added), cmp.Compare(x.ID, y.ID))
	}), err
}

func (a *App) set(ctx context.Context, owner, id string) (set problem.Set, err error) {
	err = a.store.Document(ctx, owner, problemSets, id, &set)
	return set, err
}

func sourceKey(set, problem string) string { return set + "/" + problem }

// ProblemSets lists the owner's.
func (a *App) ProblemSets(ctx context.Context, owner string) (ProblemSetsView, error) {
	sets, err := a.sets(ctx, owner)
	view := ProblemSetsView{[]ProblemSetView{}}
	for _, set := range sets {
		view.Sets = append(view.Sets, newProblemSetView(set, 0))
	}
	return view, err
}

// ProblemState is how one problem of a set stands.
type ProblemState string

// The states.
const (
	NewProblem    ProblemState = "new"
	SolvedProblem ProblemState = "solved"
	MissedProblem ProblemState = "missed" // it comes back later
	DueProblem    ProblemState = "due"    // it waits to be tried again
)

func stateOf(set problem.Set, id string) ProblemState {
	switch card, tried := set.Cards[id]; {
	case !tried:
		return NewProblem
	case card.IsDue(time.Now()):
		return DueProblem
	case card.Solved:
		return SolvedProblem
	}
	return MissedProblem
}

// SetContentsView is a set with the state of each problem, in order.
type SetContentsView struct {
	ProblemSetView
	States []ProblemState `json:"states"`
}

// ProblemSet shows one.
func (a *App) ProblemSet(ctx context.Context, owner, id string) (SetContentsView, error) {
	set, err := a.set(ctx, owner, id)
	view := SetContentsView{ProblemSetView: newProblemSetView(set, 0)}
	for _, id := range set.Problems {
		view.States = append(view.States, stateOf(set, id))
	}
	return view, err
}

// updateSet changes a set and saves it.
func (a *App) updateSet(ctx context.Context, owner, id string, change func(*problem.Set) error) (problem.Set, error) {
	a.savingProgress.Lock()
	defer a.savingProgress.Unlock()
	set, err := a.set(ctx, owner, id)
	if err == nil {
		err = change(&set)
	}
	if err != nil {
		return set, err
	}
	return set, a.store.PutDocument(ctx, owner, problemSets, id, set)
}

// RenameSet gives a set another name.
func (a *App) RenameSet(ctx context.Context, owner, id, name string) error {
	_, err := a.updateSet(ctx, owner, id, func(set *problem.Set) error { return set.Rename(name) })
	return err
}

// RestartSet forgets how the owner did at a set.
func (a *App) RestartSet(ctx context.Context, owner, id string) error {
	_, err := a.updateSet(ctx, owner, id, func(set *problem.Set) error { clear(set.Cards); return nil })
	return err
}

// DeleteSet erases a set, with its problems and its progress.
func (a *App) DeleteSet(ctx context.Context, owner, id string) error {
	a.savingProgress.Lock()
	defer a.savingProgress.Unlock()
	if _, err := a.set(ctx, owner, id); err != nil {
		return err
	}
	batch := a.store.NewBatch(owner)
	batch.DeleteDocuments(problemSets, id)
	batch.DeleteDocuments(setProblems, sourceKey(id, ""))
	batch.DeleteDocuments(setReadings, sourceKey(id, ""))
	return batch.Commit(ctx)
}
