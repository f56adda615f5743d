package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"
)

const (
	// heartbeat keeps proxies from closing a quiet stream, and finds dead browsers.
	heartbeat    = 20 * time.Second
	writeTimeout = 15 * time.Second
)

// stream is a reply of server-sent events. Each carries a whole view, so a slow
// browser may skip some and one that reconnects needs no history.
type stream struct {
	server *Server
	// next returns the present view and a channel that is ready when it is out of
	// date. A nil channel ends the stream after that view.
	next func() (view any, changed <-chan struct{}, err error)
	// done, if set, is called when the stream ends.
	done func()
}

// atOnce is the channel of a view whose successor is due without a wait.
var atOnce = func() <-chan struct{} {
	closed := make(chan struct{})
	close(closed)
	return closed
}()

func (s *Server) stream(next func() (any, <-chan struct{}, error), done func()) stream {
	return stream{server: s, next: next, done: done}
}

func (s stream) respond(r *request) error {
	if s.done != nil {
		defer s.done()
	}
	closeStream, err := s.server.limits.streams.take(r.owner, 1)
	if err != nil {
		return err
	}
	defer closeStream()
	view, changed, err := s.next()
	if err != nil {
		return err
	}
	r.writer.Header().Set("Content-Type", "text/event-stream")
	r.writer.Header().Set("X-Accel-Buffering", "no")
	for err == nil {
		var data []byte
		if data, err = json.Marshal(view); err != nil {
			break
		}
		if !r.send("retry: 1000\ndata: %s\n\n", data) || changed == nil || !r.await(changed) {
			return nil
		}
		// The caller's link may have been withdrawn meanwhile.
		if _, _, err = s.server.identify(r.Request); err == nil {
			view, changed, err = s.next()
		}
	}
	// After any other failure the browser reconnects, and is then told the cause.
	if describe(r.Request, err).status == http.StatusNotFound {
		r.send("event: deleted\ndata: {}\n\n")
	}
	return nil
}

// await waits for a change, and reports whether the browser is still there.
func (r *request) await(changed <-chan struct{}) bool {
	for {
		select {
		case <-changed:
			return true
		case <-r.Context().Done():
			return false
		case <-time.After(heartbeat):
			if !r.send("event: heartbeat\ndata: {}\n\n") {
				return false
			}
		}
	}
}

func (r *request) send(format string, args ...any) bool {
	control := http.NewResponseController(r.writer)
	_ = control.SetWriteDeadline(time.Now().Add(writeTimeout))
	_, err := fmt.Fprintf(r.writer, format, args...)
	return err == nil && control.Flush() == nil
}
