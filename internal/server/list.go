package server

import (
	"fmt"
	"time"

	"tengen/internal/record"
	"tengen/internal/store"
)

const listPageSize = 24

// listRoutes serve the owner's list, which holds games and studies alike.
func (s *Server) listRoutes() {
	s.route("GET", "games", s.list)
	s.route("GET", "collection", s.downloadCollection)
	s.route("DELETE", "games/{id}", func(r *request) (any, error) {
		return nil, s.hall.Delete(r.Context(), r.owner, r.PathValue("id"))
	})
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
	record.Listing
	Seats map[string]seatView `json:"seats"`
}

func listingViews(owner string, listings []record.Listing) []listingView {
	views := make([]listingView, len(listings))
	for i, listing := range listings {
		if listing.Kind == record.StudyKind { // its owner plays both sides
			listing.Seats.Black.Owner, listing.Seats.White.Owner = owner, owner
		}
		views[i] = listingView{listing, seatViews(owner, listing.Seats)}
	}
	return views
}
