package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
)

// request is a call to the API by a known owner.
type request struct {
	*http.Request
	writer http.ResponseWriter
	identity
}

// handler answers a request with a value to send as JSON (perhaps encoded already), with nil for no
// content, or with a responder.
type handler func(*request) (any, error)

// responder is a reply that is not one JSON value.
type responder interface {
	respond(*request) error
}

// route registers a handler, for a path below api/v1.
func (s *Server) route(method, path string, h handler) {
	s.routes = append(s.routes, method+" "+path)
	s.mux.HandleFunc(method+" "+apiPrefix+path, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if err := s.answer(&request{Request: r, writer: w}, h); err != nil {
			writeError(w, r, err)
		}
	})
}

func (s *Server) answer(r *request, h handler) error {
	who, known, err := s.identify(r.Request)
	if err != nil {
		return err
	}
	if r.identity = who; !known {
		s.setKey(r.writer, r.Request, who.key)
	}
	if err := s.limits.admit(r); err != nil {
		return err
	}
	reply, err := h(r)
	if err != nil {
		return err
	}
	switch reply := reply.(type) {
	case nil:
		r.writer.WriteHeader(http.StatusNoContent)
		return nil
	case json.RawMessage:
		sendJSON(r.writer, http.StatusOK, reply)
		return nil
	case responder:
		return reply.respond(r)
	}
	return writeJSON(r.writer, http.StatusOK, reply)
}

func writeJSON(w http.ResponseWriter, status int, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	sendJSON(w, status, body)
	return nil
}

func sendJSON(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(body) // a browser that has gone cannot be told so
	_, _ = io.WriteString(w, "\n")
}

// decode reads the body, one JSON value with known fields only, into a pointer.
// An empty body leaves the value as it is.
func (r *request) decode(into any) error { return r.decodeUpTo(maxBodyBytes, into) }

func (r *request) decodeUpTo(limit int64, into any) error {
	decoder := json.NewDecoder(http.MaxBytesReader(r.writer, r.Body, limit))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil {
		if _, err = decoder.Token(); err == nil {
			err = errors.New("more follows the JSON value")
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	if errors.Is(err, errTooSlow) {
		return errTooSlow
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return fail(http.StatusRequestEntityTooLarge, "too_large", fmt.Sprintf("the request is over %d bytes", limit)).with("limit", limit)
	}
	return malformed("the request's body is not what this route takes: %v", err)
}

// download is a file for the browser to save.
type download struct {
	name, contentType string
	content           []byte
}

func (d download) respond(r *request) error {
	r.writer.Header().Set("Content-Type", d.contentType)
	r.writer.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": d.name}))
	_, _ = r.writer.Write(d.content)
	return nil
}
