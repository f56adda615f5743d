package server

import (
	"fmt"
	"time"

	"tengen/internal/store"
	"tengen/internal/store/saved"
)

const listPageSize = 24

// listRoutes serve the owner's list, which holds games and studies alike.
func (s *Server) listRoutes() {
	s.route("GET", "games", s.list)
	s.route("GET", "games/events", s.followList)
	s.route("GET", "collection", s.downloadCollection)
	s.route("DELETE", "games/{id}", s.deleteEntry)
}

func (s *Server) deleteEntry(r *request) (any, error) {
	resign := r.URL.Query().Get("resign")
	if resign != "" && resign != "true" && resign != "false" {
		return nil, malformed("resign is true or false")
	}
	return nil, s.hall.Delete(r.Context(), r.owner, r.PathValue("id"), resign != "false")
}

func (s *Server) followList(r *request) (any, error) {
	changed, stop := s.store.WatchList(r.owner)
	return s.stream(func() (any, <-chan struct{}, error) {
		page, err := s.listPage(r, store.Cursor{})
		return page, changed, err
	}, stop), nil
}

func (s *Server) list(r *request) (any, error) {
	var before store.Cursor
	if text := r.URL.Query().Get("before"); text != "" {
		var micros int64
		if _, err := fmt.Sscanf(text, "%d-%s", &micros, &before.ID); err != nil {
			return nil, malformed("before is not the next of an earlier page")
		}
		before.Updated = time.UnixMicro(micros)
	}
	return s.listPage(r, before)
}

func (s *Server) listPage(r *request, before store.Cursor) (any, error) {
	listings, err := s.store.Listings(r.Context(), r.owner, before, listPageSize+1)
	var next *string
	if len(listings) > listPageSize {
		listings = listings[:listPageSize]
		last := listings[listPageSize-1]
		next = new(fmt.Sprintf("%d-%s", last.Updated.UnixMicro(), last.ID))
	}
	return map[string]any{"games": listingViews(r.owner, listings), "next": next}, err
}

type listingView struct {
	saved.Listing
	Seats map[string]seatView `json:"seats"`
}

func listingViews(owner string, listings []saved.Listing) []listingView {
	views := make([]listingView, len(listings))
	for i, listing := range listings {
		if listing.Kind == saved.StudyKind { // its owner plays both sides
			listing.Seats.Black.Owner, listing.Seats.White.Owner = owner, owner
		}
		views[i] = listingView{listing, seatViews(owner, listing.Seats)}
	}
	return views
}
