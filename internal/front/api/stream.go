package api

import (
	"encoding/json"
	"iter"
	"reflect"

	"tengen/internal/fault"
)

// Event is an item of a stream. Each message carries a whole view, so a page that follows again needs no history.
type Event struct {
	Name string
	Data []byte
}

// The names of events.
const (
	Message = "message"
	Deleted = "deleted" // ends the stream of what is gone
)

// streams handles an operation that gives one view after another.
func streams[Out any](follow func(*Call) iter.Seq2[Out, error]) Handler {
	return Handler{Out: Body{EventStream, reflect.TypeFor[Out]()}, run: func(c *Call) (Reply, error) {
		return Reply{Events: func(yield func(Event, error) bool) {
			begun := false
			for view, err := range follow(c) {
				var data []byte
				if err == nil {
					data, err = json.Marshal(view)
				}
				if err != nil && !begun {
					yield(Event{}, err)
					return
				} else if err != nil {
					if event, told := c.lastEvent(err); told {
						yield(event, nil)
					}
					return
				}
				if begun = true; !yield(Event{Message, data}, nil) {
					return
				}
			}
		}}, nil
	}}
}

// lastEvent tells of a failure in mid-stream. A page that is told nothing follows again, and is then refused with the cause.
func (c *Call) lastEvent(err error) (_ Event, told bool) {
	refusal := c.Refuse(err)
	if refusal.Error.Code == fault.NotFound {
		return Event{Deleted, []byte("{}")}, true
	}
	return Event{Message, refusal.JSON()}, c.operation.FailsAloud && c.Context.Err() == nil
}

// failingAloud is for a stream that would begin well again, and so fail for ever, as on a full disk.
func (h Handler) failingAloud() Handler {
	h.FailsAloud = true
	return h
}
