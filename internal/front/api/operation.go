// Package api declares each operation of the JSON API once, whatever carries it.
// The server and the browser's worker both serve [Operations], and the OpenAPI
// file and the page's types are generated from them. A handler decodes, calls
// package app once and encodes.
//
// Start with games.go. This package is linked into the site, so it imports no net/http.
package api

import (
	"encoding/json"
	"iter"
	"reflect"
	"slices"

	"tengen/internal/app"
)

// Operations are those that every door serves.
var Operations = slices.Concat(games, list, library, profile, studies, reviews, guesses, lessons, puzzles, sets, progress, backups)

// MaxBodyBytes bounds a request's body, unless its operation says otherwise.
const MaxBodyBytes = 64 << 10

// The media types of bodies.
const (
	JSON        = "application/json"
	EventStream = "text/event-stream"
	AnyFile     = "application/octet-stream"
	CSV         = "text/csv; charset=utf-8"
	SGF         = "application/x-go-sgf; charset=utf-8"
)

// Operation is a route, with what it takes and gives.
type Operation struct {
	// Route is a method and a path below api/v1, as "GET games/{id}".
	Route            string
	Summary, Details string
	// Options are its parameters beside those in the path.
	Options []Parameter
	Handler
}

// Body describes a request's or a reply's. The zero value is none.
type Body struct {
	MediaType string
	// Type is that of the JSON value, or of each in a stream. A file has none.
	Type reflect.Type
}

// Handler carries an operation out. [Returns], [Takes] and their like make one of a typed function.
type Handler struct {
	In, Out Body
	// Limit bounds In, in bytes.
	Limit int64
	// FailsAloud says that a stream which fails ends with a [Failure] as its last message.
	FailsAloud bool
	run        func(*Call) (Reply, error)
}

// Reply has at most one of its fields set, as the operation's Out says.
type Reply struct {
	// JSON must not be changed.
	JSON []byte
	File *app.File
	// Events does its work while it is ranged over, until the call's context ends.
	// An error is a refusal, and can only come first.
	Events iter.Seq2[Event, error]
}

// Run carries the operation out. An error is for [Call.Refuse].
func (o *Operation) Run(c *Call) (Reply, error) {
	c.operation = o
	return o.run(c)
}

// Returns handles an operation that takes no body.
func Returns[Out any](handle func(*Call) (Out, error)) Handler {
	return Handler{Out: Body{JSON, reflect.TypeFor[Out]()}, run: func(c *Call) (Reply, error) {
		value, err := handle(c)
		if err != nil {
			return Reply{}, err
		}
		encoded, err := json.Marshal(value)
		return Reply{JSON: encoded}, err
	}}
}

// Takes handles one that takes JSON.
func Takes[In, Out any](handle func(*Call, In) (Out, error)) Handler {
	h := Returns(func(c *Call) (out Out, err error) {
		var in In
		if err := c.decode(&in); err != nil {
			return out, err
		}
		return handle(c, in)
	})
	h.In, h.Limit = Body{JSON, reflect.TypeFor[In]()}, MaxBodyBytes
	return h
}

// Does handles one that neither takes nor gives a body.
func Does(handle func(*Call) error) Handler {
	return Handler{run: func(c *Call) (Reply, error) { return Reply{}, handle(c) }}
}

// accepts handles one that takes JSON and gives nothing.
func accepts[In any](handle func(*Call, In) error) Handler {
	h := Does(func(c *Call) error {
		var in In
		if err := c.decode(&in); err != nil {
			return err
		}
		return handle(c, in)
	})
	h.In, h.Limit = Body{JSON, reflect.TypeFor[In]()}, MaxBodyBytes
	return h
}

// returnsEncoded is Returns for a value that is JSON already.
func returnsEncoded[Out any](handle func(*Call) (json.RawMessage, error)) Handler {
	return Handler{Out: Body{JSON, reflect.TypeFor[Out]()}, run: func(c *Call) (Reply, error) {
		encoded, err := handle(c)
		return Reply{JSON: encoded}, err
	}}
}

// uploads handles one that takes a file of up to limit bytes.
func uploads[Out any](limit int64, handle func(*Call, []byte) (Out, error)) Handler {
	h := Returns(func(c *Call) (out Out, err error) {
		file, err := c.readBody()
		if err != nil {
			return out, err
		}
		return handle(c, file)
	})
	h.In, h.Limit = Body{MediaType: AnyFile}, limit
	return h
}

// downloads handles one that gives a file to save.
func downloads(mediaType string, handle func(*Call) (app.File, error)) Handler {
	return Handler{Out: Body{MediaType: mediaType}, run: func(c *Call) (Reply, error) {
		file, err := handle(c)
		return Reply{File: &file}, err
	}}
}

func (h Handler) upTo(bytes int64) Handler {
	h.Limit = bytes
	return h
}
