package study

import (
	"context"
	"errors"

	"tengen/internal/store/saved"
)

// Lines are some of an owner's list.
type Lines struct {
	Owner    string
	Listings []saved.Listing
}

// Twins compares entries that were deleted with those that have arrived since. Of two that are
// one game, it returns the id of the one that holds nothing more, with the id of the other.
func (sh *Shelf) Twins(ctx context.Context, deleted, arrived Lines) (spare map[string]string, err error) {
	byEnding := map[ending][]saved.Listing{}
	for _, line := range arrived.Listings {
		end := ending{line.Black, line.White}
		byEnding[end] = append(byEnding[end], line)
	}
	spare, paired := map[string]string{}, map[string]bool{}
	for _, old := range deleted.Listings {
		for _, recent := range byEnding[ending{old.Black, old.White}] {
			// A played game arrives again only from a backup, which keeps its time.
			isOther := recent.Kind == saved.GameKind && (old.Kind != saved.GameKind || !old.Updated.Equal(recent.Updated))
			if isOther || paired[old.ID] || paired[recent.ID] || old.Moves != recent.Moves {
				continue
			}
			was, oldErr := sh.loadEntry(ctx, deleted.Owner, old)
			is, err := sh.loadEntry(ctx, arrived.Owner, recent)
			switch err = errors.Join(oldErr, err); {
			case errors.Is(err, saved.ErrNotFound) || errors.Is(err, saved.ErrDamaged):
				continue
			case err != nil:
				return nil, err
			case old.Kind == saved.StudyKind && is.Holds(was):
				spare[old.ID] = recent.ID
			case was.Holds(is):
				spare[recent.ID] = old.ID
			default:
				continue
			}
			paired[old.ID], paired[recent.ID] = true, true
		}
	}
	return spare, nil
}
