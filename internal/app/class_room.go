package app

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"tengen/internal/fault"
	"tengen/internal/play/class"
	"tengen/internal/store/saved"
)

// Classes are stored under owners that no key leads to. The names are a stored format.
const (
	// schoolOwner has a classDocument for each class.
	schoolOwner = "school"
	// A class's holder has its games in its list, and a classWork for each pupil.
	holderPrefix = "class_"
	// A pupil's owner is this, the class's id, _ and the pupil's id.
	pupilPrefix = "pupil_"
)

var errNoClass = fault.New(fault.NotFound, "there is no such class: scan the teacher's code again")

// A room is a class in memory, with what is going on in it.
type room struct {
	id string
	// writing is held from reading the class to storing its change. Readers never wait for it.
	writing sync.Mutex
	class   atomic.Pointer[class.Class] // never changed in place; nil once it is deleted

	mu    sync.Mutex // never held while waiting
	desks map[string]*desk
	board *classBoard
}

// A desk is one pupil's place in a room.
type desk struct {
	work   class.Work
	effort class.Effort
	// devices counts the pupil's open pages.
	devices int
	guesses guesses
}

// rooms are loaded when first asked for, and stay.
type rooms struct {
	mu   sync.Mutex
	byID map[string]*room
}

func (r *room) holder() string { return holderPrefix + r.id }

func (r *room) ownerOf(pupil string) string { return pupilPrefix + r.id + "_" + pupil }

// hasClasses is false for the site. As a constant, it keeps their code out of its download.
const hasClasses = runtime.GOOS != "js"

func isPupil(owner string) bool { return strings.HasPrefix(owner, pupilPrefix) }

// atDesk looks at or changes a pupil's desk.
func (r *room) atDesk(pupil string, do func(*desk)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.desks[pupil] == nil {
		r.desks[pupil] = &desk{}
	}
	do(r.desks[pupil])
}

// room returns a class as it stands, and its room.
func (a *App) room(ctx context.Context, id string) (*room, *class.Class, error) {
	a.rooms.mu.Lock()
	defer a.rooms.mu.Unlock()
	r := a.rooms.byID[id]
	if r == nil {
		var stored *class.Class
		if err := a.document(ctx, schoolOwner, classDocument, id, &stored); err != nil {
			return nil, nil, err
		} else if stored == nil {
			return nil, nil, errNoClass
		}
		r = &room{id: id, desks: map[string]*desk{}}
		r.class.Store(stored)
		works, err := documents[class.Work](ctx, a, r.holder(), classWork)
		if err != nil {
			return nil, nil, err
		}
		for pupil, work := range works {
			r.desks[pupil] = &desk{work: work}
		}
		a.rooms.byID[id] = r
	}
	if c := r.class.Load(); c != nil {
		return r, c, nil
	}
	return nil, nil, errNoClass
}

// changeClass hands out a copy with its games' results, and those games. Once that is stored, everyone is shown it.
func (a *App) changeClass(ctx context.Context, r *room, change func(*class.Class, map[string]saved.Listing) error) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	before := r.class.Load()
	if before == nil {
		return errNoClass
	}
	c, games, err := a.withResults(ctx, r, before, "")
	if err == nil {
		err = change(c, games)
	}
	if err == nil {
		err = a.eraseDropped(ctx, before, c)
	}
	if err == nil {
		err = a.store.PutDocument(ctx, schoolOwner, classDocument, r.id, c)
	}
	if err != nil {
		return err
	}
	r.class.Store(c)
	if c.Activity != before.Activity {
		r.mu.Lock()
		for _, d := range r.desks {
			d.effort = class.Effort{}
		}
		r.board = nil
		r.mu.Unlock()
	}
	a.wakeClass(r, before)
	return nil
}

// eraseDropped erases the games that are in no match any more. They have pupils' names, and nothing else would find them.
func (a *App) eraseDropped(ctx context.Context, before, after *class.Class) error {
	dropped, kept := before.GameIDs(), after.GameIDs()
	if maps.DeleteFunc(dropped, func(id string, _ bool) bool { return kept[id] }); len(dropped) == 0 {
		return nil
	}
	return a.erase(ctx, nil, slices.Collect(maps.Keys(dropped)))
}

// wakeClass has everyone look again. The teacher follows the holder's list, and a pupil their own.
func (a *App) wakeClass(r *room, c *class.Class) {
	a.store.WakeList(r.holder())
	for _, p := range c.Pupils {
		a.store.WakeList(r.ownerOf(p.ID))
	}
}
