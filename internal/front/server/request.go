package server

import (
	"context"
	"io"
	"mime"
	"net/http"

	"tengen/internal/app"
	"tengen/internal/front/api"
)

// request is a call to the API over HTTP.
type request struct {
	*api.Call
	http   *http.Request
	writer http.ResponseWriter
	// cancel ends the call's context, once the browser is found to have gone.
	cancel context.CancelFunc
}

func (s *Server) handler(operation *api.Operation) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		ctx, cancel := context.WithCancel(r.Context())
		defer cancel()
		call := &api.Call{
			Context: ctx, App: s.app, Path: r.PathValue, Query: r.URL.Query(),
			Language: r.Header.Get("Accept-Language"), Body: r.Body, Size: r.ContentLength,
		}
		if err := s.answer(request{call, r, w, cancel}, operation); err != nil {
			writeFailure(w, call.Refuse(err))
		}
	}
}

func (s *Server) answer(r request, operation *api.Operation) error {
	if err := s.identify(r); err != nil {
		return err
	}
	giveBack, err := s.limits.admit(r.Owner, r.http, operation)
	if err != nil {
		return err
	}
	defer giveBack()
	held := r.Keys
	reply, err := operation.Run(r.Call)
	s.changeKeyring(r, held)
	switch {
	case err != nil:
		return err
	case reply.Events != nil:
		return s.stream(r, reply.Events)
	case reply.File != nil:
		r.download(operation.Out.MediaType, reply.File)
	case reply.JSON != nil:
		writeJSON(r.writer, http.StatusOK, reply.JSON)
	default:
		r.writer.WriteHeader(http.StatusNoContent)
	}
	return nil
}

func (r request) download(mediaType string, file *app.File) {
	r.writer.Header().Set("Content-Type", mediaType)
	r.writer.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	if err := file.Write(r.writer); err != nil {
		r.Refuse(err)               // for the log
		panic(http.ErrAbortHandler) // so that the browser does not take a part for the whole
	}
}

func writeJSON(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", api.JSON)
	w.WriteHeader(status)
	_, _ = w.Write(body) // a browser that has gone cannot be told so
	_, _ = io.WriteString(w, "\n")
}

func writeFailure(w http.ResponseWriter, failure api.Failure) {
	if failure.Status() == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
	}
	writeJSON(w, failure.Status(), failure.JSON())
}

// writeError refuses a request that has reached no operation.
func writeError(w http.ResponseWriter, r *http.Request, err error) {
	writeFailure(w, (&api.Call{Context: r.Context()}).Refuse(err))
}
