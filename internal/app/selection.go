package app

import (
	"context"
	"maps"
	"slices"

	"tengen/internal/learn/study"
	"tengen/internal/play/table"
	"tengen/internal/store/saved"
)

// Selection names some of the caller's games and studies. Any that are not in their list are passed over.
type Selection struct {
	IDs []string `json:"ids"`
	// Batches are those of imports. Each stands for the studies that it added, but not for those edited since.
	Batches []string `json:"batches"`
}

// DeletionView is a deletion that can be undone for a day, and until ten more have been made.
type DeletionView struct {
	// Undo names it. It is empty if nothing was deleted.
	Undo  string `json:"undo"`
	Count int    `json:"count"`
}

// DeleteSome is Delete for a selection, and can be undone. A resignation
// cannot, so without mayResign even a game that still waits for its friend is refused.
func (a *App) DeleteSome(ctx context.Context, owner string, chosen Selection, mayResign bool) (DeletionView, error) {
	lines, err := a.store.Chosen(ctx, owner, chosen.IDs, chosen.Batches)
	if err != nil || len(lines) == 0 {
		return DeletionView{}, err
	}
	shared := slices.DeleteFunc(slices.Clone(lines), func(l saved.Listing) bool {
		black, white := l.Seats.Black, l.Seats.White
		return black.Kind != saved.Human || white.Kind != saved.Human || black.Owner == white.Owner
	})
	if !mayResign && slices.ContainsFunc(shared, func(l saved.Listing) bool { return l.Phase != saved.Finished }) {
		return DeletionView{}, table.ErrWouldResign
	}
	for _, l := range shared {
		if err := a.hall.Leave(ctx, owner, l.ID, mayResign); err != nil {
			return DeletionView{}, err
		}
	}
	undo, err := a.store.Bin(ctx, owner, idsOf(lines))
	for _, l := range lines {
		a.hall.Forget(l.ID)
	}
	return DeletionView{undo, len(lines)}, err
}

// Undelete puts back all that a deletion took, with its reviews. What has been imported or restored again meanwhile is there once.
func (a *App) Undelete(ctx context.Context, owner, undo string) error {
	bin, err := a.store.Binned(ctx, owner, undo)
	if err != nil {
		return err
	}
	spare, err := a.shelf.Twins(ctx, study.Lines{Owner: bin.Owner, Listings: bin.Lines}, study.Lines{Owner: owner, Listings: bin.Arrivals})
	if err != nil {
		return err
	}
	if err := a.store.Unbin(ctx, owner, undo, spare); err != nil {
		return err
	}
	for _, id := range slices.AppendSeq(idsOf(bin.Lines), maps.Keys(spare)) {
		a.hall.Forget(id) // a friend may have it open, with the owner departed
	}
	return nil
}
