package server

func (s *Server) studyRoutes() {}
