package table

import (
	"maps"
	"slices"
	"sync"
)

// locks holds a mutex for every name. The zero value is ready to use.
type locks struct {
	mu   sync.Mutex
	held map[string]chan struct{} // each is closed when it is unlocked
}

func (l *locks) lock(name string) (unlock func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for l.held[name] != nil {
		unlocked := l.held[name]
		l.mu.Unlock()
		<-unlocked
		l.mu.Lock()
	}
	if l.held == nil {
		l.held = map[string]chan struct{}{}
	}
	l.held[name] = make(chan struct{})
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		close(l.held[name])
		delete(l.held, name)
	}
}

// names returns those that are locked.
func (l *locks) names() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Keys(l.held))
}
