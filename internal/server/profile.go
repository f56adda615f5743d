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
	// Linked is set once the owner has asked for a private link; until then none works.
	Linked bool `json:"linked"`
}

func (s *Server) profileRoutes() {
	s.route("GET", "me", s.showProfile)
	s.route("PUT", "me", s.rename)
	s.route("POST", "me/link", s.privateLink)
	s.route("POST", "me/adopt", s.adopt)
}

func (s *Server) profile(ctx context.Context, owner string) (p profile, err error) {
	if err = s.store.Document(ctx, owner, "profile", "", &p); errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return p, err
}

func (s *Server) changeProfile(r *request, change func(*profile)) error {
	s.changingProfile.Lock()
	defer s.changingProfile.Unlock()
	p, err := s.profile(r.Context(), r.owner)
	if err != nil {
		return err
	}
	change(&p)
	return s.store.PutDocument(r.Context(), r.owner, "profile", "", p)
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
	if err := s.changeProfile(r, func(p *profile) { p.Name = name }); err != nil {
		return nil, err
	}
	return s.showProfile(r)
}

// privateLink reveals the browser's own key, for it to be carried to another device.
func (s *Server) privateLink(r *request) (any, error) {
	return map[string]any{"key": r.key}, s.changeProfile(r, func(p *profile) { p.Linked = true })
}

func (s *Server) adopt(r *request) (any, error) {
	var asked struct {
		Key string `json:"key"`
	}
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	p, err := s.profile(r.Context(), ownerOf(asked.Key))
	if err != nil {
		return nil, err
	}
	if !p.Linked {
		return nil, fail(http.StatusNotFound, "bad_link", "no one has this link here: copy it again, whole")
	}
	return map[string]any{"name": p.Name, "lan": s.lan}, s.become(r.writer, r.Request, asked.Key)
}
