package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"

	"tengen/internal/app/access"
	"tengen/internal/play/table"
	"tengen/internal/store"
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
	s.route("POST", "me/adopt/preview", s.previewLink)
	s.route("POST", "me/back", s.goBack)
	s.route("DELETE", "me/notice", s.dismissNotice)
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
	return s.profileView(r.Context(), s.keyring(r.Request, r.key))
}

func (s *Server) profileView(ctx context.Context, ring access.Keyring) (any, error) {
	_, owner, err := s.gate.Identify(ctx, ring.Key)
	if err != nil {
		return nil, err
	}
	canGoBack, err := s.gate.CanGoBack(ctx, ring)
	if err != nil {
		return nil, err
	}
	p, err := s.profile(ctx, owner)
	return map[string]any{"name": p.Name, "lan": s.lan, "canGoBack": canGoBack, "notice": orNull(ring.Notice)}, err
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
	key, err := s.gate.PrivateKey(r.Context(), r.owner)
	return map[string]any{"key": key}, err
}

func (s *Server) withdrawLink(r *request) (any, error) {
	ring, err := s.gate.Withdraw(r.Context(), s.keyring(r.Request, r.key))
	if err == nil {
		s.setKeyring(r.writer, r.Request, ring)
	}
	return nil, err
}

// askedLink is the body of a request about a private link.
type askedLink struct {
	Key string `json:"key"`
}

func (s *Server) previewLink(r *request) (any, error) {
	var asked askedLink
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	outcome, err := s.gate.Preview(r.Context(), s.keyring(r.Request, r.key), asked.Key)
	return map[string]any{"outcome": outcome}, err
}

func (s *Server) adopt(r *request) (any, error) {
	var asked askedLink
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	ring, err := s.gate.Follow(r.Context(), s.keyring(r.Request, r.key), asked.Key)
	if err != nil {
		return nil, err
	}
	s.setKeyring(r.writer, r.Request, ring)
	return s.profileView(r.Context(), ring)
}

func (s *Server) goBack(r *request) (any, error) {
	ring, err := s.gate.GoBack(r.Context(), s.keyring(r.Request, r.key))
	if err != nil {
		return nil, err
	}
	s.setKeyring(r.writer, r.Request, ring)
	return s.profileView(r.Context(), ring)
}

func (s *Server) dismissNotice(r *request) (any, error) {
	s.setCookie(r.writer, r.Request, noticeCookie, "")
	return nil, nil
}
