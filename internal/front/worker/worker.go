// Package worker is the front door of a browser's worker: it serves the API's
// operations by plain calls, to one owner. The page gets the statuses and bodies
// that the server would send.
//
// Start with [New].
package worker

import (
	"bytes"
	"context"

	"tengen/internal/app"
	"tengen/internal/app/access"
	"tengen/internal/fault"
	"tengen/internal/front/api"
)

// Request is what the page would send to a server.
type Request struct {
	Method string
	// Path is below api/v1 and may have a query, as in "games?before=…".
	Path string
	// Language is as in Accept-Language.
	Language string
	Body     []byte
}

// Reply is 200 with a body, 204 without, or a refusal with its status.
type Reply struct {
	Status      int
	ContentType string
	// FileName is set if the body is a file to save.
	FileName string
	// Body must not be changed.
	Body []byte
}

// Worker is safe for concurrent use. A request blocks until it is answered, or its context ends.
type Worker struct{ app *app.App }

// New returns the door to an App.
func New(a *app.App) *Worker { return &Worker{a} }

// Call answers any request but one for a stream.
func (w *Worker) Call(ctx context.Context, r Request) Reply { return w.serve(ctx, r, nil) }

// Follow answers a request for a stream, by calling send with each event's name and JSON.
// It returns when the stream ends: with 204 if it had begun, or else with the refusal.
func (w *Worker) Follow(ctx context.Context, r Request, send func(event string, data []byte)) Reply {
	return w.serve(ctx, r, send)
}

func (w *Worker) serve(ctx context.Context, r Request, send func(string, []byte)) Reply {
	call := &api.Call{
		Context: ctx, App: w.app, Owner: access.LocalOwner,
		Language: r.Language, Body: bytes.NewReader(r.Body), Size: int64(len(r.Body)),
	}
	reply, err := answer(call, r, send)
	if err != nil {
		failure := call.Refuse(err)
		return Reply{Status: failure.Status(), ContentType: api.JSON, Body: failure.JSON()}
	}
	return reply
}

func answer(call *api.Call, r Request, send func(string, []byte)) (Reply, error) {
	operation, err := route(call, r.Method, r.Path)
	if err != nil {
		return Reply{}, err
	}
	if streams := operation.Out.MediaType == api.EventStream; streams != (send != nil) {
		return Reply{}, fault.New(fault.Malformed, "%s: a stream is followed, and any other route is called", operation.Route)
	}
	switch reply, err := operation.Run(call); {
	case err != nil:
		return Reply{}, err
	case reply.JSON != nil:
		return Reply{Status: 200, ContentType: api.JSON, Body: reply.JSON}, nil
	case reply.File != nil:
		var content bytes.Buffer
		err := reply.File.Write(&content)
		return Reply{200, operation.Out.MediaType, reply.File.Name, content.Bytes()}, err
	case reply.Events != nil:
		for event, err := range reply.Events {
			if err != nil {
				return Reply{}, err
			}
			send(event.Name, event.Data)
		}
	}
	return Reply{Status: 204}, nil
}
