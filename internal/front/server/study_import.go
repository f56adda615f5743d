package server

import (
	"errors"
	"fmt"
	"io"
	"net/http"

	"tengen/internal/learn/study"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

const (
	maxUploadBytes = study.MaxFileBytes
	// maxOpenedListings bounds the reply to a collection; the list has the rest.
	maxOpenedListings = 100
)

// importView is what became of a file's games.
type importView struct {
	Count      int           `json:"count"`
	Studies    []listingView `json:"studies"`
	Duplicates int           `json:"duplicates"`
	Existing   []listingView `json:"existing"`
	Skipped    int           `json:"skipped"`
	Reasons    []*apiError   `json:"reasons"`
	Damaged    []*apiError   `json:"damaged"`
}

// importStudies takes a file as the body, and makes a study of each new game in it.
func (s *Server) importStudies(r *request) (any, error) {
	data, err := r.file()
	if err != nil {
		return nil, err
	}
	read, err := s.shelf.Import(r.Context(), r.owner, data, r.URL.Query().Get("charset"))
	if err != nil && read.Skipped > 1 {
		refusal := translate(err)
		refusal.Reasons = faultViews(read.Reasons)
		return nil, refusal.with("skipped", read.Skipped)
	} else if err != nil {
		return nil, err
	}
	return newImportView(r.owner, read), nil
}

func (r *request) file() ([]byte, error) {
	tooLarge := fail(http.StatusRequestEntityTooLarge, "file_too_large", fmt.Sprintf("the file is over %d MB: split it", maxUploadBytes>>20)).
		with("limit", maxUploadBytes>>20)
	if r.ContentLength > maxUploadBytes {
		return nil, tooLarge
	}
	data, err := io.ReadAll(http.MaxBytesReader(r.writer, r.Body, maxUploadBytes))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, tooLarge
	} else if err != nil && !errors.Is(err, errTooSlow) {
		return nil, malformed("the file did not arrive whole: %v", err)
	}
	return data, err
}

func newImportView(owner string, read study.Import) importView {
	var studies, existing []saved.Listing
	for _, g := range read.Games {
		if g.Kind == saved.StudyKind {
			studies = append(studies, g.Listing)
		}
		if g.Existed {
			existing = append(existing, g.Listing)
		}
	}
	first := func(all []saved.Listing) []listingView {
		return listingViews(owner, all[:min(len(all), maxOpenedListings)])
	}
	return importView{
		Count: len(read.Games) - len(existing), Studies: first(studies),
		Duplicates: len(existing) + read.Repeated, Existing: first(existing),
		Skipped: read.Skipped, Reasons: faultViews(read.Reasons), Damaged: faultViews(read.Damaged),
	}
}

func faultViews(faults []study.Fault) []*apiError {
	views := make([]*apiError, len(faults))
	for i, fault := range faults {
		if views[i] = translate(fault.Err).with("game", fault.Game); fault.Title != "" {
			views[i].Params["title"] = fault.Title
		}
	}
	return views
}

// unreadable words a fault in a file as a refusal.
func unreadable(fault *sgf.Error) *apiError {
	refusal := fail(http.StatusUnprocessableEntity, fault.Code, fault.Error())
	for name, value := range fault.Params {
		refusal.Params[name] = value
	}
	return refusal
}
