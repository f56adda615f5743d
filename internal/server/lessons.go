package server

func (s *Server) lessonRoutes() {}
