// Package server is the HTTP front door: the page's files, and a JSON API under
// /api/v1 with server-sent events. It checks who is asking and translates; the
// activities below it decide.
//
// Start with [New]; each area of the API has a file with its routes.
package server

import (
	"io/fs"
	"net/http"

	"github.com/klauspost/compress/gzhttp"

	"tengen/internal/app/access"
	"tengen/internal/engine"
	"tengen/internal/learn/study"
	"tengen/internal/play/table"
	"tengen/internal/store"
)

const apiPrefix = "/api/v1/"

// Config is what a server is made of.
type Config struct {
	// Config holds the store, the engine and the bots.
	table.Config
	// Page holds the built page.
	Page fs.FS
	// Hosts are names that the server answers to, beside addresses and localhost.
	Hosts []string
	// LAN is the link by which other devices reach the server, if they can.
	LAN string
}

// Server is an http.Handler.
type Server struct {
	http.Handler
	mux    *http.ServeMux
	store  *store.Store
	engine *engine.Engine
	bots   *table.Bots
	hall   *table.Hall
	shelf  *study.Shelf
	limits *limits
	gate   access.Gate
	lan    string
	// routes holds each route's method and path, for the tests that cover them all.
	routes     []string
	hosts      []string
	cookieName string
}

// New returns a server with all its routes.
func New(config Config) *Server {
	s := &Server{
		mux: http.NewServeMux(), store: config.Store, shelf: study.NewShelf(config.Store, table.Export), limits: newLimits(),
		engine: config.Engine, bots: config.Bots, hall: table.NewHall(config.Config),
		hosts: config.Hosts, lan: config.LAN, cookieName: cookieName(config.Store.Secret()),
	}
	s.gate = access.Gate{Store: s.store, Transfer: s.hall.Transfer}
	s.mux.Handle("/", gzhttp.GzipHandler(s.pageHandler(config.Page)))
	s.profileRoutes()
	s.sharingRoutes()
	s.listRoutes()
	s.gameRoutes()
	s.studyRoutes()
	s.reviewRoutes()
	s.lessonRoutes()
	s.puzzleRoutes()
	s.Handler = bodyPace.enforce(s.guard(s.mux))
	return s
}

// Close stops all thinking. Call it after the last request, before closing the store.
func (s *Server) Close() { s.hall.Close() }
