package app

import (
	"context"
	"sync"
	"sync/atomic"
)

// workers gives each owner's queue one goroutine at most, however many pages follow it.
type workers struct {
	onlyInView bool
	life       context.Context
	end        context.CancelFunc
	running    sync.WaitGroup
	// queueing keeps a queue from being cleared away just as a game joins it.
	queueing sync.Mutex

	mu      sync.Mutex // never held while waiting
	byOwner map[string]*worker
}

type worker struct {
	cancel context.CancelFunc
	view   atomic.Pointer[QueueView]
	// err is set when ended is closed. Being stopped is no error.
	ended chan struct{}
	err   error
}

func newWorkers(onlyInView bool) *workers {
	life, end := context.WithCancel(context.Background())
	return &workers{onlyInView: onlyInView, life: life, end: end, byOwner: map[string]*worker{}}
}

// start returns the owner's worker. A new one does the work, until the App closes or, if onlyInView, the follower leaves.
func (ws *workers) start(follower context.Context, owner string, work func(ctx context.Context, show func(QueueView)) error) *worker {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if w := ws.byOwner[owner]; w != nil {
		return w
	}
	ctx, cancel := context.WithCancel(ws.life)
	w := &worker{cancel: cancel, ended: make(chan struct{})}
	if ctx.Err() != nil {
		close(w.ended)
		return w
	}
	if ws.onlyInView {
		context.AfterFunc(follower, cancel)
	}
	ws.byOwner[owner] = w
	ws.running.Go(func() {
		defer cancel()
		if err := work(ctx, func(view QueueView) { w.view.Store(&view) }); ctx.Err() == nil {
			w.err = err
		}
		ws.mu.Lock()
		defer ws.mu.Unlock()
		delete(ws.byOwner, owner)
		close(w.ended)
	})
	return w
}

// stop ends the owner's worker, and waits for it.
func (ws *workers) stop(owner string) {
	ws.mu.Lock()
	w := ws.byOwner[owner]
	ws.mu.Unlock()
	if w != nil {
		w.cancel()
		<-w.ended
	}
}

func (ws *workers) close() {
	ws.mu.Lock()
	ws.end()
	ws.mu.Unlock()
	ws.running.Wait()
}
