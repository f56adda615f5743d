package server

import (
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"tengen/internal/fault"
)

// pace is how slowly a request's body may arrive.
type pace struct {
	// pause is the longest silence.
	pause time.Duration
	// A body has grace in all, and perByte more for each byte that has come.
	grace, perByte time.Duration
}

// bodyPace lets a file of any size through on a bad line, but not a trickle that only holds its place.
var bodyPace = pace{pause: 20 * time.Second, grace: time.Minute, perByte: time.Millisecond}

var errTooSlow = fault.New(fault.TooSlow, "the request stopped arriving: check the connection, and send it again")

// enforce gives every body a deadline. A ReadTimeout for the whole server would
// also cut long uploads, and the event streams.
func (p pace) enforce(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.ContentLength != 0 {
			body := &pacedBody{ReadCloser: r.Body, pace: p, control: http.NewResponseController(w), due: time.Now().Add(p.grace)}
			body.setDeadline() // net/http itself reads a body that the handler leaves
			paced := *r
			paced.Body, r = body, &paced
		}
		next.ServeHTTP(w, r)
	})
}

type pacedBody struct {
	io.ReadCloser
	pace
	control *http.ResponseController
	due     time.Time
	// ended keeps a deadline off the connection once net/http has lifted it, at the body's end.
	ended bool
}

func (b *pacedBody) setDeadline() {
	_ = b.control.SetReadDeadline(time.Now().Add(min(b.pause, time.Until(b.due)))) // not every writer has a connection
}

func (b *pacedBody) Read(into []byte) (int, error) {
	if !b.ended {
		b.setDeadline()
	}
	n, err := b.ReadCloser.Read(into)
	b.due, b.ended = b.due.Add(time.Duration(n)*b.perByte), b.ended || err != nil
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return n, errTooSlow
	}
	return n, err
}
