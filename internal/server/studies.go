package server

import (
	"tengen/internal/study"
	"tengen/sgf"
)

func (s *Server) studyRoutes() {}

// loadStudy returns the study that the path names, if it is the caller's.
func (s *Server) loadStudy(r *request) (*study.Study, error) {
	stored, err := s.store.Study(r.Context(), r.owner, r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	return study.Load(stored)
}

// findStudy is loadStudy for those who need only the record.
func (s *Server) findStudy(r *request) (record *sgf.Record, version int, err error) {
	found, err := s.loadStudy(r)
	if err != nil {
		return nil, 0, err
	}
	return found.Record, found.Version, nil
}
