package app

import (
	"context"
	"slices"

	"tengen/internal/fault"
	"tengen/internal/learn/problem"
	"tengen/internal/store"
)

// SetImportView is what became of a file's problems.
type SetImportView struct {
	Set ProblemSetView `json:"set"`
	// Existed says that the caller had these problems as a set already, which keeps its name and progress.
	Existed bool `json:"existed"`
	// Unmarked counts the problems whose main line is taken as the answer, and Bare those without any moves.
	Unmarked int `json:"unmarked"`
	Bare     int `json:"bare"`
	// Duplicates counts those that came earlier in the file too.
	Duplicates int `json:"duplicates"`
	// Skipped counts those that could not be read. Reasons and Damaged are as for studies.
	Skipped int            `json:"skipped"`
	Reasons []*fault.Error `json:"reasons"`
	Damaged []*fault.Error `json:"damaged"`
}

// ImportSet makes a problem set of a file of that name. Problems that the owner has in another set keep their progress.
func (a *App) ImportSet(ctx context.Context, owner, name string, file []byte, charset string) (SetImportView, error) {
	read, err := problem.Import(ctx, name, file, charset)
	if err != nil {
		return SetImportView{}, err
	}
	a.savingProgress.Lock()
	defer a.savingProgress.Unlock()
	sets, err := a.sets(ctx, owner)
	if err != nil {
		return SetImportView{}, err
	}
	known := indexOfSet(sets, read.ID)
	switch {
	case known >= 0: // its text is stored anew, since the file or its charset may have been put right
		read.Name, read.Added, read.Cards = sets[known].Name, sets[known].Added, sets[known].Cards
	case len(sets) >= problem.MaxSets:
		return SetImportView{}, problem.ErrTooManySets
	default:
		for _, other := range sets {
			read.Inherit(other)
		}
	}
	batch := a.store.NewBatch(owner)
	putSet(batch, &read.Whole)
	return SetImportView{
		Set: newProblemSetView(read.Set, 0), Existed: known >= 0, Unmarked: read.Keys[problem.MainLine], Bare: read.Keys[problem.NoKey],
		Duplicates: read.Repeated, Skipped: read.Skipped,
		Reasons: append([]*fault.Error{}, read.Reasons...), Damaged: append([]*fault.Error{}, read.Damaged...),
	}, batch.Commit(ctx)
}

// ImportUnlessProblems is Import, but for a file whose answers a study would give away.
func (a *App) ImportUnlessProblems(ctx context.Context, owner string, file []byte, charset string) (ImportView, error) {
	if problem.Resembles(file, charset) {
		return ImportView{}, fault.New(fault.LooksLikeProblems, "the file seems to hold problems: POST sets/import hides their answers")
	}
	return a.Import(ctx, owner, file, charset)
}

func indexOfSet(sets []problem.Set, id string) int {
	return slices.IndexFunc(sets, func(set problem.Set) bool { return set.ID == id })
}

func putSet(batch *store.Batch, whole *problem.Whole) {
	sources := map[string]any{}
	for i, id := range whole.Problems {
		sources[sourceKey(whole.ID, id)] = whole.Sources[i]
	}
	batch.PutDocument(problemSets, whole.ID, whole.Set)
	batch.PutDocuments(setProblems, sources)
}
