package server

import (
	"fmt"
	"iter"
	"net/http"
	"sync"
	"time"

	"tengen/internal/front/api"
)

const (
	// heartbeat keeps proxies from closing a quiet stream, and finds dead browsers.
	heartbeat    = 20 * time.Second
	writeTimeout = 15 * time.Second
)

// stream sends server-sent events. It returns an error only before the first.
func (s *Server) stream(r request, events iter.Seq2[api.Event, error]) error {
	sender := eventSender{request: r}
	defer sender.close()
	for event, err := range events {
		if err == nil { // the caller's link may have been withdrawn meanwhile
			_, _, err = s.app.Identify(r.Context, r.Keys)
		}
		if err != nil && !sender.begun() {
			return err
		}
		if err != nil || !sender.send(event) {
			break
		}
	}
	return nil
}

// eventSender writes events, and a heartbeat whenever they pause.
type eventSender struct {
	request
	mu     sync.Mutex
	quiet  *time.Timer // nil before the first event
	closed bool
}

func (s *eventSender) begun() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.quiet != nil
}

// send reports whether the browser is still there.
func (s *eventSender) send(event api.Event) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return false
	}
	if s.quiet == nil {
		s.writer.Header().Set("Content-Type", api.EventStream)
		s.writer.Header().Set("X-Accel-Buffering", "no")
		s.quiet = time.AfterFunc(heartbeat, func() { s.send(api.Event{Name: "heartbeat", Data: []byte("{}")}) })
	}
	s.quiet.Reset(heartbeat)
	heading := "event: " + event.Name
	if event.Name == api.Message {
		heading = "retry: 1000"
	}
	control := http.NewResponseController(s.writer)
	_ = control.SetWriteDeadline(time.Now().Add(writeTimeout))
	if _, err := fmt.Fprintf(s.writer, "%s\ndata: %s\n\n", heading, event.Data); err != nil || control.Flush() != nil {
		s.cancel()
	}
	return s.Context.Err() == nil
}

// close keeps a late heartbeat from writing after the handler has returned.
func (s *eventSender) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed = true; s.quiet != nil {
		s.quiet.Stop()
	}
}
