package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"

	"tengen/internal/store"
	"tengen/internal/table"
)

const maxNameLength = 30 // characters

// profile is the stored document that says who an owner is.
type profile struct {
	Name string `json:"name"`
}

func (s *Server) profileRoutes() {
	s.route("GET", "me", s.showProfile)
	s.route("PUT", "me", s.rename)
	s.route("POST", "me/link", s.privateLink)
	s.route("DELETE", "me/link", s.withdrawLink)
	s.route("POST", "me/adopt", s.adopt)
}

func (s *Server) profile(ctx context.Context, owner string) (p profile, err error) {
	if err = s.store.Document(ctx, owner, "profile", "", &p); errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return p, err
}

func (s *Server) person(r *request) (table.Person, error) {
	p, err := s.profile(r.Context(), r.owner)
	return table.Person{Owner: r.owner, Name: p.Name}, err
}

func (s *Server) showProfile(r *request) (any, error) {
	p, err := s.profile(r.Context(), r.owner)
	return map[string]any{"name": p.Name, "lan": s.lan}, err
}

func (s *Server) rename(r *request) (any, error) {
	var asked struct {
		Name string `json:"name"`
	}
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	name := strings.Join(strings.Fields(asked.Name), " ")
	if utf8.RuneCountInString(name) > maxNameLength || strings.ContainsFunc(name, unicode.IsControl) {
		message := fmt.Sprintf("a nickname is up to %d printable characters", maxNameLength)
		return nil, fail(http.StatusUnprocessableEntity, "bad_name", message).with("limit", maxNameLength)
	}
	if err := s.store.PutDocument(r.Context(), r.owner, "profile", "", profile{name}); err != nil {
		return nil, err
	}
	return s.showProfile(r)
}

func (s *Server) privateLink(r *request) (any, error) {
	key, err := s.linkKey(r.Context(), r.owner)
	return map[string]any{"key": key}, err
}

// withdrawLink shuts out all who came in by the caller's link, but for the caller.
func (s *Server) withdrawLink(r *request) (any, error) {
	if !r.byLink() {
		return nil, s.store.DeleteLink(r.Context(), r.owner)
	}
	key := newLinkKey()
	if err := s.store.ReplaceLink(r.Context(), r.key, key); err != nil {
		return nil, err
	}
	s.setKey(r.writer, r.Request, key)
	return nil, nil
}

func (s *Server) adopt(r *request) (any, error) {
	var asked struct {
		Key string `json:"key"`
	}
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	owner, err := s.store.LinkOwner(r.Context(), asked.Key)
	if errors.Is(err, store.ErrNotFound) {
		return nil, fail(http.StatusNotFound, "bad_link", "no one has this link here: it has been withdrawn, or was not copied whole")
	} else if err != nil {
		return nil, err
	}
	if r.identity, err = s.become(r.Context(), r.identity, identity{asked.Key, owner}); err != nil {
		return nil, err
	}
	s.setKey(r.writer, r.Request, r.key)
	return s.showProfile(r)
}
