package server

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tengen/internal/front/api"
)

// pipeListener hands a server one connection in memory, so that a test's clock can be false.
type pipeListener chan net.Conn

func (l pipeListener) Accept() (net.Conn, error) {
	if conn, ok := <-l; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}
func (l pipeListener) Close() error   { close(l); return nil }
func (l pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

func TestABodyHasADeadline(t *testing.T) {
	takesJSON := api.Operation{Handler: api.Takes(func(*api.Call, any) (any, error) { return nil, nil })}
	takesJSON.Limit = 1 << 20
	mux := http.NewServeMux()
	mux.HandleFunc("/unread", func(http.ResponseWriter, *http.Request) {})
	// After its body, it stays as an event stream does.
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		if _, err := takesJSON.Run(&api.Call{Body: r.Body}); err != nil {
			writeError(w, r, err)
			return
		}
		select {
		case <-r.Context().Done():
			w.WriteHeader(http.StatusServiceUnavailable)
		case <-time.After(time.Hour):
		}
	})
	for name, c := range map[string]struct {
		path          string
		length, piece int
		gap, within   time.Duration
		want          int
	}{
		"none":            {"/", 0, 0, 0, time.Hour, 200},
		"prompt":          {"/", 10, 10, 0, time.Hour, 200},
		"slow but moving": {"/", 1 << 20, 16 << 10, 15 * time.Second, 2 * time.Hour, 200},
		"stalled":         {"/", 10, 1, time.Hour, bodyPace.pause, 408},
		"a trickle":       {"/", 1000, 1, 15 * time.Second, bodyPace.grace + time.Second, 408},
		"stalled, unread": {"/unread", 10, 1, time.Hour, bodyPace.pause, 200},
	} {
		synctest.Test(t, func(t *testing.T) {
			client, served := net.Pipe()
			listener, server := make(pipeListener, 1), &http.Server{Handler: bodyPace.enforce(mux)}
			listener <- served
			go func() { _ = server.Serve(listener) }()
			go func() {
				_, err := fmt.Fprintf(client, "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n", c.path, c.length)
				for sent := 0; sent < c.length && err == nil; sent += c.piece {
					_, err = io.WriteString(client, strings.Repeat(" ", c.piece))
					time.Sleep(c.gap)
				}
			}()
			start := time.Now()
			response, err := http.ReadResponse(bufio.NewReader(client), nil)
			if err != nil {
				t.Fatal(err)
			}
			if response.StatusCode != c.want || time.Since(start) > c.within {
				t.Errorf("%s: status %d after %v", name, response.StatusCode, time.Since(start))
			}
			client.Close()
			response.Body.Close()
			server.Close()
			time.Sleep(3 * time.Hour) // for the sender to end
		})
	}
}
