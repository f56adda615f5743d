// Package app is what a person can do with Tengen. Every method takes who is
// asking, checks that they may, and returns a view or an error for [Describe].
// It knows no transport, so a server and a browser's worker hold the same App.
//
// Start with [New]. Each use has a file, and policy.go says who may see what.
package app

import (
	"sync"

	"tengen/internal/app/access"
	"tengen/internal/engine"
	"tengen/internal/learn/study"
	"tengen/internal/play/table"
	"tengen/internal/store"
)

// Config is what an App is made of. Store and Engine are needed.
type Config struct {
	Store  *store.Store
	Engine *engine.Engine
	// Bots is nil where no other program can be started.
	Bots table.Bots
	// LAN is the link by which other devices reach this Tengen, if they can.
	LAN string
	// NoPondering keeps the computer idle on the player's time, as on a battery.
	NoPondering bool
	// OnlyInView has the queue of reviews worked on only while a page follows it, as on a battery.
	OnlyInView bool
	// ReviewVisits is the depth of a review's closest looks; 0 means the usual one.
	ReviewVisits int
}

// App is safe for concurrent use.
type App struct {
	// Gate says which owner a browser's keys stand for. A door with one player needs none.
	Gate access.Gate

	store        *store.Store
	engine       *engine.Engine
	hall         *table.Hall
	shelf        *study.Shelf
	lan          string
	reviewVisits int
	workers      *workers
	rooms        rooms
	// savingProgress keeps two tabs from each losing the other's change to the puzzles' progress.
	savingProgress sync.Mutex
	// archiving lets one backup at a time be made or restored, which bounds the memory that they take.
	archiving sync.Mutex
}

// New returns an App, which must be its store's only user.
func New(config Config) *App {
	hall := table.NewHall(table.Config{Store: config.Store, Engine: config.Engine, Bots: config.Bots, NoPondering: config.NoPondering})
	a := &App{
		store: config.Store, engine: config.Engine, hall: hall, shelf: study.NewShelf(config.Store, table.Export),
		lan: config.LAN, reviewVisits: config.ReviewVisits, workers: newWorkers(config.OnlyInView),
	}
	a.rooms.byID = map[string]*room{}
	a.Gate = access.Gate{Store: config.Store, Transfer: a.transfer}
	return a
}

// Close stops all thinking. Call it after the last request, before closing the store.
func (a *App) Close() {
	a.workers.close()
	a.hall.Close()
}
