package app

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"time"

	"tengen/board"
	"tengen/internal/fault"
	"tengen/internal/store"
	"tengen/internal/store/saved"
)

// ListPageSize is how many entries a page of the list has.
const ListPageSize = 24

// maxOngoing keeps abandoned games from burying the rest.
const maxOngoing = 6

// ListView is a page of an owner's list, which holds games and studies alike, the latest change first.
type ListView struct {
	Games []ListingView `json:"games"`
	// Next asks for the following page.
	Next *string `json:"next"`
	// Ongoing has, on the first page, the six games in progress that changed last, whichever pages they are on.
	Ongoing []ListingView `json:"ongoing,omitempty"`
}

// ListingView is a game or a study as the list shows it.
type ListingView struct {
	saved.Listing
	Seats SeatViews `json:"seats"`
	// Side is the one that the caller played, here or under one of their names in a record.
	Side board.Color `json:"side,omitzero"`
	// Reviewed says that a review has been finished. Only a page of the list or of a search tells.
	Reviewed bool `json:"reviewed,omitempty"`
}

// List returns the first page, or the one that an earlier page's Next names.
func (a *App) List(ctx context.Context, owner, before string) (ListView, error) {
	var cursor store.Cursor
	if before != "" {
		var micros int64
		if _, err := fmt.Sscanf(before, "%d-%s", &micros, &cursor.ID); err != nil {
			return ListView{}, fault.New(fault.Malformed, "before is not the next of an earlier page")
		}
		cursor.Updated = time.UnixMicro(micros)
	}
	listings, err := a.store.Listings(ctx, owner, cursor, ListPageSize+1)
	var next *string
	if len(listings) > ListPageSize {
		listings = listings[:ListPageSize]
		last := listings[ListPageSize-1]
		next = new(fmt.Sprintf("%d-%s", last.Updated.UnixMicro(), last.ID))
	}
	page := len(listings)
	if err == nil && before == "" {
		var ongoing []saved.Listing
		ongoing, err = a.store.Unfinished(ctx, owner, maxOngoing)
		listings = append(listings, ongoing...)
	}
	if err != nil {
		return ListView{}, err
	}
	views, err := a.pageViews(ctx, owner, listings)
	return ListView{views[:page:page], next, views[page:]}, err
}

// pageViews is listingViews with what takes more reading.
func (a *App) pageViews(ctx context.Context, owner string, listings []saved.Listing) ([]ListingView, error) {
	names, namesErr := a.names(ctx, owner)
	reviewed, err := a.store.DoneAmong(ctx, owner, reviewDocument, idsOf(listings))
	views := listingViews(owner, listings)
	for i, l := range listings {
		views[i].Side, views[i].Reviewed = l.Side(owner, names), reviewed[l.ID]
	}
	return views, errors.Join(namesErr, err)
}

func idsOf(listings []saved.Listing) []string {
	ids := make([]string, len(listings))
	for i, l := range listings {
		ids[i] = l.ID
	}
	return ids
}

// FollowList shows the first page now, and after each change to any page.
func (a *App) FollowList(ctx context.Context, owner string) iter.Seq2[ListView, error] {
	return func(yield func(ListView, error) bool) {
		changed, stop := a.store.WatchList(owner)
		defer stop()
		follow(ctx, func() (ListView, <-chan struct{}, error) {
			page, err := a.List(ctx, owner, "")
			return page, changed, err
		})(yield)
	}
}

// Delete takes a game or a study out of the list, with its review. A game that a
// friend is playing is resigned or, without mayResign, refused.
func (a *App) Delete(ctx context.Context, owner, id string, mayResign bool) error {
	return a.hall.Delete(ctx, owner, id, mayResign)
}

// checkRoom refuses early what the store would refuse later, or to the other player.
func (a *App) checkRoom(ctx context.Context, owner string) error {
	count, err := a.store.CountListings(ctx, owner)
	if err == nil && count >= saved.MaxListed {
		return saved.ErrListFull
	}
	return err
}

func listingViews(owner string, listings []saved.Listing) []ListingView {
	views := make([]ListingView, len(listings))
	for i, listing := range listings {
		if listing.Kind == saved.StudyKind { // its owner plays both sides
			listing.Seats.Black.Owner, listing.Seats.White.Owner = owner, owner
		}
		views[i] = ListingView{Listing: listing, Seats: newSeatViews(owner, listing.Seats)}
	}
	return views
}
