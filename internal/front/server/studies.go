package server

import (
	"cmp"
	"net/http"
	"strconv"

	"tengen/game"
	"tengen/internal/learn/study"
	"tengen/internal/store"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

const maxEditBytes = 1 << 20 // room for a long comment

func (s *Server) studyRoutes() {
	s.route("POST", "studies", s.createStudy)
	s.route("POST", "studies/import", s.uploading(maxUploadBytes, s.importStudies))
	s.route("POST", "games/{id}/study", s.studyGame)
	s.route("GET", "studies/{id}", s.onStudy(showStudy))
	s.route("GET", "studies/{id}/sgf", s.onStudy(downloadStudy))
	s.route("POST", "studies/{id}/edits", s.editStudy)
	s.route("GET", "studies/{id}/nodes/{number}", s.onStudy(showNode))
	s.route("GET", "studies/{id}/nodes/{number}/analysis", s.followAnalysis)
	s.route("POST", "studies/{id}/nodes/{number}/game", s.playOn)
}

// onStudy lends a handler the study that the path names, if it is the caller's.
func (s *Server) onStudy(h func(*request, *study.Study) (any, error)) handler {
	return func(r *request) (reply any, err error) {
		err = s.shelf.Read(r.Context(), r.owner, r.PathValue("id"), func(found *study.Study) (err error) {
			reply, err = h(r, found)
			return err
		})
		return reply, err
	}
}

// findNode returns the node that the path names. Edits renumber nodes, so a
// caller may give the version that its number is from.
func findNode(r *request, in *study.Study) (*sgf.Node, error) {
	if version := r.URL.Query().Get("version"); version != "" && version != strconv.Itoa(in.Version) {
		return nil, store.ErrStale
	}
	number, err := strconv.Atoi(r.PathValue("number"))
	if err != nil {
		return nil, study.ErrNoNode
	}
	return in.Node(number)
}

// gameAtNode returns a game that stands at the node that the path names.
func (s *Server) gameAtNode(r *request) (g *game.Game, err error) {
	err = s.shelf.Read(r.Context(), r.owner, r.PathValue("id"), func(found *study.Study) error {
		node, err := findNode(r, found)
		if err != nil {
			return err
		}
		if g, err = found.Record.Game(node); err != nil {
			return fail(http.StatusBadRequest, "bad_settings", err.Error())
		}
		return nil
	})
	return g, err
}

// createStudy begins one on an empty board.
func (s *Server) createStudy(r *request) (any, error) {
	var asked struct {
		Size int `json:"size"`
	}
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	g, err := saved.Settings{Size: cmp.Or(asked.Size, 19), Komi: game.Chinese().DefaultKomi(0)}.NewGame()
	if err != nil {
		return nil, fail(http.StatusBadRequest, "bad_settings", err.Error())
	}
	return s.shelf.Create(r.Context(), r.owner, sgf.FromGame(g, "", "", nil))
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
	return s.shelf.Create(r.Context(), r.owner, state.Record())
}

func (s *Server) editStudy(r *request) (reply any, err error) {
	var edit study.Edit
	if err := r.decodeUpTo(maxEditBytes, &edit); err != nil {
		return nil, err
	}
	err = s.shelf.Edit(r.Context(), r.owner, r.PathValue("id"), edit, func(edited study.Edited) {
		reply = newEditedView(edited, r.URL.Query().Get("nodes") == "changed")
	})
	return reply, err
}

// playOn begins a game from a node.
func (s *Server) playOn(r *request) (any, error) {
	var asked struct {
		Seats saved.Seats `json:"seats"`
	}
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	g, err := s.gameAtNode(r)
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
