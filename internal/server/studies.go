package server

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"tengen/game"
	"tengen/internal/record"
	"tengen/internal/store"
	"tengen/internal/study"
	"tengen/sgf"
)

const (
	maxUploadBytes = 50 << 20
	maxEditBytes   = 1 << 20 // room for a long comment
	// maxOpenedListings bounds the reply to a collection; the list has the rest.
	maxOpenedListings = 100
)

func (s *Server) studyRoutes() {
	s.route("POST", "studies", s.createStudy)
	s.route("POST", "studies/import", s.uploading(maxUploadBytes, s.importStudies))
	s.route("POST", "games/{id}/study", s.studyGame)
	s.route("GET", "studies/{id}", s.onStudy(showStudy))
	s.route("GET", "studies/{id}/sgf", s.onStudy(downloadStudy))
	s.route("POST", "studies/{id}/edits", s.onStudy(s.editStudy))
	s.route("GET", "studies/{id}/nodes/{number}", s.onNode(showNode))
	s.route("GET", "studies/{id}/nodes/{number}/analysis", s.onNode(s.followAnalysis))
	s.route("POST", "studies/{id}/nodes/{number}/game", s.onNode(s.playOn))
}

// loadStudy returns the study that the path names, if it is the caller's.
func (s *Server) loadStudy(r *request) (*study.Study, error) {
	stored, err := s.store.Study(r.Context(), r.owner, r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	return study.Load(stored)
}

func (s *Server) onStudy(h func(*request, *study.Study) (any, error)) handler {
	return func(r *request) (any, error) {
		found, err := s.loadStudy(r)
		if err != nil {
			return nil, err
		}
		return h(r, found)
	}
}

// onNode gives a handler the node that the path names. Edits renumber nodes,
// so a caller may give the version that its number is from.
func (s *Server) onNode(h func(*request, *sgf.Record, *sgf.Node) (any, error)) handler {
	return s.onStudy(func(r *request, found *study.Study) (any, error) {
		if version := r.URL.Query().Get("version"); version != "" && version != strconv.Itoa(found.Version) {
			return nil, store.ErrStale
		}
		number, err := strconv.Atoi(r.PathValue("number"))
		if err != nil {
			return nil, study.ErrNoNode
		}
		node, err := found.Node(number)
		if err != nil {
			return nil, err
		}
		return h(r, found.Record, node)
	})
}

// createStudy begins one on an empty board.
func (s *Server) createStudy(r *request) (any, error) {
	var asked struct {
		Size int `json:"size"`
	}
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	g, err := record.Settings{Size: cmp.Or(asked.Size, 19), Komi: game.Chinese().DefaultKomi(0)}.NewGame()
	if err != nil {
		return nil, fail(http.StatusBadRequest, "bad_settings", err.Error())
	}
	return s.keepStudy(r, sgf.FromGame(g, "", "", nil))
}

// studyGame makes a study of a copy of the caller's game.
func (s *Server) studyGame(r *request) (any, error) {
	state, _, err := s.findGame(r)
	if err != nil {
		return nil, err
	}
	if err := state.AllowHelp(); err != nil { // the study board analyses
		return nil, err
	}
	return s.keepStudy(r, state.Record())
}

func (s *Server) keepStudy(r *request, from *sgf.Record) (any, error) {
	if err := s.checkRoom(r, 1); err != nil {
		return nil, err
	}
	made, err := study.New(r.owner, from)
	if err != nil {
		return nil, err
	}
	return newStudyView(made), s.store.CreateStudies(r.Context(), []record.Study{made.Study}, []record.Listing{made.Listing(time.Now())})
}

// importStudies takes a file as the body, and makes a study of each game in it.
func (s *Server) importStudies(r *request) (any, error) {
	tooLarge := fail(http.StatusRequestEntityTooLarge, "file_too_large", fmt.Sprintf("the file is over %d MB: split it", maxUploadBytes>>20)).
		with("limit", maxUploadBytes>>20)
	if r.ContentLength > maxUploadBytes {
		return nil, tooLarge
	}
	data, err := io.ReadAll(http.MaxBytesReader(r.writer, r.Body, maxUploadBytes))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, tooLarge
	} else if errors.Is(err, errTooSlow) {
		return nil, errTooSlow
	} else if err != nil {
		return nil, malformed("the file did not arrive whole: %v", err)
	}
	read, err := study.Read(r.owner, data, r.URL.Query().Get("charset"), maxGamesPerOwner+1)
	if err != nil {
		return nil, err
	}
	if err := s.checkRoom(r, len(read.Studies)); err != nil {
		return nil, err
	}
	reasons := []*apiError{}
	for _, reason := range read.Reasons {
		reasons = append(reasons, translate(reason))
	}
	return map[string]any{
		"count": len(read.Studies), "studies": listingViews(r.owner, read.Listings[:min(len(read.Listings), maxOpenedListings)]),
		"skipped": read.Skipped, "reasons": reasons,
	}, s.store.CreateStudies(r.Context(), read.Studies, read.Listings)
}

// unreadable words a fault in a file as a refusal.
func unreadable(fault *sgf.Error) *apiError {
	refusal := fail(http.StatusUnprocessableEntity, fault.Code, fault.Error())
	for name, value := range fault.Params {
		refusal.Params[name] = value
	}
	return refusal
}

func (s *Server) editStudy(r *request, found *study.Study) (any, error) {
	var edit study.Edit
	if err := r.decodeUpTo(maxEditBytes, &edit); err != nil {
		return nil, err
	}
	next, number, err := found.Apply(edit)
	if err != nil {
		return nil, err
	}
	node, err := next.Node(number)
	if err != nil {
		return nil, err
	}
	reply := map[string]any{"study": newStudyView(next), "node": number, "view": newNodeView(next.Record, node)}
	return reply, s.store.UpdateStudy(r.Context(), next.Study, next.Listing(time.Now()))
}

// playOn begins a game from a node.
func (s *Server) playOn(r *request, from *sgf.Record, node *sgf.Node) (any, error) {
	var asked struct {
		Seats record.Seats `json:"seats"`
	}
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	if err := s.checkRoom(r, 1); err != nil {
		return nil, err
	}
	g, err := gameAt(from, node)
	if err != nil {
		return nil, err
	}
	me, err := s.person(r)
	if err != nil {
		return nil, err
	}
	state, err := s.hall.Continue(r.Context(), me, g, asked.Seats)
	if err != nil {
		return nil, err
	}
	return s.gameView(r, state)
}

func gameAt(from *sgf.Record, node *sgf.Node) (*game.Game, error) {
	g, err := from.Game(node)
	if err != nil {
		return nil, fail(http.StatusBadRequest, "bad_settings", err.Error())
	}
	return g, nil
}
