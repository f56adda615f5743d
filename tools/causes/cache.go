package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"tengen/internal/engine"
	"tengen/internal/engine/search"
	"tengen/internal/safefile"
)

// cached returns what is kept in dir under a key, and first computes it if nothing is.
func cached[T any](dir, kind, key string, compute func() (T, error)) (value T, err error) {
	digest := sha256.Sum256([]byte(key))
	path := filepath.Join(dir, fmt.Sprintf("%s-%x.json", kind, digest[:8]))
	data, err := os.ReadFile(path)
	if err == nil {
		return value, json.Unmarshal(data, &value)
	}
	if value, err = compute(); err != nil {
		return value, err
	}
	if data, err = json.Marshal(value); err != nil {
		return value, err
	}
	return value, safefile.Write(path, data)
}

// A cachedEngine makes no search twice, and counts what it is asked for.
type cachedEngine struct {
	*engine.Engine
	dir     string
	visits  int
	reading time.Duration
}

func (e *cachedEngine) Search(ctx context.Context, ticket engine.Ticket, r engine.Request) (search.Snapshot, error) {
	e.visits += r.Visits
	key := fmt.Sprint(r.Game.Setup(), r.Game.Moves(), r.Mover, r.Restrictions, r.Visits, r.Detail)
	return cached(e.dir, "search", key, func() (search.Snapshot, error) { return e.Engine.Search(ctx, ticket, r) })
}

func (e *cachedEngine) Think(ctx context.Context, ticket engine.Ticket, work func(pause func())) error {
	start := time.Now()
	defer func() { e.reading += time.Since(start) }()
	return e.Engine.Think(ctx, ticket, work)
}
