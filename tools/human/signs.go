package main

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"slices"

	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/engine/network"
)

// A run is so many games of one player.
const run = 5

// signedGame is a line of the file that train/human/tell.py reads.
type signedGame struct {
	Player int           `json:"player"`
	Rank   int           `json:"rank"`
	Size   int           `json:"size"`
	Single bool          `json:"single"` // drawn from all games alike
	Run    bool          `json:"run"`    // among the first five of a player who has so many
	Signs  []human.Signs `json:"signs"`
}

// writeSigns adds lines to a file until it has count single games and all of the
// runs, so it can be stopped and resumed.
func writeSigns(size, count int, path string) {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR|os.O_APPEND, 0o644)
	check(err)
	defer file.Close()
	written, err := io.ReadAll(file)
	check(err)
	done := bytes.Count(written, []byte("\n"))

	sides := slices.DeleteFunc(readSides(size), func(s side) bool { return !s.isHeldOut() || len(s.moves) < 2*human.MinMoves })
	shuffle(sides)
	games, met := map[int]int{}, map[int]int{}
	for _, s := range sides {
		games[s.player]++
	}
	e := newEngine()
	for i, s := range sides {
		met[s.player]++
		line := signedGame{s.player, int(s.rank), size, i < count, games[s.player] >= run && met[s.player] <= run, nil}
		if !line.Single && !line.Run {
			continue
		}
		if done--; done < 0 {
			line.Signs, err = e.Signs(context.Background(), engine.Ticket{}, s.before(len(s.moves)), s.color, func(int) bool { return true })
			check(err)
			check(json.NewEncoder(file).Encode(line))
		}
	}
}

func newEngine() *engine.Engine { return engine.New(network.Embedded(), engine.Config{Threads: 1}) }
