package server

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"time"

	"tengen/internal/learn/study"
	"tengen/internal/play/table"
	"tengen/internal/store"
	"tengen/internal/store/saved"
)

var notInFileNames = regexp.MustCompile(`[^\p{L}\p{M}\p{N}]+`)

func downloadStudy(_ *request, s *study.Study) (any, error) {
	name := strings.Trim(notInFileNames.ReplaceAllString(fmt.Sprintf("%.60s", s.Title()), "-"), "-")
	return download{cmp.Or(name, "tengen-study-"+s.ID[:6]) + ".sgf", sgfType, s.Text()}, nil
}

// collection is a download of an owner's whole list, written a game at a time.
type collection struct {
	store   *store.Store
	entries []store.Entry
}

func (s *Server) downloadCollection(r *request) (any, error) {
	entries, err := s.store.Entries(r.Context(), r.owner)
	return collection{s.store, entries}, err
}

func (c collection) respond(r *request) error {
	name := fmt.Sprintf("tengen-games-%s.sgf", time.Now().Format(time.DateOnly))
	if err := (download{name: name, contentType: sgfType}).respond(r); err != nil {
		return err
	}
	for _, entry := range c.entries {
		text, err := c.text(r, entry)
		if errors.Is(err, store.ErrNotFound) { // deleted meanwhile
			continue
		}
		if err != nil {
			_ = describe(r.Request, err)
			panic(http.ErrAbortHandler) // so that the browser does not take a part for the whole
		}
		if _, err := io.WriteString(r.writer, text); err != nil {
			break // the browser has gone
		}
	}
	return nil
}

func (c collection) text(r *request, entry store.Entry) (string, error) {
	if entry.Kind == saved.StudyKind {
		stored, err := c.store.Study(r.Context(), r.owner, entry.ID)
		if err != nil {
			return "", err
		}
		return study.Export(stored)
	}
	stored, err := c.store.Game(r.Context(), entry.ID)
	if err != nil {
		return "", err
	}
	return table.Export(stored)
}
