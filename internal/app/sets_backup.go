package app

// Problem sets on their way to another place: by a backup, or by a private link.

import (
	"context"
	"errors"
	"iter"

	"tengen/internal/learn/problem"
	"tengen/internal/store/saved"
)

// wholeSets yields the owner's sets with their problems, one at a time.
func (a *App) wholeSets(ctx context.Context, owner string) iter.Seq2[*problem.Whole, error] {
	return func(yield func(*problem.Whole, error) bool) {
		sets, err := a.sets(ctx, owner)
		if err != nil {
			yield(nil, err)
		}
		for _, set := range sets {
			whole := &problem.Whole{Set: set, Sources: make([]problem.Source, len(set.Problems))}
			for i := 0; i < len(set.Problems) && err == nil; i++ {
				err = a.store.Document(ctx, owner, setProblems, sourceKey(set.ID, set.Problems[i]), &whole.Sources[i])
			}
			if errors.Is(err, saved.ErrNotFound) { // deleted meanwhile
				err = nil
			} else if !yield(whole, err) {
				return
			}
		}
	}
}

func (r *restoring) set(kept *problem.Whole) error {
	if r.sets = append(r.sets, kept); len(r.sets) > problem.MaxSets {
		return problem.ErrTooManySets
	}
	return nil
}

// mergeSets adds those that the owner lacks. The others keep their names, and gain progress.
func (r *restoring) mergeSets(ctx context.Context) error {
	own, err := r.App.sets(ctx, r.owner)
	if err != nil {
		return err
	}
	for _, kept := range r.sets {
		if i := indexOfSet(own, kept.ID); i < 0 {
			putSet(r.batch, kept)
			own, r.view.Sets = append(own, kept.Set), r.view.Sets+1
		} else if own[i].Inherit(kept.Set) {
			r.batch.PutDocument(problemSets, kept.ID, own[i])
			r.view.Progress = true
		}
	}
	if r.view.Sets > 0 && len(own) > problem.MaxSets {
		return problem.ErrTooManySets
	}
	return nil
}

// transferSets joins the progress at the sets that both owners have.
func (a *App) transferSets(ctx context.Context, from, to string) error {
	brought, err := a.sets(ctx, from)
	for _, set := range brought {
		_, err := a.updateSet(ctx, to, set.ID, func(own *problem.Set) error { own.Inherit(set); return nil })
		if err != nil && !errors.Is(err, saved.ErrNotFound) {
			return err
		}
	}
	return err
}
