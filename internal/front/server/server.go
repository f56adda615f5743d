// Package server is the HTTP front door: the page's files, and the operations of
// package api under /api/v1, with server-sent events. It says who is asking and
// holds them to limits; package app decides.
//
// Start with [New]; request.go has the way of a request.
package server

import (
	"io/fs"
	"net/http"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"tengen/internal/app"
	"tengen/internal/front/api"
)

const apiPrefix = "/api/v1/"

// Operations are all that a server offers: those of every door, and those about other devices and classes.
var Operations = slices.Concat(api.Operations, devices, api.Classes)

// Config is what a server is made of.
type Config struct {
	App *app.App
	// Page holds the built page.
	Page fs.FS
	// Editor, if set, holds the site's editor for bots.
	Editor fs.FS
	// Hosts are names that the server answers to, beside addresses and localhost.
	Hosts []string
}

// Server is an http.Handler.
type Server struct {
	http.Handler
	app    *app.App
	limits *limits
	hosts  []string
	// cookieName differs between data folders, because the ports of a host share cookies.
	cookieName string
}

// New returns a server with all its routes.
func New(config Config) *Server {
	s := &Server{app: config.App, limits: newLimits(), hosts: config.Hosts, cookieName: "tengen-" + config.App.Gate.Name()}
	mux := http.NewServeMux()
	mux.Handle("/", gzhttp.GzipHandler(s.pageHandler(config.Page)))
	if config.Editor != nil {
		mux.Handle("GET /bot/", editorHandler(config.Editor))
	}
	for _, operation := range Operations {
		mux.Handle(strings.Replace(operation.Route, " ", " "+apiPrefix, 1), s.handler(&operation))
	}
	s.Handler = bodyPace.enforce(s.guard(mux))
	return s
}
