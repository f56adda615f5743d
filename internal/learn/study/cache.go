package study

import (
	"container/list"
	"sync"
)

const (
	// cacheBytes has room for the largest study beside a class's usual ones.
	cacheBytes = 80 << 20
	// nodeBytes is about what a node takes beside its text, with its size and its part of the view.
	nodeBytes = 180
	// maxLoads bounds the memory of the studies that are being parsed.
	maxLoads = 2
)

// cache keeps parsed studies. Past its budget the least recently used gives way, but never one in use, nor the last.
type cache struct {
	loads chan struct{}

	mu    sync.Mutex // never held while waiting
	slots map[string]*slot
	idle  list.List // of slots, the least recently used first
	// room is what the idle slots leave of the budget.
	room int
}

// slot is the one place of a study in memory.
type slot struct {
	mu    sync.Mutex
	study *Study // nil until it is loaded

	// These belong to the cache's lock.
	id     string
	users  int
	place  *list.Element // while idle
	weight int
}

func newCache(budget int) *cache {
	return &cache{loads: make(chan struct{}, maxLoads), slots: map[string]*slot{}, room: budget}
}

// use gives a function a loaded slot to itself. Those who come during a load wait for it, and share it.
func (c *cache) use(id string, load func() (*Study, error), use func(*slot) error) (err error) {
	held := c.take(id)
	defer c.giveBack(held)
	held.mu.Lock()
	defer held.mu.Unlock()
	if held.study == nil {
		if held.study, err = c.inTurn(load); err != nil {
			return err
		}
	}
	return use(held)
}

func (c *cache) inTurn(load func() (*Study, error)) (*Study, error) {
	c.loads <- struct{}{}
	defer func() { <-c.loads }()
	return load()
}

func (c *cache) take(id string) *slot {
	c.mu.Lock()
	defer c.mu.Unlock()
	held := c.slots[id]
	if held == nil {
		held = &slot{id: id}
		c.slots[id] = held
	} else if held.users == 0 {
		c.unlist(held)
	}
	held.users++
	return held
}

func (c *cache) giveBack(held *slot) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if held.users--; held.users > 0 {
		return
	}
	if held.study == nil {
		delete(c.slots, held.id)
		return
	}
	// The text is there as it was parsed, and perhaps as it was downloaded.
	held.weight = 2*held.study.bytes + nodeBytes*(len(held.study.sizes)+8)
	held.place, c.room = c.idle.PushBack(held), c.room-held.weight
	for c.room < 0 && c.idle.Len() > 1 {
		oldest := c.idle.Front().Value.(*slot)
		c.unlist(oldest)
		delete(c.slots, oldest.id)
	}
}

func (c *cache) unlist(idle *slot) {
	c.idle.Remove(idle.place)
	c.room += idle.weight
}
