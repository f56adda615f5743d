package app

import (
	"context"

	"tengen/internal/fault"
	"tengen/internal/store/saved"
)

// maxOpenedListings bounds the reply to a collection; the list has the rest.
const maxOpenedListings = 100

// ImportView is what became of a file's games.
type ImportView struct {
	// Count is how many were added.
	Count int `json:"count"`
	// Batch names those, for a selection.
	Batch string `json:"batch,omitempty"`
	// Studies has the study of each game, new or not, in the file's order: 100 at most.
	Studies []ListingView `json:"studies"`
	// Duplicates counts those that were not added, since the list or the file had them already.
	Duplicates int `json:"duplicates"`
	// Existing has the entries that had them: 100 at most.
	Existing []ListingView `json:"existing"`
	// Skipped counts those that could not be read.
	Skipped int `json:"skipped"`
	// Reasons says why. The parameter `game` is a game's place in its file, from 1, and `title` names it if that is known.
	Reasons []*fault.Error `json:"reasons"`
	// Damaged has those that were opened with a part missing, each with the code of that repair.
	Damaged []*fault.Error `json:"damaged"`
}

// Import makes a study of each new game in a file: of all of them, or of none. A charset overrides the record's own.
func (a *App) Import(ctx context.Context, owner string, file []byte, charset string) (ImportView, error) {
	read, err := a.shelf.Import(ctx, owner, file, charset)
	if err != nil {
		return ImportView{}, err
	}
	var studies, existing []saved.Listing
	batch := ""
	for _, g := range read.Games {
		if g.Kind == saved.StudyKind {
			studies = append(studies, g.Listing)
		}
		if g.Existed {
			existing = append(existing, g.Listing)
		} else if batch == "" {
			batch = g.ID
		}
	}
	first := func(all []saved.Listing) []ListingView {
		return listingViews(owner, all[:min(len(all), maxOpenedListings)])
	}
	return ImportView{
		Count: len(read.Games) - len(existing), Batch: batch, Studies: first(studies),
		Duplicates: len(existing) + read.Repeated, Existing: first(existing),
		Skipped: read.Skipped, Reasons: append([]*fault.Error{}, read.Reasons...), Damaged: append([]*fault.Error{}, read.Damaged...),
	}, nil
}
