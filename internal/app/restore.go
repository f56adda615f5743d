package app

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"slices"

	"tengen/internal/app/backup"
	"tengen/internal/learn/problem"
	"tengen/internal/store"
	"tengen/internal/store/saved"
)

// RestoredView says what a backup brought.
type RestoredView struct {
	// Added counts the games and studies that are new to the list. One that went on differently in two places is now there twice.
	Added int `json:"added"`
	// Updated counts those that the backup had a later state of.
	Updated int `json:"updated"`
	// Unchanged counts those that the list had already.
	Unchanged int `json:"unchanged"`
	// Sets counts the problem sets that are new.
	Sets int `json:"sets"`
	// Classes counts those that are new. ClassesLeftOut counts those of the file, where the caller can keep none.
	Classes        int `json:"classes"`
	ClassesLeftOut int `json:"classesLeftOut"`
	// Progress says that the lessons, the puzzles, a problem set, the guesses, the stated rank or the nickname gained something.
	Progress bool `json:"progress"`
}

// A copy has an id of its own, so that no link to it opens another's copy, but it
// begins like the original's. That is how they are matched after any number of journeys.
const (
	lineageLength = 10
	// maxCompared bounds the work for an entry, however many copies of it a list has.
	maxCompared = 50
)

func lineageOf(id string) string { return id[:min(len(id), lineageLength)] }
func copyID(id string) string    { return lineageOf(id) + rand.Text()[lineageLength:len(id)] }

// restoring is a backup being compared with what its owner has.
type restoring struct {
	*App
	owner string
	// copies holds the owner's list by lineage.
	copies map[string][]saved.Listing
	room   int
	// batch gathers the changes, and updated names the games and studies that they alter.
	batch   *store.Batch
	updated map[string]bool
	view    RestoredView
	// logged holds the owner's attempts at puzzles by key, and attemptsRead counts the file's.
	logged       map[string]json.RawMessage
	attemptsRead int
	sheetsRead   int
	// sets holds the file's problem sets.
	sets []*problem.Whole
	// classes has the ids of those that are here, once the file has shown one.
	classes map[string]json.RawMessage
}

// Restore merges a backup into what the owner has: all of it, or nothing. It takes
// nothing away, and doing it again changes nothing.
func (a *App) Restore(ctx context.Context, owner string, file []byte) (RestoredView, error) {
	a.archiving.Lock()
	defer a.archiving.Unlock()
	list, err := a.wholeList(ctx, owner)
	if err != nil {
		return RestoredView{}, err
	}
	r := &restoring{
		App: a, owner: owner, copies: map[string][]saved.Listing{}, room: saved.MaxListed - len(list),
		batch: a.store.NewBatch(owner), updated: map[string]bool{},
	}
	if r.logged, err = a.store.Documents(ctx, owner, puzzleAttempts); err != nil {
		return RestoredView{}, err
	}
	for _, line := range list {
		if known := r.copies[lineageOf(line.ID)]; len(known) < maxCompared {
			r.copies[lineageOf(line.ID)] = append(known, line)
		}
	}
	var progress *backup.Progress
	for entry, err := range backup.Read(file) {
		switch err = cmp.Or(err, ctx.Err()); {
		case err != nil:
		case entry.Game != nil:
			err = r.game(ctx, entry.Game)
		case entry.Study != nil:
			err = r.study(ctx, entry.Study)
		case entry.Attempt != nil:
			err = r.attempt(*entry.Attempt)
		case entry.Guesses != nil:
			err = r.guesses(ctx, *entry.Guesses)
		case entry.Set != nil:
			err = r.set(entry.Set)
		case entry.Class != nil:
			err = r.class(ctx, entry.Class)
		default:
			progress = entry.Progress
		}
		if err == nil && r.view.Added > max(r.room, 0) {
			err = saved.ErrListFull
		}
		if err != nil {
			return RestoredView{}, err
		}
	}
	if err := r.commit(ctx, progress); err != nil {
		return RestoredView{}, err
	}
	return r.view, nil
}

// commit reads the owner's progress only now, so that puzzles need not wait for a long file.
func (r *restoring) commit(ctx context.Context, progress *backup.Progress) error {
	r.savingProgress.Lock()
	defer r.savingProgress.Unlock()
	if err := cmp.Or(r.mergeProgress(ctx, progress), r.mergeSets(ctx)); err != nil {
		return err
	}
	err := r.batch.Commit(ctx)
	for id := range r.updated {
		r.hall.Forget(id)
		r.shelf.Forget(id)
	}
	r.view.Updated = len(r.updated)
	return err
}

// copiesOf returns the lines of the owner's list that come of the same original.
func (r *restoring) copiesOf(id string, kind saved.Kind) []saved.Listing {
	return slices.DeleteFunc(slices.Clone(r.copies[lineageOf(id)]), func(line saved.Listing) bool { return line.Kind != kind })
}
