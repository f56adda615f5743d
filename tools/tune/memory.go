package main

import (
	"sync"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/network"
)

// A memory evaluates each position of a pair of games once. The four searches
// overlap so much that this saves most of the time.
type memory struct {
	mu        sync.Mutex
	evaluator *network.Evaluator
	known     map[position]*network.Output
}

// A position leaves out the order of the moves, as the search's own cache does.
type position struct {
	stones uint64
	legal  board.Set
	mover  board.Color
	passes int
	hidden bool
}

func newMemory(net *network.Network) *memory {
	var usual network.Precision
	return &memory{evaluator: net.NewEvaluator(usual), known: map[position]*network.Output{}}
}

func (m *memory) forget() { clear(m.known) }

// Evaluate gives out slices that are only to be read.
func (m *memory) Evaluate(g *game.Game, query network.Query, out *network.Output) {
	key := position{stones: g.Board().Hash(), mover: query.Mover, passes: g.Passes(), hidden: query.HideHistory}
	for p := range g.Board().Points() {
		if g.Legal(board.Move{Color: query.Mover, Point: p}) {
			key.legal.Add(p)
		}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.known[key] == nil {
		m.known[key] = new(network.Output)
		m.evaluator.Evaluate(g, query, m.known[key])
	}
	*out = *m.known[key]
}
