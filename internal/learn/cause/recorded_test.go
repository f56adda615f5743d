package cause

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
)

var record = flag.Bool("record", false, "search the positions that testdata/searches.jsonl lacks, and add them")

const searchesFile = "testdata/searches.jsonl"

// A recording is what a search found, for the mover.
type recording struct {
	Position  string
	Lead      float64
	Line      []board.Point
	Ownership []float32
}

// recorded is an engine that replays searches, so that the rules are tested
// quickly and apart from the network.
type recorded struct {
	*engine.Engine
	searches map[string]recording
}

func newRecorded(t *testing.T) recorded {
	t.Helper()
	data, err := os.ReadFile(searchesFile)
	if err != nil {
		t.Fatal(err)
	}
	e := recorded{engine.New(network.Embedded(), engine.Config{Threads: 1}), map[string]recording{}}
	for line := range strings.Lines(string(data)) {
		var r recording
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatal(err)
		}
		e.searches[r.Position] = r
	}
	return e
}

func (e recorded) Search(ctx context.Context, ticket engine.Ticket, request engine.Request) (search.Snapshot, error) {
	position := fmt.Sprint(strings.Join(strings.Fields(request.Game.Board().String()), ""), " ", request.Game.Komi())
	r, ok := e.searches[position]
	if !ok {
		if !*record {
			return search.Snapshot{}, fmt.Errorf("run with -record: there is no search of %s", position)
		}
		seen, err := e.Engine.Search(ctx, ticket, request)
		if err != nil {
			return seen, err
		}
		r = recording{position, math.Round(10*seen.Candidates[0].Lead) / 10, seen.Candidates[0].PV, nil}
		for _, owner := range seen.Ownership {
			r.Ownership = append(r.Ownership, float32(math.Round(10*float64(owner))/10))
		}
		if err := r.save(); err != nil {
			return seen, err
		}
		e.searches[position] = r
	}
	best := search.Candidate{Value: search.Value{Lead: r.Lead}, PV: r.Line}
	return search.Snapshot{Mover: request.Mover, Value: search.Value{Ownership: r.Ownership}, Candidates: []search.Candidate{best}}, nil
}

func (r recording) save() error {
	file, err := os.OpenFile(searchesFile, os.O_APPEND|os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	return json.NewEncoder(file).Encode(r)
}
