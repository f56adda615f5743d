package main

import (
	"context"
	"sync"
	"syscall/js"

	"tengen/internal/front/worker"
)

// port answers the page's requests, each in a goroutine of its own.
type port struct {
	door *worker.Worker

	mu      sync.Mutex
	cancels map[int]context.CancelFunc
}

// receive must not wait: JavaScript's event loop stands still until it returns.
func (p *port) receive(message js.Value) {
	id, request := message.Get("id").Int(), message.Get("request")
	if request.IsUndefined() {
		p.end(id)
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cancels[id] = cancel
	go p.answer(ctx, id, request)
}

func (p *port) end(id int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if cancel, found := p.cancels[id]; found {
		cancel()
		delete(p.cancels, id)
	}
}

func (p *port) answer(ctx context.Context, id int, from js.Value) {
	defer p.end(id)
	request := worker.Request{Method: from.Get("method").String(), Path: from.Get("path").String(), Language: from.Get("language").String()}
	if body := from.Get("body"); !body.IsUndefined() {
		request.Body = make([]byte, body.Length())
		js.CopyBytesToGo(request.Body, body)
	}
	var reply worker.Reply
	if from.Get("isStream").Bool() {
		reply = p.door.Follow(ctx, request, func(event string, data []byte) {
			host.Call("post", object{"id": id, "event": event, "data": string(data)})
		})
	} else {
		reply = p.door.Call(ctx, request)
	}
	body := js.Global().Get("Uint8Array").New(len(reply.Body))
	js.CopyBytesToJS(body, reply.Body)
	host.Call("post", object{"id": id, "reply": object{
		"status": reply.Status, "contentType": reply.ContentType, "fileName": reply.FileName, "body": body,
	}})
}
