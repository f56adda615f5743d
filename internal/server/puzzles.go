package server

func (s *Server) puzzleRoutes() {}
